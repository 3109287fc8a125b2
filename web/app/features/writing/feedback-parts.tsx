// What the feedback says of a text as a whole.

import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import type { Span } from "~/gen/fallweise/analyzer/v1/analysis_pb";
import { type Feedback, Register, type Writing, type WritingTask } from "~/gen/fallweise/exercises/v1/writing_pb";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { MarkedText } from "~/shared/proofreading/marked-text";
import { correctedPieces, markedPieces, stretchOf, textAt } from "~/shared/proofreading/pieces";
import { ActionButton } from "~/shared/ui/action-button";
import { RichText } from "~/shared/ui/rich-text";
import { newWritingAddress, sectionOfTask } from "./addresses";
import { feedbackTexts } from "./feedback-texts";
import { findingsOf, sentenceOf, undismissed } from "./mending";
import { writingTexts } from "./texts";
import type { WritingSession } from "./use-writing";

function Fold({ title, isOpen, children }: { title: string; isOpen?: boolean; children: ReactNode }) {
  return (
    <details open={isOpen} className="card px-4 sm:px-6">
      <summary className="cursor-pointer py-3.5 font-medium">{title}</summary>
      <div className="space-y-3 pb-4 sm:pb-6">{children}</div>
    </details>
  );
}

interface StyleProps {
  feedback: Feedback;
  task?: WritingTask;
}

export function Length({ feedback, task }: StyleProps) {
  const t = useTexts(writingTexts);
  const wordCount = feedback.proofreading?.wordCount ?? 0;
  return (
    <p className="text-sm text-muted">
      {t.words(wordCount)}
      {task && ` (${t.range(task.minWords, task.maxWords)}). `}
      {task && wordCount < task.minWords && <strong className="text-ink">{t.tooShort}</strong>}
      {task && wordCount > task.maxWords && <strong className="text-ink">{t.tooLong}</strong>}
    </p>
  );
}

/** Points out a form of address that is mixed, or does not suit the task. */
export function AddressNote({ feedback, task }: StyleProps) {
  const t = useTexts(writingTexts);
  const { familiar = [], polite = [] } = feedback.proofreading ?? {};
  const quote = (spans: Span[]) => [...new Set(spans.map((span) => textAt(feedback.text, stretchOf(span))))].join(", ");

  function addressNote() {
    if (familiar.length > 0 && polite.length > 0) return `${t.mixed} *${quote(familiar)}* / *${quote(polite)}*`;
    if (familiar.length > 0 && task?.register === Register.POLITE) return `${t.wantsPolite} *${quote(familiar)}*`;
    if (polite.length > 0 && task?.register === Register.FAMILIAR) return `${t.wantsFamiliar} *${quote(polite)}*`;
    return undefined;
  }

  const note = addressNote();
  if (!note) return null;
  return (
    <p role="note" className="card border-edge px-4 py-3">
      <RichText>{note}</RichText>
    </p>
  );
}

export function Comparison({ writing, latest, isOpen }: { writing: Writing; latest: Feedback; isOpen: boolean }) {
  const t = useTexts(feedbackTexts);
  const { first = latest } = writing;
  const open = undismissed(writing, latest);
  if (first.text === latest.text && open.length === 0) return null;
  return (
    <Fold title={t.compare} isOpen={isOpen}>
      <div className="grid gap-x-8 gap-y-5 sm:grid-cols-2">
        <section className="min-w-0 space-y-2">
          <h3 className="eyebrow font-sans">{t.firstTry}</h3>
          <MarkedText pieces={markedPieces(first.text, undismissed(writing, first))} />
        </section>
        <section className="min-w-0 space-y-2">
          <h3 className="eyebrow font-sans">{open.length > 0 ? t.corrected : t.now}</h3>
          <MarkedText pieces={correctedPieces(latest.text, open)} isCorrected />
        </section>
      </div>
    </Fold>
  );
}

export function ModelAnswer({ text }: { text: string }) {
  const t = useTexts(feedbackTexts);
  return (
    <Fold title={t.modelAnswer}>
      <MarkedText pieces={[{ text }]} />
      <p className="text-sm text-muted">{t.modelAnswerNote}</p>
    </Fold>
  );
}

export function DismissedFindings({ session, latest }: { session: WritingSession; latest: Feedback }) {
  const t = useTexts(feedbackTexts);
  const serviceText = useServiceText();
  const dismissed = findingsOf(latest).filter(({ id }) => session.writing.dismissedFindingIds.includes(id));
  if (dismissed.length === 0) return null;
  return (
    <Fold title={t.dismissed(dismissed.length)}>
      {keyed(dismissed).map(([key, finding]) => (
        <div key={key} className="space-y-1">
          <p className="eyebrow">{serviceText(finding.kindName)}</p>
          <MarkedText pieces={markedPieces(latest.text, [finding], sentenceOf(latest, finding))} />
          <ActionButton className="button-secondary text-sm" onAct={() => session.setDismissed(finding.id, false)}>
            {t.restore}
          </ActionButton>
        </div>
      ))}
    </Fold>
  );
}

/** `isQuiet` while there are findings left, which come first. */
export function NextSteps({ writing: { dueCount, task }, isQuiet }: { writing: Writing; isQuiet?: boolean }) {
  const t = useTexts(feedbackTexts);
  const hasDue = dueCount > 0;
  const mainLook = isQuiet ? "button button-secondary" : "button button-primary";
  return (
    <div className={`space-y-3 rounded-2xl px-5 py-4 ${isQuiet ? "bg-sunken" : "bg-primary-soft"}`}>
      {hasDue && <p>{t.due(dueCount)}</p>}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-3">
        {hasDue && (
          <Link to="/review" className={mainLook}>
            <RefreshCw aria-hidden size={18} />
            {t.review}
          </Link>
        )}
        <Link to={sectionOfTask(task)} className={hasDue ? "link text-sm" : mainLook}>
          {task?.talk ? t.anotherTalk : t.another}
        </Link>
        {task && (
          <Link to={newWritingAddress(task)} className="link text-sm">
            {task.talk ? t.talkAgain : t.again}
          </Link>
        )}
      </div>
    </div>
  );
}
