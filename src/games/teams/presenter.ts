// Teams in words and colours, for the projector and the board alike.

import type { Presenter } from "../../core/game";
import { LIMITS } from "../../core/limits";
import { itemAt, last } from "../../core/lists";
import type { Reply } from "../../core/prompt";
import type { Response } from "../../core/style";
import { count, listed, quoted } from "../../core/text";
import { explainSetting, NOT_SCORED, spanText, TOO_LONG } from "../../core/wording";
import { cluesFor } from "../../wordLists/clues";
import { TEAM_BOUNDS } from "./bounds";
import {
  ACTS,
  answeringTeam,
  CLUES_PER_WORD,
  currentWord,
  finderOf,
  isDone,
  placesOf,
  pointsFor,
  rules,
  scoresOf,
  timeLimitOf,
  type TeamsState,
} from "./rules";
import type { TeamsPrompt } from "./prompt";
import type { TeamsNote } from "./setup";

/** White text reads on each of them. */
const TEAM_COLOURS = {
  red: "#C4262E",
  blue: "#1A5FC4",
  green: "#167A3C",
  orange: "#B04E00",
  purple: "#7438B8",
  teal: "#0B7280",
};

/** A team that is called after a colour has it, and the others share out the rest. */
export function teamColours(teams: readonly string[]): string[] {
  const named = teams.map(
    (team) => Object.entries(TEAM_COLOURS).find(([name]) => team.toLowerCase().split(" ").includes(name))?.[1],
  );
  const own = named.map((colour, team) => (named.indexOf(colour) === team ? colour : undefined));
  const spare = Object.values(TEAM_COLOURS).filter((colour) => !own.includes(colour));
  return own.map((colour) => colour ?? spare.shift() ?? TEAM_COLOURS.red);
}

export const OPENING = "The teams take turns to open a word. Look at the game window.";

export function endingOf(state: TeamsState): Response {
  if (!rules.hasGuesses(state)) return { text: NOT_SCORED, tone: "plain" };
  const winners = placesOf(state).filter(({ rank }) => rank === 1);
  const points = count(itemAt(winners, 0).points, "point");
  return {
    text: `${listed(
      winners.map(({ name }) => name),
      TEAM_BOUNDS.high,
    )} ${winners.length > 1 ? "tie for first" : "wins"} with ${points}!`,
    tone: "right",
  };
}

function latestResponse(state: TeamsState): Reply | undefined {
  const { teams } = state.setup;
  const word = last(state.words.filter(({ answers }) => answers.length > 0));
  const answer = last(word?.answers ?? []);
  if (!word || !answer) return undefined;
  const team = itemAt(teams, answer.team);
  if (!isDone(word)) {
    return {
      text: answer.said ? `${team} said ${quoted(answer.said)}. Wrong` : `${team}: Wrong`,
      tone: "miss",
    };
  }
  const text = finderOf(word) === undefined ? "Nobody found it" : `${count(pointsFor(word), "point")} to ${team}!`;
  return {
    text,
    detail: `The word was ${word.puzzle.word}`,
    tone: answer.isRight ? "right" : "miss",
  };
}

const OWN = { kind: "own", folder: "teams" } as const;

function prompt(state: TeamsState): TeamsPrompt {
  const { teams, words } = state.setup;
  const colours = teamColours(teams);
  const response = latestResponse(state);
  if (rules.isOver(state)) {
    const places = rules.hasGuesses(state) ? placesOf(state) : [];
    return {
      ...OWN,
      isOver: true,
      response: { ...endingOf(state), detail: response?.detail?.replace("The word", "The last word") },
      podium: places.map((place) => ({ ...place, colour: itemAt(colours, place.team) })),
    };
  }
  const { puzzle, answers } = currentWord(state);
  const answering = answeringTeam(state);
  return {
    ...OWN,
    isOver: false,
    lead: `${teams[answering]}, for ${count(CLUES_PER_WORD - answers.length, "point")}`,
    progress: state.isTimeUp ? "Time is up: the last words" : `Word ${state.words.length} of ${words.length}`,
    teams: scoresOf(state).map((score) => ({
      ...score,
      colour: itemAt(colours, score.team),
      isCurrent: score.team === answering,
    })),
    timeLimit: timeLimitOf(state),
    clues: cluesFor(puzzle).slice(0, answers.length + 1),
    response,
    isReveal: response !== undefined && answers.length === 0,
    acts: [
      { act: ACTS.right, label: "Right", key: "ArrowUp" },
      { act: ACTS.wrong, label: "Wrong", key: "ArrowDown" },
      ...(rules.hasGuesses(state) ? [{ act: ACTS.takeBack, label: "Take back", key: "ArrowLeft" } as const] : []),
    ],
  };
}

function explain(note: TeamsNote): string {
  switch (note.code) {
    case "opening":
      return OPENING;
    case "team count":
      return `TeamNames lists ${count(note.teams, "team")}. It needs ${spanText(TEAM_BOUNDS)}, from cell ${note.address} down.`;
    case "name too long":
      return `The name in cell ${note.address} is too long. A name can have at most ${LIMITS.text} characters.`;
    case "name twice":
      return `${quoted(note.name)} is in cells ${listed(note.addresses)}. Give each team a name of its own.`;
    case "too few words":
      return `The word bank has ${count(note.words, "usable word")}, and ${note.teams} teams need one each. Add some under Teach, in the Hunch pane.`;
    default:
      return explainSetting(note);
  }
}

export const presenter: Presenter<TeamsState, TeamsNote> = {
  explain,
  costOfQuitting: () => "It ends with the scores as they stand.",
  explainGuess(problem) {
    if (problem === "near miss") return "That is close. Type it again, or press Right or Wrong.";
    return problem === "too long" ? TOO_LONG : "Type what the team said, or press Right or Wrong.";
  },
  prompt,
  answer: (state) => currentWord(state).puzzle.word,
};
