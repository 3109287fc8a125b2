import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { WritingTask } from "~/gen/fallweise/exercises/v1/writing_pb";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { RichText } from "~/shared/ui/rich-text";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { minutesAndSeconds } from "~/shared/voice/clock";
import { writingTexts } from "./texts";
import type { WritingSession } from "./use-writing";

/** The situation, and the content points as the learner's own checklist. */
export function TaskBrief({ task, session: { draft, saver } }: { task: WritingTask; session: WritingSession }) {
  const t = useTexts(writingTexts);
  const serviceText = useServiceText();
  const hydrated = useHydrated();
  const demands = task.talk
    ? [t.upTo(minutesAndSeconds(task.talk.speakingSeconds))]
    : [t.range(task.minWords, task.maxWords), t.registers[task.register]];
  const facts = [Level[task.level], t.genres[task.genre], ...demands];

  function tick(point: number, isTicked: boolean) {
    const others = draft.tickedPoints.filter((other) => other !== point);
    saver.change({ tickedPoints: isTicked ? [...others, point] : others });
  }

  return (
    <section className="card space-y-3 p-4 sm:p-6">
      <p className="text-sm text-muted">
        <RichText>{facts.join(" · ")}</RichText>
      </p>
      <p>
        <RichText>{serviceText(task.situation)}</RichText>
      </p>
      <fieldset>
        <legend className="eyebrow">{t.points}</legend>
        {keyed(task.points).map(([index, point]) => (
          <label key={index} className="flex cursor-pointer items-start gap-3 py-1.5">
            <input
              type="checkbox"
              className="mt-0.5 size-5 shrink-0 accent-primary"
              disabled={!hydrated}
              checked={draft.tickedPoints.includes(index)}
              onChange={(event) => tick(index, event.target.checked)}
            />
            <span>
              <RichText>{serviceText(point)}</RichText>
            </span>
          </label>
        ))}
        <p className="text-sm text-muted">{t.pointsLead}</p>
      </fieldset>
    </section>
  );
}
