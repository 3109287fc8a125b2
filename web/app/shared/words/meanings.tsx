import { useId, useState } from "react";
import type { Meaning } from "~/gen/fallweise/analyzer/v1/analyzer_pb";
import { Gender } from "~/gen/fallweise/common/v1/language_pb";
import { Headword } from "../cards/word-line";
import { useTexts } from "../i18n/texts";
import { keyed } from "../keyed";
import { useRootData } from "../root-data";
import { HearButton } from "../speech/hear";
import { MAX_MEANING_LENGTH, type Occurrence, SaveButton } from "./save-button";
import { wordTexts } from "./texts";

const ARTICLES: Partial<Record<Gender, string>> = {
  [Gender.MASCULINE]: "der ",
  [Gender.FEMININE]: "die ",
  [Gender.NEUTER]: "das ",
  [Gender.PLURAL]: "die ",
};

interface Props {
  word: string;
  /** One for the word, or one for each of its parts. */
  meanings: Meaning[];
  occurrence?: Occurrence;
}

/** What is known of a word that the lexicon lacks. None of it is sure, so it is saved in the learner's own words. */
export function Meanings({ word, meanings, occurrence }: Props) {
  const t = useTexts(wordTexts);
  const fieldId = useId();
  const isLearner = useRootData().profile !== undefined;
  const [whole] = meanings.length === 1 ? meanings : [];
  const firstTerms = meanings.map(({ gloss }) => gloss.split(",")[0]).join(" ");
  const [ownMeaning, setOwnMeaning] = useState(firstTerms.slice(0, MAX_MEANING_LENGTH));
  return (
    <div className="space-y-2">
      {!whole && (
        <p>
          <Headword german={word} /> <HearButton text={word} />
          <span className="block text-sm text-muted">{meanings.length > 0 ? t.madeOf : t.unknown}</span>
        </p>
      )}
      {keyed(meanings).map(([key, { word: base, gloss, gender }]) => (
        <p key={key}>
          <span className="text-lg">
            <Headword german={`${ARTICLES[gender] ?? ""}${base}`} gender={gender} />
          </span>{" "}
          <HearButton text={base} /> <span lang="en">{gloss}</span>
        </p>
      ))}
      {meanings.some(({ fromDing }) => fromDing) && <p className="text-xs text-muted">{t.ding}</p>}
      {isLearner && (
        <div>
          <label htmlFor={fieldId} className="mb-1 block text-xs font-medium text-muted">
            {t.ownMeaning}
          </label>
          <div className="flex gap-1">
            <input
              id={fieldId}
              className="control min-w-0"
              value={ownMeaning}
              maxLength={MAX_MEANING_LENGTH}
              onChange={(event) => setOwnMeaning(event.target.value)}
            />
            <SaveButton german={whole?.word ?? word} meaning={ownMeaning} occurrence={occurrence} />
          </div>
        </div>
      )}
    </div>
  );
}
