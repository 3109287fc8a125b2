import type { Entry, Entry_Government, GetWordResponse, Paradigm } from "~/gen/fallweise/analyzer/v1/dictionary_pb";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { ExampleLine, Headword, PrincipalForms } from "~/shared/cards/word-line";
import { colourOf } from "~/shared/grammar/colours";
import { GrammarTable } from "~/shared/grammar/grammar-table";
import { caseNames, genderNames } from "~/shared/i18n/terms";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { HearButton } from "~/shared/speech/hear";
import { PageMeta } from "~/shared/ui/page-meta";
import { RichText } from "~/shared/ui/rich-text";
import { Meanings } from "~/shared/words/meanings";
import { Readings } from "~/shared/words/readings";
import { SaveButton } from "~/shared/words/save-button";
import { wordTexts } from "~/shared/words/texts";
import { SearchForm } from "./search-form";
import { dictionaryTexts } from "./texts";

export function WordPage({ word, known: { entries, readings, meanings } }: { word: string; known: GetWordResponse }) {
  const t = useTexts(dictionaryTexts);
  const first = entries[0]?.headword;
  return (
    <div className="mx-auto max-w-3xl space-y-6">
      <PageMeta title={first?.lemma ?? word} description={first && t.about(first.lemma, first.gloss)} />
      {!first && <meta name="robots" content="noindex" />}
      <SearchForm />
      <h1 lang="de" className={first ? "sr-only" : "text-4xl"}>
        {word}
      </h1>
      {keyed(entries).map(([key, entry]) => (
        <WordEntry key={key} entry={entry} />
      ))}
      {!first && (
        <div className="card p-5">
          {readings.length > 0 ? <Readings readings={readings} /> : <Meanings word={word} meanings={meanings} />}
        </div>
      )}
    </div>
  );
}

const tableOf = ({ title, columns, rows }: Paradigm) => ({
  title,
  columns: columns.map((label) => ({ label })),
  rows: rows.map(({ cells, ...heading }) => ({ heading, cells: cells.map((text) => ({ text })) })),
});

function WordEntry({ entry: { headword, notes, government, examples, paradigms } }: { entry: Entry }) {
  const t = useTexts(dictionaryTexts);
  const { parts } = useTexts(wordTexts);
  const genders = useTexts(genderNames);
  const serviceText = useServiceText();
  if (!headword) return null;
  const { lemma, gloss, gender, level, partOfSpeech, principalForms } = headword;
  return (
    <article className="card space-y-5 p-4 sm:p-7">
      <header className="space-y-2">
        <div className="flex flex-wrap items-center gap-x-2">
          <h2 className="min-w-0 text-3xl sm:text-5xl">
            <Headword german={lemma} gender={gender} />
          </h2>
          <HearButton text={lemma} />
          <SaveButton german={lemma} meaning={gloss} />
        </div>
        <p lang="en" className="text-xl sm:text-2xl">
          {gloss}
        </p>
        <p className="flex flex-wrap gap-1.5">
          <span className="chip">{parts[partOfSpeech]}</span>
          {gender > 0 && <span className={`chip font-medium ${colourOf({ gender })}`}>{genders[gender]}</span>}
          {level > 0 && <span className="chip">{Level[level]}</span>}
        </p>
        <PrincipalForms forms={principalForms} isNoun={gender > 0} />
      </header>
      {keyed(examples).map(([key, example]) => (
        <ExampleLine key={key} {...example} />
      ))}
      {notes.length > 0 && (
        <p>
          <RichText>{notes.map(serviceText).join(" ")}</RichText>
        </p>
      )}
      {government.length > 0 && (
        <p className="flex flex-wrap items-center gap-1.5">
          <span className="mr-1 text-sm font-medium text-muted">{t.usedWith}</span>
          {keyed(government).map(([key, pattern]) => (
            <Pattern key={key} pattern={pattern} />
          ))}
        </p>
      )}
      {keyed(paradigms).map(([key, paradigm]) => (
        <GrammarTable key={key} table={tableOf(paradigm)} />
      ))}
    </article>
  );
}

/** „auf + accusative“, or „dative + accusative“. */
function Pattern({ pattern: { preposition, cases } }: { pattern: Entry_Government }) {
  const names = useTexts(caseNames);
  return (
    <span className="chip">
      {preposition && (
        <span lang="de" className="font-serif text-base font-semibold">
          {preposition}
        </span>
      )}
      {keyed(cases).map(([index, governed]) => (
        <span key={index}>
          {(index > 0 || preposition) && "+ "}
          <span className={`font-medium ${colourOf({ case: governed })}`}>{names[governed]}</span>
        </span>
      ))}
    </span>
  );
}
