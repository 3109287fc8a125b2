import { type ReactNode, useState } from "react";
import { formatTag, useLocale } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { Panel } from "~/shared/ui/panel";
import { Toggle } from "~/shared/ui/toggle";
import { homeTexts } from "./texts";

interface Row {
  label: string;
  value: number;
}

interface Props {
  title: string;
  lead: string;
  headings: [label: string, value: string];
  rows: Row[];
  /** Columns, in place of bars. */
  upright?: boolean;
  /** Controls that choose the series. */
  children?: ReactNode;
}

/** One series, which can also be read as a table. */
export function Chart({ title, lead, headings, rows, upright, children }: Props) {
  const t = useTexts(homeTexts);
  const languageTag = formatTag(useLocale());
  const [asTable, setAsTable] = useState(false);
  const maxValue = Math.max(1, ...rows.map(({ value }) => value));
  if (rows.length === 0) return <Panel title={title} lead={t.noAnswers} />;
  return (
    <Panel title={title} lead={lead}>
      {children}
      {asTable ? (
        <table className="plain-table">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {keyed(rows).map(([key, { label, value }]) => (
              <tr key={key}>
                <th scope="row">{label}</th>
                <td>{value.toLocaleString(languageTag)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <div role="img" aria-label={lead} className="text-xs text-muted">
          {upright ? <Columns rows={rows} maxValue={maxValue} /> : <Bars rows={rows} maxValue={maxValue} />}
        </div>
      )}
      <div className="flex">
        <Toggle label={`${t.view}: ${title}`} off={t.chart} on={t.table} value={asTable} onChange={setAsTable} />
      </div>
    </Panel>
  );
}

function Columns({ rows, maxValue }: { rows: Row[]; maxValue: number }) {
  const languageTag = formatTag(useLocale());
  return (
    <>
      <p className="border-b border-dashed border-line">{maxValue.toLocaleString(languageTag)}</p>
      <div className="flex h-28 items-end justify-between gap-0.5">
        {keyed(rows).map(([key, { label, value }]) => (
          <div
            key={key}
            title={`${label}: ${value}`}
            className={`min-h-0.5 max-w-12 flex-1 rounded-t-sm ${value ? "bg-primary" : "bg-line"}`}
            style={{ height: `${(100 * value) / maxValue}%` }}
          />
        ))}
      </div>
      <p className="mt-1 flex justify-between">
        <span>{rows[0]?.label}</span>
        {rows.length > 1 && <span>{rows.at(-1)?.label}</span>}
      </p>
    </>
  );
}

function Bars({ rows, maxValue }: { rows: Row[]; maxValue: number }) {
  return rows.map(({ label, value }) => (
    <div key={label} className="mb-2">
      <p className="flex justify-between gap-2 text-sm text-ink">
        <span>{label}</span>
        <span>{value}</span>
      </p>
      <div className="h-2 rounded-full bg-primary" style={{ width: `${(100 * value) / maxValue}%` }} />
    </div>
  ));
}
