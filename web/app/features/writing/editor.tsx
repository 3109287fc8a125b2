import { useId, useRef } from "react";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { withQuery } from "~/shared/addresses";
import type { Failure } from "~/shared/api/failure";
import { useCall } from "~/shared/api/use-call";
import { FailureNote } from "~/shared/forms/failure-note";
import { GermanLetters } from "~/shared/forms/german-letters";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress } from "~/shared/return-paths";
import { Alert } from "~/shared/ui/alert";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { MAX_TEXT_LENGTH } from "./draft-saver";
import { TaskBrief } from "./task-brief";
import { writingTexts } from "./texts";
import type { WritingSession } from "./use-writing";

/** The browser must not mend or underline what the learner is to find. */
export const UNAIDED = { lang: "de", spellCheck: false, autoCorrect: "off", autoComplete: "off" } as const;

interface Props {
  session: WritingSession;
  onTyping(): void;
  onChecked(): void;
}

/** As the proofreader counts: a dash or an emoji is no word. */
function wordCount(text: string): number {
  return text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

export function Editor({ session, onTyping, onChecked }: Props) {
  const t = useTexts(writingTexts);
  const id = useId();
  const hydrated = useHydrated();
  const field = useRef<HTMLTextAreaElement>(null);
  const { pending, failure, run } = useCall();
  const { writing, draft, saver } = session;
  const { task } = writing;
  // The task is done by then, and would only push the text down.
  const isTranscript = writing.delivery !== undefined;
  const extraLetters = [...draft.text].length - MAX_TEXT_LENGTH;
  const { kind } = draft.status;
  const showsStatus = draft.text !== "" && kind !== "refused" && kind !== "conflict";

  const isChecked = draft.text === writing.latest?.text;
  const action = isChecked ? t.backToMarks : t.check;

  function change(text: string) {
    onTyping();
    saver.change({ text });
  }

  function check() {
    if (draft.text.trim() === "" || extraLetters > 0) field.current?.focus();
    else if (isChecked) onChecked();
    else run(async () => (await session.check()) && onChecked());
  }

  return (
    <>
      {task && !isTranscript && <TaskBrief task={task} session={session} />}
      <section className="card space-y-3 p-4 sm:p-6">
        <label htmlFor={id} className="block text-sm font-medium">
          {t.yourText}
        </label>
        <textarea
          {...UNAIDED}
          ref={field}
          id={id}
          rows={9}
          value={draft.text}
          readOnly={!hydrated || pending}
          aria-invalid={extraLetters > 0}
          aria-describedby={`${id}-limit`}
          className="control block field-sizing-content min-h-60 font-serif text-lg leading-relaxed"
          onChange={(event) => change(event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && check()}
        />
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <GermanLetters field={field} label={t.letters} onChange={change} />
          <p className="text-sm text-muted">
            {t.words(wordCount(draft.text))}
            {showsStatus && <span data-save-status={kind}> · {t[kind]}</span>}
          </p>
        </div>
        {extraLetters > 0 && <Alert>{t.overLimit(extraLetters)}</Alert>}
        {failure && <CheckFailure failure={failure} />}
        <button
          type="button"
          className="button button-primary w-full px-6 aria-busy:opacity-60 sm:w-auto"
          disabled={!hydrated}
          aria-busy={pending}
          onClick={check}
        >
          {pending ? t.checking : action}
        </button>
        <p id={`${id}-limit`} className="text-sm text-muted">
          {t.limit} {!writing.first && t.counts}
        </p>
      </section>
    </>
  );
}

export function CheckFailure({ failure }: { failure: Failure }) {
  const t = useTexts(writingTexts);
  const failureText = useFailureText();
  const here = useCurrentAddress();
  if (failure.reason === ErrorReason.NOT_GERMAN) return <Alert>{t.notGerman}</Alert>;
  if (failure.reason !== ErrorReason.DAILY_LIMIT_REACHED) return <FailureNote failure={failure} />;
  return (
    <Alert>
      {failureText(failure)} {t.keptForTomorrow}{" "}
      <Link to={withQuery("/plans", { next: here })} className="font-medium underline">
        {t.seePlans}
      </Link>
    </Alert>
  );
}
