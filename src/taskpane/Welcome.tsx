// The first screen: what Hunch is, and the one thing to do.

import { MAIN_GAMES } from "../games";
import { iconOf } from "./Tabs";

export function Welcome({ onSetUp }: { readonly onSetUp: () => void }) {
  return (
    <section class="stack">
      <h2 class="slogan">Guessing games, played on your worksheets</h2>
      <button class="primary large" onClick={onSetUp}>
        Set up the boards
      </button>
      <p class="aside">This adds a few sheets to the workbook, and leaves your own alone.</p>
      {MAIN_GAMES.map((game) => (
        <div class="feature">
          <img src={iconOf(game)} alt="" width="36" height="36" />
          <h3>{game.title}</h3>
          <p class="aside">{game.about}</p>
        </div>
      ))}
    </section>
  );
}
