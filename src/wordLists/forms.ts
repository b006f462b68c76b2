// What a word's cell accepts. Teachers write "fatigué(e)", "le/la professeur" and "sofa, couch" for people to read.
// Each step below reads one kind of notation, and turns a form into all that it stands for.

import { tidy } from "../core/text";
import type { Entry } from "./bank";
import { anyOf, fullArticle, gendersIn, isArticle, isEnding, isTag, otherForm, splitArticle } from "./grammar";
import { STAND_INS, SWAP_GROUPS, TAGS, YES_AND_NO } from "./grammar";

/** In order, each with the marks that call for it. */
const STEPS: [RegExp, (form: string) => string[]][] = [
  [/[ぁ-ヿ]\)/, byReadings],
  [/[(/,.·•*:-]/, byEndings],
  [/\(/, byBrackets],
  [/;/, (form) => form.split(";")],
  [/\//, bySwaps],
  [/ /, byStandIns],
  [/,/, byCommas],
  [/\//, bySlashes],
];

/** No cell of 100 characters that a person wrote has more. */
const MOST_FORMS = 64;

const STAND_IN = new RegExp(`(?<=^| )(${anyOf(STAND_INS.keys())})\\.?(?=$|[ ,/])`);
const BRACKET = /\(([^()]*)\)/;

/** Not the tags that could end a sentence: "I like to sing." */
const ABBREVIATIONS = [...TAGS].filter((tag) => tag.length <= 6 && !tag.endsWith("."));

/** Tags and endings after a word: "abate v.", "maison f", "warten auf + Akk.". A long tag needs its dot: "proper noun". */
const NOTE = `(?:${anyOf(ABBREVIATIONS)}\\.|${anyOf(ABBREVIATIONS.filter((tag) => tag.length <= 3))}|[-¨]+\\p{L}{1,5})`;
const LAST_NOTES = new RegExp(`(?<![\\d ,/])(?: \\+ ?|[ ,/]* )${NOTE}(?:[ ,/]*(?<!\\p{L})${NOTE})*$`, "u");

/** Most cells are plain words, and a list may have 10,000. */
const isPlain = (cell: string): boolean =>
  !/[/／;；؛,、，،([{<（［｛【〔〈《.·•*:]|^[res] /.test(cell) &&
  !(cell.includes(" ") && (STAND_IN.test(cell) || LAST_NOTES.test(cell)));

const tidyCell = (text: string): string => tidy(text.replace(/[‘’ʼ]/g, "'"));

/** Brackets of any shape, and wide marks, are read as the ordinary ones. */
const withPlainMarks = (cell: string): string =>
  cell
    .replace(/[[{<（［｛【〔〈《]/g, "(")
    .replace(/[\]}>）］｝】〕〉》]/g, ")")
    .replace(/[／；，]/g, (mark) => mark.normalize("NFKC"))
    .replace(/[、،]/g, ",")
    .replace(/؛/g, ";");

/** Every form that counts as this word, the plainest first and the whole cell last. */
export function formsOf(word: string): string[] {
  const cell = tidyCell(word);
  if (isPlain(cell)) return [cell];
  const text = withPlainMarks(cell.normalize("NFC"));
  let forms = [text];
  for (const [marks, step] of STEPS) {
    if (forms.some((form) => marks.test(form))) forms = [...new Set(expandEach(forms, step).map(tidy))];
  }
  const parts = withSharedTo(wordsAmong(forms.map(withoutNotes))).flatMap(withFullArticle);
  const whole = tidy(text.replace(/ ?\([^()]*\)(?=[ ,;]|$)|\([^()]*\)/g, ""));
  const wholes = parts.includes(whole) ? [] : [withoutNotes(whole), whole].filter(isWord);
  const others = [...parts, ...wholes].filter((form) => form !== cell && form !== text);
  return [...new Set(others), cell];
}

/** The forms in force: those that the teacher listed, or else the cell's own. The whole cell is last. */
export function acceptedBy({ word, accepts = "" }: Pick<Entry, "word" | "accepts">): string[] {
  if (accepts === "") return formsOf(word);
  const cell = tidyCell(word);
  const listed = accepts.split(/[;；]/).map(tidyCell);
  return [...new Set(listed.filter((form) => form !== "" && form !== cell)), cell];
}

/** The genders that the cell's tags allow, or nothing if it has no tag. */
export function gendersOf(word: string): string[] | undefined {
  const parts = withPlainMarks(word)
    .split(/[(),;]/)
    .map(tidy);
  const tags = parts.flatMap((part) => (isTag(part) ? part : (part.match(LAST_NOTES) ?? [])));
  return tags.length > 0 ? gendersIn(tags.join(" ")) : undefined;
}

const hasLetters = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** "to" is a word of its own in "to/towards". */
const isWord = (text: string): boolean =>
  hasLetters(text) && !isEnding(text) && !isTag(text) && (text === "to" || !isArticle(text));

/** An ending, a tag or an article is an answer only in a cell that has nothing else. */
const wordsAmong = (parts: string[]): string[] => parts.filter(parts.some(isWord) ? isWord : hasLetters);

const withoutNotes = (form: string): string =>
  form.includes(" ") && !form.startsWith("-") ? form.replace(LAST_NOTES, "") : form;

/** "r Baum" is "der Baum". */
const withFullArticle = (form: string): string[] => [form.replace(/^.(?= \p{Lu})/u, fullArticle), form];

/** The word with its article before it, if that is one and the word has none. */
function withArticle(word: string, note: string): string[] {
  const article = fullArticle(note);
  if (!isArticle(article) || splitArticle(word)[0] !== "" || !isWord(word)) return [];
  return [article.endsWith("'") ? article + word : `${article} ${word}`];
}

/** 猫(ねこ) is also ねこ, and 食(た)べる is たべる. */
function byReadings(form: string): string[] {
  const [, word = "", reading = ""] = /^([^()]+)\(([ぁ-ヿ /,]+)\)$/.exec(form) ?? [];
  if (isEnding(reading) && word.trim().length > 1) return [form];
  if (/\p{Script=Han}/u.test(word)) return [form, reading];
  return [form, form.replace(/\p{Script=Han}+\(([ぁ-ヿ]+)\)/gu, "$1")];
}

/** What may be an ending follows a mark or a spaced hyphen, or is in brackets. */
const ENDING = / ?\(-?\p{L}+\)|(?: ?[/,] ?-?|[.·•*:]-?| -)\p{L}+(?![\p{L}'-])/gu;
const WITH_ENDINGS = new RegExp(`(?<!\\p{L})(\\p{L}{2,})((?:${ENDING.source})+)`, "gu");

/** A word and the forms that its endings make, and the text after the last ending that fits. */
function inflect(word: string, endings: string): [forms: string[], rest: string] {
  const forms = [word];
  let rest = endings;
  for (const written of endings.match(ENDING) ?? []) {
    const ending = written.replace(/\P{L}/gu, "").toLowerCase();
    // In "Hund, -e" and "Katze (e)" the e is a noun's plural or its article.
    const isNote = /^\p{Lu}/u.test(word) && /[ ,]/.test(written) && isEnding(ending);
    const made = forms.flatMap((form) => otherForm(form, ending) ?? []);
    if (isNote || made.length === 0 || forms.length > MOST_FORMS) break;
    forms.push(...made);
    rest = rest.slice(written.length);
  }
  return [forms, rest];
}

/** "actif/ve", "venu·e", "allé(e)(s)". The words of a phrase agree, so each takes its first form, then its second. */
function byEndings(form: string): string[] {
  // In "o aluno/a aluna" the a is an article.
  const halves = form.split("/").map(tidy);
  const isPair = halves.length === 2 && halves.every((half) => /^\S+ \S+$/.test(half) && splitArticle(half)[0] !== "");
  if (isPair) return [form];
  let most = 1;
  const choose = (text: string, place: number): string =>
    text.replace(WITH_ENDINGS, (whole: string, word: string, endings: string, at: number) => {
      const [forms, rest] = inflect(word, endings);
      // In "perro, a dog" the a is the next word's article.
      const opensPhrase =
        /^ \p{L}/u.test(text.slice(at + whole.length)) && endings.startsWith(", ") && !endings.includes("-");
      if (opensPhrase) return whole;
      most = Math.max(most, forms.length);
      return forms[Math.min(place, forms.length - 1)] + choose(rest, place);
    });
  const first = choose(form, 0);
  return [first, ...Array.from({ length: most - 1 }, (_, place) => choose(form, place + 1))];
}

/** Brackets are optional, and one that holds an article gives the word its article: "Hund (der)". */
function byBrackets(form: string): string[] {
  const found = BRACKET.exec(form);
  if (!found) return [form];
  const [before, after] = [form.slice(0, found.index), form.slice(found.index + found[0].length)];
  const inner = tidy(found[1]);
  const standsApart = /(^| )$/.test(before) && /^([ ,;]|$)/.test(after);
  const isNote = isTag(inner) || (isEnding(inner) && !isArticle(inner));
  // A remark, such as "(n.; informal)", is not said aloud.
  const isRemark = /[,;]/.test(inner) || (standsApart && isNote);
  const neighbour = tidy(before.replace(/.*[,;/]/, "") + after.replace(/[,;/].*/, "")).replace(/ ?\(.*?\)/g, "");
  const isSaid = !isRemark && isWord(neighbour) && neighbour !== "to";
  const choices = isSaid ? inner.split("/").map((choice) => choice.replace(/^-/, "")) : [];
  const articles =
    standsApart && !isTag(inner) ? inner.split(/ ?[,/] ?/).flatMap((note) => withArticle(tidy(before), note)) : [];
  const kept = ["", ...choices].map((choice) => before + choice + after);
  const named = articles.map((start) => start + after);
  // "listen (to)" is more likely "listen to" than "to listen".
  const forms = inner === "to" ? [...kept, ...named] : [...named, ...kept];
  return expandEach(forms, byBrackets);
}

/** Stops early, as a cell full of brackets or stand-ins would have millions of forms. */
function expandEach(forms: readonly string[], step: (form: string) => string[]): string[] {
  const found: string[] = [];
  for (const form of forms) if (found.length < MOST_FORMS) found.push(...step(form));
  return found.slice(0, MOST_FORMS);
}

/** "to shout, yell" is also "to yell". */
function withSharedTo(parts: string[]): string[] {
  const isVerb = parts[0]?.startsWith("to ");
  return isVerb ? parts.flatMap((part) => [part, ...withArticle(part, "to")]) : parts;
}

const SWAPS = SWAP_GROUPS.map((group) => `${anyOf(group)}\\.?`).map((word) => `${word}(?: ?/ ?${word})+`);
const SWAP = new RegExp(`(?<=^| )(?:${SWAPS.join("|")})(?=$|[ ,]|(?<=')\\p{L})`, "iu");

/** "le/la professeur" and "rely on sb/sth" swap one word. */
function bySwaps(form: string): string[] {
  const found = SWAP.exec(form);
  if (!found || /^[A-Z]\/[A-Z]$/.test(found[0]) || form === "i/o") return [form];
  const [before, after] = [form.slice(0, found.index), form.slice(found.index + found[0].length)];
  const choices = found[0].split("/").map(tidy);
  // In "I like it/I love it" the phrase starts again.
  if (before.startsWith(`${choices[1]} `) && after !== "") return [form];
  const gap = (choice: string) => (choice.endsWith("'") ? "" : " ");
  return bySwaps(after.trim())
    .slice(0, MOST_FORMS)
    .flatMap((rest) => choices.map((choice) => before + choice + gap(choice) + rest));
}

/** "rely on sb" is also "rely on" and "rely on somebody". */
function byStandIns(form: string): string[] {
  const found = STAND_IN.exec(form);
  if (!found) return [form];
  const [before, after] = [form.slice(0, found.index), form.slice(found.index + found[0].length)];
  const short = found[1] ?? "";
  const choices = ["", short, ...(STAND_INS.get(short) ?? [])];
  return byStandIns(after)
    .slice(0, MOST_FORMS)
    .flatMap((rest) => choices.map((choice) => before + choice + rest));
}

/** "sofa, couch" is two words, and "Haus, das, -er" is one with its notes. A sentence or a reply is not split. */
function byCommas(form: string): string[] {
  const parts = form
    .split(/(?<!\d),|,(?!\d)/)
    .map(tidy)
    .map(withoutNotes);
  const [first = "", ...others] = parts;
  const isSentence = parts.some((part) => isWord(part) && (/[.?!。？！]/.test(part) || part.split(" ").length > 3));
  if (isSentence || YES_AND_NO.includes(first.toLowerCase())) return [form];
  if (!isWord(first)) return parts;
  // A number after a word is its conjugation: "rego, regere, 3".
  const isNote = (part: string) => part === "to" || fullArticle(part) !== part || /^(\d|er)$/.test(part);
  const words = others.filter((part) => !isNote(part) || !/\p{L}/u.test(first));
  const [named] = others.flatMap((note) => withArticle(first, note));
  return [...(named ? [named] : []), first, ...words];
}

/** A slash beside a number or one Latin letter is part of the word: I/O, 1/2, km/h. */
const BOUND_SLASH = /(?:\d|(?:^|[^\p{L}\p{M}'])[a-z])\/|\/(?:\d|[a-z](?:$|[^\p{L}\p{M}' ]))|\d \/ \d/iu;

/** Each part, and the longer with a shorter swapped in at the slash: "hacer/sacar cola" is also "hacer cola". */
function bySlashes(form: string): string[] {
  const all = form.split("/").map(tidy);
  if (BOUND_SLASH.test(form) || all.includes("")) return [form];
  const parts = wordsAmong(all.map(withoutNotes));
  const wordLists = parts.map((part) => part.split(" "));
  const [first = [], last = []] = [wordLists[0], wordLists[parts.length - 1]];
  const swapped = wordLists.flatMap((words) => [
    [...first.slice(0, -words.length), ...words].join(" "),
    [...words, ...last.slice(words.length)].join(" "),
  ]);
  return [...parts, ...swapped];
}
