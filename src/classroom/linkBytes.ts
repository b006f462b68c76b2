// Finds the deflated homework in an address. The page does this before it has fetched any game.

import { refuse, type Result } from "../core/result";
import { FORMAT_VERSION } from "../log/format";
import { deflatedIn, FIRST_PACKED_FORMAT } from "./packing";

export type InLink<T> = Result<T, "changed" | "too large" | "newer">;

const MOST_TRIED = 5;

/**
 * Undefined if the address has no homework after it. Some mail filters turn "#" into "%23", and apps add punctuation
 * or tracking text, which may have a "#" of its own.
 */
export function bytesInLink(address: string): InLink<Uint8Array<ArrayBuffer>> | undefined {
  const found = [...address.matchAll(/(?:\?#|%23|#(?=[a-z\d]))([a-z\d]?)([a-z\d]*)/gi)].slice(0, MOST_TRIED);
  const read = found.map(([, version, packed = ""]) => bytesIn(Number(version), packed));
  return read.find(({ ok }) => ok) ?? read[0];
}

function bytesIn(version: number, packed: string): InLink<Uint8Array<ArrayBuffer>> {
  const bytes = deflatedIn(packed);
  if (!bytes.ok) return bytes;
  if (version > FORMAT_VERSION) return refuse("newer");
  return version >= FIRST_PACKED_FORMAT ? bytes : refuse("changed");
}
