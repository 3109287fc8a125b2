import { useState } from "react";
import type { ListedPhrase, ListedWord } from "~/gen/fallweise/exercises/v1/library_pb";
import { WordLine } from "~/shared/cards/word-line";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { Hearable } from "~/shared/speech/hear";
import { libraryTexts } from "./texts";

const SHOWN_AT_FIRST = 30;

/** „die Pizzas/Pizzen“ for a noun; „geht, ging, ist gegangen“ for a verb. */
function formsOf({ plural, otherPlurals, pluralOnly, present, past, perfect }: ListedWord): string {
  const plurals = plural && !pluralOnly && `die ${[plural, ...otherPlurals].join("/")}`;
  return [plurals, present, past, perfect].filter(Boolean).join(", ");
}

/** „der/das“ for „Joghurt“; „die“ for „Eltern“, which has only a plural. */
function articlesOf({ article, otherArticles, pluralOnly }: ListedWord): string {
  return pluralOnly ? "die" : [article, ...otherArticles].join("/");
}

export function WordTable({ words }: { words: ListedWord[] }) {
  const t = useTexts(libraryTexts);
  const [showsAll, setShowsAll] = useState(false);
  return (
    <div>
      <table className="plain-table table-fixed">
        <thead>
          <tr>
            <th scope="col">{t.word}</th>
            <th scope="col">{t.forms}</th>
            <th scope="col" className="max-sm:hidden">
              {t.meaning}
            </th>
          </tr>
        </thead>
        <tbody>
          {keyed(showsAll ? words : words.slice(0, SHOWN_AT_FIRST)).map(([key, word]) => (
            <tr key={key}>
              <th scope="row" lang="de" className="font-serif text-base">
                <Hearable text={`${articlesOf(word)} ${word.lemma}`.trim()} />
                {/* A phone has no room for a third column. */}
                <span lang="" className="block font-sans text-sm font-normal text-muted sm:hidden">
                  {word.meaning}
                </span>
              </th>
              <td>
                <span lang="de">{formsOf(word)}</span>
                {word.pluralOnly && t.pluralOnly}
                {word.unconfirmed.length > 0 && (
                  <span className="block text-xs font-medium text-caution">
                    {t.unconfirmed(word.unconfirmed.join(", "))}
                  </span>
                )}
                {!word.lexiconId && !word.pluralOnly && <span className="block text-xs text-muted">{t.unchecked}</span>}
              </td>
              <td className="text-muted max-sm:hidden">{word.meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!showsAll && words.length > SHOWN_AT_FIRST && (
        <button type="button" className="button button-quiet" onClick={() => setShowsAll(true)}>
          {t.showAll(words.length)}
        </button>
      )}
    </div>
  );
}

/** The rows that give no noun or verb to drill, and are learnt by their meaning alone. */
export function PhraseList({ phrases }: { phrases: ListedPhrase[] }) {
  const t = useTexts(libraryTexts);
  const [showsAll, setShowsAll] = useState(false);
  return (
    phrases.length > 0 && (
      <div>
        <h2 className="mt-2 text-lg">{t.phrases(phrases.length)}</h2>
        <p className="text-sm text-muted">{t.phrasesLead}</p>
        <ul className="divide-y divide-line">
          {keyed(showsAll ? phrases : phrases.slice(0, SHOWN_AT_FIRST)).map(([key, { german, meaning }]) => (
            <WordLine key={key} german={german} meaning={meaning} />
          ))}
        </ul>
        {!showsAll && phrases.length > SHOWN_AT_FIRST && (
          <button type="button" className="button button-quiet" onClick={() => setShowsAll(true)}>
            {t.showAll(phrases.length)}
          </button>
        )}
      </div>
    )
  );
}
