// The list of games for a word homework.

import { basics as practiceBasics } from "../../games/practice/basics";
import { presenter as practicePresenter } from "../../games/practice/presenter";
import { record as practiceRecord } from "../../games/practice/record";
import { rules as practiceRules } from "../../games/practice/rules";
import { basics, palette } from "../../games/words/basics";
import { presenter } from "../../games/words/presenter";
import { record } from "../../games/words/record";
import { rules } from "../../games/words/rules";
import { withoutSheets } from "./withoutSheets";

export const wordGame = withoutSheets(basics, palette, () => Promise.resolve({ rules, record, presenter }));

export const practiceGame = withoutSheets(practiceBasics, palette, () =>
  Promise.resolve({ rules: practiceRules, record: practiceRecord, presenter: practicePresenter }),
);

export const GAMES = [wordGame, practiceGame];
