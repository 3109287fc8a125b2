import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import type { Draft } from "~/gen/fallweise/exercises/v1/writing_pb";
import { FailureNote } from "~/shared/forms/failure-note";
import { useTexts } from "~/shared/i18n/texts";
import { Alert } from "~/shared/ui/alert";
import { writingTexts } from "./texts";
import type { WritingSession } from "./use-writing";

const WORDS_OF_CONTEXT = 4;

/** Why the server has not taken the draft. The editor itself tells of a text that is too long. */
export function SaveProblem({ session }: { session: WritingSession }) {
  const t = useTexts(writingTexts);
  const { status } = session.draft;
  if (status.kind === "conflict") return <Conflict session={session} theirs={status.theirs} />;
  if (status.kind !== "refused" || status.failure.reason === ErrorReason.FIELD_TOO_LONG) return null;
  return status.failure.reason === ErrorReason.NOT_FOUND ? (
    <Alert>{t.deleted}</Alert>
  ) : (
    <FailureNote failure={status.failure} />
  );
}

function Conflict({ session: { draft, saver, refresh }, theirs }: { session: WritingSession; theirs: Draft }) {
  const t = useTexts(writingTexts);
  function takeTheirs() {
    saver.adopt(theirs);
    refresh();
  }
  return (
    <section role="alert" className="card sticky top-2 z-10 space-y-3 border-edge p-4 shadow-lg">
      <h2 className="text-lg">{t.conflict}</h2>
      <Version label={t.mine} text={draft.text} other={theirs.text} />
      <Version label={t.theirs} text={theirs.text} other={draft.text} />
      <div className="flex flex-wrap gap-2">
        <button type="button" className="button button-secondary" onClick={() => saver.overwrite(theirs)}>
          {t.keepMine}
        </button>
        <button type="button" className="button button-secondary" onClick={takeTheirs}>
          {t.takeTheirs}
        </button>
      </div>
    </section>
  );
}

/** The words in which a version differs from the other, with a few around them. */
function Version({ label, text, other }: { label: string; text: string; other: string }) {
  const words = text.split(/\s+/);
  const otherWords = other.split(/\s+/);
  const start = sharedAtStart(words, otherWords);
  const end = words.length - sharedAtStart(words.slice(start).toReversed(), otherWords.slice(start).toReversed());
  return (
    <div>
      <p className="text-sm text-muted">{label}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <p lang="de" tabIndex={0} className="max-h-28 overflow-y-auto font-serif">
        {start > WORDS_OF_CONTEXT && "… "}
        {words.slice(Math.max(0, start - WORDS_OF_CONTEXT), start).join(" ")}{" "}
        <mark className="mark bg-line no-underline">{words.slice(start, end).join(" ")}</mark>{" "}
        {words.slice(end, end + WORDS_OF_CONTEXT).join(" ")}
        {end + WORDS_OF_CONTEXT < words.length && " …"}
      </p>
    </div>
  );
}

function sharedAtStart(words: string[], others: string[]): number {
  const firstDifference = words.findIndex((word, index) => word !== others[index]);
  return firstDifference < 0 ? words.length : firstDifference;
}
