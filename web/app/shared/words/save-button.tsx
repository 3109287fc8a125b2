import { Bookmark, BookmarkCheck } from "lucide-react";
import { useEffect, useState } from "react";
import { type SavedWord, SavedWordService } from "~/gen/fallweise/exercises/v1/saved_word_pb";
import { withQuery } from "../addresses";
import { client } from "../api/client";
import { useCall } from "../api/use-call";
import { useFormFailureText } from "../forms/failure-texts";
import { Link } from "../i18n/link";
import { useTexts } from "../i18n/texts";
import { useCurrentAddress } from "../return-paths";
import { useRootData } from "../root-data";
import { shieldTap } from "../ui/tap-shield";
import { notify } from "../ui/toasts";
import { useHydrated } from "../ui/use-hydrated";
import { wordTexts } from "./texts";

export const MAX_MEANING_LENGTH = 200;
const MAX_SENTENCE_LENGTH = 300;

/** Where a word was met. */
export interface Occurrence {
  form: string;
  sentence: string;
}

interface Props {
  german: string;
  meaning: string;
  occurrence?: Occurrence;
}

/** Saves a word, and on a second tap removes it again. A visitor is led to the login. */
export function SaveButton({ german, meaning, occurrence }: Props) {
  const t = useTexts(wordTexts);
  const failureText = useFormFailureText();
  const isLearner = useRootData().profile !== undefined;
  const here = useCurrentAddress();
  const hydrated = useHydrated();
  const { pending, run } = useCall();
  // The word's saved meanings.
  const [stored, setStored] = useState<SavedWord[]>();
  useEffect(() => {
    if (!isLearner) return;
    const listing = client(SavedWordService).listSavedWords({ german: [german] });
    // A tap may have been quicker, and knows better.
    listing.then(({ words }) => setStored((known) => known ?? words)).catch(() => undefined);
  }, [isLearner, german]);
  const saved = stored?.find((word) => word.meaning === meaning.trim());

  async function toggle() {
    const words = client(SavedWordService);
    const others = stored?.filter((word) => word !== saved) ?? [];
    if (saved) return words.removeSavedWord({ id: saved.id }).then(() => setStored(others));
    const context = occurrence && occurrence.sentence.length <= MAX_SENTENCE_LENGTH ? occurrence : {};
    const { word } = await words.saveWord({ german, meaning, ...context });
    setStored(word ? [...others, word] : others);
  }

  const className = "button button-quiet ml-auto min-h-10 aria-pressed:text-primary";
  const label = (
    <>
      {saved ? <BookmarkCheck aria-hidden size={18} /> : <Bookmark aria-hidden size={18} />}
      {saved ? t.saved : t.save}
      <span lang="de" className="sr-only">
        {german}
      </span>
    </>
  );
  if (!isLearner) {
    return (
      <Link to={withQuery("/login", { next: here })} className={className}>
        {label}
      </Link>
    );
  }
  return (
    <button
      type="button"
      className={className}
      disabled={!hydrated}
      aria-pressed={saved !== undefined}
      aria-busy={pending}
      onClick={async (event) => {
        shieldTap(event);
        const failure = await run(toggle);
        if (failure) notify({ text: failureText(failure), failed: true });
      }}
    >
      {label}
    </button>
  );
}
