import { Search } from "lucide-react";
import { useEffect, useRef } from "react";
import { Form, useSubmit } from "react-router";
import { useLocalise } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { dictionaryTexts } from "./texts";

export const MAX_QUERY_LENGTH = 100;
const TYPING_PAUSE_MS = 250;

/** An ordinary form, so that it works before any script has loaded. `isLive` searches while the learner types. */
export function SearchForm({ query = "", isLive }: { query?: string; isLive?: boolean }) {
  const t = useTexts(dictionaryTexts);
  const localise = useLocalise();
  const submit = useSubmit();
  const field = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const cancel = () => clearTimeout(timer.current);
  useEffect(() => () => clearTimeout(timer.current), []);
  // Back and the examples change the query too, but nothing may overwrite what is being typed.
  useEffect(() => {
    if (field.current && document.activeElement !== field.current) field.current.value = query;
  }, [query]);

  function searchSoon() {
    cancel();
    const search = () => submit(field.current?.form ?? null, { replace: true, preventScrollReset: true });
    timer.current = setTimeout(search, TYPING_PAUSE_MS);
  }

  return (
    <search>
      <Form action={localise("/words")} className="flex gap-2" onSubmit={cancel}>
        <input
          ref={field}
          type="search"
          name="q"
          aria-label={t.search}
          placeholder={t.placeholder}
          defaultValue={query}
          maxLength={MAX_QUERY_LENGTH}
          autoCapitalize="none"
          autoCorrect="off"
          autoComplete="off"
          spellCheck={false}
          className="control min-h-12 min-w-0 rounded-xl font-serif text-xl"
          onChange={isLive ? searchSoon : undefined}
        />
        <button type="submit" aria-label={t.submit} className="button button-primary rounded-xl">
          <Search aria-hidden size={20} />
        </button>
      </Form>
    </search>
  );
}
