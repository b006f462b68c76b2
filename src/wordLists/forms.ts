// What a word's cell accepts. Teachers write "fatigué(e)", "le/la professeur" and "sofa, couch" for people to read.

import { tidy } from "../core/text";

/** English, French, Spanish, German, Italian and Dutch, and the "to" of an English verb. */
const ARTICLES =
  "the|an?|to|les?|las?|une?|des|du|el|los|una|unos|unas|der|die|das|eine?|il|lo|gli|i|uno|de|het|een|'t";
const POSSESSIVES =
  "my|your|his|her|its|our|their|one's|mon|ma|mes|ton|ta|tes|son|sa|ses|mi|tu|su|meine?|deine?|seine?|ihre?";
const STAND_INS = "sb|sth|s\\.?o|somebody|someone|something|qn|qch|qqn|qqch|jdn|jdm|etw";

const ARTICLE = new RegExp(`^(?:(?:${ARTICLES}) |(?:l|un|d)['’] ?)(?=.*[\\p{L}\\p{N}])`, "iu");
const SWAPPABLE = `(?:${ARTICLES}|l'|${POSSESSIVES}|${STAND_INS})\\.?`;
const SWAP = new RegExp(`(?<=^| )${SWAPPABLE}(?: ?/ ?${SWAPPABLE})+(?=$| |(?<=')\\p{L})`, "iu");
const ENDING = /(\p{L}{4,}) ?\/ ?-?(as|es|in|ère|euse|ive|trice|a|e)(?=$|[ ,;])/u;
const BRACKET = /[(（[]([^()（）[\]]*)[)）\]]/;
const PART_OF_SPEECH = /,? (?:n|v|vt|vi|adj|adv|prep|conj|m|f|pl)\.$/;

/** No cell of 100 characters that a person wrote has more. */
const MOST_FORMS = 64;

/** A form's article, with its space, and the rest. The English "I" is no Italian article. */
export function splitArticle(form: string): [article: string, rest: string] {
  const article = form.startsWith("I ") ? "" : (ARTICLE.exec(form)?.[0] ?? "");
  return [article, form.slice(article.length)];
}

/** Every form that counts as this word, the plainest first and the whole cell last. */
export function formsOf(word: string): string[] {
  const cell = tidy(word.replace(/[‘’ʼ]/g, "'"));
  if (!/[/／;；,、，(（[.]/.test(cell)) return [cell];
  const steps = [withoutBrackets, (form: string) => form.split(/[;；]/), swapped, byCommas, inflected, bySlashes];
  const forms = steps.reduce((found, step) => [...new Set(found.flatMap(step).map(tidy))].slice(0, MOST_FORMS), [cell]);
  const spoken = forms.map((form) => form.replace(PART_OF_SPEECH, "")).filter((form) => /[\p{L}\p{N}]/u.test(form));
  return [...new Set([...spoken, ...withoutBrackets(cell).map(tidy).filter(Boolean), cell])];
}

function withoutBrackets(form: string, depth = 0): string[] {
  const found = BRACKET.exec(form);
  if (!found) return [form];
  const [before, after] = [form.slice(0, found.index), form.slice(found.index + found[0].length)];
  // "(n.; informal)" is a remark, and its parts are not forms.
  // Nor is a gender or a part of speech said aloud.
  const isRemark =
    /[,;/]/.test(found[1] ?? "") ||
    (/(^| )$/.test(before) && /^( |$)/.test(after) && /^([mfnv]|pl|adj|adv)\.?$/.test(found[1] ?? ""));
  const inner = depth < 4 && !isRemark && tidy(before + after) !== "" ? [found[1]?.replace(/^-/, "") ?? ""] : [];
  return ["", ...inner].flatMap((kept) => withoutBrackets(before + kept + after, depth + 1));
}

function swapped(form: string): string[] {
  const found = SWAP.exec(form);
  if (!found) return [form];
  const [before, after] = [form.slice(0, found.index), form.slice(found.index + found[0].length)];
  const gap = (choice: string) => (/^\p{L}/u.test(after) && !choice.endsWith("'") ? " " : "");
  return swapped(after)
    .slice(0, MOST_FORMS)
    .flatMap((rest) => found[0].split("/").map((choice) => before + choice.trim() + gap(choice) + rest));
}

function byCommas(form: string): string[] {
  const parts = form.split(/, |[、，]/).map(tidy);
  if (/[.?!。？！]/.test(form) || parts.some((part) => part.split(" ").length > 3)) return [form];
  const isArticle = (part: string) => splitArticle(`${part} x`)[1] === "x";
  const words = parts.filter((part) => !isArticle(part) && !/^([-–¨"]|(m|f|n|pl)$)/.test(part));
  if (words.length === 0) return parts;
  // "Haus, das, -er" is "das Haus".
  const article = words.length === 1 && parts.find(isArticle);
  return article ? [`${article} ${words[0]}`, ...words] : words;
}

function inflected(form: string): string[] {
  if (!ENDING.test(form)) return [form];
  const everywhere = new RegExp(ENDING, "gu");
  return [
    form.replace(everywhere, "$1"),
    form.replace(everywhere, (_, stem: string, ending: string) => otherForm(stem, ending)),
  ];
}

function otherForm(stem: string, ending: string): string {
  if (ending.length <= 2) return (ending.startsWith("a") ? stem.replace(/os?$|es$/, "") : stem) + ending;
  const from = stem.lastIndexOf(ending.normalize("NFD").charAt(0));
  return (from > 0 ? stem.slice(0, from) : stem) + ending;
}

/** A slash beside a number or one Latin letter is part of the word: I/O, 1/2, km/h. */
function bySlashes(form: string): string[] {
  const parts = form.split(/[/／]/).map(tidy);
  const isBound =
    /(?:\d|(?:^|[^\p{L}\p{M}'])\p{Script=Latin})[/／]|[/／](?:\d|\p{Script=Latin}(?:$|[^\p{L}\p{M}' ]))|\d [/／] \d/u.test(
      form,
    );
  return isBound || parts.includes("") ? [form] : parts;
}
