// A list's first rows, with Hunch's guess at them filled in for the teacher to change.

import { listOf } from "../core/lists";
import type { Choices, Reading } from "../wordLists/read";
import { SEPARATORS, TYPED_MARKS } from "../wordLists/split";
import { Scrolled } from "./Scrolled";

const ROLES = ["Word", "Hint", "Synonym", "Antonym"];
const ROWS_SHOWN = 8;

interface Props {
  readonly reading: Reading;
  readonly choices: Choices;
  readonly onChoose: (choices: Choices) => void;
}

export function WordTable({ reading, choices, onChoose }: Props) {
  const { header, rows, width } = reading;
  // The reading may be a choice behind.
  const columns = choices.columns ?? reading.columns;
  const [word = -1, hint = -1, ...rest] = columns;
  const assign = (column: number, role: number) =>
    onChoose({
      ...choices,
      columns: columns.map((taken, index) => (index === role ? column : taken === column ? -1 : taken)),
    });
  return (
    <>
      <Scrolled label="The first rows">
        <table class="words">
          <thead>
            <tr>
              {listOf(width, (column) => (
                <th scope="col">
                  <select
                    aria-label={`Column ${column + 1}`}
                    value={columns.indexOf(column)}
                    onChange={(event) => assign(column, Number(event.currentTarget.value))}
                  >
                    {ROLES.map((role, index) => (
                      <option value={index}>{role}</option>
                    ))}
                    <option value={-1}>Not used</option>
                  </select>
                  <span class={header?.cells[column] ? "" : "unseen"}>
                    {header?.cells[column] || `Column ${column + 1}`}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, ROWS_SHOWN).map(({ cells }) => (
              <tr>
                {listOf(width, (column) => (
                  <td dir="auto" class={columns.includes(column) ? "" : "unused"}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrolled>
      <div class="choices">
        <label>
          <input
            type="checkbox"
            checked={header !== undefined}
            onChange={(event) => onChoose({ ...choices, hasHeader: event.currentTarget.checked })}
          />
          First row is a header
        </label>
        <button class="quiet" onClick={() => onChoose({ ...choices, columns: [hint, word, ...rest] })}>
          Swap words and hints
        </button>
        <TableChoices reading={reading} choices={choices} onChoose={onChoose} />
      </div>
    </>
  );
}

/** Each of these makes another table, so what was chosen for this one no longer holds. */
export function TableChoices({
  reading,
  choices,
  onChoose,
}: Omit<Props, "reading"> & { readonly reading: Partial<Reading> }) {
  const { separator, encoding, encodings, sheet, sheets } = reading;
  const select = (
    label: string,
    value: string | undefined,
    options: readonly string[],
    choose: (chosen: string) => Choices,
  ) => (
    <label>
      {label}
      <select value={value} onChange={(event) => onChoose(choose(event.currentTarget.value))}>
        {options.map((option) => (
          <option>{option}</option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      {sheets && sheets.length > 1 && select("Sheet", sheet, sheets, (chosen) => ({ sheet: chosen }))}
      {(separator ?? choices.separator) !== undefined && (
        <label>
          Separator
          <input
            type="text"
            list="separators"
            placeholder={separator}
            value={choices.separator ?? ""}
            onInput={(event) =>
              onChoose({ sheet: choices.sheet, encoding: choices.encoding, separator: event.currentTarget.value })
            }
          />
          <datalist id="separators">
            {Object.keys({ ...SEPARATORS, ...TYPED_MARKS }).map((name) => (
              <option value={name} />
            ))}
          </datalist>
        </label>
      )}
      {encodings && select("Encoding", encoding, encodings, (chosen) => ({ ...choices, encoding: chosen }))}
    </>
  );
}
