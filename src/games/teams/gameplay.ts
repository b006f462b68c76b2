// All that is needed only while Teams is played, with what its sheet shows.

import type { Board, Gameplay } from "../../core/game";
import { itemAt } from "../../core/lists";
import { COLOURS, withSymbol } from "../../core/style";
import { bankUse } from "../../wordLists/lists";
import { endingOf, OPENING, presenter, teamColours } from "./presenter";
import { record } from "./record";
import { finderOf, isDone, placesOf, pointsFor, rules, type TeamsState } from "./rules";
import type { TeamsNote, TeamsSetup } from "./setup";

const board: Board<TeamsState> = {
  message: (state) => (rules.isOver(state) ? endingOf(state) : { text: OPENING, tone: "plain" }),
  paint(state) {
    const { teams } = state.setup;
    const colours = teamColours(teams);
    const teamCell = (team: number) => ({ value: itemAt(teams, team), style: { colour: colours[team], isBold: true } });
    const TeamScores = placesOf(state).map(({ rank, team, points }) => {
      const hasWon = rank === 1 && rules.isOver(state) && rules.hasGuesses(state);
      const fill = hasWon ? COLOURS.gold : COLOURS.paper;
      const name = teamCell(team);
      return [
        { value: rank, style: { fill } },
        { ...name, style: { ...name.style, fill }, numberFormat: withSymbol(hasWon ? "★" : "") },
        { value: points, style: { fill, isBold: true } },
      ];
    });
    const TeamOutput = state.words.filter(isDone).map((word, index) => {
      const finder = finderOf(word);
      return [
        index + 1,
        teamCell(word.opener),
        word.puzzle.word,
        finder === undefined ? "Nobody" : teamCell(finder),
        pointsFor(word),
      ];
    });
    return { cells: {}, tables: { TeamScores, TeamOutput } };
  },
  blank: { cells: {}, tables: { TeamScores: [], TeamOutput: [] } },
  bank: bankUse("TeamList"),
};

export const gameplay: Gameplay<TeamsSetup, TeamsState, TeamsNote> = { rules, record, board, presenter };
