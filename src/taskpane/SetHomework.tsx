// The form in which a teacher sets homework.

import { useState } from "preact/hooks";
import { COUNTING } from "../classroom/homework";
import { LIMITS } from "../core/limits";
import { last } from "../core/lists";
import { tidy } from "../core/text";
import { GAMES } from "../games";
import { serialDate } from "../log/format";
import { setHomework } from "../teach/homework";
import { isSameList } from "../wordLists/lists";
import type { TeachProps } from "./props";

const USUAL_GAMES = 5;

/** Words come first, since most homework is words. */
const ASSIGNABLE = GAMES.flatMap((game) => (game.assignment ? { game, ...game.assignment } : [])).sort(
  (one, other) => Number(other.part === "word") - Number(one.part === "word"),
);

export function SetHomework({
  teaching: { lists = [], listInPlay = "" },
  onTask,
  onSet,
}: TeachProps & { readonly onSet: (title: string) => void }) {
  const [chosen, choose] = useState(0);
  const { game, part, choices = {} } = ASSIGNABLE[chosen] ?? {};
  const [picked, pick] = useState<string>();
  const list = lists.find(({ name }) => isSameList(name, picked ?? listInPlay)) ?? last(lists);
  const usual = part === "word" ? Math.min(list?.size ?? 1, LIMITS.rounds) : USUAL_GAMES;

  function submit(event: Event) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const field = (name: string) => tidy((form.get(name) as string | null) ?? "");
    if (!game) return;
    const inputs = Object.fromEntries(Object.keys(choices).map((name) => [name, field(name)]));
    const due = field("due") ? serialDate(Date.parse(field("due"))) : undefined;
    const counts = COUNTING.find((counting) => counting === field("counts")) ?? "first";
    const order = {
      game,
      title: field("title"),
      amount: Number(field("amount")),
      list: list?.name,
      inputs,
      counts,
      due,
    };
    onTask(setHomework(order, new URL("index.html", location.href).href));
    onSet(field("title"));
  }

  return (
    <form class="choices" noValidate onSubmit={submit}>
      <label>
        Title
        <input type="text" name="title" placeholder="Week 5, school words" />
      </label>
      <label>
        Game
        <select value={chosen} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {ASSIGNABLE.map(({ game: { title } }, index) => (
            <option value={index}>{title}</option>
          ))}
        </select>
      </label>
      {part === "word" && (
        <label>
          List
          <select value={list?.name} onChange={(event) => pick(event.currentTarget.value)}>
            {lists.map(({ name }) => (
              <option>{name}</option>
            ))}
          </select>
        </label>
      )}
      <label>
        How many {part}s
        <input type="number" name="amount" key={`${part} ${usual}`} min={1} max={LIMITS.rounds} defaultValue={usual} />
      </label>
      <p class="aside">
        {part === "word" ? "They are the first in the list." : `The settings are those on the ${game?.title} sheet.`}
      </p>
      {Object.entries(choices).map(([name, options]) => (
        <label>
          {name}
          <select name={name}>
            {Object.values(options).map((option) => (
              <option>{option}</option>
            ))}
          </select>
        </label>
      ))}
      <label>
        Attempt that counts
        <select name="counts">
          {COUNTING.map((counting) => (
            <option value={counting}>The {counting}</option>
          ))}
        </select>
      </label>
      <label>
        Due date, if any
        <input type="date" name="due" />
      </label>
      <p class="aside">It opens as a new workbook. Save that before you try it.</p>
      <div class="buttons">
        <button class="primary">Make the hand-out</button>
      </div>
    </form>
  );
}
