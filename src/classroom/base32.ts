// Base32 as in RFC 4648, with no padding. A library for it would not fit in the page's size budget.

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

export function toBase32(bytes: Uint8Array): string {
  let text = "";
  // The lowest `bits` bits of `waiting` have been read, and not yet written.
  let waiting = 0;
  let bits = 0;
  for (const byte of bytes) {
    waiting = (waiting << 8) | byte;
    for (bits += 8; bits >= 5; bits -= 5) text += ALPHABET.charAt((waiting >> (bits - 5)) & 31);
  }
  return bits > 0 ? text + ALPHABET.charAt((waiting << (5 - bits)) & 31) : text;
}

/** Undefined for any text that `toBase32` would not have written. */
export function fromBase32(text: string): Uint8Array<ArrayBuffer> | undefined {
  const bytes = new Uint8Array(Math.floor((5 * text.length) / 8));
  let length = 0;
  let waiting = 0;
  let bits = 0;
  for (const character of text) {
    const value = ALPHABET.indexOf(character);
    if (value < 0) return undefined;
    waiting = (waiting << 5) | value;
    bits += 5;
    if (bits < 8) continue;
    bits -= 8;
    bytes[length++] = waiting >> bits;
    waiting &= (1 << bits) - 1;
  }
  // The bits that fill up the last character are zeros.
  return bits < 5 && waiting === 0 ? bytes : undefined;
}
