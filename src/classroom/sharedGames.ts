// Games that are in more than one of a class's files: a friend's, or the teacher's own trial of the hand-out.

import type { LogRow } from "../core/game";
import { groupBy, itemAt } from "../core/lists";
import { RESULTS } from "../log/format";
import type { GradedFile, Work } from "./files";

export type Done = GradedFile & { readonly work: Work };

const FEWEST_TEACHERS_COPIES = 3;
const MOST_SHARERS = 5;
const SECONDS_A_DAY = 86_400;

const gamesIn = ({ work }: Done): LogRow[][] => groupBy(work.rows, ({ id }) => id);

const idOf = (game: readonly LogRow[]): string => itemAt(game, 0).id;

/** Tells apart the ways in which one game went on. Spreadsheets differ in a date's last digits. */
const courseOf = (game: readonly LogRow[]): string =>
  JSON.stringify(game.map(({ id, date, guesses }) => [id, Math.round(date * SECONDS_A_DAY), guesses]));

/** No two of the files are the same. */
export function sharedGames(files: readonly Done[]) {
  const games = files.flatMap((file) => gamesIn(file).map((game) => ({ file, game })));
  function holdersBy(keyOf: (game: readonly LogRow[]) => string) {
    const groups = groupBy(games, ({ game }) => keyOf(game));
    const holders = new Map(groups.map((same) => [keyOf(itemAt(same, 0).game), same.map(({ file }) => file)]));
    return (game: readonly LogRow[]) => holders.get(keyOf(game)) ?? [];
  }
  const [holdersOf, holdersOfCourse] = [holdersBy(idOf), holdersBy(courseOf)];
  const areMost = ({ length }: readonly Done[]) => length >= FEWEST_TEACHERS_COPIES && length > files.length / 2;

  /** A trial that was handed out unfinished becomes the attempt of each pupil who played it to its end. */
  const isTeachers = (game: readonly LogRow[]) =>
    areMost(holdersOf(game)) && (areMost(holdersOfCourse(game)) || game.some(({ result }) => result === RESULTS.quit));

  return {
    ownRows: (file: Done): LogRow[] => gamesIn(file).flatMap((game) => (isTeachers(game) ? [] : game)),
    sharersOf: (rows: readonly LogRow[]): Done[] =>
      groupBy(rows, ({ id }) => id).flatMap((game) =>
        areMost(holdersOf(game)) ? [] : holdersOf(game).slice(0, MOST_SHARERS),
      ),
  };
}
