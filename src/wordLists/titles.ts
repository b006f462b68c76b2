// Knows the titles that people give to a list's columns.

import { fold } from "../core/text";

/** The titles that each kind of column goes by, with commas between. Case, accents and a final "s" do not matter. */
const TITLES = {
  word: `word, term, vocab, vocabulary, vocab word, vocab term, vocabulary word, vocabulary term, keyword, key word,
    key term, spelling word, target word, new word, headword, front, expression, phrase, idiom, lemma, kanji, hanzi,
    wort, wörter, vokabel, vokabeln, begriff, mot, terme, vocabulaire, palabra, término, vocabulario, parola, palavra,
    woord, slovo, słowo, kelime, λέξη, слово, 単語, 单词, 단어`,
  hint: `hint, clue, definition, def, meaning, description, explanation, translation, gloss, back, hinweis, bedeutung,
    übersetzung, erklärung, indice, traduction, signification, pista, definición, significado, traducción, definizione,
    significato, traduzione, definição, tradução, vertaling, betekenis, překlad, význam, tłumaczenie, anlam, μετάφραση,
    перевод, значение, 意味, 意思, 뜻`,
  synonym: "synonym, synonyme, syn, similar, similar word, sinónimo, synoniem",
  antonym: "antonym, antonyme, ant, opposite, gegenteil, contraire, antónimo, contrario",
  accepts: "accepts, also accept",
  // These may be either way round.
  question: "question, answer, prompt, frage, antwort, réponse, pregunta, respuesta",
  // These show that a row is a header, but not which column has the words.
  subject: `country, capital, capital city, state, city, element, symbol, abbreviation, acronym, animal, concept,
    infinitive, past tense, past simple, singular, foreign, native, original, target, key, value`,
  unused: `id, no, nr, num, number, index, rank, frequency, pos, part of speech, parts of speech, type, class, word type,
    word class, gender, article, plural, reading, pronunciation, phonetic, ipa, pinyin, romaji, kana, date, used, audio,
    image, wortart, beispiel, exemple, ejemplo, esempio, thema, thème, tema, niveau, nivel`,
} as const;

/** What a course is cut into. Such a word titles a column that is not used, and with a number it is a heading. */
export const COURSE_PARTS = `unit week lesson chapter module list unité semaine leçon chapitre unidad semana lección
  capítulo einheit woche lektion kapitel unità lezione`.split(/\s+/);

/** These title a column that is not used, also with another word after them, as in "Example sentence". */
const ASIDES = [
  ...COURSE_PARTS,
  ..."day page set deck level topic category tag note comment sentence source example".split(" "),
];

const keyOfTitle = (text: string): string =>
  fold(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");

const withPlural = (title: string): string[] => [keyOfTitle(title), `${keyOfTitle(title)}s`];

const asides = new Set(ASIDES.flatMap(withPlural));

const kinds = new Map(
  (Object.keys(TITLES) as (keyof typeof TITLES)[]).flatMap((kind) =>
    TITLES[kind]
      .split(",")
      .flatMap(withPlural)
      .map((title) => [title, kind] as const),
  ),
);

export type TitleKind = keyof typeof TITLES | "language";

const LANGUAGES =
  "ar bg ca cs cy da de el en es et eu fa fi fr ga gd he hi hr hu hy id is it ja ka ko la lt lv mi ms nl no pl pt ro ru sk sl sq sr sv sw ta th tl tr uk ur vi zh".split(
    " ",
  );

/** What speakers of `locale` call some languages, each beside its code. */
function languageNames(locale: string, codes: readonly string[]) {
  const names = new Intl.DisplayNames([locale], { type: "language" });
  return codes.map((code) => [keyOfTitle(names.of(code) ?? ""), code] as const);
}

/** Each language's name in itself, and in the languages that schools most often teach in. */
const languages = new Map([
  ...LANGUAGES.flatMap((code) => languageNames(code, [code])),
  ...["en", "fr", "de", "es", "it", "nl", "pt", "ru"].flatMap((locale) => languageNames(locale, LANGUAGES)),
]);

/** Other codes, such as "it" and "no", are too often words. */
const CODES = ["en", "fr", "de", "es", "nl", "pt", "ru", "ja", "zh"];

export const languageOf = (name: string): string | undefined => languages.get(keyOfTitle(name));

function kindOf(title: string): TitleKind | undefined {
  const [first = "", ...rest] = title.split(" ");
  const isAside = asides.has(first) && /^[a-z]*$/.test(rest.join(" "));
  return kinds.get(title) ?? (isAside ? "unused" : undefined);
}

/** "Word (English):" and "hint_text" are read down to their first part, and "French word" by its language. */
export function kindOfTitle(cell: string): TitleKind | undefined {
  if (cell.length > 60) return undefined;
  if (cell.trim() === "#") return "unused";
  const title = keyOfTitle(cell.replace(/[(:*#./].*$/s, "").replace(/[_-]/g, " "));
  if (CODES.includes(title)) return "language";
  // "Meaning in English" is "English meaning".
  const [first = "", ...rest] = title
    .replace(/^(.*?) ?\b(?:in|en|auf) (\S+)$/, (whole, what: string, name: string) =>
      languages.has(name) ? `${name} ${what}`.trim() : whole,
    )
    .split(" ");
  if (!languages.has(first)) return kindOf(title);
  const kind = kindOf(rest.join(" "));
  return rest.length === 0 || kind === "word" ? "language" : kind;
}
