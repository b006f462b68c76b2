// Tools for the workbook as a whole.

import { repair } from "../play/commands";
import { Confirmed } from "./Confirmed";
import type { PaneProps } from "./props";

export function WorkbookTools({ onTask }: PaneProps) {
  return (
    <section class="tools" aria-labelledby="workbook-tools">
      <h2 id="workbook-tools">This workbook</h2>
      <div class="buttons">
        <button onClick={() => onTask(repair())}>Repair the boards</button>
        <Confirmed
          label="Prepare for students"
          question="Save a copy first: this cannot be undone. It empties the Game Log, the scores, your name and the used marks, drops any open game, and hides the word bank. The words and the settings stay."
          yes="Clear the games"
          onConfirm={() =>
            void import("../play/teaching").then(({ prepareForStudents }) => onTask(prepareForStudents()))
          }
        />
      </div>
    </section>
  );
}
