// A list on its way into the bank: what was read and what was not, and the buttons that take it.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { refuse, type Result } from "../core/result";
import { count } from "../core/text";
import { addList } from "../teach/lists";
import { Table } from "../ui/Table";
import { readList, type Choices, type Reading } from "../wordLists/read";
import { remarksOn } from "../wordLists/remarks";
import type { TeachProps } from "./props";
import { Scrolled } from "./Scrolled";
import type { Offer } from "./WordSources";
import { TableChoices, WordTable } from "./WordTable";

interface Props extends Pick<TeachProps, "onTask"> {
  readonly offer: Offer;
}

export function WordImport({ offer, onTask }: Props) {
  const [choices, setChoices] = useState<Choices>({});
  const [result, setResult] = useState<Result<Reading, string>>();
  useLayoutEffect(() => {
    // Of several readings under way, only the last one counts.
    let isLatest = true;
    void offer.source
      .then((source) => readList(source, choices))
      .catch(() => refuse("The words could not be loaded. Check your connection, and try again."))
      .then((read) => isLatest && setResult(read));
    return () => void (isLatest = false);
  }, [offer, choices]);
  const reading = result?.ok ? result.value : undefined;
  const remarks = useMemo(() => remarksOn(reading?.entries ?? []), [reading]);
  const box = useRef<HTMLDivElement>(null);
  // It often arrives out of sight, below the pane's edge. Text that is being typed must stay in sight.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("textarea")) box.current?.scrollIntoView({ block: "start" });
  }, [result === undefined]);

  if (!result) return <p class="aside">Reading {offer.from}…</p>;
  const hindrance = result.ok ? (result.value.doubt ?? result.value.problem) : result.problem;
  const entries = reading?.entries ?? [];
  return (
    <div class="offer" ref={box}>
      <div role="alert" class={hindrance || reading?.skippedCount ? "notice warning" : "notice"}>
        <p>
          {hindrance ??
            `Read ${count(entries.length, "word")} from ${offer.from}.${reading?.skippedCount ? ` Left out ${count(reading.skippedCount, "line")}.` : ""}`}
        </p>
        {reading?.doubt && (
          <>
            <p>Choose beneath what each column holds.</p>
            {!reading.problem && (
              <button onClick={() => setChoices({ ...choices, columns: reading.columns })}>It is right as it is</button>
            )}
          </>
        )}
      </div>
      {reading ? (
        <WordTable reading={reading} choices={choices} onChoose={setChoices} />
      ) : (
        <div class="choices">
          <TableChoices reading={{}} choices={choices} onChoose={setChoices} />
        </div>
      )}
      {!hindrance && (
        <div class="buttons">
          <button class="primary" onClick={() => onTask(addList(offer.from, entries))}>
            Add the list
          </button>
        </div>
      )}
      {!hindrance && [...(reading?.notes ?? []), ...remarks].map((note) => <p class="aside">{note}</p>)}
      {!hindrance && reading && reading.skippedCount > 0 && (
        <Scrolled label="Lines left out">
          <Table
            caption={
              reading.skippedCount > reading.skipped.length
                ? `Left out, the first ${reading.skipped.length}`
                : "Left out"
            }
            headers={["Line", "Why"]}
            rows={reading.skipped.map(({ line, reason }) => [line, reason])}
          />
        </Scrolled>
      )}
    </div>
  );
}
