// The player's input, and its check for when it comes from another window.

import * as v from "valibot";

/** Turns answer the first four. The rest are for whatever hosts the game. */
const ACTIONS = ["quit", "give up", "yes", "no", "again", "other game", "close", "repair", "reload"] as const;
export type Action = (typeof ACTIONS)[number];

/** An input names the turn that it answers, so that a late or doubled one can be dropped. */
const inputSchema = v.union([
  v.object({ type: v.literal("guess"), turn: v.number(), text: v.string() }),
  v.object({ type: v.literal("act"), turn: v.number(), act: v.string() }),
  v.object({ type: v.literal("peek"), turn: v.number(), isHeld: v.boolean() }),
  v.object({ type: v.literal("press"), turn: v.number(), action: v.picklist(ACTIONS) }),
]);
export type PlayerInput = v.InferOutput<typeof inputSchema>;

export function readInput(json: string): PlayerInput | undefined {
  const input = v.safeParse(v.pipe(v.string(), v.parseJson(), inputSchema), json);
  return input.success ? input.output : undefined;
}
