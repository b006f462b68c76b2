// A game as every page shows it: what is asked, the box for a guess, the response, and whatever else the prompt has.

import type { FunctionComponent } from "preact";
import type { NumberPrompt, OwnPrompt, WordPrompt } from "../core/prompt";
import { Acts, Clues, Progress } from "./Asking";
import { EndingDetails, EndingHeading } from "./Ending";
import { Guesses } from "./Guesses";
import { GuessForm } from "./GuessForm";
import { onDemand } from "./onDemand";
import type { GameProps } from "./props";
import { Status } from "./Status";

export function GamePanel(props: GameProps) {
  const { prompt, isOver } = props.game;
  if (prompt.kind === "own") {
    const Panel = panelIn(prompt.folder);
    return <Panel prompt={prompt} {...props} />;
  }
  // The status keeps its place from one kind of prompt to the next, since a screen reader may not announce a new one.
  return (
    <div class={isOver ? "game over" : "game"}>
      <div id="prompt">
        {prompt.kind === "ending" ? <EndingHeading prompt={prompt} /> : <Question prompt={prompt} />}
      </div>
      {!isOver && <GuessForm keys={prompt.kind === "word" ? prompt.keys : []} {...props} />}
      <Status response={prompt.response} isSlight={prompt.kind === "ending" && prompt.badge !== undefined} {...props} />
      {prompt.kind === "number" && <Guesses {...prompt.guesses} />}
      {prompt.kind === "ending" ? (
        <EndingDetails prompt={prompt} {...props} />
      ) : (
        <Acts aside={prompt.aside} acts={prompt.kind === "word" ? prompt.acts : []} {...props} />
      )}
    </div>
  );
}

const Question = ({ prompt }: { readonly prompt: NumberPrompt | WordPrompt }) => (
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
