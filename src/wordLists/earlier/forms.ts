// What a word's cell accepted under format 2.

import { tidy } from "../../core/text";

/** English, French, Spanish, German, Italian and Dutch, and the "to" of an English verb. */
const ARTICLES =
  "de la|the|an?|to|les?|las?|une?|des|du|el|los|una|unos|unas|der|die|das|eine?|il|lo|gli|i|uno|de|het|een|'t";
const POSSESSIVES =
  "my|your|his|her|its|our|their|one's|mon|ma|mes|ton|ta|tes|son|sa|ses|mi|tu|su|meine?|deine?|seine?|ihre?";
const PRONOUNS = "he|she|it|him|ils?|elles?|on|er|sie|es|él|ell[oa]s?|usted|lui|lei";
const STAND_INS = "sb|sth|s\\.?o|somebody|someone|something|qn|qch|qqn|qqch|jdn|jdm|etw";
const ENDINGS = "as|es|in|ère|euse|ive|trice|a|e";

const ARTICLE = new RegExp(`^(?:(?:de l|l|un|d)['’] ?|(?:${ARTICLES}) )(?=.*[\\p{L}\\p{N}])`, "iu");
const SWAPPABLE = `(?:${ARTICLES}|l'|${POSSESSIVES}|${PRONOUNS}|${STAND_INS})\\.?`;
const SWAP = new RegExp(`(?<=^| )${SWAPPABLE}(?: ?/ ?${SWAPPABLE})+(?=$| |(?<=')\\p{L})`, "iu");
const ENDING = new RegExp(`(\\p{L}{3,}) ?/ ?-?(${ENDINGS}|[lnst]e)(?=$|[ ,;])`, "gu");
const BRACKETED_ENDING = new RegExp(`(\\p{L}{3,})(?:\\(-?| \\(-)(${ENDINGS})\\)(?=$|[ ,;])`, "gu");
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
  const steps = [
    inflected(BRACKETED_ENDING),
    articleFirst,
    withoutBrackets,
    (form: string) => form.split(/[;；]/).map(withoutRemark),
    swapped,
    byCommas,
    inflected(ENDING),
    bySlashes,
  ];
  const forms = steps.reduce((found, step) => [...new Set(found.flatMap(step).map(tidy))].slice(0, MOST_FORMS), [cell]);
  const spoken = forms.map(withoutRemark).filter((form) => /[\p{L}\p{N}]/u.test(form));
  const wholes = withoutBrackets(cell.replace(BRACKETED_ENDING, "$1")).map(tidy);
  return [...new Set([...spoken, ...wholes.flatMap((whole) => [withoutRemark(whole), whole]), cell])].filter(Boolean);
}

const withoutRemark = (form: string): string => form.replace(PART_OF_SPEECH, "");

const isArticle = (part: string): boolean => splitArticle(`${part} x`)[1] === "x";

/** "Hund (der)" is "der Hund". */
function articleFirst(form: string): string[] {
  const [, word, article = ""] = /^([^(]+) \(([^()]+)\)$/.exec(form) ?? [];
  return word && isArticle(article) ? [form, `${article} ${word}`.replace(/^l' /i, "l'")] : [form];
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
  const words = parts.filter((part) => !isArticle(part) && !/^([-–¨"]|(m|f|n|pl)$)/.test(part));
  if (words.length === 0) return parts;
  // "Haus, das, -er" is "das Haus".
  const article = words.length === 1 && parts.find(isArticle);
  return article ? [`${article} ${words[0]}`, ...words] : words;
}

/** "bon/ne" doubles its last letter. A stem of three letters takes few endings, or "out/in" would be one word. */
function takesEnding(stem: string, ending: string): boolean {
  if (/^[lnst]e$/.test(ending)) return stem.endsWith(ending.charAt(0));
  return stem.length > 3 || ending === "e" || (ending === "a" && stem.endsWith("o"));
}

const inflected =
  (pattern: RegExp) =>
  (form: string): string[] =>
    [(stem: string) => stem, otherForm].map((inflect) =>
      form.replace(pattern, (whole, stem: string, ending: string) =>
        takesEnding(stem, ending) ? inflect(stem, ending) : whole,
      ),
    );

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
