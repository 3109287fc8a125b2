import type { Form, Reading } from "~/gen/fallweise/analyzer/v1/analyzer_pb";
import { Person } from "~/gen/fallweise/common/v1/language_pb";
import { wordAddress } from "../addresses";
import { colourOf } from "../grammar/colours";
import { Link } from "../i18n/link";
import { tenseNames } from "../i18n/tenses";
import { caseNames, genderNames } from "../i18n/terms";
import { useTexts } from "../i18n/texts";
import { keyed } from "../keyed";
import { HearButton } from "../speech/hear";
import { type Occurrence, SaveButton } from "./save-button";
import { wordTexts } from "./texts";

const PRONOUNS: Record<Person, string> = {
  [Person.UNSPECIFIED]: "",
  [Person.FIRST_SINGULAR]: "ich",
  [Person.SECOND_SINGULAR]: "du",
  [Person.THIRD_SINGULAR]: "er/sie/es",
  [Person.FIRST_PLURAL]: "wir",
  [Person.SECOND_PLURAL]: "ihr",
  [Person.THIRD_PLURAL]: "sie (Pl.)/Sie",
};

interface Props {
  readings: Reading[];
  occurrence?: Occurrence;
  /** A text's own glossary has words that the dictionary lacks. */
  hasPages?: boolean;
}

export function Readings({ readings, occurrence, hasPages = true }: Props) {
  const t = useTexts(wordTexts);
  return (
    <ul className="space-y-3">
      {keyed(readings).map(([key, { lemma, word, gloss, partOfSpeech, forms }]) => (
        <li key={key}>
          <div className="flex flex-wrap items-center gap-x-1">
            <span lang="de" className="min-w-0 font-serif text-lg font-semibold">
              {hasPages ? (
                <Link to={wordAddress(word)} className="underline decoration-edge underline-offset-4">
                  {lemma}
                </Link>
              ) : (
                lemma
              )}
            </span>
            <HearButton text={lemma.replace(" + ", " ")} />
            <SaveButton
              german={lemma.includes(" + ") ? (occurrence?.form.toLowerCase() ?? word) : lemma}
              meaning={gloss}
              occurrence={occurrence}
            />
          </div>
          <p>
            <span className="text-sm text-muted">{t.parts[partOfSpeech]} · </span>
            <span lang="en">{gloss}</span>
          </p>
          <div className="mt-1 flex flex-wrap gap-1">
            {keyed(forms).map(([index, form]) => (
              <FormChip key={index} form={form} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

function FormChip({ form }: { form: Form }) {
  const t = useTexts(wordTexts);
  const cases = useTexts(caseNames);
  const genders = useTexts(genderNames);
  const tense = useTexts(tenseNames)[form.tense];
  const parts = [cases[form.case], genders[form.gender], PRONOUNS[form.person], tense, t.kinds[form.kind]];
  return <span className={`chip text-xs font-medium ${colourOf(form)}`}>{parts.filter(Boolean).join(" · ")}</span>;
}
