// What was read from a word list and what was not, before any of it goes into the bank.

import { count } from "../core/text";
import { cellsOf } from "../wordLists/bank";
import { Table } from "../ui/Table";
import { Scrolled } from "./Scrolled";
import type { Offer } from "./WordSources";

/** Ten thousand rows would make the pane sluggish. */
const MOST_SHOWN = 200;

export function WordPreview({ offer }: { readonly offer: Offer }) {
  if (!offer.ok) {
    return (
      <p role="alert" class="notice warning">
        {offer.problem}
      </p>
    );
  }
  const { entries, skipped, notes } = offer.value;
  const hasMoreClues = entries.some(({ synonym, antonym }) => synonym || antonym);
  const headers = ["Word", "Hint", ...(hasMoreClues ? ["Synonym", "Antonym"] : [])];
  const firstFew = (total: number) => (total > MOST_SHOWN ? `, the first ${MOST_SHOWN} shown` : "");
  return (
    <>
      <div role="alert" class={skipped.length + notes.length > 0 ? "notice warning" : "notice"}>
        <p>
          Read {count(entries.length, "word")} from {offer.source}.
          {skipped.length > 0 && ` Left out ${count(skipped.length, "line")}.`}
        </p>
        {notes.map((note) => (
          <p>{note}</p>
        ))}
      </div>
      {skipped.length > 0 && (
        <Scrolled label="Lines left out">
          <Table
            caption={`Left out${firstFew(skipped.length)}`}
            headers={["Line", "Why"]}
            rows={skipped.slice(0, MOST_SHOWN).map(({ line, reason }) => [line, reason])}
          />
        </Scrolled>
      )}
      <Scrolled label="Words read">
        <Table
          caption={`Words${firstFew(entries.length)}`}
          headers={headers}
          rows={entries.slice(0, MOST_SHOWN).map((entry) => cellsOf(entry).slice(0, headers.length))}
        />
      </Scrolled>
    </>
  );
}
