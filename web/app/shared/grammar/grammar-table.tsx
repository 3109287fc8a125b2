import type { Text } from "~/gen/fallweise/common/v1/language_pb";
import { defineTexts, useServiceText, useTexts } from "../i18n/texts";
import { keyed } from "../keyed";
import { Hearable } from "../speech/hear";
import { RichText } from "../ui/rich-text";
import { colourOf, type Inflected } from "./colours";

const texts = defineTexts({ wanted: "wanted here" }, { wanted: "hier gesucht" });

interface Heading extends Partial<Inflected> {
  label?: Text;
}

interface Table {
  title?: Text;
  columns: Heading[];
  rows: { heading?: Heading; cells: { text: string; marked?: boolean }[] }[];
}

export function GrammarTable({ table }: { table: Table }) {
  const t = useTexts(texts);
  const serviceText = useServiceText();
  const headingCell = (heading: Heading | undefined, scope: "col" | "row", key?: number) => (
    <th
      key={key}
      scope={scope}
      className={`px-1 py-1.5 text-xs font-semibold sm:px-2 sm:text-sm ${colourOf(heading) || "text-muted"}`}
    >
      <RichText>{serviceText(heading?.label)}</RichText>
    </th>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that is wider than the screen must scroll by keyboard too.
    <div tabIndex={0} className="relative max-w-full overflow-x-auto">
      <table className="w-full text-left">
        <caption className="mb-1 text-left text-sm font-medium text-muted">
          <RichText>{serviceText(table.title)}</RichText>
        </caption>
        {table.columns.length > 0 && (
          <thead>
            <tr>
              <td />
              {keyed(table.columns).map(([key, column]) => headingCell(column, "col", key))}
            </tr>
          </thead>
        )}
        <tbody>
          {keyed(table.rows).map(([key, row]) => (
            <tr key={key} className="border-t border-line">
              {headingCell(row.heading, "row")}
              {keyed(row.cells).map(([column, cell]) => (
                <td key={column} className="p-0.5 font-serif max-[400px]:px-0 max-[400px]:text-sm sm:text-lg">
                  <span
                    lang="de"
                    className={`inline-block rounded-md px-1 py-0.5 sm:px-1.5 ${cell.marked ? "bg-primary-soft font-bold ring-2 ring-primary" : ""}`}
                  >
                    <Hearable text={cell.text || "–"} />
                  </span>
                  {cell.marked && <span className="sr-only"> ({t.wanted})</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
