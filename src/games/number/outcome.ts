// How a number game's ending is put into words, for the board and the dialog alike.

import { itemAt } from "../lists";
import { guessCount } from "../text";
import type { NumberState } from "./rules";
import { REMARKS } from "./setup";

/** Undefined while the game runs, since it names the secret. */
export function outcomeText({ outcome, secret, turns, setup }: NumberState): string | undefined {
  switch (outcome) {
    case "won":
      return `You win! You found ${secret} in ${guessCount(turns.length)}. ${itemAt(REMARKS, setup.remark)}`;
    case "lost":
      return `Out of guesses. The number was ${secret}.`;
    case "quit":
      return `You quit. The number was ${secret}.`;
    case undefined:
      return undefined;
  }
}
