// A tab for each game, worked by pointer or by arrow keys.

import type { ComponentChildren } from "preact";
import type { Game } from "../core/game";
import { itemAt } from "../core/lists";
import { MAIN_GAMES } from "../games";

interface Props {
  readonly chosen: Game;
  readonly onChoose: (game: Game) => void;
  readonly children: ComponentChildren;
}

export const iconOf = ({ id }: Game): string => `assets/${id.toLowerCase()}-80.png`;

const tabId = ({ id }: Game): string => `tab-${id}`;

export function Tabs({ chosen, onChoose, children }: Props) {
  function onKeyDown(event: KeyboardEvent) {
    const at = MAIN_GAMES.indexOf(chosen);
    const places: Partial<Record<string, number>> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const place = places[event.key];
    if (place === undefined) return;
    // The arrows go round from one end to the other.
    const next = itemAt(MAIN_GAMES, (place + MAIN_GAMES.length) % MAIN_GAMES.length);
    event.preventDefault();
    onChoose(next);
    document.getElementById(tabId(next))?.focus();
  }

  return (
    <>
      <div role="tablist" aria-label="Games" onKeyDown={onKeyDown}>
        {MAIN_GAMES.map((game) => (
          <button
            id={tabId(game)}
            role="tab"
            aria-selected={game === chosen}
            aria-controls="tab-panel"
            tabIndex={game === chosen ? 0 : -1}
            onClick={() => onChoose(game)}
          >
            {game.tab}
          </button>
        ))}
      </div>
      <div id="tab-panel" role="tabpanel" class="stack" aria-labelledby={tabId(chosen)}>
        {children}
      </div>
    </>
  );
}
