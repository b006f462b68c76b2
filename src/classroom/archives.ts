// The files that a teacher picked, with each .zip opened up into the files in it.

import { unzipSync } from "fflate";

export interface GivenFile {
  readonly name: string;
  readonly size: number;
  /** Its error's message is a reason, such as "permission was denied". */
  read(): Promise<Uint8Array>;
}

export const LARGEST_FILE = 100 * 1024 * 1024;

/** Excel's lock files, and what macOS and Windows put in folders and archives. */
export const isClutter = (name: string): boolean =>
  /(^|[\\/])(~\$[^\\/]*|\.~lock\.[^\\/]*|\._[^\\/]*|\.DS_Store|Thumbs\.db|desktop\.ini|__MACOSX[\\/].*)$|\/$/i.test(
    name,
  );

const isArchive = ({ name, size }: GivenFile): boolean => /\.zip$/i.test(name) && size <= LARGEST_FILE;

/** The files in an archive, each unpacked only when it is read. An archive that cannot be opened stands for itself. */
export async function unpacked(file: GivenFile, depth = 0): Promise<GivenFile[]> {
  if (!isArchive(file) || depth > 2) return [file];
  const inside: GivenFile[] = [];
  try {
    const bytes = await file.read();
    const read = (wanted: string) =>
      Promise.resolve().then(
        () => unzipSync(bytes, { filter: ({ name }) => name === wanted })[wanted] ?? new Uint8Array(),
      );
    unzipSync(bytes, {
      filter({ name, originalSize: size }) {
        const unpack = () =>
          read(name).catch(() => Promise.reject(new Error("it cannot be unpacked, and may have a password")));
        if (!isClutter(name)) inside.push({ name: `${file.name}/${name}`, size, read: unpack });
        return false;
      },
    });
  } catch {
    return [{ ...file, read: () => Promise.reject(new Error("it is a damaged .zip")) }];
  }
  const files = [];
  for (const entry of inside) files.push(...(await unpacked(entry, depth + 1)));
  return files.length > 0 ? files : [{ ...file, read: () => Promise.reject(new Error("it is an empty .zip")) }];
}
