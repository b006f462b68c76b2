// The page with no homework: a game at once, with its settings and statistics beneath.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../core/game";
import { BUTTON_LABEL } from "../core/labels";
import { hasGuesses, isRunning } from "../play/match";
import { warning } from "../play/messages";
import { quit, showMatch } from "../play/turns";
import { costOfQuitting } from "../play/view";
import { Table } from "../ui/Table";
import { Frame } from "./Frame";
import { FREE_GAMES, practiceGame, readSettings, sourcesFor, type FreeGame, type Settings } from "./freeGames";
import { Host } from "./host";
import { Playing } from "./Playing";
import { SettingsForm } from "./SettingsForm";
import { Slot } from "./storage";
import { useHost } from "./useHost";

export function FreePlay() {
  const [chosen, setChosen] = useState(FREE_GAMES[0]);
  return (
    <FreeGamePage key={chosen.game.id} {...chosen}>
      <nav aria-label="Games">
        {FREE_GAMES.map((free) => (
          <button aria-pressed={free === chosen} onClick={() => setChosen(free)}>
            {free.game.tab}
          </button>
        ))}
      </nav>
    </FreeGamePage>
  );
}

function FreeGamePage({ children, ...free }: FreeGame & { readonly children: ComponentChildren }) {
  const { game, fields } = free;
  const [slot] = useState(() => new Slot(`${game.id}.settings`));

  function storedSettings() {
    slot.refresh();
    return readSettings(free, slot.text);
  }

  /** Only new settings end a game that is open. */
  function start(at: Host, which: Game, changed?: Settings) {
    at.run(async () => {
      const dealt = await at.deal(which, { ...(await sourcesFor(changed ?? storedSettings())), log: at.log });
      if (typeof dealt === "string") return warning(dealt);
      if (changed) {
        slot.write(JSON.stringify(changed));
        at.keep(quit(at.play, new Date()));
      }
      if (!isRunning(at.play.match)) at.keep(showMatch(at.play, dealt));
    });
  }

  const host = useHost(
    () => new Host(game.id),
    (opened) => start(opened, game),
  );
  const { match, phase } = host.play;
  const statistics = game.scoring.statistics?.(host.log.filter((row) => row.game === game.id));
  const otherGame = practiceGame.canStart?.(host.log) ? practiceGame.tab : undefined;
  return (
    <Frame host={host} palette={game.layout.palette} corner={children}>
      <Playing
        host={host}
        afterwards={{ scores: statistics?.afterGame, otherGame }}
        onAgain={() => start(host, game)}
        onOtherGame={() => start(host, practiceGame)}
      />
      {host.notices && phase === "idle" && (
        <button class="primary" onClick={() => start(host, game)}>
          {BUTTON_LABEL}
        </button>
      )}
      <details>
        <summary>Settings</summary>
        <SettingsForm
          fields={fields}
          initial={storedSettings()}
          cost={isRunning(match) && hasGuesses(match) ? costOfQuitting(match) : undefined}
          onStart={(changed) => start(host, game, changed)}
        />
      </details>
      {statistics && statistics.played > 0 && (
        <details>
          <summary>Statistics</summary>
          <div class="stack">
            <Table
              caption="So far"
              headers={["Figure", "Value"]}
              rows={statistics.figures.map(({ label, value, isPercent }) => [label, isPercent ? `${value}%` : value])}
            />
            {statistics.lists.map((list) => list.rows.length > 0 && <Table {...list} />)}
          </div>
        </details>
      )}
      <p class="aside">
        <a href="./">More games, and homework, in Excel</a>
      </p>
    </Frame>
  );
}
