// The list of games for a number homework.

import { HOUSE_PALETTE } from "../../core/style";
import { basics } from "../../games/number/basics";
import { presenter } from "../../games/number/presenter";
import { record } from "../../games/number/record";
import { rules } from "../../games/number/rules";
import { withoutSheets } from "./withoutSheets";

export const numberGame = withoutSheets(basics, HOUSE_PALETTE, () => Promise.resolve({ rules, record, presenter }));

export const GAMES = [numberGame];
