// A game's statistics and its latest review. Both come from the log, so they outlast a reload.

import { useEffect, useState } from "preact/hooks";
import type { Game, LogRow, ScoreList, Statistics } from "../core/game";
import type { Review } from "../core/prompt";
import { Recap } from "../ui/Recap";
import { Table } from "../ui/Table";

interface Props {
  readonly game: Game;
  readonly statistics: Statistics;
  readonly lastGame: readonly LogRow[];
  /** A game is open, whose secret the earlier ones might give away. */
  readonly isPlaying: boolean;
}

export function Record({ game, statistics, lastGame, isPlaying }: Props) {
  const [review, setReview] = useState<Review>();
  useEffect(() => {
    void game.loadGameplay().then(({ presenter }) => setReview(presenter.review?.(lastGame)));
  }, [lastGame]);
  const [list] = statistics.lists;
  return (
    <>
      <dl class="figures">
        {statistics.figures.slice(0, 3).map(({ label, value, isPercent }) => (
          <div>
            <dt>{label}</dt>
            <dd>
              {value}
              {isPercent && "%"}
            </dd>
          </div>
        ))}
      </dl>
      {list && (list.bars ? <Bars {...list} /> : !isPlaying && <Table {...list} />)}
      {!isPlaying && review && (
        <section class="review" aria-label="Review">
          <h2>Your last game</h2>
          <p class="verdict">{review.verdict}</p>
          <Recap items={review.recap} />
          {review.lesson && <p class="aside">{review.lesson}</p>}
        </section>
      )}
    </>
  );
}

function Bars({ caption, rows }: ScoreList) {
  const longest = Math.max(1, ...rows.map(([, amount]) => Number(amount)));
  return (
    <table class="bars">
      <caption>{caption}</caption>
      <tbody>
        {rows.map(([label, amount]) => (
          <tr>
            <th scope="row">{label}</th>
            <td>
              <span class={amount ? "filled" : ""} style={{ width: `${(100 * Number(amount)) / longest}%` }}>
                {amount}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
