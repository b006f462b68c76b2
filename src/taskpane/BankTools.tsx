// The word bank's tools: look at it, and fill it from a pack or from a list of one's own.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bankLayout, oldBankLayout } from "../boards/wordBank";
import { count } from "../games/text";
import { addWords, replaceBank, restoreBank, showBank } from "../play/chores/bank";
import { Confirmed } from "./Confirmed";
import type { PaneProps } from "./Pane";
import { WordPreview } from "./WordPreview";
import { WordSources, type Offer } from "./WordSources";

export function BankTools({ model: { survey }, onChores }: PaneProps) {
  const [offer, setOffer] = useState<Offer>();
  const isShown = survey?.sheets[bankLayout.key]?.isVisible ?? false;
  return (
    <section class="tools" aria-labelledby="bank-tools">
      <h2 id="bank-tools">Word bank</h2>
      <div class="buttons">
        <button onClick={() => onChores(showBank(!isShown))}>{isShown ? "Hide" : "Show"} the word bank</button>
        {survey?.sheets[oldBankLayout.key] && (
          <Confirmed
            label="Bring back the old bank"
            question="Bring back the bank from before it was last replaced? The words in it now will be gone."
            yes="Bring it back"
            onConfirm={() => onChores(restoreBank())}
          />
        )}
      </div>
      <WordSources onOffer={setOffer} />
      {/* The key drops a question that was asked about another list. */}
      {offer && <Offered key={offer.source} offer={offer} onChores={onChores} />}
    </section>
  );
}

function Offered({ offer, onChores }: Pick<PaneProps, "onChores"> & { readonly offer: Offer }) {
  const entries = offer.ok ? offer.value.entries : [];
  const box = useRef<HTMLDivElement>(null);
  // It often arrives out of sight, below the pane's edge.
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="offer" ref={box}>
      <WordPreview offer={offer} />
      {entries.length > 0 && (
        <div class="buttons">
          <button class="primary" onClick={() => onChores(addWords(entries))}>
            Add to the bank
          </button>
          <Confirmed
            label="Replace the bank"
            question={`Replace the bank with ${count(entries.length, "word")}? You can bring it back, until you replace it again.`}
            yes="Replace"
            onConfirm={() => onChores(...replaceBank(entries))}
          />
        </div>
      )}
    </div>
  );
}
