// A homework as a link. It is all after the "#", so it reaches no server.

import { accept, refuse, type Result } from "../core/result";
import { FORMAT_VERSION } from "../log/format";
import { readHomework, type Homework } from "./homework";
import { FIRST_PACKED_FORMAT, pack, unpack } from "./packing";

const MOST_TRIED = 5;

const ASK_AGAIN = "Ask your teacher for it again.";

const PROBLEMS = {
  changed: `This link was cut short or changed. ${ASK_AGAIN}`,
  "too large": `This link holds more than a homework can. ${ASK_AGAIN}`,
  newer: "This link is from a newer Hunch. Reload the page, or ask your teacher for a new link.",
};

/** `site` is the address of the folder in which Hunch is hosted, or of a page in it. */
export const linkTo = ({ text }: Homework, site: string): string =>
  `${new URL("play.html", site).href}?#${FORMAT_VERSION}${pack(text)}`;

/**
 * Undefined if the address has no homework after it. Some mail filters turn "#" into "%23", and apps add punctuation
 * or tracking text, which may have a "#" of its own.
 */
export function readLink(address: string): Result<Homework, string> | undefined {
  const found = [...address.matchAll(/(?:\?#|%23|#(?=[a-z\d]))([a-z\d]?)([a-z\d]*)/gi)].slice(0, MOST_TRIED);
  const read = found.map(([, version, packed = ""]) => homeworkIn(Number(version), packed));
  return read.find(({ ok }) => ok) ?? read[0];
}

function homeworkIn(version: number, packed: string): Result<Homework, string> {
  const text = unpack(packed);
  if (!text.ok) return refuse(PROBLEMS[text.problem]);
  if (version > FORMAT_VERSION) return refuse(PROBLEMS.newer);
  const homework = version >= FIRST_PACKED_FORMAT ? readHomework(text.value) : undefined;
  return homework ? accept(homework) : refuse(PROBLEMS.changed);
}
