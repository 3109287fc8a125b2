// Shows how a word list was read, and lets the learner change its separator, encoding and column roles.

import type { ListSheet, ListSheet_Column } from "~/gen/fallweise/exercises/v1/library_pb";
import { ColumnRole, Encoding, Separator } from "~/gen/fallweise/exercises/v1/library_pb";
import { Select } from "~/shared/forms/select";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { libraryTexts } from "./texts";

export interface Choices {
  separator?: Separator;
  encoding?: Encoding;
  columns: { sheet: number; column: number; role: ColumnRole }[];
}

interface Props {
  sheets: ListSheet[];
  /** Unspecified for a workbook. */
  separator: Separator;
  choices: Choices;
  /** Pasted lines have no encoding to choose. */
  isFile: boolean;
  onChoose(choices: Choices): void;
}

/** The options of a select: each member of a protobuf enum that has a label. */
function optionsOf<Name extends string>(
  values: Record<Name, number>,
  labels: Record<Name, string>,
): [number, string][] {
  return (Object.keys(labels) as Name[]).map((name) => [values[name], labels[name]]);
}

export function ListLayout({ sheets, separator, choices, isFile, onChoose }: Props) {
  const t = useTexts(libraryTexts);

  function chosenRole(sheet: number, column: number): ColumnRole | undefined {
    return choices.columns.find((choice) => choice.sheet === sheet && choice.column === column)?.role;
  }

  function chooseRole(sheet: number, column: number, role: ColumnRole) {
    const others = choices.columns.filter((choice) => choice.sheet !== sheet || choice.column !== column);
    onChoose({ ...choices, columns: [...others, { sheet, column, role }] });
  }

  return (
    <>
      {separator !== Separator.UNSPECIFIED && (
        <div className="grid gap-3 sm:grid-cols-2">
          <Select
            name="separator"
            label={t.separator}
            value={choices.separator ?? separator}
            choices={optionsOf<keyof typeof t.separators>(Separator, t.separators)}
            // Another separator makes other columns.
            onChange={(event) => onChoose({ ...choices, separator: Number(event.target.value), columns: [] })}
          />
          {isFile && (
            <Select
              name="encoding"
              label={t.encoding}
              value={choices.encoding ?? Encoding.UNSPECIFIED}
              choices={optionsOf<keyof typeof t.encodings>(Encoding, t.encodings)}
              onChange={(event) => onChoose({ ...choices, encoding: Number(event.target.value) })}
            />
          )}
        </div>
      )}
      {keyed(sheets).map(([key, { name, columns }], sheet) => (
        <fieldset key={key} className="min-w-0">
          <legend className="mb-2 font-serif font-semibold">
            {name || (sheets.length > 1 ? t.table(sheet + 1) : t.columns)}
          </legend>
          <div className="grid gap-3 sm:grid-cols-2 md:grid-cols-4">
            {columns.map((column) => (
              <Column
                key={column.index}
                column={column}
                chosen={chosenRole(sheet, column.index)}
                onChoose={(role) => chooseRole(sheet, column.index, role)}
              />
            ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}

interface ColumnProps {
  column: ListSheet_Column;
  chosen?: ColumnRole;
  onChoose(role: ColumnRole): void;
}

function Column({ column: { index, heading, samples, role, guess }, chosen, onChoose }: ColumnProps) {
  const t = useTexts(libraryTexts);
  const guessedRole = guess !== ColumnRole.UNSPECIFIED && t.roles[ColumnRole[guess] as keyof typeof t.roles];
  return (
    <div className={`min-w-0 space-y-1 rounded-xl p-2 ${guessedRole ? "bg-caution-soft" : "bg-sunken"}`}>
      <Select
        name="role"
        label={heading ? `${t.column(index + 1)}: ${heading}` : t.column(index + 1)}
        value={chosen ?? role}
        choices={optionsOf<keyof typeof t.roles>(ColumnRole, t.roles)}
        onChange={(event) => onChoose(Number(event.target.value))}
      />
      <ul className="text-xs text-muted">
        {keyed(samples).map(([key, sample]) => (
          <li key={key} className="truncate">
            {sample}
          </li>
        ))}
      </ul>
      {guessedRole && <p className="text-xs font-medium">{t.guessed(guessedRole)}</p>}
    </div>
  );
}
