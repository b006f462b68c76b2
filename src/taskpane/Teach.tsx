// The teacher's side: everything that changes or reveals what the workbook holds.

import { useEffect } from "preact/hooks";
import { count } from "../core/text";
import { GAMES } from "../games";
import { repair } from "../play/commands";
import { countWords, prepareForStudents, resetScores } from "../play/teaching";
import { BankTools } from "./BankTools";
import { Confirmed } from "./Confirmed";
import type { PaneProps } from "./props";

export function Teach(props: PaneProps) {
  const { model, onTask } = props;
  useEffect(() => onTask(countWords), []);
  return (
    <div class="stack">
      <section class="tools" aria-labelledby="bank-tools">
        <h2 id="bank-tools">Word bank{model.bank && `: ${count(model.bank.size, "word")}`}</h2>
        <BankTools {...props} />
      </section>
      <section class="tools" aria-labelledby="score-tools">
        <h2 id="score-tools">Scores</h2>
        <div class="buttons">
          {GAMES.map((game) => (
            <Confirmed
              label={`Reset the ${game.scoring.name}`}
              question={`Start the ${game.scoring.name} again from nothing? The Game Log keeps every game.`}
              yes="Reset"
              onConfirm={() => onTask(resetScores(game, new Date()))}
            />
          ))}
        </div>
      </section>
      <section class="tools" aria-labelledby="workbook-tools">
        <h2 id="workbook-tools">This workbook</h2>
        <div class="buttons">
          <button onClick={() => onTask(repair())}>Repair the boards</button>
          <Confirmed
            label="Prepare for students"
            question="Save a copy first: this cannot be undone. It empties the Game Log, the scores, your name and the used marks, drops any open game, and hides the word bank. The words and the settings stay."
            yes="Clear the games"
            onConfirm={() => onTask(prepareForStudents())}
          />
        </div>
      </section>
    </div>
  );
}
