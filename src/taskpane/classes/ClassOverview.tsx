// What Teach opens on: the chosen class, its homework, and whatever there is to decide about it.

import type { Game } from "../../core/game";
import { listed, quoted } from "../../core/text";
import { GAMES } from "../../games";
import { NO_CLASS } from "../../markbook/classes";
import { countedIn } from "../../markbook/standings";
import { wordsUnder } from "../../markbook/words";
import { drawClassAgain } from "../../teach/classes";
import { playHardest } from "../../teach/lists";
import { choose } from "../../teach/markbook";
import type { ClassProps } from "../props";
import { ClassOffers } from "./ClassOffers";
import { HomeworkCard } from "./HomeworkCard";
import { NameQuestions } from "./NameQuestions";
import type { ClassOffer } from "./NewClass";
import { WereTheseRight } from "./WereTheseRight";

interface Props extends ClassProps {
  /** It rises whenever a homework is set. */
  readonly timesSet: number;
  readonly onNewClass: (offer: ClassOffer) => void;
  readonly onPlay: (game: Game) => void;
}

const TEAMS = GAMES.find(({ isProjected }) => isProjected);

const PROBLEMS = {
  gone: "This class’s sheet has been deleted. Its hand-ins are still kept.",
  damaged:
    "The rows above this class’s pupils have been deleted, or sorted in among them. Undo that, or draw it again.",
  protected: "This class’s sheet is protected, so no marks are written to it. Choose Review > Unprotect Sheet there.",
  "total among marks":
    "On the class’s sheet, move Average and Missing to the left of the homeworks. The marks wait until then.",
};

export function ClassOverview({ timesSet, onNewClass, onPlay, ...props }: Props) {
  const { markbook, onTask } = props;
  const { classes, choice, standing, problem, namesakes } = markbook;
  const hardest = standing ? wordsUnder(100, [[countedIn(standing)]]) : [];
  return (
    <>
      <div class="split">
        {classes.length > 0 ? (
          <label>
            Class
            <select
              value={choice.classId}
              onChange={({ currentTarget }) => onTask(choose({ classId: Number(currentTarget.value) }, "class"))}
            >
              {classes.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
              {markbook.hasOthers && <option value={NO_CLASS}>No class</option>}
            </select>
          </label>
        ) : (
          <p class="aside">A class keeps a term’s marks on one sheet.</p>
        )}
        <button onClick={() => onNewClass({})}>New class</button>
      </div>
      {problem && (
        <div class="notice warning">
          <p>{PROBLEMS[problem]}</p>
          {(problem === "gone" || problem === "damaged") && (
            <button onClick={() => onTask(drawClassAgain(choice.classId))}>Draw it again</button>
          )}
        </div>
      )}
      {namesakes.length > 0 && (
        <p class="notice warning">
          The sheet has {listed(namesakes.map(quoted))} twice. Tell them apart there, and they get their marks.
        </p>
      )}
      {markbook.hasUnreadDue && (
        <p class="notice warning">
          Excel did not take this homework’s due date for a date, so it has none. Type it again on the sheet.
        </p>
      )}
      <HomeworkCard {...props} timesSet={timesSet} />
      <ClassOffers {...props} onNewClass={onNewClass} />
      <NameQuestions {...props} />
      <WereTheseRight key={choice.homeworkId} {...props} />
      {TEAMS && standing && hardest.length > 0 && (
        <button onClick={() => onTask(playHardest(TEAMS, standing.homework.title, hardest, () => onPlay(TEAMS)))}>
          Play the hardest words
        </button>
      )}
    </>
  );
}
