import { useEffect, useRef, useState } from "react";
import type { Finding } from "~/gen/fallweise/analyzer/v1/proofreading_pb";
import type { Feedback } from "~/gen/fallweise/exercises/v1/writing_pb";
import { useTexts } from "~/shared/i18n/texts";
import { MarkedText } from "~/shared/proofreading/marked-text";
import { markedPieces, stretchOf } from "~/shared/proofreading/pieces";
import { KindCounts, LimitationNote, useFindingCount } from "~/shared/proofreading/summary";
import { proofreadingTexts } from "~/shared/proofreading/texts";
import { ActionButton } from "~/shared/ui/action-button";
import { Panel } from "~/shared/ui/panel";
import { notify } from "~/shared/ui/toasts";
import { useTabState } from "~/shared/use-tab-state";
import { AddressNote, Comparison, DismissedFindings, Length, ModelAnswer, NextSteps } from "./feedback-parts";
import { feedbackTexts } from "./feedback-texts";
import { FindingCard } from "./finding-card";
import { MendedCard, type MendedFinding } from "./mended-card";
import { outcomeOf, sentenceOf, undismissed, withSentence } from "./mending";
import { TaskBrief } from "./task-brief";
import type { WritingSession } from "./use-writing";

interface Props {
  session: WritingSession;
  latest: Feedback;
  /** Announces the text that a mended sentence makes, before it is saved. */
  onMend(text: string): void;
  onEdit(): void;
}

/** The finding to work on is the first from this place on, so the choice outlasts changes to the text. */
interface Focus {
  from: number;
  /** The one that a failed try has left. */
  missedId?: string;
}

/** Leads through the findings one at a time, and then shows the result. */
export function Coaching({ session, latest, onMend, onEdit }: Props) {
  const t = useTexts(feedbackTexts);
  const { mayErr } = useTexts(proofreadingTexts);
  const countOf = useFindingCount();
  const { writing } = session;
  const [focus, setFocus] = useTabState<Focus>("writing-focus", writing.id, { from: 0 });
  const [mended, setMended] = useState<MendedFinding>();
  const top = useRef<HTMLElement>(null);
  const open = undismissed(writing, latest);
  const current = open.find((finding) => startOf(finding) >= focus.from) ?? open[0];
  const atFirst = undismissed(writing, writing.first);
  const isFinished = !current && !mended;
  const { proofreading } = latest;
  const limitation = proofreading?.limitation;

  // The check's button is at the foot of a long field, and its result begins above.
  useEffect(() => {
    scrollUpTo(top.current);
  }, []);

  function choose(finding: Finding | undefined) {
    setMended(undefined);
    setFocus({ from: finding ? startOf(finding) : 0 });
    scrollUpTo(top.current);
  }

  async function mend(finding: Finding, sentence: string, wasShown: boolean) {
    const place = sentenceOf(latest, finding);
    const text = withSentence(latest.text, place, sentence);
    onMend(text);
    session.saver.change({ text });
    const after = (await session.check())?.latest;
    if (!after) return;
    const outcome = outcomeOf(latest, finding, sentence, after);
    if (outcome.kind === "still-wrong") {
      setFocus({ from: startOf(outcome.finding), missedId: outcome.finding.id });
    } else if (outcome.kind === "untouched") {
      setFocus({ from: startOf(outcome.finding) });
      notify({ text: t.otherMended });
    } else {
      setMended({ text: latest.text, finding, outcome, wasShown });
      setFocus({ from: place.start });
    }
  }

  return (
    <>
      <section ref={top} className="scroll-mt-4 space-y-3">
        <h2 aria-live="polite" className="text-xl">
          {open.length === 0 && atFirst.length > 0 ? t.allMended : countOf(open)}
        </h2>
        {isFinished && atFirst.length > 0 && <p className="text-muted">{t.firstTryHad(countOf(atFirst))}</p>}
        <KindCounts findings={isFinished ? atFirst : open} />
        {limitation && (
          <>
            <LimitationNote text={latest.text} proofreading={proofreading} limitation={limitation} />
            <ActionButton onAct={session.check}>{t.checkAgain}</ActionButton>
          </>
        )}
        {mended && <MendedCard mended={mended} isLast={!current} onNext={() => setMended(undefined)} />}
        {!mended && current && (
          <FindingCard
            key={`${startOf(current)} ${current.id} ${latest.text}`}
            session={session}
            feedback={latest}
            finding={current}
            position={t.position(open.indexOf(current) + 1, open.length)}
            wasMissed={current.id === focus.missedId}
            onTry={(sentence, wasShown) => mend(current, sentence, wasShown)}
            onLater={open.length > 1 ? () => choose(open[open.indexOf(current) + 1]) : undefined}
          />
        )}
        <AddressNote feedback={latest} task={writing.task} />
        {isFinished && <NextSteps writing={writing} />}
      </section>
      <Panel title={t.yourText} lead={open.length > 0 && t.tapMark}>
        <MarkedText pieces={markedPieces(latest.text, open)} onChoose={choose} chosen={mended ? undefined : current} />
        <Length feedback={latest} task={writing.task} />
        <button type="button" className="button button-secondary" onClick={onEdit}>
          {t.edit}
        </button>
        <p className="text-sm text-muted">{mayErr}</p>
      </Panel>
      <Comparison key={String(isFinished)} writing={writing} latest={latest} isOpen={isFinished} />
      {writing.task && <TaskBrief task={writing.task} session={session} />}
      {writing.modelAnswer && <ModelAnswer text={writing.modelAnswer} />}
      <DismissedFindings session={session} latest={latest} />
      {!isFinished && writing.dueCount > 0 && <NextSteps writing={writing} isQuiet />}
    </>
  );
}

function startOf(finding: Finding): number {
  return stretchOf(finding.span).start;
}

function scrollUpTo(element: HTMLElement | null): void {
  if (element && element.getBoundingClientRect().top < 0) element.scrollIntoView();
}
