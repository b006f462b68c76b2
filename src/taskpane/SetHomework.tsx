// The form in which a teacher sets homework.

import { useRef, useState } from "preact/hooks";
import { COUNTING } from "../classroom/homework";
import { LIMITS } from "../core/limits";
import { itemAt, last } from "../core/lists";
import { tidy } from "../core/text";
import { GAMES } from "../games";
import { serialDate } from "../log/format";
import { MOST_MISSED } from "../markbook/homeworkWords";
import { setHomework } from "../teach/homework";
import { isSameList } from "../wordLists/lists";
import type { TeachProps } from "./props";

const USUAL_GAMES = 5;

/** Words come first, since most homework is words. */
const ASSIGNABLE = GAMES.flatMap((game) => (game.assignment ? { game, ...game.assignment } : [])).sort(
  (one, other) => Number(other.part === "word") - Number(one.part === "word"),
);

export function SetHomework({ teaching, onTask, onSet }: TeachProps & { readonly onSet: () => void }) {
  const { lists = [], listInPlay = "", homeworks, markbook } = teaching;
  // Until the teacher changes it, each choice is as in the latest homework that had it.
  const [edits, setEdits] = useState<Partial<Record<string, string>>>({});
  const [ticks, setTicks] = useState<Partial<Record<string, boolean>>>({});
  const dueBox = useRef<HTMLInputElement>(null);
  const control = (name: string, value: string) => ({
    value,
    onInput: ({ currentTarget }: { readonly currentTarget: { readonly value: string } }) =>
      setEdits((others) => ({ ...others, [name]: currentTarget.value })),
  });

  const tickBox = (name: string, isTicked: boolean) => (
    <input type="checkbox" checked={isTicked} onChange={() => setTicks({ ...ticks, [name]: !isTicked })} />
  );

  const [latest] = homeworks ?? [];
  const chosen = ASSIGNABLE.find(({ game }) => game.id === (edits["game"] ?? latest?.game.id)) ?? itemAt(ASSIGNABLE, 0);
  const { game, part, choices = {} } = chosen;
  const latestOfGame = homeworks?.find((homework) => homework.game === game);
  const list = lists.find(({ name }) => isSameList(name, edits["list"] ?? listInPlay)) ?? last(lists);
  const isByWord = part === "word";
  const title = edits["title"] ?? (isByWord ? (list?.name ?? "") : game.title);
  const usual = isByWord ? Math.min(list?.size ?? 1, LIMITS.rounds) : (latestOfGame?.games ?? USUAL_GAMES);
  const amountName = `amount of ${isByWord ? list?.name : game.id}`;
  const amount = edits[amountName] ?? String(usual);
  const inputs = Object.fromEntries(
    Object.entries(choices).map(([name, options]) => [
      name,
      edits[name] ?? String(latestOfGame?.inputs[name] ?? Object.values(options)[0]),
    ]),
  );
  const counts = COUNTING.find((counting) => counting === edits["counts"]) ?? latest?.counts ?? "first";
  const handIn = edits["handIn"] ?? latest?.handIn ?? "";
  const learn = ticks["learn"] ?? latestOfGame?.learn ?? true;
  const isReversed = ticks["reversed"] ?? latestOfGame?.isReversed ?? false;
  const addsMissed = ticks["missed"] ?? latestOfGame?.missedWords !== undefined;
  const classes = markbook?.classes ?? [];
  const classIds = classes.map(({ id }) => id).filter((id) => ticks[`class ${id}`] ?? id === markbook?.choice.classId);

  function submit(event: Event) {
    event.preventDefault();
    const box = dueBox.current;
    // A date that is half typed has no value, just as a blank one has none.
    const due = box && (box.value || box.validity.badInput) ? serialDate(box.valueAsNumber) : undefined;
    const words = { list: list?.name, learn, isReversed, missedWords: addsMissed ? MOST_MISSED : undefined };
    const typed = { title: tidy(title), amount: Number(amount), handIn: handIn.trim() || undefined };
    onTask(setHomework({ game, classIds, inputs, counts, due, ...words, ...typed }, onSet));
  }

  return (
    <form class="choices" noValidate onSubmit={submit}>
      <label>
        Title
        <input type="text" {...control("title", title)} />
      </label>
      {classes.length > 0 && (
        <fieldset>
          <legend>Classes</legend>
          {classes.map(({ id, name }) => (
            <label>
              {tickBox(`class ${id}`, classIds.includes(id))}
              {name}
            </label>
          ))}
        </fieldset>
      )}
      <label>
        Game
        <select {...control("game", game.id)}>
          {ASSIGNABLE.map((one) => (
            <option value={one.game.id}>{one.game.title}</option>
          ))}
        </select>
      </label>
      {isByWord && (
        <label>
          List
          <select {...control("list", list?.name ?? "")}>
            {lists.map(({ name }) => (
              <option>{name}</option>
            ))}
          </select>
        </label>
      )}
      <label>
        How many {part}s
        <input type="number" min={1} max={LIMITS.rounds} {...control(amountName, amount)} />
      </label>
      <p class="aside">
        {isByWord ? "They are the first in the list." : `The settings are those on the ${game.title} sheet.`}
      </p>
      {Object.entries(choices).map(([name, options]) => (
        <label>
          {name}
          <select {...control(name, inputs[name] ?? "")}>
            {Object.values(options).map((option) => (
              <option>{option}</option>
            ))}
          </select>
        </label>
      ))}
      <label>
        Attempt that counts
        <select {...control("counts", counts)}>
          {COUNTING.map((counting) => (
            <option value={counting}>The {counting}</option>
          ))}
        </select>
      </label>
      <label key="due">
        Due date, if any
        <input type="date" ref={dueBox} />
      </label>
      <label>
        Hand in at
        <input type="text" inputMode="url" placeholder="https://…" {...control("handIn", handIn)} />
      </label>
      <p class="aside">The address of a form that collects results, if you have one.</p>
      {isByWord && (
        <>
          {classes.length > 0 && (
            <label>
              {tickBox("missed", addsMissed)}Add up to {MOST_MISSED} words missed before
            </label>
          )}
          <label>{tickBox("reversed", isReversed)}Reversed: the hint is the answer</label>
          <label>{tickBox("learn", learn)}Pupils may learn the words first</label>
        </>
      )}
      <div class="buttons">
        <button class="primary">Set the homework</button>
      </div>
    </form>
  );
}
