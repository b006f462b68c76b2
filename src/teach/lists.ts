// A teacher's tasks on the word bank's lists. None removes a word, except deleting its list.

import { BOARDS_WITH_LISTS, choiceWrites, dropDownWrites } from "../addin/listInputs";
import type { Game } from "../core/game";
import { LIMITS } from "../core/limits";
import { isSame, sum } from "../core/lists";
import { textOf } from "../core/settings";
import { characterCount, count, joined, numberText, quoted, tidy } from "../core/text";
import { GAMES, layoutsOf } from "../games";
import { asInBank } from "../markbook/homeworkWords";
import { info, warning, type Notice } from "../play/messages";
import { bankRowOf, COLUMNS, holdsEntry, readBank, rowsOfList, withOnly, type Entry } from "../wordLists/bank";
import { ALL_LISTS, BANK, bankLayout } from "../wordLists/bankLayout";
import { isSameList, listsIn } from "../wordLists/lists";
import { wordKey } from "../wordLists/wordKey";
import type { Contents } from "../workbook/sheets";
import { throwIf, type Survey } from "../workbook/survey";
import { rowsFrom, rowWrites, type Write } from "../workbook/writing";
import type { TeachContext, TeachTask } from "./task";

const bankGame = GAMES.find((game) => layoutsOf(game).includes(bankLayout)) ?? GAMES[0];

export const LONGEST_LIST_NAME = 60;

/** Reads the bank, and tells the Teach side what is in it. */
async function readBankSheet({ sheets, learn }: TeachContext, isBeforeWriting = true): Promise<Survey & Contents> {
  const snapshot = await sheets.read({
    needs: [bankLayout],
    inputsOf: BOARDS_WITH_LISTS,
    table: BANK,
    isBeforeWriting,
  });
  throwIf(snapshot.fault);
  const found = snapshot as Survey & Contents;
  learn({ lists: listsIn(found.rows), listInPlay: textOf(found.inputs, "List") });
  return found;
}

export const readLists: TeachTask = {
  activity: "Reading the lists…",
  run: (context) => readBankSheet(context, false).then(() => undefined),
};

/** Brings the drop-downs up to date, and says what was done and anything that would now stop the game. */
async function finish(context: TeachContext, text: string): Promise<Notice> {
  const found = await readBankSheet(context, false);
  await context.sheets.write(dropDownWrites(found, found.rows));
  const { rules, presenter } = await bankGame.loadGameplay();
  const plan = rules.plan({ ...found, honestGames: 0 });
  // An older board's settings are not read until it has been drawn again.
  const hasSettings = !found.outdated.includes(bankGame.layout);
  return plan.ok || !hasSettings ? info(text) : warning(`${text} ${presenter.explain(plan.problem)}`);
}

function problemWithName(name: string): Notice | undefined {
  if (name === "" || characterCount(name) > LONGEST_LIST_NAME) {
    return warning(`Give the list a name, of at most ${LONGEST_LIST_NAME} characters.`);
  }
  return isSameList(name, ALL_LISTS) ? warning(`“${ALL_LISTS}” means every list. Choose another name.`) : undefined;
}

/** Adds a list, or adds to the one of that name, and puts the boards on it. `onAdded` is not called if it is refused. */
export function addList(typedName: string, entries: readonly Entry[], onAdded?: () => void): TeachTask {
  /** How many of the words the list had, when it was first read. A retry finds those that its first try added. */
  let known: number | undefined;
  return {
    activity: "Adding the words…",
    async run(context) {
      const problem = problemWithName(tidy(typedName));
      if (problem) return problem;
      const found = await readBankSheet(context);
      const lists = listsIn(found.rows);
      const name = lists.find((list) => isSameList(list.name, typedName))?.name ?? tidy(typedName);
      const present = new Set(readBank(found.rows, name).words.map(({ word }) => wordKey(word)));
      const fresh = entries.filter(({ word }) => !present.has(wordKey(word)));
      known ??= entries.length - fresh.length;
      const total = sum(lists.map(({ size }) => size)) + fresh.length;
      if (total > LIMITS.bankWords) {
        const limit = numberText(LIMITS.bankWords);
        return warning(`That would make ${numberText(total)} words, and the bank holds ${limit}. None were added.`);
      }
      const rows = fresh.map((entry) => bankRowOf(entry, name));
      await context.sheets.write([...rowsFrom(BANK, found.rows.length, rows), ...choiceWrites(found, name)]);
      onAdded?.();
      const added = `Added ${count(entries.length - known, "word")} to ${quoted(name)}, which is now in play.`;
      return finish(context, joined(" ", added, known > 0 && `It already had ${numberText(known)} of them.`));
    },
  };
}

const HARDEST = 10;

/** Makes a list of the first ten of these words, puts a game's board on it, and calls `onReady`. No other list changes. */
export function playHardest(game: Game, title: string, hardest: readonly Entry[], onReady: () => void): TeachTask {
  return {
    activity: "Making the list…",
    async run(context) {
      const request = { needs: layoutsOf(game), inputsOf: BOARDS_WITH_LISTS, table: BANK };
      const found = await context.sheets.readToChange(request);
      const bank = readBank(found.rows).words;
      const entries = hardest.slice(0, HARDEST).map((entry) => asInBank(entry, bank));
      const wordsIn = (list: string) => readBank(found.rows, list).words.map(({ word }) => word);
      const wanted = entries.map(({ word }) => word);
      // A list of the same words, from an earlier click or try, is used again.
      const isFree = (list: string) => wordsIn(list).length === 0 || isSame(wordsIn(list), wanted);
      const base = [...`Hardest of ${title}`]
        .slice(0, LONGEST_LIST_NAME - 6)
        .join("")
        .trim();
      let name = base;
      for (let number = 2; !isFree(name); number++) name = `${base} (${number})`;
      const rows = wordsIn(name).length === 0 ? entries.map((entry) => bankRowOf(entry, name)) : [];
      if (bank.length + rows.length > LIMITS.bankWords) return warning("The word bank is full. Delete a list first.");
      const choosing = choiceWrites(found, name).filter(
        (write) => "name" in write && game.layout.inputs?.some((input) => input.name === write.name),
      );
      await context.sheets.write([...rowsFrom(BANK, found.rows.length, rows), ...choosing]);
      const after = await readBankSheet(context, false);
      await context.sheets.write(dropDownWrites(after, after.rows));
      onReady();
      return undefined;
    },
  };
}

export const playList = (name: string): TeachTask => ({
  activity: "Choosing the list…",
  async run(context) {
    await context.sheets.write(choiceWrites(await readBankSheet(context), name));
    return finish(context, `${quoted(name)} is now in play.`);
  },
});

export function renameList(name: string, typedName: string): TeachTask {
  const newName = tidy(typedName);
  let hasBegun = false;
  return {
    activity: "Renaming the list…",
    async run(context) {
      const problem = problemWithName(newName);
      if (problem) return problem;
      const found = await readBankSheet(context);
      const isTaken = !isSameList(name, newName) && listsIn(found.rows).some((list) => isSameList(list.name, newName));
      if (isTaken && !hasBegun) return warning(`There is a list called ${quoted(newName)} already.`);
      hasBegun = true;
      const rows = rowsOfList(found.rows, name).filter(({ cells }) => cells.some((cell) => cell !== ""));
      await context.sheets.write([
        ...rowWrites(
          BANK,
          rows.map(({ place }) => [place, withOnly(COLUMNS.list, newName)]),
        ),
        ...choiceWrites(found, newName, (chosen) => isSameList(chosen, name)),
      ]);
      return finish(context, `${quoted(name)} is now called ${quoted(newName)}.`);
    },
  };
}

/** Its rows are emptied and not removed, so that whatever a teacher keeps beside other rows stays beside them. */
export const deleteList = (name: string): TeachTask => ({
  activity: "Deleting the list…",
  async run(context) {
    const found = await readBankSheet(context);
    const rows = rowsOfList(found.rows, name).filter(({ cells }) => holdsEntry(cells) || cells[COLUMNS.list] !== "");
    const emptying = rowWrites(
      BANK,
      rows.map(({ cells, place }) => [place, cells.map(() => "")]),
    );
    await context.sheets.write([
      // From the bottom up, or if this were cut short, rows that name no list would pass to the list above.
      ...emptying.reverse(),
      ...choiceWrites(found, ALL_LISTS, (chosen) => isSameList(chosen, name)),
    ]);
    return finish(context, `Deleted the list ${quoted(name)}.`);
  },
});

export const showBank = (isVisible: boolean): TeachTask => ({
  activity: isVisible ? "Showing the word bank…" : "Hiding the word bank…",
  async run(context) {
    const visibility: Write = { kind: "visibility", layout: bankLayout, isVisible };
    // Only a visible sheet can be activated, and the active one should not be hidden.
    await context.sheets.write(
      isVisible
        ? [visibility, { kind: "activate", layout: bankLayout }]
        : [{ kind: "activate", layout: bankGame.layout }, visibility],
    );
    // Lists may have been typed while it was on show.
    const found = await readBankSheet(context, false);
    await context.sheets.write(dropDownWrites(found, found.rows));
    return undefined;
  },
});
