import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { SayingSet } from "~/gen/fallweise/exercises/v1/saying_pb";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { stopSaying } from "~/shared/speech/say";
import { Meter } from "~/shared/ui/meter";
import { PageMeta } from "~/shared/ui/page-meta";
import { RichText } from "~/shared/ui/rich-text";
import { Saying } from "./saying";
import { speakingTexts } from "./texts";

const PLACE = "sentence";

/** Leads through a set. The address holds the place, so that it outlasts a reload. */
export function SayIt({ set }: { set: SayingSet }) {
  const t = useTexts(speakingTexts);
  const serviceText = useServiceText();
  const [query, setQuery] = useSearchParams();
  /** Whether the last recording of each sentence was wholly understood. */
  const [results, setResults] = useState<Record<number, boolean>>({});
  useEffect(() => stopSaying, []);
  const count = set.sentences.length;
  const index = Math.min(count, Math.max(0, Math.trunc(Number(query.get(PLACE))) - 1 || 0));
  const sentence = set.sentences[index];
  const title = serviceText(set.title);
  const progress = t.sentenceOf(Math.min(count, index + 1), count);
  const goTo = (next: number) =>
    setQuery({ [PLACE]: String(next + 1) }, { replace: true, defaultShouldRevalidate: false });
  const back = set.contrastsSounds ? "/speaking" : `/speaking?level=${Level[set.level].toLowerCase()}`;
  const outcomes = Object.values(results);

  function startOver() {
    setResults({});
    goTo(0);
  }

  return (
    <div data-round className="mx-auto flex min-h-dvh max-w-2xl flex-col md:min-h-[min(100dvh,50rem)]">
      <PageMeta title={title.replaceAll("*", "")} />
      <div className="flex items-center gap-1 pt-2 sm:pt-5 short:pt-0">
        <Link to={back} aria-label={t.back} className="button button-quiet -ml-2.5">
          <X aria-hidden size={22} />
        </Link>
        <Meter value={index} max={count} label={progress} />
      </div>
      <h1 className="text-base leading-tight">
        <RichText>{title}</RichText>
      </h1>
      <p className="text-xs text-muted">{progress}</p>
      {sentence ? (
        <Saying
          key={index}
          sentence={sentence}
          takesFocus={index > 0}
          onResult={(isUnderstood) => setResults({ ...results, [index]: isUnderstood })}
          onNext={() => goTo(index + 1)}
        >
          <details open={index === 0} className="rounded-xl bg-sunken px-4">
            <summary className="cursor-pointer py-2.5 text-sm font-medium">{t.tip}</summary>
            <p className="pb-3 text-sm">
              <RichText>{serviceText(set.tip)}</RichText>
            </p>
          </details>
        </Saying>
      ) : (
        <section className="mx-auto flex w-full max-w-sm flex-col gap-3 pt-[12dvh] text-center">
          <h2 className="text-3xl">{t.setDone}</h2>
          {outcomes.length > 0 && (
            <p className="text-muted">{t.setResult(outcomes.filter(Boolean).length, outcomes.length)}</p>
          )}
          <Link to={back} className="button button-primary button-large mt-4">
            {t.back}
          </Link>
          <button type="button" className="button button-secondary rounded-xl" onClick={startOver}>
            {t.startOver}
          </button>
        </section>
      )}
    </div>
  );
}
