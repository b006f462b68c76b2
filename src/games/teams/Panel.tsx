// Teams, in the dialog or the pane.

import { Clues, Progress } from "../../ui/Asking";
import { Confetti } from "../../ui/Ending";
import { GuessForm } from "../../ui/GuessForm";
import type { GameProps } from "../../ui/props";
import { Status } from "../../ui/Status";
import { Controls } from "./Controls";
import type { TeamsPrompt } from "./prompt";
import { Clock, Podium, TeamScores } from "./Scores";
import "./teams.css";

export function Panel({ prompt, ...props }: GameProps & { readonly prompt: TeamsPrompt }) {
  const { game, turn } = props;
  const asking = prompt.isOver ? undefined : prompt;

  return (
    <div
      class={`game ${prompt.isOver ? "over" : ""} ${asking?.isReveal && !game.refusal ? "reveal" : ""}`}
      style={{ "--side": asking?.teams.find(({ isCurrent }) => isCurrent)?.colour }}
    >
      {asking && (
        <div class="scoreboard">
          <TeamScores teams={asking.teams} />
          <Clock limit={asking.timeLimit} {...game.clock} />
        </div>
      )}
      <div id="prompt" key={asking?.isReveal && turn}>
        <Progress text={asking?.progress ?? game.title} />
        {asking && <p class="lead">{asking.lead}</p>}
        {asking && <Clues clues={asking.clues} />}
      </div>
      {asking && <GuessForm {...props} />}
      <Status response={prompt.response} isAbove={!prompt.isOver} {...props} />
      {asking && <Controls prompt={asking} {...props} />}
      {prompt.isOver && prompt.podium.length > 0 && (
        <>
          <Podium podium={prompt.podium} />
          <Confetti />
        </>
      )}
    </div>
  );
}
