// Takes off what a page, an editor or a terminal put around a list's words: tags, entities, emphasis and bullets.

import { decodeHTMLStrict } from "entities/decode";
import { tidy } from "../core/text";

export const BULLET =
  /^\s*(?:[-*+·–>](?: \[[ x]\])?|[(#]?\d{1,5}[.)]|\[\d{1,5}\]|\(?[a-z]\))\s+|^\s*[•▪●○◦‣■□☐✓➢\uf0b7]\s*|^\s*\d{1,5}[.)](?=\p{L})/u;

const COLOUR_CODE = /(?:\x1b|\\e|\\033|\\x1b)\[[\d;]{0,40}[mK]/g;

const tagsNamed = (names: string) => new RegExp(`</?(?:${names.split(" ").join("|")})(?:\\s[^<>\\n]{0,500})?/?>`, "gi");

/** These need no closing tag. */
const LONE_TAGS = tagsNamed("br hr img");
const BLOCK_TAGS = tagsNamed("div p li ul ol dl dt dd table tbody tr td th h1 h2 h3 h4");
const INLINE_TAGS = tagsNamed("a b i u s em strong span font small big sub sup mark code");

const EMPHASIS = /(\*{1,3}|_{1,2}|`)(?=[^\s_*])([^*_`\n]{1,500}?)\1(?![\p{L}\p{N}_])/gu;
const LINK = /\[([^[\]]{1,500})\]\(https?:[^()\s]{1,500}\)/g;

/** Markdown's, around a text's words. */
export const withoutEmphasis = (text: string): string =>
  text.replace(LINK, "$1").replace(EMPHASIS, (whole, _, inner: string, at: number, all: string) => {
    const isInsideWord = /[\p{L}\p{N}_]/u.test(all[at - 1] ?? "");
    return isInsideWord ? whole : inner;
  });

/** Where no tag is ever closed, "<b>" is something to learn. */
function withoutTags(text: string): string {
  const plain = text.replace(COLOUR_CODE, "").replace(LONE_TAGS, " ");
  return plain.includes("</") ? plain.replace(BLOCK_TAGS, " ").replace(INLINE_TAGS, "") : plain;
}

/** For text that is not yet split, where the semicolon of "&eacute;" would pass for a separator. */
export const withoutMarkup = (text: string): string =>
  withoutTags(text).replace(/&#?\w{1,30};/g, (entity) => {
    const character = decodeHTMLStrict(entity);
    // These would change where the cells end, so they wait for `plainCell`.
    return '",;|<>\t\r\n'.includes(character) ? entity : character;
  });

export function plainCell(cell: string): string {
  const text = withoutEmphasis(decodeHTMLStrict(withoutTags(cell)));
  return tidy(text.replace(/[\ufeff\u200b\x1a]/g, "")).normalize("NFC");
}
