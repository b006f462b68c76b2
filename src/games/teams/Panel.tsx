// Teams, in the dialog or the pane.

import { Clues, Progress } from "../../ui/Asking";
import { Confetti } from "../../ui/Ending";
import { GuessForm } from "../../ui/GuessForm";
import type { GameProps } from "../../ui/props";
import { Status } from "../../ui/Status";
import type { TeamsPrompt, TurnPrompt } from "./prompt";
import { Clock, Podium, TeamScores } from "./Scores";
import "./teams.css";

const ARROWS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←" };

export function Panel({ prompt, ...props }: GameProps & { readonly prompt: TeamsPrompt }) {
  const { game, turn, send } = props;
  const asking = prompt.isOver ? undefined : prompt;

  /** While a guess is being typed, the arrow keys are for editing it. A refused one may be judged as it stands. */
  function onKeyDown(event: KeyboardEvent & { currentTarget: Element }) {
    const { act } = asking?.acts.find(({ key }) => key === event.key) ?? {};
    const box = event.currentTarget.querySelector("input");
    const isJudged = box?.value === game.refusal?.typed && event.key !== "ArrowLeft";
    if (!act || (event.target === box && box?.value && !isJudged)) return;
    event.preventDefault();
    if (!event.repeat) send({ type: "act", turn, act });
  }

  return (
    <div
      class={`game ${prompt.isOver ? "over" : ""} ${asking?.isReveal && !game.refusal ? "reveal" : ""}`}
      style={{ "--side": asking?.teams.find(({ isCurrent }) => isCurrent)?.colour }}
      onKeyDown={onKeyDown}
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
      {asking && <Verdicts acts={asking.acts} {...props} />}
      {prompt.isOver && prompt.podium.length > 0 && (
        <>
          <Podium podium={prompt.podium} />
          <Confetti />
        </>
      )}
    </div>
  );
}

const Verdicts = ({ acts, turn, send }: GameProps & Pick<TurnPrompt, "acts">) => (
  <div class="acts">
    {acts.map(({ act, label, key }) => (
      <button aria-keyshortcuts={key} data-symbol={ARROWS[key]} onClick={() => send({ type: "act", turn, act })}>
        {label}
      </button>
    ))}
  </div>
);
