import type { ReactNode } from "react";
import type { SearchWordsResponse } from "~/gen/fallweise/analyzer/v1/dictionary_pb";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { withQuery, wordAddress } from "~/shared/addresses";
import { Headword } from "~/shared/cards/word-line";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { HearButton } from "~/shared/speech/hear";
import { PageHeading } from "~/shared/ui/page-heading";
import { Meanings } from "~/shared/words/meanings";
import { Readings } from "~/shared/words/readings";
import { MAX_QUERY_LENGTH, SearchForm } from "./search-form";
import { dictionaryTexts } from "./texts";

const EXAMPLES = ["Häuser", "ging", "warten", "spoon", "Angestellte"];

interface Props {
  query: string;
  /** Unset where the query is empty or too long. */
  found?: SearchWordsResponse;
  /** Shown while there is no query. */
  children?: ReactNode;
}

export function Dictionary({ query, found, children }: Props) {
  const t = useTexts(dictionaryTexts);
  const isEmpty = found && found.hits.length + found.readings.length + found.meanings.length === 0;
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeading title={t.title}>{t.lead}</PageHeading>
      <SearchForm query={query} isLive />
      <p aria-live="polite" className="my-3 text-sm text-muted empty:hidden">
        {query && !found && t.tooLong(MAX_QUERY_LENGTH)}
        {isEmpty && t.nothing(query)}
        {found && found.hits.length > 0 && t.found(found.hits.length)}
      </p>
      {found && <Results query={query} found={found} />}
      {!query && (
        <>
          <p className="mt-3 mb-10 flex flex-wrap items-center gap-1.5 text-sm text-muted">
            {t.tryThese}
            {EXAMPLES.map((example) => (
              <Link key={example} to={withQuery("/words", { q: example })} className="pill text-ink">
                {example}
              </Link>
            ))}
          </p>
          {children}
        </>
      )}
    </div>
  );
}

function Results({ query, found: { hits, readings, meanings } }: { query: string; found: SearchWordsResponse }) {
  const t = useTexts(dictionaryTexts);
  return (
    <div className="mt-3 space-y-4">
      {readings.length > 0 && (
        <div className="card p-4">
          <Readings readings={readings} />
        </div>
      )}
      <ul className="card divide-y divide-line empty:hidden">
        {keyed(hits).map(
          ([key, { headword, byForm }]) =>
            headword && (
              <li key={key} className="row gap-1 py-2 pl-1.5">
                <HearButton text={headword.lemma} />
                <div className="min-w-0 flex-1">
                  <Link to={wordAddress(headword.word)} className="covering text-lg">
                    <Headword german={headword.lemma} gender={headword.gender} />
                  </Link>
                  <p className="text-sm text-muted">
                    <span lang="en">{headword.gloss}</span>
                    {byForm && ` · ${t.formOf(query)}`}
                  </p>
                </div>
                {headword.level > 0 && <span className="chip text-xs">{Level[headword.level]}</span>}
              </li>
            ),
        )}
      </ul>
      {meanings.length > 0 && (
        <div className="card p-4">
          <Meanings key={query} word={query} meanings={meanings} />
        </div>
      )}
    </div>
  );
}
