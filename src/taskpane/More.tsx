// The teacher's rarer tools: deleting, resetting, repairing, and preparing a workbook for free play.

import { repair } from "../addin/commands";
import type { Task } from "../addin/tasks";
import { quoted } from "../core/text";
import { GAMES } from "../games";
import { deleteClass } from "../teach/classes";
import { prepareForStudents } from "../teach/commands";
import { deleteHomework } from "../teach/homework";
import { readMarkbook } from "../teach/markbook";
import { resetScores } from "../teach/scores";
import { ConfirmButton } from "./ConfirmButton";
import type { TeachProps } from "./props";

export function More({
  teaching: { markbook },
  onTask,
  onAddInTask,
}: TeachProps & { readonly onAddInTask: (task: Task) => void }) {
  const schoolClass = markbook?.classes.find(({ id }) => id === markbook.choice.classId);
  const homework = markbook?.standing?.homework;
  return (
    <>
      <div class="buttons">
        {homework && (
          <ConfirmButton
            key={homework.id}
            label="Delete the homework"
            question={`Delete ${quoted(homework.title)}, with its hand-ins and marks in every class? This cannot be undone. Marks that you typed stay, and its link will still open.`}
            yes="Delete"
            onConfirm={() => onTask(deleteHomework(homework))}
          />
        )}
        {schoolClass && (
          <ConfirmButton
            key={schoolClass.id}
            label="Delete the class"
            question={`Delete ${quoted(schoolClass.name)}, with its sheet, its pupils and their hand-ins? This cannot be undone. Sheets that were set aside stay, for you to delete.`}
            yes="Delete"
            onConfirm={() => onTask(deleteClass(schoolClass))}
          />
        )}
      </div>
      <h3>Scores</h3>
      <div class="buttons">
        {GAMES.filter(({ scoring }) => scoring.statistics !== undefined).map((game) => (
          <ConfirmButton
            label={`Reset the ${game.scoring.name}`}
            question={`Start the ${game.scoring.name} again from nothing? The Game Log keeps every game.`}
            yes="Reset"
            onConfirm={() => onTask(resetScores(game, new Date()))}
          />
        ))}
      </div>
      <h3>This workbook</h3>
      <div class="buttons">
        <button onClick={() => onAddInTask(repair())}>Repair the boards</button>
        <ConfirmButton
          label="Prepare for students"
          question="Save a copy first: this cannot be undone. It empties the Game Log, the scores, your name, the homework and the used marks, drops any open game, and hides the word bank. The words and the settings stay."
          yes="Clear the games"
          onConfirm={() => {
            onAddInTask(prepareForStudents);
            onTask(readMarkbook);
          }}
        />
      </div>
    </>
  );
}
