// Turns text into letters and digits that survive chat apps, email and forms, and back again.

import { deflateSync, strToU8 } from "fflate";
import { accept, refuse, type Result } from "../core/result";
import { fromBase32, toBase32 } from "./base32";
import { inflate } from "./inflating";

export const FIRST_PACKED_FORMAT = 3;

type Unpacked<T> = Result<T, "changed" | "too large">;

export const MOST_UNPACKED = 1_000_000;
const CHECKSUM_BYTES = 4;

/** FNV-1a, of 32 bits. It tells text that was cut or mistyped, and is no defence against forgery. */
const checksumOf = (bytes: Uint8Array): number =>
  bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;

export function pack(text: string): string {
  const deflated = deflateSync(strToU8(text), { level: 9 });
  const bytes = new Uint8Array(deflated.length + CHECKSUM_BYTES);
  bytes.set(deflated);
  new DataView(bytes.buffer).setUint32(deflated.length, checksumOf(deflated));
  return toBase32(bytes);
}

/** The first half of unpacking: the bytes, checked but still deflated. */
export function deflatedIn(packed: string): Unpacked<Uint8Array<ArrayBuffer>> {
  if (packed.length > 2 * MOST_UNPACKED) return refuse("too large");
  const bytes = fromBase32(packed.toUpperCase());
  if (!bytes || bytes.length < CHECKSUM_BYTES) return refuse("changed");
  const deflated = bytes.subarray(0, -CHECKSUM_BYTES);
  const checksum = new DataView(bytes.buffer).getUint32(deflated.length);
  return checksum === checksumOf(deflated) ? accept(deflated) : refuse("changed");
}

export function unpack(packed: string, most: number): Unpacked<string> {
  const deflated = deflatedIn(packed);
  return deflated.ok ? inflate(deflated.value, Math.min(most, MOST_UNPACKED)) : deflated;
}
