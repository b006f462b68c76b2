// A small captioned table: a ranking, a scoreboard, a review.

import type { CaptionedTable } from "../core/prompt";

export function Table({ caption, headers, rows }: CaptionedTable) {
  if (rows.length === 0) return null;
  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {headers.map((header) => (
            <th scope="col">{header}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td class={typeof cell === "number" ? "figure" : undefined}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
