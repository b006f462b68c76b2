// The sheet, separator and encoding of a list, where they apply.

import type { Reading, ReadingChoices } from "../../wordLists/read";
import { SEPARATORS, TYPED_MARKS } from "../../wordLists/split";

interface Props {
  readonly reading: Partial<Reading>;
  readonly choices: ReadingChoices;
  readonly onChoose: (choices: ReadingChoices) => void;
}

/** Each of these makes another table, so what was chosen for this one no longer holds. */
export function TableChoices({ reading, choices, onChoose }: Props) {
  const { separator, encoding, encodings, sheet, sheets } = reading;
  const select = (
    label: string,
    value: string | undefined,
    options: readonly string[],
    choose: (chosen: string) => ReadingChoices,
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
