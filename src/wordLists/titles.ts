// Knows the titles that people give to a list's columns.

import { fold } from "../core/text";

/** The titles that each kind of column goes by. A header's "question" and "answer" may be either way round. */
const TITLES = {
  word: /^(vocab(ulary)?( words?| terms?)?|(key ?|spelling |target |new |head)?(words?|terms?)|front|expression|phrase|lemma|kanji|hanzi|wort|vokabel|begriff|mots?|palabras?|parola|woord|слово|単語)$/,
  hint: /^(hints?|clues?|definitions?|def|meanings?|descriptions?|explanations?|translations?|gloss|back|hinweis|bedeutung|übersetzung|indice|définition|traduction|pista|definición|significado|traducción|vertaling|перевод|意味)$/,
  synonym: /^(synonyms?|synonymes?|syn|similar( words?)?|sinónimos?)$/,
  antonym: /^(antonyms?|antonymes?|ant|opposites?|gegenteil|contraire|antónimos?)$/,
  question: /^(questions?|answers?|prompt)$/,
  unused:
    /^(id|no|nr|num(ber)?|index|rank|frequency|(week|lesson|unit|chapter|day|page|list|set|deck|level|topic|category|tag|note|comment|sentence|source|example)s?( [a-z]+)?|pos|parts? of speech|(word )?(type|class)|gender|plural|reading|pronunciation|phonetics?|ipa|pinyin|romaji|kana|date|used|audio|image)$/,
} as const;

export type TitleKind = keyof typeof TITLES | "language";

const LANGUAGES =
  "ar bg ca cs cy da de el en es et eu fa fi fr ga gd he hi hr hu hy id is it ja ka ko la lt lv mi ms nl no pl pt ro ru sk sl sq sr sv sw ta th tl tr uk ur vi zh".split(
    " ",
  );

/** Each language's name in itself, and in the languages that schools most often teach in. */
const languages = new Map(
  LANGUAGES.flatMap((code) =>
    [code, "en", "fr", "de", "es", "it", "nl", "pt", "ru"].map(
      (locale) => [fold(new Intl.DisplayNames([locale], { type: "language" }).of(code) ?? ""), code] as const,
    ),
  ),
);

export const languageOf = (name: string): string | undefined => languages.get(fold(name));

/** "Word (English):" and "hint_text" are read down to their first part, and "French word" by its language. */
export function kindOfTitle(cell: string): TitleKind | undefined {
  if (cell.length > 60) return undefined;
  if (cell.trim() === "#") return "unused";
  const title = fold(cell.replace(/[(:*#./].*$/s, "").replace(/[_-]/g, " "));
  // "Meaning in English" is "English meaning".
  const [first = "", ...rest] = title
    .replace(/^(.*?) ?\b(?:in|en|auf) (\S+)$/, (whole, what: string, name: string) =>
      languages.has(name) ? `${name} ${what}`.trim() : whole,
    )
    .split(" ");
  const kindOf = (text: string) =>
    (Object.keys(TITLES) as (keyof typeof TITLES)[]).find((kind) => TITLES[kind].test(text));
  if (!languages.has(first)) return kindOf(title);
  const kind = kindOf(rest.join(" "));
  return rest.length === 0 || kind === "word" ? "language" : kind;
}
