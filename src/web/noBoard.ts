// The page has no sheets, so its build takes this in place of each game's board and design.

export const board = {};
export const design = undefined;
