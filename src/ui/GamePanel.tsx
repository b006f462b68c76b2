// A game as every page shows it: what is asked, the box for a guess, the response, and whatever else the prompt has.

import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { NumberPrompt, OwnPrompt, WordPrompt } from "../core/prompt";
import { Acts, Clues, Progress } from "./Asking";
import { EndingDetails, EndingHeading } from "./Ending";
import { Guesses } from "./Guesses";
import { GuessForm } from "./GuessForm";
import { useStrayKeyGuard } from "./keys";
import { onDemand } from "./onDemand";
import type { GameProps } from "./props";
import { Status } from "./Status";
import { useFocus } from "./useFocus";

export function GamePanel(props: GameProps) {
  const { prompt, isOver } = props.game;
  const [readTurn, setReadTurn] = useState<number>();
  if (prompt.kind === "own") {
    const Panel = panelIn(prompt.folder);
    return <Panel prompt={prompt} {...props} />;
  }
  if (prompt.response?.isAlone && readTurn !== props.turn) {
    return (
      <div class="game">
        <div id="prompt">
          <Progress text={prompt.progress} />
        </div>
        <Status response={prompt.response} {...props} />
        <GoOn onPress={() => setReadTurn(props.turn)} />
      </div>
    );
  }
  const response = prompt.response?.isAlone ? undefined : prompt.response;
  // The status keeps its place from one kind of prompt to the next, since a screen reader may not announce a new one.
  return (
    <div class={isOver ? "game over" : "game"}>
      <div id="prompt">
        {prompt.kind === "ending" ? <EndingHeading prompt={prompt} {...props} /> : <PromptHeading prompt={prompt} />}
      </div>
      {!isOver && <GuessForm keys={prompt.kind === "word" ? prompt.keys : []} {...props} />}
      <Status
        response={response}
        isSlight={prompt.kind === "ending" && (prompt.badge ?? props.game.standing?.marked) !== undefined}
        {...props}
      />
      {prompt.kind === "number" && <Guesses {...prompt.guesses} />}
      {prompt.kind === "ending" ? (
        <EndingDetails prompt={prompt} {...props} />
      ) : (
        <Acts aside={prompt.aside} acts={prompt.kind === "word" ? prompt.acts : []} {...props} />
      )}
    </div>
  );
}

function GoOn({ onPress }: { readonly onPress: () => void }) {
  useStrayKeyGuard(true);
  return (
    <button class="primary again" ref={useFocus<HTMLButtonElement>(true)} onClick={onPress}>
      Hide it and ask me
    </button>
  );
}

const PromptHeading = ({ prompt }: { readonly prompt: NumberPrompt | WordPrompt }) => (
  <>
    <Progress text={prompt.progress} pips={prompt.pips} />
    {prompt.kind === "number" ? <p class="lead">{prompt.lead}</p> : <Clues clues={prompt.clues} />}
  </>
);

type OwnPanel = FunctionComponent<GameProps & { readonly prompt: OwnPrompt }>;

const ownPanels = new Map<string, OwnPanel>();

/** A game that draws itself has a Panel.tsx in its folder, which is fetched when it is first shown. */
function panelIn(folder: string): OwnPanel {
  const load = async () => ((await import(`../games/${folder}/Panel.tsx`)) as { Panel: OwnPanel }).Panel;
  const panel = ownPanels.get(folder) ?? onDemand(load);
  ownPanels.set(folder, panel);
  return panel;
}
