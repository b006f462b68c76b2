// A short name for a text, which any change to the text changes.

/** FNV-1a, of 64 bits. It tells two texts apart, and is no defence against forgery. */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  }
  return `h${hash.toString(36)}`;
}
