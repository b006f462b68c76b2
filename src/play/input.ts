// The player's input, and its check for when it comes from another window.

/** turns.ts handles the first four. The rest are for whatever hosts the game. */
const ACTIONS = ["quit", "give up", "yes", "no", "again", "other game", "close", "repair", "reload"] as const;
export type Action = (typeof ACTIONS)[number];

/** An input names the turn that it answers, so that a late or doubled one can be dropped. */
export type PlayerInput =
  | { readonly type: "guess"; readonly turn: number; readonly text: string }
  | { readonly type: "act"; readonly turn: number; readonly act: string }
  | { readonly type: "peek"; readonly turn: number; readonly isHeld: boolean }
  | { readonly type: "press"; readonly turn: number; readonly action: Action };

/** It has no schema, since the pane starts without the library for those. */
function isInput(value: unknown): value is PlayerInput {
  const { type, turn, text, act, isHeld, action } = (value ?? {}) as Record<string, unknown>;
  if (typeof turn !== "number") return false;
  if (type === "guess") return typeof text === "string";
  if (type === "act") return typeof act === "string";
  if (type === "peek") return typeof isHeld === "boolean";
  return type === "press" && ACTIONS.some((known) => known === action);
}

export function readInput(json: string): PlayerInput | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isInput(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
