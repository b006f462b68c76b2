// Looks up articles, tags and endings in the tables of all the languages at once.

import { LANGUAGES, type Language } from "./languages";

const ALL = Object.values(LANGUAGES);

export const itemsOf = (list = ""): string[] => (list.match(/\S+/g) ?? []).map((item) => item.replace(/_/g, " "));

const gather = (listOf: (language: Language) => string | undefined): string[] => ALL.map(listOf).flatMap(itemsOf);

/** Gives each item of a table's keys its own row. */
function gatherTable(tableOf: (language: Language) => Record<string, string> | undefined): Map<string, string[]> {
  const rows = ALL.flatMap((language) => Object.entries(tableOf(language) ?? {}));
  return new Map(rows.flatMap(([keys, values]) => itemsOf(keys).map((key) => [key, itemsOf(values)] as const)));
}

/** A pattern for any of these items, the longest first. */
export function anyOf(items: Iterable<string>): string {
  const sorted = [...new Set(items)].sort((one, other) => other.length - one.length);
  return `(?:${sorted.join("|").replace(/\./g, "\\.")})`;
}

const ARTICLES = new Set(gather((language) => Object.values(language.articles ?? {}).join(" ")));
const SHORT_ARTICLES = gatherTable((language) => language.shortArticles);
const GENDER_TAGS = gatherTable((language) => language.genderTags);
const ENDINGS = gather((language) => language.endings);
const PRONOUNS = gather((language) => language.pronouns);

export const TAGS = new Set([...GENDER_TAGS.keys(), ...gather((language) => language.tags)]);
export const STAND_INS = gatherTable((language) => language.standIns);
export const YES_AND_NO = gather((language) => language.yesAndNo);

/** A slash between two words of one group swaps that word alone. */
export const SWAP_GROUPS = [
  [...ARTICLES, ...SHORT_ARTICLES.keys(), ...gather((language) => language.possessives)].filter(
    (word) => word !== "to",
  ),
  PRONOUNS,
  [...STAND_INS].flat(2),
];

/** The change that knows most about the word's end is tried first. */
const CHANGES = gather((language) => language.changes)
  .map((change) => change.split(">"))
  .map(([from = "", to = ""]) => ({ from, to }))
  .sort((one, other) => other.from.length - one.from.length);

const ARTICLE = new RegExp(`^${anyOf(ARTICLES)}(?: |(?<='))(?=[\\p{L}\\p{N}])`, "iu");

/** A form's article, with its space, and the rest. The English "I" is no Italian article. */
export function splitArticle(form: string): [article: string, rest: string] {
  const article = form.startsWith("I ") ? "" : (ARTICLE.exec(form)?.[0] ?? "");
  return [article, form.slice(article.length)];
}

export const isArticle = (text: string): boolean => text !== "I" && ARTICLES.has(text.toLowerCase());

/** "r" is "der". Any other text stays as it is. */
export const fullArticle = (text: string): string => SHORT_ARTICLES.get(text)?.[0] ?? text;

export const articleFits = (article: string, gender: string): boolean =>
  gather(({ articles = {} }) => (articles as Record<string, string>)[gender]).includes(article.trim().toLowerCase());

const tagsIn = (text: string): string[] => text.toLowerCase().match(/[^\s,./]+\.?/g) ?? [];

/** Whether the text is nothing but tags: "adj", "n. f.", "m/f". */
export function isTag(text: string): boolean {
  const tags = tagsIn(text);
  return tags.length > 0 && tags.every((tag) => TAGS.has(tag) || TAGS.has(tag.replace(".", "")));
}

/** The genders that some tags allow. "f. pl." is feminine and plural, and the n of "n. f." means a noun. */
export function gendersIn(text: string): string[] {
  const tags = tagsIn(text).map((tag) => tag.replace(".", ""));
  const all = tags.flatMap((tag) => GENDER_TAGS.get(tag) ?? []);
  const isNoun = tags[0] === "n" && (all.includes("m") || all.includes("f"));
  const singular = all.filter((gender) => !gender.endsWith("pl") && !(isNoun && gender === "n"));
  const isPlural = all.some((gender) => gender.endsWith("pl"));
  if (singular.length === 0) return all;
  return isPlural ? singular.map((gender) => `${gender}pl`) : singular;
}

/** "-er", "¨e", or one that needs no hyphen to be known. */
export const isEnding = (text: string): boolean =>
  /^(?:["=]?[-–]|[¨=])[¨\p{L}]*\.?$/u.test(text) || (ENDINGS.includes(text) && !PRONOUNS.includes(text));

const withoutMarks = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "");

/** The word's other form, if the ending fits it: "active" for actif and ve, and nothing for leave and go. */
export function otherForm(word: string, ending: string): string | undefined {
  if (TAGS.has(ending)) return undefined;
  const stem = word.toLowerCase();
  // "el/la" and "him/me" are two words each.
  if (ending.length > 1 && SWAP_GROUPS.some((group) => group.includes(stem) && group.includes(ending))) {
    return undefined;
  }
  const change = CHANGES.find(({ from, to }) => {
    const kept = stem.slice(0, stem.length - from.length);
    if (kept === "" || !stem.endsWith(from) || !(kept + to).endsWith(ending)) return false;
    // Short words take few endings, or "out/in" and "km/s" would each be one word.
    if (from === "" && ending !== "e" && stem.length < (ending === "s" ? 3 : 4)) return false;
    // The ending must show all that changes, and little more.
    const unwritten = (kept + to).slice(0, -ending.length);
    return ending.length <= to.length + 1 && withoutMarks(stem).startsWith(withoutMarks(unwritten));
  });
  return change && word.slice(0, word.length - change.from.length) + change.to;
}
