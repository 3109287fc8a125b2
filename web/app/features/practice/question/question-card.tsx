import { ArrowRight, Languages } from "lucide-react";
import {
  lazy,
  type ReactNode,
  Suspense,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { Outcome } from "~/gen/fallweise/exercises/v1/outcome_pb";
import type { Question, Verdict } from "~/gen/fallweise/exercises/v1/question_pb";
import { useCall } from "~/shared/api/use-call";
import { InflectionChips } from "~/shared/grammar/colours";
import { GrammarTable } from "~/shared/grammar/grammar-table";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { HearButton } from "~/shared/speech/hear";
import type { AnswerValue } from "~/shared/turns/waiting";
import { FailureAlert } from "~/shared/ui/failure-alert";
import { RichText } from "~/shared/ui/rich-text";
import { shieldTap } from "~/shared/ui/tap-shield";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { Options, TypingControls } from "./answer-controls";
import { Reasons } from "./explanations";
import { OpenSentence } from "./open-sentence";
import { SentenceField } from "./sentence-field";
import { SolvedSentence, sentenceText } from "./solved-sentence";
import { questionTexts } from "./texts";
import { useTypedAnswer } from "./use-typed-answer";
import { VerdictPanel } from "./verdict-panel";

const LookUp = lazy(() => import("~/shared/words/look-up"));

/** The props of a prompt that has its own controls, while its question is unsolved. */
export interface OpenProps {
  question: Question;
  verdict?: Verdict;
  pending: boolean;
  onAnswer(value: AnswerValue): void;
}

interface Props {
  question: Question;
  verdicts: Verdict[];
  /** Whether the learner types into gaps, in place of choosing an option. */
  typing: boolean;
  /** Whether the question takes the focus as it appears. */
  takesFocus: boolean;
  onAnswer(answer: AnswerValue, durationMs: number): Promise<void>;
  onSkip?(): Promise<void>;
  /** Unset where nothing follows. */
  onNext?(): void;
  /** It takes the height that is left, with its controls at the bottom. Otherwise it is a card among others. */
  fillsScreen?: boolean;
  /** Whether `open` belongs with the controls, and not in the place of the sentence. */
  isOpenDocked?: boolean;
  /** The translation is shown without asking, since the answer depends on it. */
  isTranslated?: boolean;
  /** Renders the unsolved question, where that is more than a gap or a choice. */
  open?(props: OpenProps): ReactNode;
  /** Another way to answer, above the usual controls. */
  aloud?(props: OpenProps): ReactNode;
  /** Above the sentence. */
  lead?: ReactNode;
  /** Below the verdict. */
  detail?: ReactNode;
  /** The question is one word or one sound, and stands large in the middle. */
  isSingleWord?: boolean;
  /** Sets the German smaller, where it is long. */
  prose?: boolean;
  /** Set while a turn waits for the connection. A skip has no `answer`. */
  waiting?: { answer?: AnswerValue };
  /** More actions, beside Skip. */
  children?: ReactNode;
}

/** One question, from its first try to its solution. Give it a `key` for each question. */
export function QuestionCard(props: Props) {
  const { question, verdicts, typing, takesFocus, onAnswer, onSkip, onNext, open, lead, detail, prose, children } =
    props;
  const t = useTexts(questionTexts);
  const serviceText = useServiceText();
  const id = useId();
  const hydrated = useHydrated();
  const { pending, failure, run } = useCall();
  const failureText = useFailureText();
  const [translated, setTranslated] = useState(props.isTranslated ?? false);
  const [tappedWord, setTappedWord] = useState<string>();
  const card = useRef<HTMLElement>(null);
  const keptInView = useRef<HTMLDivElement>(null);
  const dock = useRef<HTMLDivElement>(null);
  const nextButton = useRef<HTMLButtonElement>(null);
  const tryStartTime = useRef(0);

  const { case: kind, value: prompt } = question.prompt;
  const { segments, options } = kind === "gap" || kind === "choice" ? prompt : { segments: [], options: [] };
  const verdict = verdicts.at(-1);
  const solution = verdict?.solution;
  const isTyped = kind === "gap" && (typing || options.length === 0);
  const [sentAnswer, setSentAnswer] = useState<AnswerValue>();
  const submitAnswer = (value: AnswerValue) =>
    run(() => {
      setSentAnswer(value);
      return onAnswer(value, Math.round(performance.now() - tryStartTime.current));
    });
  const answerAwaitingVerdict = pending ? sentAnswer : props.waiting?.answer;
  const gapCount = Math.max(0, segments.length - 1);
  const task = kind === "gap" ? prompt.sentence : undefined;
  const faulty = task?.isFaulty ? task.given : undefined;
  const typed = useTypedAnswer(gapCount, verdict?.given, (value) => submitAnswer({ case: "text", value }), faulty);
  const describedBy = `${id}-task ${id}-given ${id}-sentence ${id}-cues`;

  const moveFocus = useEffectEvent(() => {
    if (solution) (nextButton.current ?? card.current)?.focus({ preventScroll: true });
    else if (isTyped) typed.focus();
    else if (!card.current?.contains(document.activeElement)) card.current?.focus({ preventScroll: true });
    // What is scrolled into view must not end up under the controls.
    keptInView.current?.style.setProperty("--dock", `${dock.current?.offsetHeight}px`);
    keptInView.current?.scrollIntoView({ block: "nearest" });
  });
  // A layout effect runs in the same task as the tap, and only then does a phone open its keyboard.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of mode moves the focus too.
  useLayoutEffect(() => {
    if (hydrated && (takesFocus || verdict)) moveFocus();
  }, [hydrated, takesFocus, verdict, isTyped]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each verdict starts the clock for the next try.
  useEffect(() => {
    tryStartTime.current = performance.now();
  }, [verdict]);

  const openProps = { question, verdict, pending, onAnswer: submitAnswer };
  const openPrompt = open?.(openProps);

  function sentence(): ReactNode {
    if (solution) {
      return (
        <>
          <SolvedSentence
            solution={solution}
            selected={tappedWord}
            onWord={(word) => setTappedWord(word === tappedWord ? undefined : word)}
          />{" "}
          <HearButton text={sentenceText(solution)} />
        </>
      );
    }
    if (open) return props.isOpenDocked ? null : openPrompt;
    if (task) return <SentenceField task={task} typed={typed} describedBy={describedBy} />;
    // A lone gap says nothing that the options do not.
    if (!isTyped && segments.every((segment) => segment === "")) return null;
    return (
      <>
        <OpenSentence segments={segments} typed={isTyped ? typed : undefined} describedBy={describedBy} />{" "}
        {question.hasEnglishOptions && <HearButton text={segments.join("")} />}
      </>
    );
  }

  function answerControls(): ReactNode {
    if (open) return props.isOpenDocked && openPrompt;
    if (isTyped) return <TypingControls typed={typed} pending={pending} />;
    return (
      <Options
        options={options}
        lang={question.hasEnglishOptions ? "en" : "de"}
        sent={answerAwaitingVerdict?.case === "option" ? answerAwaitingVerdict.value : undefined}
        refused={verdicts.map(({ given }) => given)}
        onPick={(value) => submitAnswer({ case: "option", value })}
      />
    );
  }

  const usualLook =
    prose || task ? "text-xl leading-relaxed" : "text-[1.625rem] leading-snug sm:text-4xl sm:leading-snug";
  const singleWordLook = `text-center text-4xl leading-tight sm:text-5xl ${lead ? "py-2" : "py-[6dvh]"}`;
  const sentenceLook = props.isSingleWord ? singleWordLook : usualLook;
  const translation = solution?.translation || (translated && question.translation);
  // Once the solution names its case, the inflection chips replace the cues.
  const cues = solution?.case ? [] : question.cues.map(serviceText).filter(Boolean);

  return (
    <section
      ref={card}
      tabIndex={-1}
      // A button with `data-moves-on` changes the card, so a double tap must not hit what takes its place.
      onClickCapture={(event) =>
        event.target instanceof Element && event.target.closest("[data-moves-on]") && shieldTap(event)
      }
      aria-labelledby={`${id}-task ${id}-sentence`}
      data-question
      className={`flex flex-col gap-4 short:gap-2 ${props.fillsScreen ? "flex-1 pt-3 short:pt-0" : "card p-4 sm:p-7 short:p-3"}`}
    >
      <p id={`${id}-task`} className="font-medium text-muted sm:text-lg short:text-sm">
        <RichText>{serviceText(question.task)}</RichText>
      </p>
      <div
        className={
          props.isSingleWord
            ? "flex flex-col items-center gap-4 pt-[6dvh] text-center empty:hidden short:pt-0"
            : "empty:hidden"
        }
      >
        {lead}
      </div>
      <div ref={keptInView} className="scroll-mt-2 scroll-mb-(--dock) space-y-3 short:space-y-2">
        {task && (
          <p id={`${id}-given`} lang="de" className="rounded-xl bg-sunken px-4 py-3 font-serif text-xl short:py-1">
            {faulty && solution ? <s>{faulty}</s> : task.given}
          </p>
        )}
        <div
          id={`${id}-sentence`}
          className={`font-serif whitespace-pre-line empty:hidden ${sentenceLook} short:py-0 short:text-xl`}
        >
          {sentence()}
        </div>
        {translation && (
          <p lang="en" className="text-muted sm:text-lg">
            {translation}
          </p>
        )}
        <div
          id={`${id}-cues`}
          className={`flex flex-wrap items-center gap-1.5 empty:hidden ${props.isSingleWord ? "justify-center" : ""}`}
        >
          {cues.map((cue) => (
            <span key={cue} className="chip">
              <RichText>{cue}</RichText>
            </span>
          ))}
          {solution && <InflectionChips about={solution} />}
        </div>
        <div aria-live="polite" className="space-y-3 empty:hidden">
          {tappedWord && solution && (
            <div className="rounded-xl border border-line bg-surface px-4 py-3">
              <Suspense fallback={<p className="text-muted">…</p>}>
                <LookUp key={tappedWord} word={tappedWord} sentence={sentenceText(solution)} />
              </Suspense>
            </div>
          )}
        </div>
        <div role="status">
          {verdict && <VerdictPanel verdict={verdict} />}
          {props.waiting && <p className="rounded-xl bg-caution-soft px-4 py-3 text-caution">{t.waiting}</p>}
        </div>
        {detail}
        {!verdict && question.guidance.length > 0 && (
          <div className="rounded-xl bg-sunken px-4 py-3">
            <Reasons reasons={question.guidance} label={t.hint} />
          </div>
        )}
        {failure && <FailureAlert failure={failure} text={failureText(failure)} />}
      </div>

      {solution && verdict.table && verdict.outcome !== Outcome.CORRECT && <GrammarTable table={verdict.table} />}
      {solution && <p className="text-sm text-muted short:hidden">{t.tapAWord}</p>}

      <div ref={dock} className={props.fillsScreen ? "dock" : undefined}>
        <div className="-mx-2.5 mb-1 flex flex-wrap items-center empty:hidden keyboard:hidden">
          {question.translation && !props.isTranslated && (
            <button
              type="button"
              className="button button-quiet"
              disabled={!hydrated}
              aria-pressed={translated}
              onClick={() => setTranslated(!translated)}
            >
              <Languages aria-hidden size={16} />
              {t.translate}
            </button>
          )}
          {children}
          {onSkip && !solution && (
            <button
              type="button"
              className="button button-quiet ml-auto"
              disabled={!hydrated}
              data-moves-on
              onClick={() => run(onSkip)}
            >
              {t.skip}
            </button>
          )}
        </div>
        {!solution && props.aloud?.(openProps)}
        {!solution && answerControls()}
        {solution && onNext && (
          <button
            ref={nextButton}
            type="button"
            className="button button-primary button-large short:min-h-11"
            // An Enter that is still held down from the answer must not go on.
            onKeyDown={(event) => event.repeat && event.preventDefault()}
            data-moves-on
            onClick={onNext}
          >
            {t.next}
            <ArrowRight aria-hidden size={18} />
          </button>
        )}
      </div>
    </section>
  );
}
