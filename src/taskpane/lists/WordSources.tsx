// Where a list comes from: pasted text, a file, the selected cells or a pack.

import { LIMITS } from "../../core/limits";
import { withSelection } from "../../teach/selection";
import { cellsOf } from "../../wordLists/bank";
import { PACKS, type Pack } from "../../wordLists/packs";
import type { ListSource } from "../../wordLists/table";
import type { TeachProps } from "../props";

export interface Offer {
  /** Where it came from, in words. */
  readonly from: string;
  /** A name for the list, if it has no title. */
  readonly name?: string;
  readonly source: Promise<ListSource>;
}

interface Props extends Pick<TeachProps, "onTask"> {
  readonly text: string;
  readonly onText: (text: string) => void;
  readonly onOffer: (offer: Offer) => void;
}

const packSource = async (pack: Pack): Promise<ListSource> => ({
  cells: [["Word", "Hint", "Synonym", "Antonym"], ...(await pack.load()).map(cellsOf)],
  firstRow: 1,
});

/** One byte past the limit is enough to refuse a file. */
const fileSource = async (file: File): Promise<ListSource> => ({
  bytes: new Uint8Array(await file.slice(0, LIMITS.listBytes + 1).arrayBuffer()),
});

const withoutExtension = (fileName: string): string => fileName.replace(/\.\w+$/, "");

export function WordSources({ text, onText, onOffer, onTask }: Props) {
  const onFile = (file?: File) =>
    file && onOffer({ from: `“${file.name}”`, name: withoutExtension(file.name), source: fileSource(file) });
  const offerSelection = () =>
    onTask(withSelection((cells) => onOffer({ from: "the selected cells", source: Promise.resolve(cells) })));
  return (
    <>
      <label for="pasted" class="aside">
        Paste your own words
      </label>
      <textarea
        id="pasted"
        rows={2}
        value={text}
        dir="auto"
        placeholder={"brave - facing danger\ngentle - kind and careful"}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      <label for="file" class="aside">
        Or pick a CSV, text or .xlsx file
      </label>
      <input
        id="file"
        type="file"
        // Otherwise, picking the same file after mending it would raise no change.
        onClick={(event) => (event.currentTarget.value = "")}
        onChange={(event) => onFile(event.currentTarget.files?.[0])}
      />
      <div class="buttons">
        <button onClick={offerSelection}>Use the selected cells</button>
      </div>
      <p id="packs" class="aside">
        Or look at a pack
      </p>
      <div class="buttons" role="group" aria-labelledby="packs">
        {PACKS.map((pack) => (
          <button
            onClick={() => onOffer({ from: `the pack “${pack.name}”`, name: pack.name, source: packSource(pack) })}
          >
            {pack.name}
          </button>
        ))}
      </div>
    </>
  );
}
