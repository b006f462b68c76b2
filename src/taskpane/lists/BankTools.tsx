// The word bank's tools: add a list, manage the lists, and look at the bank.

import { useState } from "preact/hooks";
import { showBank } from "../../teach/lists";
import { bankLayout } from "../../wordLists/bankLayout";
import { onDemand } from "../../ui/onDemand";
import type { TeachProps } from "../props";
import { WordLists } from "./WordLists";
import { WordSources, type Offer } from "./WordSources";

const WordImport = onDemand(async () => (await import(/* webpackChunkName: "wordImport" */ "./WordImport")).WordImport);

/** An offer with a new key starts afresh, without the choices that were made for the last. */
type KeyedOffer = Offer & { readonly key: number };

let lastKey = 0;

/** An edit keeps most of a text's lines. Another list that is pasted over it does not. */
function isEditOf(before: string, after: string): boolean {
  const linesOf = (text: string) => text.split("\n").filter((line) => line.trim() !== "");
  const [oldLines, newLines] = [linesOf(before), new Set(linesOf(after))];
  const lost = oldLines.filter((line) => !newLines.has(line));
  return after.startsWith(before) || lost.length <= oldLines.length / 2;
}

export function BankTools({ addIn, teaching, onTask }: TeachProps) {
  const [typed, setTyped] = useState<KeyedOffer & { readonly text: string }>();
  const [picked, setPicked] = useState<KeyedOffer>();
  const offer = picked ?? (typed?.text.trim() ? typed : undefined);
  const isShown = addIn.seen.survey?.own[bankLayout.key]?.isVisible ?? false;

  function onText(text: string) {
    const key = typed && isEditOf(typed.text, text) ? typed.key : ++lastKey;
    setTyped({ key, text, from: "your text", source: Promise.resolve({ text }) });
    setPicked(undefined);
  }

  /** Adding takes a while, so whatever has been typed or picked since then stays. */
  function close() {
    setTyped((current) => (current === offer ? undefined : current));
    setPicked((current) => (current === offer ? undefined : current));
  }

  return (
    <>
      <WordSources
        text={typed?.text ?? ""}
        onText={onText}
        onOffer={(next) => setPicked({ ...next, key: ++lastKey })}
        onTask={onTask}
      />
      {offer && <WordImport key={offer.key} offer={offer} teaching={teaching} onTask={onTask} onClose={close} />}
      <WordLists teaching={teaching} onTask={onTask} />
      <div class="links">
        <button class="quiet" onClick={() => onTask(showBank(!isShown))}>
          {isShown ? "Hide" : "Show"} the word bank
        </button>
      </div>
    </>
  );
}
