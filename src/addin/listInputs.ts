// The boards' inputs that choose a word list.

import type { Layout } from "../core/layout";
import { textOf, type Inputs } from "../core/settings";
import type { Rows } from "../core/text";
import { LAYOUTS } from "../games";
import { dropDownOf, listsIn } from "../wordLists/lists";
import type { Survey } from "../workbook/survey";
import type { Write } from "../workbook/writing";

const inputsOn = ({ inputs = [] }: Layout) => inputs.filter(({ choosesList }) => choosesList);

export const BOARDS_WITH_LISTS = LAYOUTS.filter((layout) => inputsOn(layout).length > 0);

/** A board that is missing, older or protected is passed over. */
const writableInputs = ({ own, outdated }: Survey) =>
  BOARDS_WITH_LISTS.filter((layout) => own[layout.key]?.isProtected === false && !outdated.includes(layout)).flatMap(
    inputsOn,
  );

/** Brings the drop-downs up to date with the bank's rows. */
export function dropDownWrites(survey: Survey, rows: Rows): Write[] {
  const choices = dropDownOf(listsIn(rows).map(({ name }) => name));
  return writableInputs(survey).map(({ name }) => ({ kind: "choices", name, choices }));
}

/** Puts boards on a list. `isToChange` is asked of the list that each is on now. */
export function choiceWrites(
  found: Survey & { readonly inputs: Inputs },
  list: string,
  isToChange: (chosen: string) => boolean = () => true,
): Write[] {
  return writableInputs(found)
    .filter(({ name, alias = name }) => isToChange(textOf(found.inputs, alias)))
    .map(({ name }) => ({ kind: "cell", name, cell: list }));
}
