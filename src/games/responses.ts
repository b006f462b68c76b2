// Responses that more than one game gives. The log holds them as they stand, so they never change.

export const CORRECT = "Correct!";
export const WRONG = "Wrong";
