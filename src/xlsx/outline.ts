// Finds a workbook's sheets, its names and its parts, with no cell read.

import type { NamedRange } from "hucre";
import { parseArea } from "../core/address";
import { attribute, tagsIn, textIn, unescapeText, type Tag } from "./tags";
import { MEGABYTE, TooLarge } from "./tooLarge";
import { entriesIn, type ZipEntry } from "./zip";

export interface SheetInfo {
  readonly name: string;
  readonly index: number;
  readonly isHidden: boolean;
  /** Where in the zip its cells are, and the texts which all sheets share. */
  readonly path?: string;
  readonly textsPath?: string;
}

/** All that these parts list is kept. 4 MB is some 40,000 names. */
const LARGEST_LIST = 4 * MEGABYTE;

const nameOf = attribute("name");
const stateOf = attribute("state");
const scopeOf = attribute("localSheetId");
const relationOf = attribute("id");
const idOf = attribute("Id");
const typeOf = attribute("Type");
const targetOf = attribute("Target");

function listIn(part: ZipEntry | undefined): Iterable<Tag> {
  if (!part) throw new Error("A part of the workbook is missing.");
  if (part.size > LARGEST_LIST) {
    throw new TooLarge(`its list of sheets and names unpacks to over ${LARGEST_LIST / MEGABYTE} MB`);
  }
  return tagsIn(part);
}

/** The parts that the one at this path refers to. The path "" stands for the whole file. */
function relationsOf(path: string, parts: ReadonlyMap<string, ZipEntry>) {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const byId = new Map<string | undefined, ZipEntry | undefined>();
  const byType = new Map<string | undefined, ZipEntry | undefined>();
  for (const tag of listIn(parts.get(`${folder}_rels/${path.slice(folder.length)}.rels`))) {
    const target = targetOf(tag);
    if (!target) continue;
    const part = parts.get(target.startsWith("/") ? target.slice(1) : folder + target);
    byId.set(idOf(tag), part);
    byType.set(typeOf(tag)?.split("/").pop(), part);
  }
  return { byId, byType };
}

export function outlineOf(bytes: Uint8Array): { sheets: SheetInfo[]; names: NamedRange[] } {
  const parts = new Map(entriesIn(bytes).map((entry) => [entry.name, entry]));
  const workbook = relationsOf("", parts).byType.get("officeDocument");
  const { byId, byType } = relationsOf(workbook?.name ?? "", parts);
  const sheets: SheetInfo[] = [];
  const names: NamedRange[] = [];
  for (const tag of listIn(workbook)) {
    if (tag.name === "sheet") {
      sheets.push({
        name: unescapeText(nameOf(tag) ?? ""),
        index: sheets.length,
        isHidden: (stateOf(tag) ?? "visible") !== "visible",
        path: byId.get(relationOf(tag))?.name,
        textsPath: byType.get("sharedStrings")?.name,
      });
    } else if (tag.name === "definedName") {
      const scope = sheets[Number(scopeOf(tag) ?? -1)]?.name;
      names.push({ name: nameOf(tag) ?? "", range: unescapeText(textIn(tag)), scope });
    }
  }
  return { sheets, names };
}

/** The sheet and the cells that one of a workbook's names stands for. */
export function placeOf(name: string, names: readonly NamedRange[], sheets: readonly SheetInfo[]) {
  const { range = "" } = names.find((named) => !named.scope && named.name.toLowerCase() === name.toLowerCase()) ?? {};
  const title = range.slice(0, range.lastIndexOf("!")).replace(/^'|'$/g, "").replace(/''/g, "'");
  const sheet = sheets.find((info) => info.name === title);
  return sheet && { sheet, area: parseArea(range) };
}
