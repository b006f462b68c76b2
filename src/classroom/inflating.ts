// Turns deflated bytes back into their text, unless that would be too long.

import { Inflate, strFromU8 } from "fflate";
import { accept, refuse, type Result } from "../core/result";

/** Deflate can grow a thousandfold, so small steps keep it from ever growing far past the limit. */
const STEP = 1000;

export function inflate(squeezed: Uint8Array, most: number): Result<string, "changed" | "too large"> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let at = 0; at < squeezed.length; at += STEP) {
    try {
      inflater.push(squeezed.subarray(at, at + STEP), at + STEP >= squeezed.length);
    } catch {
      return refuse("changed");
    }
    if (size > most) return refuse("too large");
  }
  const whole = new Uint8Array(size);
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return accept(strFromU8(whole));
}
