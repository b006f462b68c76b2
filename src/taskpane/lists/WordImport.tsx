// A list on its way into the bank: what was read and what was not, and the form that takes it.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { refuse, type Result } from "../../core/result";
import { count, joined } from "../../core/text";
import { addList } from "../../teach/lists";
import { Table } from "../../ui/Table";
import { keptEntries, NO_CORRECTIONS, withAccepts } from "../../wordLists/corrections";
import { readList, type Reading, type ReadingChoices } from "../../wordLists/read";
import { remarksOn } from "../../wordLists/remarks";
import { AddListForm } from "./AddListForm";
import type { TeachProps } from "../props";
import { ScrollBox } from "../ScrollBox";
import { TableChoices } from "./TableChoices";
import type { Offer } from "./WordSources";
import { WordTable } from "./WordTable";

interface Props extends Omit<TeachProps, "addIn"> {
  readonly offer: Offer;
  readonly onClose: () => void;
}

/** The latest reading, and whether the offer or the choices have changed since it was made. */
function useReading(offer: Offer, choices: ReadingChoices) {
  const [latest, setLatest] = useState<{ offer: Offer; choices: ReadingChoices; result: Result<Reading, string> }>();
  useLayoutEffect(() => {
    // Of several readings under way, only the last one counts.
    let isLatest = true;
    void offer.source
      .then((source) => readList(source, choices))
      .catch(() => refuse("The words could not be loaded. Check your connection, and try again."))
      .then((result) => isLatest && setLatest({ offer, choices, result }));
    return () => {
      isLatest = false;
    };
  }, [offer, choices]);
  return { result: latest?.result, isStale: latest?.offer !== offer || latest.choices !== choices };
}

export function WordImport({ offer, teaching, onTask, onClose }: Props) {
  const [choices, setChoices] = useState<ReadingChoices>({});
  const [corrections, setCorrections] = useState(NO_CORRECTIONS);
  const { result, isStale } = useReading(offer, choices);
  const reading = result?.ok ? result.value : undefined;
  const { leftOut, accepts } = corrections;
  const kept = useMemo(() => (reading ? keptEntries(reading, leftOut) : []), [reading, leftOut]);
  const remarks = useMemo(() => remarksOn(kept), [kept]);
  const box = useRef<HTMLDivElement>(null);
  // It often arrives out of sight, below the pane's edge. Text that is being typed must stay in sight.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("textarea")) box.current?.scrollIntoView({ block: "start" });
  }, [result === undefined]);

  function add(name: string) {
    const entries = kept.map((entry) => withAccepts(entry, accepts.get(entry.word)));
    onTask(addList(name, entries, onClose));
  }

  if (!result) return <p class="aside">Reading {offer.from}…</p>;
  const hindrance = result.ok ? (result.value.doubt ?? result.value.problem) : result.problem;
  const linesLeftOut = reading ? reading.skippedCount + reading.entries.length - kept.length : 0;
  const summary = joined(
    " ",
    `Read ${count(kept.length, "word")} from ${offer.from}.`,
    linesLeftOut > 0 && `Left out ${count(linesLeftOut, "line")}.`,
  );
  const canAdd = !isStale && !hindrance && kept.length > 0;
  return (
    <div class="offer" ref={box}>
      <div role="alert" class={hindrance || reading?.skippedCount ? "notice warning" : "notice"}>
        <p>{isStale ? `Reading ${offer.from}…` : (hindrance ?? summary)}</p>
        {reading?.doubt && !isStale && (
          <>
            <p>Choose beneath what each column holds.</p>
            {!reading.problem && (
              <button onClick={() => setChoices({ ...choices, columns: reading.columns })}>It is right as it is</button>
            )}
          </>
        )}
      </div>
      {reading && (
        <WordTable
          reading={reading}
          isStale={isStale}
          choices={choices}
          onChoose={setChoices}
          corrections={corrections}
          onCorrect={setCorrections}
        />
      )}
      <div class="choices">
        <TableChoices reading={reading ?? {}} choices={choices} onChoose={setChoices} />
      </div>
      {!hindrance && [...(reading?.notes ?? []), ...remarks].map((note) => <p class="aside">{note}</p>)}
      <AddListForm
        offeredName={reading?.title ?? offer.name}
        lists={teaching.lists ?? []}
        onAdd={canAdd ? add : undefined}
        onCancel={onClose}
      />
      {!hindrance && reading && reading.skippedCount > 0 && <SkippedLines reading={reading} />}
    </div>
  );
}

const SkippedLines = ({ reading: { skipped, skippedCount } }: { readonly reading: Reading }) => (
  <ScrollBox label="Lines left out">
    <Table
      caption={skippedCount > skipped.length ? `Left out by Hunch, the first ${skipped.length}` : "Left out by Hunch"}
      headers={["Line", "Why"]}
      rows={skipped.map(({ line, reason }) => [line, reason])}
    />
  </ScrollBox>
);
