// Turns text into letters and digits that survive chat apps, email and forms, and back again.

import { base32nopad } from "@scure/base";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { accept, refuse, type Result } from "../core/result";

export const FIRST_PACKED_FORMAT = 3;

const MOST_UNPACKED = 1_000_000;
/** Deflate can grow a thousandfold, so small steps keep it from ever growing far past the limit. */
const STEP = 1000;
const CHECKSUM_BYTES = 4;

/** FNV-1a, of 32 bits. It tells text that was cut or mistyped, and is no defence against forgery. */
const checksumOf = (bytes: Uint8Array): number =>
  bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;

export function pack(text: string): string {
  const squeezed = deflateSync(strToU8(text), { level: 9 });
  const bytes = new Uint8Array(squeezed.length + CHECKSUM_BYTES);
  bytes.set(squeezed);
  new DataView(bytes.buffer).setUint32(squeezed.length, checksumOf(squeezed));
  return base32nopad.encode(bytes);
}

export function unpack(packed: string, most = MOST_UNPACKED): Result<string, "changed" | "too large"> {
  if (packed.length > 2 * MOST_UNPACKED) return refuse("too large");
  try {
    const bytes = base32nopad.decode(packed.toUpperCase());
    const squeezed = bytes.subarray(0, -CHECKSUM_BYTES);
    const checksum = new DataView(bytes.buffer, bytes.byteOffset).getUint32(squeezed.length);
    return checksum === checksumOf(squeezed) ? inflate(squeezed, Math.min(most, MOST_UNPACKED)) : refuse("changed");
  } catch {
    return refuse("changed");
  }
}

function inflate(squeezed: Uint8Array, most: number): Result<string, "too large"> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let at = 0; at < squeezed.length; at += STEP) {
    inflater.push(squeezed.subarray(at, at + STEP), at + STEP >= squeezed.length);
    if (size > most) return refuse("too large");
  }
  const whole = new Uint8Array(size);
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return accept(strFromU8(whole));
}
