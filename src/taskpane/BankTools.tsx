// The word bank's tools: add a list, and look at the bank.

import { useState } from "preact/hooks";
import { showBank } from "../teach/lists";
import { bankLayout } from "../wordLists/bankLayout";
import { onDemand } from "../ui/onDemand";
import type { TeachProps } from "./props";
import { WordSources, type Offer } from "./WordSources";

const WordImport = onDemand(async () => (await import(/* webpackChunkName: "wordImport" */ "./WordImport")).WordImport);

export function BankTools({ addIn, onTask }: TeachProps) {
  const { survey } = addIn.seen;
  const [offer, setOffer] = useState<Offer & { readonly key?: string }>();
  const isShown = survey?.own[bankLayout.key]?.isVisible ?? false;
  // Choices hold while one text is being typed, and not for the next file or selection.
  const onOffer = (next?: Offer) =>
    setOffer(next && { ...next, key: next.from === "your text" ? next.from : String(performance.now()) });
  return (
    <>
      <WordSources onOffer={onOffer} onTask={onTask} />
      {offer && <WordImport key={offer.key} offer={offer} onTask={onTask} />}
      <div class="links">
        <button class="quiet" onClick={() => onTask(showBank(!isShown))}>
          {isShown ? "Hide" : "Show"} the word bank
        </button>
      </div>
    </>
  );
}
