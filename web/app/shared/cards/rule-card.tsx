import type { Card_Rule } from "~/gen/fallweise/exercises/v1/card_pb";
import { useServiceText } from "../i18n/texts";
import { keyed } from "../keyed";
import { Hearable } from "../speech/hear";
import { SpokenText } from "../speech/spoken-text";
import { RichText } from "../ui/rich-text";
import { ExampleLine } from "./word-line";

/** One small piece of a rule. */
export function RuleCard({ rule, heading: Heading }: { rule: Card_Rule; heading: "h2" | "h3" }) {
  const serviceText = useServiceText();
  return (
    <div className="space-y-4">
      <Heading className="text-2xl">
        <RichText>{serviceText(rule.title)}</RichText>
      </Heading>
      <p className="leading-relaxed sm:text-lg">
        <SpokenText>{serviceText(rule.text)}</SpokenText>
      </p>
      {rule.rows.length > 0 && (
        <div className="card px-3">
          <table lang="de" className="w-full font-serif text-lg max-[380px]:text-base">
            <tbody className="divide-y divide-line">
              {keyed(rule.rows).map(([row, { cells }]) => (
                <tr key={row}>
                  {keyed(cells).map(([column, cell]) => (
                    <td key={column} className="px-1 py-2 [overflow-wrap:anywhere]">
                      <Hearable text={cell} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <div className="space-y-2">
        {keyed(rule.examples).map(([key, example]) => (
          <ExampleLine key={key} {...example} />
        ))}
      </div>
    </div>
  );
}
