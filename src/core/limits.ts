// The sizes past which Hunch refuses.

export const LIMITS = {
  /** Low and High lie within plus or minus this. */
  number: 1_000_000_000,
  guesses: 1_000,
  rounds: 100,
  players: 100,
  /** Characters in a name, a word or a guess. */
  text: 100,
  clue: 500,
  bankWords: 10_000,
  listBytes: 5 * 1024 * 1024,
  logRows: 100_000,
} as const;

/** What an answer in a form can hold, in characters. */
export const LONGEST_PASTED = 4000;
