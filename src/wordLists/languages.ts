// What the marker knows of each language. Every list has spaces between its items, and _ for a space within one.
// A word list does not say its language, so all of these apply to every word.

/** Masculine, feminine and neuter, and their plurals. "v" is a verb, whose "to" behaves as an article does. */
export type Gender = "m" | "f" | "n" | "mpl" | "fpl" | "npl" | "v";

export interface Language {
  /** "any" holds those that show no gender. */
  readonly articles?: Partial<Record<Gender | "any", string>>;
  readonly shortArticles?: Record<string, string>;
  /** Tags that give a gender, with the genders that each allows. */
  readonly genderTags?: Record<string, string>;
  /** Any tag may have a dot. One that is listed with a dot is an ordinary word without it. */
  readonly tags?: string;
  /** How a word's end changes in its other form: "if>ive" makes active of actif, and ">e" adds an e. */
  readonly changes?: string;
  /** Endings that are noted beside a word, and are no words themselves. */
  readonly endings?: string;
  readonly pronouns?: string;
  readonly possessives?: string;
  /** Abbreviations, and what they stand for. */
  readonly standIns?: Record<string, string>;
  readonly yesAndNo?: string;
}

export const LANGUAGES: Record<string, Language> = {
  English: {
    // The tag "n" means a noun as often as a neuter.
    articles: { n: "the a an", npl: "the", v: "to" },
    genderTags: {
      "m masc masculine": "m",
      "f fem feminine": "f",
      "n nt neut neuter noun": "n",
      mf: "m f",
      "pl plur plural npl": "mpl fpl npl",
      "v vb vt vi verb": "v",
    },
    tags: "adj adv prep conj pron interj adjective adverb sg sing. art. irreg tr intr refl inf fam. fig. coll acc dat gen.",
    changes: ">s >es y>ies",
    pronouns: "i you he she it we they me him her us them",
    possessives: "my your his her its our their one's",
    standIns: { "sb s.o s.b smb": "somebody someone", "sth s.th smth": "something", "sb's": "somebody's someone's" },
    yesAndNo: "yes no",
  },
  French: {
    articles: { m: "le l' un du de_l'", f: "la l' une de_la de_l'", mpl: "les des", fpl: "les des", any: "d'" },
    genderTags: { "nm masculin": "m", "nf féminin": "f", nmf: "m f", "mpl nmpl": "mpl", "fpl nfpl": "fpl" },
    tags: "inv",
    changes: `>e ant>ante ain>aine ais>aise ois>oise if>ive f>ve eux>euse x>se eur>euse eur>rice teur>trice eur>eure
      er>ère ier>ière et>ète et>ette ot>otte at>atte en>enne ien>ienne on>onne an>anne el>elle il>ille ul>ulle s>sse e>esse
      c>che ec>èche c>que rec>recque g>gue eau>elle ou>olle ieux>ieille oux>ouce ux>usse ais>aîche ori>orite in>igne
      al>ale al>aux ail>aux u>ux`,
    pronouns: "je tu il elle on nous vous ils elles moi toi lui eux te se",
    possessives: "mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs ce cet cette ces",
    standIns: { "qn qqn qq'un": "quelqu'un", "qch qqch qc": "quelque_chose" },
    yesAndNo: "oui non si",
  },
  Spanish: {
    articles: { m: "el un", f: "la una", mpl: "los unos", fpl: "las unas" },
    genderTags: { masculino: "m", "femenino feminino": "f" },
    changes: `o>a a>o o>os o>as os>as as>os es>as r>ra or>ora l>la z>za n>na és>esa án>ana ón>ona ín>ina fe>fa nte>nta
      or>riz tor>triz`,
    pronouns: "yo tú él ella usted nosotros nosotras vosotros vosotras ellos ellas ustedes",
    possessives: "mi mis tu tus su sus",
    standIns: { algn: "alguien" },
    yesAndNo: "sí no",
  },
  Portuguese: {
    articles: { m: "o um", f: "a uma", mpl: "os uns", fpl: "as umas" },
    changes: "ês>esa ão>ã ão>ona ão>oa ão>ões ão>ães eu>eia",
    pronouns: "eu ele ela você nós eles elas",
    possessives: "meu minha teu tua seu sua",
    yesAndNo: "sim não",
  },
  Italian: {
    articles: { m: "il lo l' un uno", f: "la l' una un'", mpl: "i gli dei degli", fpl: "le delle" },
    changes: "o>i a>e e>i co>chi ca>che go>ghi ga>ghe ore>rice tore>trice e>essa zzi>zze tti>tte",
    pronouns: "io lui lei noi voi loro",
    possessives: "mio mia tuo tua suo sua",
    standIns: { "qlcu qcn": "qualcuno", "qlco qlcs qcs": "qualcosa" },
    yesAndNo: "sì no",
  },
  German: {
    articles: { m: "der ein", f: "die eine", n: "das ein", mpl: "die", fpl: "die", npl: "die", any: "den dem einen" },
    shortArticles: { r: "der", e: "die", s: "das" },
    tags: "akk Akk Dat Pl nom.",
    changes: ">in >innen ege>egin ose>osin de>din e>er",
    endings: "e en er n nen s",
    pronouns: "ich du er sie es wir ihr mich dich mir dir ihn ihm",
    possessives: "mein meine dein deine sein seine ihr ihre unser unsere",
    standIns: { "jd jmd": "jemand", "jdn jmdn": "jemanden", "jdm jmdm": "jemandem", etw: "etwas" },
    yesAndNo: "ja nein doch",
  },
  Dutch: {
    articles: { m: "de een", f: "de een", n: "het 't een", mpl: "de", fpl: "de", npl: "de" },
    pronouns: "ik jij hij zij wij",
    possessives: "mijn jouw zijn haar",
    standIns: { iem: "iemand" },
    yesAndNo: "ja nee",
  },
  Greek: {
    articles: { m: "ο ένας", f: "η μια μία", n: "το ένα", mpl: "οι", fpl: "οι", npl: "τα" },
    changes: "ός>ή ός>ό ός>ιά ος>η ος>α ος>ο ής>ήτρια",
    yesAndNo: "ναι όχι",
  },
  Scandinavian: {
    articles: { m: "en", f: "en ei", n: "et ett", v: "att å", any: "det" },
    pronouns: "han hon hun",
    possessives: "min mitt din ditt",
    yesAndNo: "ja jo nej nei",
  },
  Latin: {
    tags: "abl indecl",
    changes: "us>a us>um er>ra er>rum er>era er>erum",
    endings: "ae ii ei um arum orum onis oris",
  },
  Russian: { changes: "ый>ая ый>ое ий>ая ой>ая", yesAndNo: "да нет" },
  Japanese: { endings: "な の に を と する", yesAndNo: "はい いいえ" },
  Persian: { yesAndNo: "بله نه" },
};

/** A clue that has the word with one of these after it gives the word away. The first few count for short words too. */
export const CLUE_ENDINGS = { always: "s es ing", longWords: "d ed r er est ly y e n en x a o" };
