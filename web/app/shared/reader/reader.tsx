import { EyeOff, Languages, Square, Volume2, X } from "lucide-react";
import { Fragment, type KeyboardEvent, lazy, type MouseEvent, Suspense, useState } from "react";
import { flushSync } from "react-dom";
import type { Passage, Passage_Sentence } from "~/gen/fallweise/exercises/v1/passage_pb";
import { useTexts } from "../i18n/texts";
import { keyed } from "../keyed";
import { SpeechFailure } from "../speech/notes";
import { speechTexts } from "../speech/texts";
import type { Speaker } from "../speech/use-speaker";
import { Toggle } from "../ui/toggle";
import { useHydrated } from "../ui/use-hydrated";
import { readerTexts } from "./texts";

const LookUp = lazy(() => import("../words/look-up"));
const AnalysisDialog = lazy(() => import("../analysis/analysis-dialog"));

/** A word, or a web or mail address, which is not cut into words. */
const WORD_PATTERN = /((?:https?:\/\/|www\.|[\w.+-]+@)\S*[\w/]|\p{L}+(?:-\p{L}+)*)/u;
/** A line that ends otherwise is a heading or a greeting, and keeps its break. */
const SENTENCE_END = /[.!?…][“”"'‘’»«)]*$/;

/** The `place` of the first word of the first sentence. */
const FIRST_WORD = "0 1";

interface Props {
  passage: Passage;
  speaker: Speaker;
  /** The sentences to point out, counted over all paragraphs. */
  marked?: number[];
  /** The page follows the sound, and a tapped sentence is played in place of being analysed. */
  isTranscript?: boolean;
}

interface TappedWord {
  /** The index of the sentence, and that of the word among the sentence's parts. */
  place: string;
  word: string;
  sentence: Passage_Sentence;
}

/** A text to read, hear, and look things up in. */
export function Reader({ passage, speaker, marked = [], isTranscript }: Props) {
  const t = useTexts(readerTexts);
  const speechLabels = useTexts(speechTexts);
  const hydrated = useHydrated();
  const [hidden, setHidden] = useState(false);
  const [isTranslated, setIsTranslated] = useState(false);
  const [bySentence, setBySentence] = useState(false);
  const [tapped, setTapped] = useState<TappedWord>();
  const [analysedSentence, setAnalysedSentence] = useState<string>();
  const sentences = passage.paragraphs.flatMap((paragraph) => paragraph.sentences);
  const clips = sentences.map(({ clip }) => clip).filter(Boolean);
  const sentenceHint = isTranscript ? t.tapToHear : t.tapSentence;
  const tapHint = bySentence ? sentenceHint : t.tapWord;

  function renderWord(place: string, word: string, sentence: Passage_Sentence) {
    function open(event: MouseEvent<HTMLElement>) {
      if (bySentence && isTranscript) return speaker.play([sentence.clip]);
      if (bySentence) return setAnalysedSentence(sentence.text);
      flushSync(() => setTapped(place === tapped?.place ? undefined : { place, word, sentence }));
      // Its scroll margin keeps it clear of the card with its meaning.
      event.currentTarget.scrollIntoView({ block: "nearest" });
    }
    return (
      <button
        key={place}
        type="button"
        tabIndex={place === (tapped?.place ?? FIRST_WORD) ? 0 : -1}
        aria-pressed={place === tapped?.place}
        className="max-w-full rounded hover:bg-line aria-pressed:scroll-mb-[48dvh] in-round:max-md:scroll-mb-4! aria-pressed:bg-line"
        onKeyDown={moveByArrow}
        onClick={open}
      >
        {word}
      </button>
    );
  }

  function renderSentence(sentence: Passage_Sentence) {
    const sentenceIndex = sentences.indexOf(sentence);
    const isMarked = marked.includes(sentenceIndex);
    const isPlaying = speaker.current === sentence.clip;
    const separator = SENTENCE_END.test(sentence.text) ? " " : <br />;
    const Wrapper = isMarked ? "mark" : "span";
    // The pattern captures its match, so the odd parts are the words, and the even ones what lies between them.
    const parts = keyed(sentence.text.split(WORD_PATTERN)).map(([index, part]) =>
      index % 2 === 0 ? part : renderWord(`${sentenceIndex} ${index}`, part, sentence),
    );
    return (
      <Fragment key={sentenceIndex}>
        <Wrapper
          ref={isPlaying && isTranscript ? keepInView : undefined}
          aria-current={isPlaying || undefined}
          className={`scroll-my-24 rounded text-ink aria-[current]:bg-primary-soft ${isMarked ? "bg-caution-soft" : ""} ${bySentence ? "hover:bg-line" : ""}`}
        >
          {parts}
        </Wrapper>
        {isTranslated ? (
          <span lang="en" className="mb-2 block font-sans text-sm text-muted">
            {sentence.translation}
          </span>
        ) : (
          separator
        )}
      </Fragment>
    );
  }

  return (
    <section aria-label={t.text} className="card min-w-0 space-y-3 p-4 sm:p-6">
      <div
        className={`flex flex-wrap items-center gap-x-1 gap-y-2 ${isTranscript ? "sticky top-0 z-10 bg-surface py-2" : ""}`}
      >
        <button
          type="button"
          className="button button-secondary text-sm"
          disabled={!hydrated}
          onClick={() => (speaker.current ? speaker.stop() : speaker.play(clips))}
        >
          {speaker.current ? <Square aria-hidden size={16} /> : <Volume2 aria-hidden size={16} />}
          {speaker.current ? speechLabels.stop : t.listen}
        </button>
        {sentences.some(({ translation }) => translation) && (
          <button
            type="button"
            className="button button-quiet aria-pressed:text-primary"
            disabled={!hydrated}
            aria-pressed={isTranslated}
            onClick={() => setIsTranslated(!isTranslated)}
          >
            <Languages aria-hidden size={18} />
            <span className="max-sm:sr-only">{t.translations}</span>
          </button>
        )}
        <button
          type="button"
          hidden={isTranscript}
          className="button button-quiet mr-auto aria-pressed:text-primary"
          disabled={!hydrated}
          aria-pressed={hidden}
          onClick={() => setHidden(!hidden)}
        >
          <EyeOff aria-hidden size={18} />
          <span className="max-lg:sr-only">{t.hide}</span>
        </button>
      </div>
      <SpeechFailure speaker={speaker} />
      {!hidden && (
        <div lang="de" data-passage className="space-y-3 font-serif text-lg leading-8 whitespace-pre-line">
          {keyed(passage.paragraphs).map(([key, paragraph]) => (
            <p key={key}>
              {paragraph.speaker && <span className="eyebrow block font-sans">{paragraph.speaker}</span>}
              {paragraph.sentences.map(renderSentence)}
            </p>
          ))}
        </div>
      )}
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="min-w-0 flex-1 basis-48 text-sm text-muted">{hidden ? t.hidden : tapHint}</p>
        {!hidden && (
          <Toggle label={t.tapping} off={t.words} on={t.sentences} value={bySentence} onChange={setBySentence} />
        )}
      </div>
      <div
        aria-live="polite"
        className="z-20 empty:hidden max-md:fixed max-md:inset-x-2 max-md:bottom-[calc(var(--tab-bar)+0.5rem)] md:sticky md:bottom-2"
      >
        {tapped && !hidden && (
          <div className="card max-h-[45dvh] overflow-y-auto border-edge p-4 shadow-lg">
            <button
              type="button"
              aria-label={t.close}
              className="button button-quiet float-right -mt-2 -mr-2"
              onClick={() => setTapped(undefined)}
            >
              <X aria-hidden size={18} />
            </button>
            <Meaning key={tapped.place} passage={passage} tapped={tapped} />
            {tapped.sentence.translation && (
              <p lang="en" className="mt-2 border-t border-line pt-2 text-sm text-muted">
                {tapped.sentence.translation}
              </p>
            )}
            <div className="clear-both -mx-2.5 mt-1 -mb-2 flex flex-wrap">
              <button
                type="button"
                className="button button-quiet"
                onClick={() => setAnalysedSentence(tapped.sentence.text)}
              >
                {t.analyse}
              </button>
              {tapped.sentence.clip > 0 && (
                <button
                  type="button"
                  className="button button-quiet"
                  onClick={() => speaker.play([tapped.sentence.clip])}
                >
                  {t.hear}
                </button>
              )}
            </div>
          </div>
        )}
      </div>
      <Suspense>
        {analysedSentence && (
          <AnalysisDialog sentence={analysedSentence} onClose={() => setAnalysedSentence(undefined)} />
        )}
      </Suspense>
    </section>
  );
}

function keepInView(sentence: HTMLElement | null) {
  sentence?.scrollIntoView({ block: "nearest" });
}

/** The text's own glossary knows which meaning it has here, so it comes before the lexicon. */
function Meaning({ passage, tapped: { word, sentence } }: { passage: Passage; tapped: TappedWord }) {
  const t = useTexts(readerTexts);
  const glossed = passage.glossary.flatMap((gloss) => (gloss.word === word && gloss.reading ? [gloss.reading] : []));
  if (glossed.length === 0 && passage.names.includes(word))
    return (
      <p>
        <strong lang="de" className="font-serif text-lg">
          {word}
        </strong>{" "}
        <span className="text-muted">{t.name}</span>
      </p>
    );
  return (
    <Suspense fallback={<p className="text-muted">…</p>}>
      <LookUp word={word} sentence={sentence.text} glossed={glossed} />
    </Suspense>
  );
}

/** The arrow keys move between words. The text is one Tab stop, or the questions would be hundreds of stops away. */
function moveByArrow(event: KeyboardEvent<HTMLButtonElement>) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const words = [...(event.currentTarget.closest("[data-passage]")?.querySelectorAll("button") ?? [])];
  if (step) words[words.indexOf(event.currentTarget) + step]?.focus();
}
