// Cuts a workbook down before it is parsed. A parser reads all of a file's styles and shared texts, whichever sheets it is
// asked for: that is most of the time for a small file, and a gigabyte for one with a huge sheet of its owner's.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

const FRAME = /^(\[Content_Types\]\.xml|_rels\/\.rels|xl\/(_rels\/)?workbook[^/]*\.(xml|rels))$/i;

/** Tags may have any prefix. */
const tagsIn = (xml: string, name: string): string[] => xml.match(new RegExp(`<(\\w+:)?${name}\\s[^>]*>`, "g")) ?? [];
const attributeOf = (tag: string, name: string) => new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? "";

const SHARED_CELL = /(\st=["']s["'][^>]*>\s*<(?:\w+:)?v>)\s*(\d+)/g;
const SHARED_TEXT = /<((?:\w+:)?si)(?:\s*\/>|[\s>][^]*?<\/\1>)/g;

/** A workbook with its list of sheets and its names, the values of the sheets at these indexes, and nothing else. */
export function slimmed(bytes: Uint8Array, indexes: readonly number[]): Uint8Array {
  const parts = unzipSync(bytes, { filter: ({ name }) => FRAME.test(name) });
  const textOf = (pattern: RegExp) =>
    strFromU8(Object.entries(parts).find(([name]) => pattern.test(name))?.[1] ?? new Uint8Array());
  const relations = tagsIn(textOf(/workbook.*\.rels$/i), "Relationship");
  const pathOf = (relation = "") =>
    attributeOf(relation, "Target")
      .replace(/^(?!\/)/, "xl/")
      .replace(/^\//, "");
  const sheetTags = tagsIn(textOf(/^xl\/workbook[^/]*\.xml$/i), "sheet");
  const paths = indexes.map((index) =>
    pathOf(relations.find((tag) => attributeOf(tag, "Id") === attributeOf(sheetTags[index] ?? "", "\\w+:id"))),
  );
  const sharedPath = pathOf(relations.find((tag) => attributeOf(tag, "Type").endsWith("/sharedStrings")));
  if (paths.length === 0) return zipSync(parts, { level: 0 });

  const { [sharedPath]: shared, ...sheets } = unzipSync(bytes, {
    filter: ({ name }) => name === sharedPath || paths.includes(name),
  });
  // The texts that these sheets use are numbered afresh, in the order of their first use.
  const places = new Map<number, number>();
  const placeOf = (old: number) => places.get(old) ?? places.set(old, places.size).size - 1;
  for (const [path, xml] of Object.entries(sheets)) {
    parts[path] = strToU8(
      strFromU8(xml).replace(SHARED_CELL, (_, start: string, old: string) => start + placeOf(Number(old))),
    );
  }
  if (shared) parts[sharedPath] = strToU8(withOnly(strFromU8(shared), places));
  return zipSync(parts, { level: 0 });
}

function withOnly(xml: string, places: ReadonlyMap<number, number>): string {
  const kept = new Array<string>(places.size).fill("<si/>");
  let [index, first, end] = [0, xml.length, xml.length];
  for (const { 0: text, index: at = 0 } of xml.matchAll(SHARED_TEXT)) {
    const place = places.get(index++);
    if (place !== undefined) kept[place] = text;
    [first, end] = [Math.min(first, at), at + text.length];
  }
  return xml.slice(0, first) + kept.join("") + xml.slice(end);
}
