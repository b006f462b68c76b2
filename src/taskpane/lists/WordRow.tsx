// One row of a list that is being imported: whether it is kept, its cells, and what its word accepts.

import { useState } from "preact/hooks";
import { LIMITS } from "../../core/limits";
import { listOf } from "../../core/lists";
import { useFocus } from "../../ui/useFocus";
import type { Entry } from "../../wordLists/bank";
import { acceptsOf, rowKey, withAccepts, type Corrections } from "../../wordLists/corrections";
import type { Reading } from "../../wordLists/read";
import type { Row } from "../../wordLists/split";

interface Props {
  readonly row: Row;
  readonly reading: Reading;
  readonly corrections: Corrections;
  readonly onCorrect: (corrections: Corrections) => void;
}

export function WordRow({ row, reading, corrections, onCorrect }: Props) {
  const { columns, acceptsColumn, width, entries, lines } = reading;
  const [stage, setStage] = useState<"fresh" | "editing" | "edited">("fresh");
  const wordButton = useFocus<HTMLButtonElement>(stage === "edited");
  const entry = entries[lines.indexOf(row.number)];
  const kept = corrections.leftOut.has(rowKey(row)) ? undefined : entry;
  const typed = kept && corrections.accepts.get(kept.word);
  const accepts = kept ? acceptsOf(withAccepts(kept, typed)) : "";
  const isEditing = stage === "editing";

  function keep(isKept: boolean) {
    const leftOut = new Set(corrections.leftOut);
    if (isKept) leftOut.delete(rowKey(row));
    else leftOut.add(rowKey(row));
    onCorrect({ ...corrections, leftOut });
  }

  return (
    <tbody class={kept ? "" : "left-out"}>
      <tr class="cells">
        <td class="tick">
          <input
            type="checkbox"
            aria-label={`Include ${entry?.word ?? `line ${row.number}`}`}
            checked={kept !== undefined}
            disabled={!entry}
            onChange={(event) => keep(event.currentTarget.checked)}
          />
        </td>
        {listOf(width, (column) => (
          <td dir="auto" class={columns.includes(column) || column === acceptsColumn ? "" : "unused"}>
            {kept && column === columns[0] ? (
              <button
                ref={wordButton}
                class="quiet"
                aria-label={`Change what ${kept.word} accepts`}
                aria-expanded={isEditing}
                onClick={() => setStage(isEditing ? "edited" : "editing")}
              >
                {kept.word}
              </button>
            ) : (
              row.cells[column]
            )}
          </td>
        ))}
      </tr>
      {kept && (isEditing || accepts !== "") && (
        <tr>
          <td class="tick" />
          <td colSpan={width}>
            {isEditing ? (
              <AcceptsBox
                entry={kept}
                typed={typed}
                onType={(text) =>
                  onCorrect({ ...corrections, accepts: new Map(corrections.accepts).set(kept.word, text) })
                }
                onDone={() => setStage("edited")}
              />
            ) : (
              <p class="beneath">
                Accepts: <bdi>{accepts}</bdi>
              </p>
            )}
          </td>
        </tr>
      )}
    </tbody>
  );
}

interface BoxProps {
  readonly entry: Entry;
  readonly typed: string | undefined;
  readonly onType: (text: string) => void;
  readonly onDone: () => void;
}

/** Each key is kept at once, so there is no change that a teacher could forget to save. */
function AcceptsBox({ entry, typed, onType, onDone }: BoxProps) {
  const box = useFocus<HTMLInputElement>(true);

  function submit(event: Event) {
    event.preventDefault();
    onDone();
  }

  return (
    <form class="beneath" onSubmit={submit}>
      <p>Other right answers, with semicolons between</p>
      <input
        ref={box}
        type="text"
        dir="auto"
        aria-label={`Other right answers for ${entry.word}`}
        maxLength={LIMITS.clue}
        value={typed ?? acceptsOf(entry)}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      <button class="quiet">Done</button>
    </form>
  );
}
