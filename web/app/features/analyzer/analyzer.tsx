import { lazy, Suspense, useEffect, useId, useRef, useState } from "react";
import { useTexts } from "~/shared/i18n/texts";
import { tabStore } from "~/shared/storage";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { analyzerTexts } from "./texts";

// Loaded when the first text is submitted, to keep it out of the landing page's script budget.
const Result = lazy(() => import("./result"));

const DRAFT_KEY = "analyzer-draft";
const SUBMITTED_KEY = "analyzer-asked";
const EXAMPLES = [
  "Dem Kind gehört der Ball.",
  "Ich helfe den Mann.",
  "Die Katze sieht die Maus.",
  "Wir haben im Regen auf den Bus gewartet.",
  "Sie holt den Freund ihres Bruders ab, der in Köln wohnt.",
];

export function Analyzer({ rows }: { rows: number }) {
  const t = useTexts(analyzerTexts);
  const id = useId();
  const hydrated = useHydrated();
  const field = useRef<HTMLTextAreaElement>(null);
  const result = useRef<HTMLDivElement>(null);
  // `attempt` rises with each click, so that the same text is analysed again. It is 0 for a restored text.
  const [submitted, setSubmitted] = useState<{ text: string; attempt: number }>();
  useEffect(() => {
    if (submitted?.attempt) result.current?.scrollIntoView({ block: "nearest" });
  }, [submitted]);
  // The text outlasts Back, a reload and a login, but not the tab.
  useEffect(() => {
    const draft = tabStore.read(DRAFT_KEY);
    if (!draft || !field.current || field.current.value) return;
    field.current.value = draft;
    if (draft === tabStore.read(SUBMITTED_KEY)) setSubmitted({ text: draft, attempt: 0 });
  }, []);

  const hasOwnText = submitted && !EXAMPLES.includes(submitted.text);

  function analyze(example?: string) {
    if (!field.current) return;
    if (example) field.current.value = example;
    const text = field.current.value;
    const hasText = text.trim() !== "";
    tabStore.write(DRAFT_KEY, text);
    tabStore.write(SUBMITTED_KEY, hasText ? text : undefined);
    if (hasText) setSubmitted({ text, attempt: (submitted?.attempt ?? 0) + 1 });
    else field.current.focus();
  }

  return (
    <div className="space-y-5">
      <div className="card space-y-3 p-4 sm:p-6">
        <label htmlFor={id} className="block text-sm font-medium">
          {t.text}
        </label>
        <textarea
          ref={field}
          id={id}
          lang="de"
          rows={rows}
          spellCheck={false}
          aria-describedby={`${id}-limit`}
          className="control block field-sizing-content max-h-96 min-h-24 font-serif text-xl"
          onChange={(event) => tabStore.write(DRAFT_KEY, event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && analyze()}
        />
        <div className="flex items-center justify-between gap-4">
          <p id={`${id}-limit`} className="text-sm text-muted">
            {t.limit}
          </p>
          <button type="button" className="button button-primary px-6" disabled={!hydrated} onClick={() => analyze()}>
            {t.analyze}
          </button>
        </div>
        <p hidden={hasOwnText} className="eyebrow">
          {t.examples}
        </p>
        <div hidden={hasOwnText} lang="de" className="flex flex-wrap gap-1.5">
          {EXAMPLES.map((example) => (
            <button
              key={example}
              type="button"
              className="chip rounded-lg py-1 text-left font-serif text-base hover:bg-line"
              disabled={!hydrated}
              onClick={() => analyze(example)}
            >
              {example}
            </button>
          ))}
        </div>
      </div>
      <div ref={result} className={submitted && "min-h-64"}>
        <Suspense>{submitted && <Result key={submitted.attempt} text={submitted.text} />}</Suspense>
      </div>
    </div>
  );
}
