import { useState } from "react";
import { useTexts } from "~/shared/i18n/texts";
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
}

/** One series, which can also be read as a table. */
export function Chart({ title, lead, headings, rows, upright }: Props) {
  const t = useTexts(homeTexts);
  const [asTable, setAsTable] = useState(false);
  const maxValue = Math.max(1, ...rows.map(({ value }) => value));
  if (rows.length === 0) return <Panel title={title} lead={t.noAnswers} />;
  return (
    <Panel title={title} lead={lead}>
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
            {rows.map(({ label, value }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{value}</td>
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
  return (
    <>
      <p className="border-b border-dashed border-line">{maxValue}</p>
      <div className="flex h-28 items-end gap-0.5">
        {rows.map(({ label, value }) => (
          <div
            key={label}
            title={`${label}: ${value}`}
            className={`min-h-0.5 flex-1 rounded-t-sm ${value ? "bg-primary" : "bg-line"}`}
            style={{ height: `${(100 * value) / maxValue}%` }}
          />
        ))}
      </div>
      <p className="mt-1 flex justify-between">
        <span>{rows[0]?.label}</span>
        <span>{rows.at(-1)?.label}</span>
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
