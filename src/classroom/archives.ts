// The files that a teacher picked, with each .zip opened up into the files in it.

import { MEGABYTE, TooLarge } from "../xlsx/tooLarge";
import { bytesOf, entriesIn, MOST_ENTRIES, type ZipEntry } from "../xlsx/zip";

export interface GivenFile {
  readonly name: string;
  readonly size: number;
  /** Its error's message is a reason, such as "permission was denied". */
  read(): Promise<Uint8Array>;
}

export const LARGEST_FILE = 100 * MEGABYTE;

/** A .zip stays in memory while its files are read. So this is the most for one of them, and for all its inner zips. */
const MOST_UNPACKED = 40 * MEGABYTE;
const MOST_NESTED = 3;

/** Teams keeps pupils' drafts in "Working files", beside "Submitted files". */
const CLUTTER_FOLDERS = ["__macosx", "working files"];
/** The name "" is that of a folder's own entry in a .zip. */
const CLUTTER_FILES = ["", ".ds_store", "thumbs.db", "desktop.ini"];
const CLUTTER_PREFIXES = ["~$", ".~lock.", "._"];

/** Lock files, drafts, and what macOS and Windows put in folders and archives. */
export function isClutter(path: string): boolean {
  const folders = path.toLowerCase().split(/[\\/]/);
  const name = folders.pop() ?? "";
  // A teacher may keep Teams' folders in a "Working files" of their own.
  const innerFolders = folders.slice(folders.lastIndexOf("submitted files") + 1);
  return (
    innerFolders.some((folder) => CLUTTER_FOLDERS.includes(folder)) ||
    CLUTTER_FILES.includes(name) ||
    CLUTTER_PREFIXES.some((prefix) => name.startsWith(prefix))
  );
}

const isArchive = ({ name, size }: GivenFile): boolean => /\.zip$/i.test(name) && size <= LARGEST_FILE;

const unreadableFile = (file: GivenFile, reason: string): GivenFile => ({
  ...file,
  read: () => Promise.reject(new Error(reason)),
});

const UNPACK_IT = "Unpack the .zip that it is in first";

function unpack(entry: ZipEntry): Uint8Array {
  if (entry.hasPassword) throw new Error("it is in a .zip with a password");
  if (entry.method === "other") throw new Error(`it is packed in a way that Hunch cannot read. ${UNPACK_IT}`);
  if (entry.size > MOST_UNPACKED) throw new Error(`it unpacks to over ${MOST_UNPACKED / MEGABYTE} MB. ${UNPACK_IT}`);
  try {
    return bytesOf(entry);
  } catch {
    throw new Error("it is damaged inside the .zip");
  }
}

/** Its error's message is a reason. */
async function entriesOf(archive: GivenFile): Promise<ZipEntry[]> {
  const bytes = await archive.read();
  try {
    return entriesIn(bytes);
  } catch (error) {
    if (error instanceof TooLarge) throw error;
    if (bytes.length === 0) throw new Error("it is empty");
    const startsAsZip = String.fromCharCode(...bytes.subarray(0, 2)) === "PK";
    throw new Error(startsAsZip ? "it is a damaged .zip" : "it is not a .zip, though it is named as one");
  }
}

/** The files in an archive, each unpacked only when it is read. An archive that cannot be opened stands for itself. */
export function openArchives(picked: GivenFile): Promise<GivenFile[]> {
  // What is left of the limits, which the zips inside it share.
  const room = { bytes: MOST_UNPACKED, entries: MOST_ENTRIES };

  async function open(file: GivenFile, depth: number): Promise<GivenFile[]> {
    if (!isArchive(file)) return [file];
    if (depth >= MOST_NESTED) return [unreadableFile(file, `it is a .zip inside ${MOST_NESTED} others. ${UNPACK_IT}`)];
    if (depth > 0) {
      if (file.size > room.bytes) {
        return [
          unreadableFile(file, `the zips inside one .zip come to over ${MOST_UNPACKED / MEGABYTE} MB. ${UNPACK_IT}`),
        ];
      }
      room.bytes -= file.size;
    }
    const entries = await entriesOf(file).catch((error: Error) => error);
    if (!Array.isArray(entries)) return [unreadableFile(file, entries.message)];
    if (entries.length === 0) return [unreadableFile(file, "it is an empty .zip")];
    if (entries.length > room.entries) return [unreadableFile(file, `it is in a .zip of too many files. ${UNPACK_IT}`)];
    room.entries -= entries.length;

    const files: GivenFile[] = [];
    for (const entry of entries.filter(({ name }) => !isClutter(name))) {
      const read = () => Promise.resolve(entry).then(unpack);
      files.push(...(await open({ name: `${file.name}/${entry.name}`, size: entry.size, read }, depth + 1)));
    }
    return files.length > 0
      ? files
      : [unreadableFile(file, "it is a .zip with only drafts, folders or system files in it")];
  }

  return open(picked, 0);
}
