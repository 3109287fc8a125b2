import type { SentenceTask } from "~/gen/fallweise/exercises/v1/question_pb";
import { useTexts } from "~/shared/i18n/texts";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { questionTexts } from "./texts";
import type { TypedAnswer } from "./use-typed-answer";

interface Props {
  task: SentenceTask;
  typed: TypedAnswer;
  /** The ids of what a screen reader should read in the field. */
  describedBy: string;
}

/** A field for a whole clause, between the parts of the sentence that are already written. */
export function SentenceField({ task, typed, describedBy }: Props) {
  const t = useTexts(questionTexts);
  const hydrated = useHydrated();
  const hasMoreThanFullStop = task.after.length > 1;
  return (
    <div className="space-y-2">
      {task.before && <p lang="de">{task.before}…</p>}
      <textarea
        ref={typed.register(0)}
        value={typed.parts[0]}
        lang="de"
        rows={2}
        aria-label={t.answer}
        aria-describedby={describedBy}
        disabled={!hydrated}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="go"
        className="control block field-sizing-content min-h-20 resize-none font-serif text-xl"
        onChange={(event) => typed.setPart(0, event.target.value)}
        onKeyDown={(event) => typed.onKeyDown(0, event)}
      />
      {typed.isUnchanged && (
        <p role="alert" className="font-sans text-base text-caution">
          {t.changeFirst}
        </p>
      )}
      {hasMoreThanFullStop && <p lang="de">…{task.after}</p>}
    </div>
  );
}
