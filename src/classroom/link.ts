// A homework as a link. It is all after the "#", so it reaches no server.

import { accept, refuse, type Result } from "../core/result";
import { FORMAT_VERSION } from "../log/format";
import { readHomework, type Homework } from "./homework";
import { inflate } from "./inflating";
import { bytesInLink, type InLink } from "./linkBytes";
import { MOST_UNPACKED, pack } from "./packing";

const ASK_AGAIN = "Ask your teacher for it again.";

const PROBLEMS = {
  changed: `This link was cut short or changed. ${ASK_AGAIN}`,
  "too large": `This link holds more than a homework can. ${ASK_AGAIN}`,
  newer: "This link is from a newer Hunch. Reload the page, or ask your teacher for a new link.",
};

/** `site` is the address of the folder in which Hunch is hosted, or of a page in it. */
export const linkTo = ({ text }: Homework, site: string): string =>
  `${new URL("play.html", site).href}?#${FORMAT_VERSION}${pack(text)}`;

/** Undefined if the address has no homework after it. */
export function readLink(address: string): Result<Homework, string> | undefined {
  const bytes = bytesInLink(address);
  return bytes && homeworkIn(bytes.ok ? inflate(bytes.value, MOST_UNPACKED) : bytes);
}

/** Checks the text that a link held, or says why it held none. */
export function homeworkIn(text: InLink<string>): Result<Homework, string> {
  if (!text.ok) return refuse(PROBLEMS[text.problem]);
  const homework = readHomework(text.value);
  return homework ? accept(homework) : refuse(PROBLEMS.changed);
}
