import { lazy, type SubmitEvent, Suspense, useId, useRef, useState } from "react";
import type { Finding } from "~/gen/fallweise/analyzer/v1/proofreading_pb";
import type { Feedback } from "~/gen/fallweise/exercises/v1/writing_pb";
import { useCall } from "~/shared/api/use-call";
import { GermanLetters } from "~/shared/forms/german-letters";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { Correction } from "~/shared/proofreading/correction";
import { MarkedText } from "~/shared/proofreading/marked-text";
import { correctedPieces, isUnsure, joined, markedPieces, textAt } from "~/shared/proofreading/pieces";
import { RichText } from "~/shared/ui/rich-text";
import { shieldTap } from "~/shared/ui/tap-shield";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { useTabState } from "~/shared/use-tab-state";
import { CheckFailure, UNAIDED } from "./editor";
import { feedbackTexts } from "./feedback-texts";
import { sentenceOf } from "./mending";
import { shielded } from "./shielded";
import { writingTexts } from "./texts";
import type { WritingSession } from "./use-writing";

const ReportDialog = lazy(() => import("./report-dialog"));

interface Props {
  session: WritingSession;
  feedback: Feedback;
  finding: Finding;
  position: string;
  /** The learner has tried, and the place is still wrong. */
  wasMissed: boolean;
  /** `wasShown` if the learner has seen the correction. */
  onTry(sentence: string, wasShown: boolean): Promise<void>;
  onLater?(): void;
}

/** Marks the place and gives a hint. The correction comes only after a try, or on request. */
export function FindingCard({ session, feedback, finding, position, wasMissed, onTry, onLater }: Props) {
  const t = useTexts(feedbackTexts);
  const { letters } = useTexts(writingTexts);
  const serviceText = useServiceText();
  const id = useId();
  const hydrated = useHydrated();
  const field = useRef<HTMLTextAreaElement>(null);
  const place = sentenceOf(feedback, finding);
  const written = textAt(feedback.text, place);
  const owner = `${session.writing.id} ${finding.id} ${written}`;
  const [sentence, setSentence] = useTabState("writing-sentence", owner, written);
  const [wasAskedFor, setWasAskedFor] = useTabState("writing-correction", owner, false);
  const [objection, setObjection] = useState<string>();
  const [isReporting, setIsReporting] = useState(false);
  const { pending, failure, run } = useCall();
  const hasCorrection = !isUnsure(finding);
  const showsCorrection = hasCorrection && (wasMissed || wasAskedFor);

  function submit(event?: SubmitEvent) {
    event?.preventDefault();
    const hasWords = /\p{L}/u.test(sentence);
    const reason = (!hasWords && t.emptied) || (sentence === written && t.unchanged) || undefined;
    setObjection(reason);
    if (!hasWords) setSentence(written);
    if (reason) field.current?.focus();
    else run(() => onTry(sentence, showsCorrection));
  }

  function applyCorrection() {
    const corrected = joined(correctedPieces(feedback.text, [finding], place));
    setSentence(corrected);
    run(() => onTry(corrected, true));
  }

  return (
    <div className="card space-y-3 p-4 sm:p-6">
      <div className="flex justify-between gap-3">
        <h3 className="eyebrow font-sans">{serviceText(finding.kindName)}</h3>
        <p className="text-xs text-muted">{position}</p>
      </div>
      <MarkedText pieces={markedPieces(feedback.text, [finding], place)} className="text-xl" />
      <div role="status" className="space-y-2">
        <p>
          {wasMissed && <strong>{t.notYet} </strong>}
          {!showsCorrection && <RichText>{serviceText(hasCorrection ? finding.hint : finding.cause)}</RichText>}
        </p>
        {showsCorrection && (
          <div className="rounded-xl bg-sunken px-4 py-3">
            <Correction text={feedback.text} finding={finding} />
          </div>
        )}
      </div>
      <form method="post" className="space-y-3" onSubmit={submit}>
        <label htmlFor={id} className="block text-sm font-medium">
          {t.mendIt}
        </label>
        <textarea
          {...UNAIDED}
          ref={field}
          id={id}
          rows={3}
          value={sentence}
          readOnly={!hydrated || pending}
          enterKeyHint="done"
          className="control block field-sizing-content font-serif text-lg"
          onChange={(event) => setSentence(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            submit();
          }}
        />
        <GermanLetters field={field} label={letters} onChange={setSentence} />
        {objection && (
          <p role="alert" className="text-sm text-muted">
            {objection}
          </p>
        )}
        {failure && <CheckFailure failure={failure} />}
        <div className="flex flex-wrap gap-2">
          <button
            type="submit"
            className="button button-primary px-5 aria-busy:opacity-60"
            disabled={!hydrated}
            aria-busy={pending}
            onClick={shieldTap}
          >
            {pending ? t.checking : t.check}
          </button>
          {hasCorrection && (
            <button
              type="button"
              className="button button-secondary"
              disabled={!hydrated}
              onClick={shielded(showsCorrection ? applyCorrection : () => setWasAskedFor(true))}
            >
              {showsCorrection ? t.apply : t.reveal}
            </button>
          )}
        </div>
      </form>
      <div className="-mx-2.5 -mb-2 flex flex-wrap">
        <button
          type="button"
          className="button button-quiet"
          disabled={!hydrated}
          onClick={shielded(() => run(() => session.setDismissed(finding.id, true)))}
        >
          {t.dismiss}
        </button>
        <button type="button" className="button button-quiet" disabled={!hydrated} onClick={() => setIsReporting(true)}>
          {t.report}
        </button>
        {onLater && (
          <button
            type="button"
            className="button button-quiet ml-auto"
            disabled={!hydrated || pending}
            onClick={shielded(onLater)}
          >
            {t.later}
          </button>
        )}
      </div>
      <Suspense>
        {isReporting && (
          <ReportDialog
            onSend={(comment) => session.report(finding.id, comment)}
            onClose={() => setIsReporting(false)}
          />
        )}
      </Suspense>
    </div>
  );
}
