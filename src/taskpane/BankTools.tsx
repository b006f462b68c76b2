// The word bank's tools: fill it from a list, look at it, and bring the old one back.

import { useState } from "preact/hooks";
import { showBank, swapBanks } from "../teach/bank";
import { bankLayout, oldBankLayout } from "../wordLists/bank";
import { Confirmed } from "./Confirmed";
import { onDemand } from "../ui/onDemand";
import type { TeachProps } from "./props";
import { WordSources, type Offer } from "./WordSources";

const WordImport = onDemand(async () => (await import(/* webpackChunkName: "wordImport" */ "./WordImport")).WordImport);

export function BankTools({ addIn, teaching: { bank }, onTask }: TeachProps) {
  const { survey } = addIn.seen;
  const [offer, setOffer] = useState<Offer & { readonly key?: string }>();
  const isShown = survey?.own[bankLayout.key]?.isVisible ?? false;
  // Choices hold while one text is being typed, and not for the next file or selection.
  const onOffer = (next?: Offer) =>
    setOffer(next && { ...next, key: next.from === "your text" ? next.from : String(performance.now()) });
  return (
    <>
      <WordSources onOffer={onOffer} onTask={onTask} />
      {offer && <WordImport key={offer.key} offer={offer} isStarterBank={bank?.isStarter ?? false} onTask={onTask} />}
      <div class="links">
        <button class="quiet" onClick={() => onTask(showBank(!isShown))}>
          {isShown ? "Hide" : "Show"} the word bank
        </button>
      </div>
      {survey?.own[oldBankLayout.key] && (
        <div class="buttons">
          <Confirmed
            label="Bring back the old bank"
            question="Bring back the old bank? The words that are in the bank now become the old bank."
            yes="Bring it back"
            onConfirm={() => onTask(swapBanks())}
          />
        </div>
      )}
    </>
  );
}
