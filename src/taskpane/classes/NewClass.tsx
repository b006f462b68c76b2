// The form for a new class: its name, and its pupils in a table like that of a word list.

import { useMemo, useState } from "preact/hooks";
import type { Homework } from "../../classroom/homework";
import { nameKey } from "../../classroom/pupilNames";
import { mapBy } from "../../core/lists";
import { count, tidy } from "../../core/text";
import { namesIn, readClassList, type ClassList, type NameRole } from "../../markbook/classList";
import { makeClass, problemWithPupils } from "../../teach/classes";
import { withSelection } from "../../teach/selection";
import type { TeachProps } from "../props";
import { MOST_LINES_SHOWN, PupilTable } from "./PupilTable";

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

export function NewClass({
  addIn,
  offer,
  onTask,
  onMade,
}: TeachProps & { readonly offer?: ClassOffer; readonly onMade: () => void }) {
  const [className, setClassName] = useState("");
  const offered = offer?.names?.join("\n");
  const [text, setText] = useState(offered ?? "");
  const [edits, setEdits] = useState<Edits>({});
  // Names that came in must stay just as they were typed, or their marks would not be found.
  const asTyped = text === offered ? offer?.names : undefined;
  const list = useMemo(
    (): ClassList =>
      asTyped ? { rows: asTyped.map((name) => [name]), roles: ["Name"], headings: new Set() } : readClassList(text),
    [text],
  );
  const roles = edits.roles ?? list.roles;
  const rows = (asTyped ?? namesIn(list.rows, roles)).map((read, place) => ({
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
        <PupilTable
          list={list}
          roles={roles}
          lines={rows}
          onRoles={(chosen) => setEdits({ ...edits, roles: chosen, names: {} })}
          onTick={(place, isTicked) => setEdits({ ...edits, ticks: { ...edits.ticks, [place]: isTicked } })}
        />
      )}
      {rows.length > 0 && (
        <p role="status" class={problem ? "notice warning" : "aside"}>
          {problem ?? `${count(pupils.length, "pupil")}, from ${pupils[0]} to ${pupils[pupils.length - 1]}.`}
        </p>
      )}
      {namesakes.slice(0, MOST_LINES_SHOWN).map(({ place, read }) => (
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
