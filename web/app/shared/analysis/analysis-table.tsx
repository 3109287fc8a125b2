import type { Phrase, Sentence } from "~/gen/fallweise/analyzer/v1/analysis_pb";
import { colourOf } from "../grammar/colours";
import { useTexts } from "../i18n/texts";
import { RichText } from "../ui/rich-text";
import { analysisTexts } from "./texts";
import { useWording } from "./use-wording";

interface Props {
  letters: string[];
  sentence: Sentence;
  phrases: Phrase[];
}

/** One reading of a sentence, with a row for each verb and phrase in the order of the text. */
export function AnalysisTable({ letters, sentence, phrases }: Props) {
  const t = useTexts(analysisTexts);
  const wording = useWording(letters);
  const verbRows = sentence.clauses.map((clause) => ({
    start: clause.verb?.parts[0]?.span?.start,
    description: wording.verb(clause),
    colour: "",
  }));
  const phraseRows = phrases.map((phrase) => ({
    start: phrase.head?.start,
    description: wording.phrase(phrase),
    colour: colourOf(phrase),
  }));
  const rows = [...verbRows, ...phraseRows].toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0));
  return (
    <table className="w-full text-left text-sm">
      <thead className="text-muted max-sm:sr-only">
        <tr>
          {t.columns.map((column) => (
            <th key={column} scope="col" className="py-1 pr-3 font-medium">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(
          ({ start, description, colour }) =>
            description && (
              <tr
                key={start}
                className="border-t border-line align-baseline *:pr-3 max-sm:flex max-sm:flex-wrap max-sm:py-2 sm:*:py-2"
              >
                <th scope="row" lang="de" className={`font-serif text-lg font-semibold max-sm:w-full ${colour}`}>
                  {description.words}
                </th>
                <td className="font-medium">{description.role}</td>
                <td className={colour}>{description.form}</td>
                <td className="max-sm:w-full">
                  <RichText>{description.why}</RichText> {description.guessed && t.guess}
                </td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
