// The board's private names that more than its layout needs.

export const SPELLING = "Hunch_Spelling";
export const LIST = "Hunch_List";
export const PERCENT = "Hunch_WordPercent";
