// Tools for the workbook as a whole.

import { repair } from "../play/chores/boards";
import { prepareForStudents } from "../play/chores/records";
import { Confirmed } from "./Confirmed";
import type { PaneProps } from "./Pane";

export function WorkbookTools({ onChores }: PaneProps) {
  return (
    <section class="tools" aria-labelledby="workbook-tools">
      <h2 id="workbook-tools">This workbook</h2>
      <div class="buttons">
        <button onClick={() => onChores(repair())}>Repair the boards</button>
        <Confirmed
          label="Prepare for students"
          question="Save a copy first: this cannot be undone. It empties the Game Log, the scores, your name and the used marks, drops any open game, and hides the word bank. The words and the settings stay."
          yes="Clear the games"
          onConfirm={() => onChores(prepareForStudents())}
        />
      </div>
    </section>
  );
}
