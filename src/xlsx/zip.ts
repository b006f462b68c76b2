// Lists the files in a zip, which is what a workbook is too, and unpacks any one of them a piece at a time.
// fflate's own listing does not say where a file lies, so it would be walked again for each file that is read.

import { Inflate, inflateSync, strFromU8 } from "fflate";
import { numberText } from "../core/text";
import { TooLarge } from "./tooLarge";

export interface ZipEntry {
  readonly name: string;
  /** The unpacked size that the zip claims. Unpacking fails if that is untrue. */
  readonly size: number;
  readonly hasPassword: boolean;
  readonly method: "stored" | "deflated" | "other";
  readonly packed: Uint8Array;
}

export const MOST_ENTRIES = 20_000;
const LONGEST_NAME = 1000;

/** A piece can unpack to about a thousand times its size. */
const PIECE = 4096;
const SMALL_ENTRY = 100_000;

// These numbers, and the offsets below, are from section 4.3 of the zip specification (PKWARE's APPNOTE.TXT).
const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const FLAGS = { password: 0x1, utf8: 0x800 };
const METHODS: Partial<Record<number, ZipEntry["method"]>> = { 0: "stored", 8: "deflated" };
const LONGEST_COMMENT = 0xffff;
const ZIP64_FIELD = 1;
const SEE_ZIP64_FIELD = 0xffffffff;

/** Each throws if it is asked for a number past the end. */
function numbersIn(bytes: Uint8Array) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  return { u16, u32, u64: (at: number) => u32(at) + u32(at + 4) * 2 ** 32 };
}

function findDirectory(bytes: Uint8Array): { start: number; count: number } {
  const { u16, u32, u64 } = numbersIn(bytes);
  const last = bytes.length - 22;
  let end = last;
  while (u32(end) !== SIGNATURES.end) {
    if (last - --end > LONGEST_COMMENT) throw new Error("The zip has no directory.");
  }
  if (end < 20 || u32(end - 20) !== SIGNATURES.zip64Locator) return { start: u32(end + 16), count: u16(end + 10) };
  const zip64End = u64(end - 12);
  return { start: u64(zip64End + 48), count: u64(zip64End + 32) };
}

/** In zip64, a number that is marked as too large is among the entry's extra fields. The function gives each in turn. */
function zip64Numbers(fields: Uint8Array): (number: number) => number {
  let taken = 0;
  return (number) => {
    if (number !== SEE_ZIP64_FIELD) return number;
    const { u16, u64 } = numbersIn(fields);
    let field = 0;
    while (u16(field) !== ZIP64_FIELD) field += 4 + u16(field + 2);
    return u64(field + 4 + 8 * taken++);
  };
}

/** Throws if the zip is damaged. Several entries may have the same name. */
export function entriesIn(bytes: Uint8Array): ZipEntry[] {
  const { u16, u32 } = numbersIn(bytes);
  const { start, count } = findDirectory(bytes);
  if (count > MOST_ENTRIES) throw new TooLarge(`it holds over ${numberText(MOST_ENTRIES)} files`);
  const entries: ZipEntry[] = [];
  let at = start;
  while (entries.length < count) {
    const flags = u16(at + 8);
    const nameLength = u16(at + 28);
    if (u32(at) !== SIGNATURES.entry || nameLength > LONGEST_NAME) throw new Error("The zip's directory is damaged.");
    const nameEnd = at + 46 + nameLength;
    const fieldsEnd = nameEnd + u16(at + 30);
    const inFull = zip64Numbers(bytes.subarray(nameEnd, fieldsEnd));
    const size = inFull(u32(at + 24));
    const packedSize = inFull(u32(at + 20));
    const header = inFull(u32(at + 42));
    const data = header + 30 + u16(header + 26) + u16(header + 28);
    entries.push({
      name: strFromU8(bytes.subarray(at + 46, nameEnd), (flags & FLAGS.utf8) === 0),
      size,
      hasPassword: (flags & FLAGS.password) !== 0,
      method: METHODS[u16(at + 10)] ?? "other",
      packed: bytes.subarray(data, data + packedSize),
    });
    at = fieldsEnd + u16(at + 32);
  }
  return entries;
}

function* inflatedPieces({ size, packed }: ZipEntry): Generator<Uint8Array> {
  // Most entries are small, and an inflater's buffers would cost more than their unpacking.
  // One byte more than the entry claims is room enough to notice that it is larger.
  if (Math.max(size, packed.length) <= SMALL_ENTRY) {
    yield inflateSync(packed, { out: new Uint8Array(size + 1) });
    return;
  }
  const ready: Uint8Array[] = [];
  const inflater = new Inflate((piece) => ready.push(piece));
  for (let at = 0; at < packed.length; at += PIECE) {
    inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    yield* ready.splice(0);
  }
}

function* storedPieces({ packed }: ZipEntry): Generator<Uint8Array> {
  for (let at = 0; at < packed.length; at += PIECE) yield packed.subarray(at, at + PIECE);
}

/** Throws as soon as the entry turns out damaged, or of another size than it claims. */
export function* piecesOf(entry: ZipEntry): Generator<Uint8Array> {
  let total = 0;
  for (const piece of entry.method === "stored" ? storedPieces(entry) : inflatedPieces(entry)) {
    total += piece.length;
    if (total > entry.size) throw new Error(`${entry.name} is larger than it claims.`);
    yield piece;
  }
  if (total < entry.size) throw new Error(`${entry.name} is smaller than it claims.`);
}

/** The whole entry at once, so check its size first. */
export function bytesOf(entry: ZipEntry): Uint8Array {
  const bytes = new Uint8Array(entry.size);
  let filled = 0;
  for (const piece of piecesOf(entry)) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}
