// A list's rows, a page at a time, with Hunch's guess at them filled in for the teacher to change.

import { useMemo, useState } from "preact/hooks";
import { listOf } from "../../core/lists";
import { numberText } from "../../core/text";
import { rowKey, type Corrections } from "../../wordLists/corrections";
import type { Reading, ReadingChoices } from "../../wordLists/read";
import { Pager } from "../Pager";
import { WideTableBox } from "../WideTableBox";
import { WordRow } from "./WordRow";

const ROLES = ["Word", "Hint", "Synonym", "Antonym"];
const PAGE_SIZE = 6;

interface Props {
  readonly reading: Reading;
  /** Whether a newer reading is on its way. */
  readonly isStale: boolean;
  readonly choices: ReadingChoices;
  readonly onChoose: (choices: ReadingChoices) => void;
  readonly corrections: Corrections;
  readonly onCorrect: (corrections: Corrections) => void;
}

export function WordTable({ reading, isStale, choices, onChoose, corrections, onCorrect }: Props) {
  const { header, rows, width, acceptsColumn } = reading;
  const [search, setSearch] = useState("");
  const [wantedPage, setPage] = useState(0);
  const found = useMemo(
    () => rows.filter((row) => rowKey(row).toLowerCase().includes(search.trim().toLowerCase())),
    [rows, search],
  );
  const lastPage = Math.max(0, Math.ceil(found.length / PAGE_SIZE) - 1);
  const page = Math.min(wantedPage, lastPage);
  const start = page * PAGE_SIZE;
  const shown = found.slice(start, start + PAGE_SIZE);
  const range = `${numberText(start + 1)}–${numberText(start + shown.length)} of ${numberText(found.length)}`;

  const columns = choices.columns ?? reading.columns;
  // A guess that is about to be replaced must not become the teacher's choice.
  const isGuessStale = isStale && !choices.columns;
  const [word = -1, hint = -1, ...rest] = columns;

  function assign(column: number, role: number) {
    const freed = columns.map((taken) => (taken === column ? -1 : taken));
    onChoose({ ...choices, columns: freed.map((taken, index) => (index === role ? column : taken)) });
  }

  return (
    <>
      <p class="aside">Untick a row to leave it out. Click a word to change what it accepts.</p>
      <WideTableBox label="The list’s rows" columnCount={width}>
        <table class="words">
          <thead>
            <tr>
              <th scope="col" class="tick">
                <span class="unseen">Include</span>
              </th>
              {listOf(width, (column) => (
                <th scope="col">
                  <select
                    aria-label={`Column ${column + 1}`}
                    value={columns.indexOf(column)}
                    disabled={isGuessStale}
                    onChange={(event) => assign(column, Number(event.currentTarget.value))}
                  >
                    {ROLES.map((role, index) => (
                      <option value={index}>{role}</option>
                    ))}
                    <option value={-1}>{column === acceptsColumn ? "Accepts" : "Not used"}</option>
                  </select>
                  <span class={header?.cells[column] ? "" : "unseen"}>
                    {header?.cells[column] || `Column ${column + 1}`}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          {shown.map((row) => (
            <WordRow key={row.number} row={row} reading={reading} corrections={corrections} onCorrect={onCorrect} />
          ))}
        </table>
      </WideTableBox>
      <div class="choices">
        {(rows.length > PAGE_SIZE || search !== "") && (
          <>
            <Pager
              text={found.length > 0 ? `Rows ${range}` : "No row has that text"}
              things="rows"
              isAtStart={page === 0}
              isAtEnd={page === lastPage}
              onMove={(step) => setPage(page + step)}
            />
            <label>
              Find a row
              <input
                type="search"
                dir="auto"
                value={search}
                onInput={(event) => {
                  setSearch(event.currentTarget.value);
                  setPage(0);
                }}
              />
            </label>
          </>
        )}
        <label>
          <input
            type="checkbox"
            checked={choices.hasHeader ?? header !== undefined}
            onChange={(event) => onChoose({ ...choices, hasHeader: event.currentTarget.checked })}
          />
          First row is a header
        </label>
        <button
          class="quiet"
          disabled={isGuessStale}
          onClick={() => onChoose({ ...choices, columns: [hint, word, ...rest] })}
        >
          Swap words and hints
        </button>
      </div>
    </>
  );
}
