// Where new words come from: a pack, pasted text or a file. The reader is fetched only when it is needed.

import { useRef } from "preact/hooks";
import { LIMITS } from "../core/limits";
import { accept, refuse, type Result } from "../core/result";
import { PACKS } from "../wordLists/packs";
import type { WordList } from "../wordLists/read";

/** A list that has been read, and where it came from. */
export type Offer = Result<WordList, string> & { readonly source: string };

const reader = () => import("../wordLists/read");

export function WordSources({ onOffer }: { readonly onOffer: (offer: Offer | undefined) => void }) {
  const latest = useRef<Promise<unknown>>(null);

  /** Of several reads under way, only the last one counts. */
  async function offer(source: string, reading: Promise<Result<WordList, string> | undefined>) {
    latest.current = reading;
    const result = await reading.catch(() =>
      refuse("The words could not be loaded. Check your connection, and try again."),
    );
    if (latest.current === reading) onOffer(result && { ...result, source });
  }

  const readText = async (text: string) => (text.trim() === "" ? undefined : (await reader()).readWordList(text));

  async function readFile(file: File) {
    // One byte past the limit is enough to refuse it.
    const bytes = await file.slice(0, LIMITS.listBytes + 1).arrayBuffer();
    return (await reader()).readWordFile(new Uint8Array(bytes));
  }

  function onPicked(file: File | undefined) {
    if (file) void offer(`“${file.name}”`, readFile(file));
  }

  return (
    <>
      <p id="packs" class="aside">
        Look at a pack of words
      </p>
      <div class="buttons" role="group" aria-labelledby="packs">
        {PACKS.map((pack) => (
          <button
            onClick={() =>
              void offer(
                `the pack “${pack.name}”`,
                pack.load().then((entries) => accept({ entries, skipped: [], notes: [] })),
              )
            }
          >
            {pack.name}
          </button>
        ))}
      </div>
      <label for="pasted" class="aside">
        Or paste your own words
      </label>
      <textarea
        id="pasted"
        rows={3}
        placeholder={"brave - facing danger\ngentle - kind and careful"}
        onInput={(event) => void offer("your text", readText(event.currentTarget.value))}
      />
      <label for="file" class="aside">
        Or pick a CSV or text file
      </label>
      <input
        id="file"
        type="file"
        // Otherwise, picking the same file after mending it would raise no change.
        onClick={(event) => (event.currentTarget.value = "")}
        onChange={(event) => onPicked(event.currentTarget.files?.[0])}
      />
    </>
  );
}
