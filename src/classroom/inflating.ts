// Turns deflated bytes back into their text, unless that would be too long.

import { Inflate, inflateSync, strFromU8 } from "fflate";
import { accept, refuse, type Result } from "../core/result";

/** Deflate can grow a thousandfold, so small steps keep it from ever growing far past the limit. */
const STEP = 1000;

/** Left to itself, the library takes 128 KB for each text, which is most of the cost of reading a short one. */
const scratchBuffer = new Uint8Array(16_384);

/** Undefined if it does not fit that buffer, or cannot be inflated. */
function inflateShort(deflated: Uint8Array): Uint8Array | undefined {
  if (deflated.length > STEP) return undefined;
  try {
    const bytes = inflateSync(deflated, { out: scratchBuffer });
    return bytes.length < scratchBuffer.length ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export function inflate(deflated: Uint8Array, most: number): Result<string, "changed" | "too large"> {
  const short = inflateShort(deflated);
  if (short && short.length <= most) return accept(strFromU8(short));

  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let at = 0; at < deflated.length; at += STEP) {
    try {
      inflater.push(deflated.subarray(at, at + STEP), at + STEP >= deflated.length);
    } catch {
      return refuse("changed");
    }
    if (size > most) return refuse("too large");
  }
  const whole = new Uint8Array(size);
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return accept(strFromU8(whole));
}
