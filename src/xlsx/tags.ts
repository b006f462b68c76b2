// Goes through the tags of one of a workbook's XML parts as it is unpacked, so that the part is never held whole.

import { decodeXML } from "entities/decode";
import { MEGABYTE, TooLarge } from "./tooLarge";
import { piecesOf, type ZipEntry } from "./zip";

export interface Tag {
  /** Without its prefix. That of an end tag starts with a slash. */
  readonly name: string;
  readonly attributes: string;
  /** The text up to the next tag, still escaped. */
  readonly after: string;
}

/** This bounds the time that a part can take. */
const MOST_UNPACKED = 500 * MEGABYTE;

/** Far more than a cell can hold, even with every character escaped. */
const LONGEST_TAG = MEGABYTE;

const TAG = /<(\/?)(?:\w+:)?(\w+)\b((?:[^<>"']|"[^<"]*"|'[^<']*')*)>([^<]*)/g;

export function* tagsIn(part: ZipEntry): Generator<Tag> {
  const decoder = new TextDecoder();
  let unpacked = 0;
  let rest = "";
  for (const piece of piecesOf(part)) {
    unpacked += piece.length;
    if (unpacked > MOST_UNPACKED) throw new TooLarge(`it unpacks to over ${MOST_UNPACKED / MEGABYTE} MB`);
    const xml = rest + decoder.decode(piece, { stream: true });
    // The last tag, or its text, may go on in the next piece.
    const end = unpacked === part.size ? xml.length : Math.max(0, xml.lastIndexOf("<"));
    rest = xml.slice(end);
    if (rest.length > LONGEST_TAG) throw new TooLarge("it has a text that is too long for any cell");
    for (const [, slash = "", name = "", attributes = "", after = ""] of xml.slice(0, end).matchAll(TAG)) {
      yield { name: slash + name, attributes, after };
    }
  }
}

/** Gives a function that finds that attribute in a tag, under any prefix. */
export function attribute(name: string): (tag: Tag) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`);
  return ({ attributes }) => {
    const found = pattern.exec(attributes);
    return found ? decodeXML(found[1] ?? found[2] ?? "") : undefined;
  };
}

/** The text between a start tag and the next tag. */
export const textIn = ({ attributes, after }: Tag): string => (attributes.endsWith("/") ? "" : decodeXML(after));

/** A workbook spells odd characters as _x0041_. */
export const unescapeText = (text: string): string =>
  text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
