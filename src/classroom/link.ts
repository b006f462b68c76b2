// A homework as a link. It is all after the "#", so it reaches no server.

import { accept, refuse, type Result } from "../core/result";
import { FORMAT_VERSION } from "../log/format";
import { readHomework, type Homework } from "./homework";
import { pack, unpack } from "./packing";

const FIRST_WITH_LINKS = 3;

const ASK_AGAIN = "Ask your teacher for it again.";

const PROBLEMS = {
  changed: `This link was cut short or changed. ${ASK_AGAIN}`,
  "too large": `This link holds more than a homework can. ${ASK_AGAIN}`,
  newer: "This link is from a newer Hunch. Reload the page, or ask your teacher for a new link.",
};

/** `site` is the address of the folder in which Hunch is hosted, or of a page in it. */
export const linkTo = ({ text }: Homework, site: string): string =>
  `${new URL("play.html", site).href}?#${FORMAT_VERSION}${pack(text)}`;

/** Undefined if the address has no homework after it. Some mail filters turn "#" into "%23". */
export function readLink(address: string): Result<Homework, string> | undefined {
  const [, mark, version = "", packed = ""] = /(\?#|#|%23)(.?)(.*)$/s.exec(address) ?? [];
  if (!mark || (mark === "#" && version === "")) return undefined;
  const text = unpack(packed);
  if (!text.ok) return refuse(PROBLEMS[text.problem]);
  if (Number(version) > FORMAT_VERSION) return refuse(PROBLEMS.newer);
  const homework = Number(version) >= FIRST_WITH_LINKS ? readHomework(text.value) : undefined;
  return homework ? accept(homework) : refuse(PROBLEMS.changed);
}
