// The word bank's tools: look at it, and fill it from a pack or from a list of one's own.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bankLayout, oldBankLayout } from "../wordLists/bank";
import { count } from "../core/text";
import { addWords, replaceBank, swapBanks, showBank } from "../play/teaching";
import { Confirmed } from "./Confirmed";
import type { PaneProps } from "./props";
import { WordPreview } from "./WordPreview";
import { WordSources, type Offer } from "./WordSources";

export function BankTools({ model: { survey }, onTask }: PaneProps) {
  const [offer, setOffer] = useState<Offer>();
  const isShown = survey?.own[bankLayout.key]?.isVisible ?? false;
  return (
    <section class="tools" aria-labelledby="bank-tools">
      <h2 id="bank-tools">Word bank</h2>
      <div class="buttons">
        <button onClick={() => onTask(showBank(!isShown))}>{isShown ? "Hide" : "Show"} the word bank</button>
        {survey?.own[oldBankLayout.key] && (
          <Confirmed
            label="Bring back the old bank"
            question="Bring back the old bank? The words that are in the bank now become the old bank."
            yes="Bring it back"
            onConfirm={() => onTask(swapBanks())}
          />
        )}
      </div>
      <WordSources onOffer={setOffer} />
      {/* The key drops a question that was asked about another list. */}
      {offer && <Offered key={offer.source} offer={offer} onTask={onTask} />}
    </section>
  );
}

function Offered({ offer, onTask }: Pick<PaneProps, "onTask"> & { readonly offer: Offer }) {
  const entries = offer.ok ? offer.value.entries : [];
  const box = useRef<HTMLDivElement>(null);
  // It often arrives out of sight, below the pane's edge.
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="offer" ref={box}>
      <WordPreview offer={offer} />
      {entries.length > 0 && (
        <div class="buttons">
          <button class="primary" onClick={() => onTask(addWords(entries))}>
            Add to the bank
          </button>
          <Confirmed
            label="Replace the bank"
            question={`Replace the bank with ${count(entries.length, "word")}? The bank becomes the old bank, which you can bring back. Any older one will be gone.`}
            yes="Replace"
            onConfirm={() => onTask(replaceBank(entries))}
          />
        </div>
      )}
    </div>
  );
}
