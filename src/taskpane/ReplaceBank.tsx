// A button that replaces the word bank, once the teacher knows what becomes of it.

import { replaceBank } from "../teach/bank";
import type { Entry } from "../wordLists/bank";
import { Confirmed } from "./Confirmed";
import type { TeachProps } from "./props";

interface Props extends Pick<TeachProps, "onTask"> {
  readonly label: string;
  readonly entries: readonly Entry[];
  /** The new words, as the question names them. */
  readonly named: string;
  readonly isPrimary?: boolean;
}

export const ReplaceBank = ({ entries, named, onTask, ...button }: Props) => (
  <Confirmed
    {...button}
    question={`Replace the bank with ${named}? The bank becomes the old bank, which you can bring back. Any older one will be gone.`}
    yes="Replace"
    onConfirm={() => onTask(replaceBank(entries))}
  />
);
