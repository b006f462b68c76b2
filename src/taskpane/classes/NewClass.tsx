// The form for a new class: its name, and its pupils in a table like that of a word list.

import { useMemo, useState } from "preact/hooks";
import type { Homework } from "../../classroom/homework";
import { nameKey } from "../../classroom/pupilNames";
import { mapBy, replacedAt } from "../../core/lists";
import { count, tidy } from "../../core/text";
import { CLASS_LIMITS } from "../../markbook/classes";
import { NAME_ROLES, nameIn, namesIn, readClassList, type NameRole } from "../../markbook/classList";
import { makeClass, problemWithPupils } from "../../teach/classes";
import { withSelection } from "../../teach/selection";
import type { TeachProps } from "../props";
import { Sideways } from "../Sideways";

/** The names that came in for a homework of no class, if the class is to be made of them. */
export interface ClassOffer {
  readonly names?: readonly string[];
  readonly homework?: Homework;
}

/** What the teacher has changed in the table. Rows are known by their places, so another text starts afresh. */
interface Edits {
  readonly roles?: readonly NameRole[];
  readonly ticks?: Readonly<Record<number, boolean>>;
  readonly names?: Readonly<Record<number, string>>;
}

const MOST_ROWS_SHOWN = CLASS_LIMITS.pupils + 20;

export function NewClass({
  addIn,
  offer,
  onTask,
  onMade,
}: TeachProps & { readonly offer?: ClassOffer; readonly onMade: () => void }) {
  const [className, setClassName] = useState("");
  // The tab keeps a name with a comma in one piece.
  const [text, setText] = useState(
    offer?.names?.map((name) => (/[,;]/.test(name) ? `${name}\t` : name)).join("\n") ?? "",
  );
  const [edits, setEdits] = useState<Edits>({});
  const list = useMemo(() => readClassList(text), [text]);
  const roles = edits.roles ?? list.roles;
  const rows = namesIn(list.rows, roles).map((read, place) => ({
    place,
    read,
    name: tidy(edits.names?.[place] ?? read),
    isTicked: edits.ticks?.[place] ?? (read !== "" && !list.headings.has(place)),
  }));
  const ticked = rows.filter(({ isTicked }) => isTicked);
  const byName = mapBy(ticked, ({ read }) => nameKey(read));
  const namesakes = ticked.filter(({ read }) => read !== "" && byName.get(nameKey(read))?.length !== 1);
  const pupils = ticked.flatMap(({ name }) => name || []);
  const problem = problemWithPupils(pupils);

  function take(newText: string) {
    setText(newText);
    setEdits({});
  }

  function submit(event: Event) {
    event.preventDefault();
    // A double click must not make two classes.
    const isBusy = addIn.queue.tasks.some(({ activity }) => activity !== "");
    if (!isBusy) onTask(makeClass(className, pupils, offer?.homework, onMade));
  }

  const useSelection = withSelection(({ cells }) => take(cells.map((row) => row.map(tidy).join("\t")).join("\n")));
  return (
    <form class="tools" onSubmit={submit}>
      <label for="class-name" class="aside">
        Class name
      </label>
      <input
        id="class-name"
        type="text"
        maxLength={60}
        placeholder="7B"
        value={className}
        onInput={(event) => setClassName(event.currentTarget.value)}
      />
      <label for="pupils" class="aside">
        Pupils
      </label>
      <textarea
        id="pupils"
        rows={3}
        dir="auto"
        placeholder="Paste their names, one on each line"
        value={text}
        onInput={(event) => take(event.currentTarget.value)}
      />
      <div class="buttons">
        <button type="button" onClick={() => onTask(useSelection)}>
          Use the selected cells
        </button>
      </div>
      {rows.length > 0 && (
        <div class="pupils">
          <Sideways label="The pupils’ rows" columnCount={roles.length}>
            <table class="words">
              <thead>
                <tr>
                  <th scope="col" class="tick">
                    <span class="unseen">Include</span>
                  </th>
                  {roles.map((role, column) => (
                    <th scope="col">
                      <select
                        aria-label={`Column ${column + 1}`}
                        value={role}
                        onChange={(event) =>
                          setEdits({
                            ...edits,
                            names: {},
                            roles: replacedAt(roles, column, event.currentTarget.value as NameRole),
                          })
                        }
                      >
                        {NAME_ROLES.map((option) => (
                          <option>{option}</option>
                        ))}
                      </select>
                    </th>
                  ))}
                </tr>
              </thead>
              {rows.slice(0, MOST_ROWS_SHOWN).map(({ place, read, isTicked }) => (
                <tbody class={isTicked ? "" : "left-out"}>
                  <tr class="cells">
                    <td class="tick">
                      <input
                        type="checkbox"
                        aria-label={`Include ${read || `row ${place + 1}`}`}
                        checked={isTicked}
                        onChange={() => setEdits({ ...edits, ticks: { ...edits.ticks, [place]: !isTicked } })}
                      />
                    </td>
                    {roles.map((role, column) => (
                      <td dir="auto" class={role === "Not used" ? "unused" : ""}>
                        {role === "Not used" || !isTicked
                          ? list.rows[place]?.[column]
                          : nameIn(list.rows[place]?.[column] ?? "")}
                      </td>
                    ))}
                  </tr>
                </tbody>
              ))}
            </table>
          </Sideways>
        </div>
      )}
      {rows.length > 0 && (
        <p role="status" class={problem ? "notice warning" : "aside"}>
          {problem ?? `${count(pupils.length, "pupil")}, from ${pupils[0]} to ${pupils[pupils.length - 1]}.`}
        </p>
      )}
      {namesakes.slice(0, MOST_ROWS_SHOWN).map(({ place, read }) => (
        <label class="split">
          Row {place + 1}
          <input
            type="text"
            value={edits.names?.[place] ?? read}
            onInput={(event) => setEdits({ ...edits, names: { ...edits.names, [place]: event.currentTarget.value } })}
          />
        </label>
      ))}
      <div class="buttons">
        <button class="primary">Make the class</button>
      </div>
    </form>
  );
}
