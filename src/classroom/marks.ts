// Marks graded files with no class to go by: a row for each file or code.

import { groupBy, itemAt, mapBy } from "../core/lists";
import { count, listed, quoted } from "../core/text";
import type { Attempt } from "../save/result";
import type { MarkedAttempt } from "./attempts";
import { withCodeRows } from "./codeRows";
import type { GradedFile, Work } from "./files";
import type { Homework } from "./homework";
import { markPupil } from "./pooling";
import { isSameName, nameKey } from "./pupilNames";

/** A row: a file under its present name, or a pupil whose work came only in another's file. */
export interface Mark extends GradedFile {
  readonly counted?: MarkedAttempt;
  readonly attemptCount?: number;
  /** In plain words. */
  readonly notes: readonly string[];
}

type HandedIn = GradedFile & { readonly work: Work };

const MOST_NAMED = 3;
const MAY_BE_ALTERED = "Another homework has the same title, so this one may have been altered";

/** `known` has homeworks for result codes, besides those among the files. */
export function markFiles(graded: readonly GradedFile[], known: readonly Homework[] = []): Mark[] {
  const files = withCodeRows(graded, known);
  const handIns = files.filter((file): file is HandedIn => file.work !== undefined);
  const groups = groupBy(handIns, ({ work }) => work.homework.id);
  const rowsByFile = new Map(groups.flatMap((group) => markHandIns(group, mayBeAltered(group, groups))));

  const copiesOf = copiesAmong(files, ({ freePlay }) => freePlay?.gameIds ?? []);
  function freePlayRow(file: GradedFile): Mark {
    const otherNames = file.freePlay?.names.filter((name) => !isSameName(name, file.player)) ?? [];
    const notes = [
      handIns.length > 0 && file.freePlay && "It holds no homework",
      sameGameNote(copiesOf(file, file.freePlay?.gameIds ?? [])),
      otherNames.length > 0 && `Has games that were played as ${listed(otherNames.map(quoted), MOST_NAMED)}`,
    ];
    return { ...file, notes: notes.filter((note) => typeof note === "string") };
  }
  return files.flatMap((file) => rowsByFile.get(file) ?? [freePlayRow(file)]);
}

const pupilCount = (files: readonly HandedIn[]): number => new Set(files.map(({ player }) => nameKey(player))).size;

const homeworkOf = (files: readonly HandedIn[]): Homework => itemAt(files, 0).work.homework;

/** Of homeworks that share a title but ask different things, only one that most pupils have is beyond doubt. */
function mayBeAltered(group: readonly HandedIn[], groups: readonly HandedIn[][]): boolean {
  const { title, asksId } = homeworkOf(group);
  const isRival = (other: Homework) => other.title === title && other.asksId !== asksId;
  return groups.some((other) => isRival(homeworkOf(other)) && pupilCount(other) >= pupilCount(group));
}

/** Gives a way to find the files of other pupils that have any of some ids. */
function copiesAmong<File extends GradedFile>(files: readonly File[], idsOf: (file: File) => readonly string[]) {
  const keys = new Map(files.map((file) => [file, nameKey(file.player)]));
  const holders = new Map<string, File[]>();
  for (const file of files) {
    for (const id of idsOf(file)) {
      const known = holders.get(id) ?? [];
      // A few pupils' files are enough to name, however many copies there are.
      const isNews = known.length <= MOST_NAMED && known.every((other) => keys.get(other) !== keys.get(file));
      if (isNews) holders.set(id, [...known, file]);
    }
  }
  return (file: File, ids: readonly string[]): File[] =>
    [...new Set(ids.flatMap((id) => holders.get(id) ?? []))].filter((other) => keys.get(other) !== keys.get(file));
}

function sameGameNote(copies: readonly GradedFile[]): string | undefined {
  const names = [...new Set(copies)].map(({ file }) => file);
  return names.length > 0 ? `Has the same game as ${listed(names.slice(0, MOST_NAMED))}` : undefined;
}

const idsOf = (attempts: readonly Attempt[]): string[] => attempts.map(({ id }) => id);

/** The rows of each file of one homework. An attempt belongs to the name that it was played under, whoever's file has it. */
function markHandIns(files: readonly HandedIn[], isInDoubt: boolean): [GradedFile, Mark[]][] {
  const shares = files.flatMap((file) =>
    groupBy(file.work.attempts, ({ name }) => nameKey(name)).map((attempts) => ({ file, attempts })),
  );
  const sharesByName = mapBy(shares, ({ attempts }) => nameKey(itemAt(attempts, 0).name));
  const filesByName = mapBy(files, ({ player }) => nameKey(player));
  const ownAttempts = ({ work, player }: HandedIn) => work.attempts.filter(({ name }) => isSameName(name, player));
  const holdersOf = copiesAmong(files, ({ work }) => idsOf(work.attempts));
  const authorsOf = copiesAmong(files, (file) => idsOf(ownAttempts(file)));

  const pupilMarks = new Map<string, ReturnType<typeof markPupil>>();
  function markOf(name: string) {
    const key = nameKey(name);
    const theirs = sharesByName.get(key) ?? [];
    // A homework that was given out again with more time has the later date in the later file.
    const due = Math.max(...theirs.map(({ file }) => file.work.homework.due ?? Infinity));
    const handIns = theirs.map(({ attempts }) => attempts);
    const mark = pupilMarks.get(key) ?? markPupil({ ...homeworkOf(files), due }, handIns);
    pupilMarks.set(key, mark);
    return mark;
  }

  function fileRow(file: HandedIn): Mark {
    const { player, work } = file;
    const first = player === "" ? file : itemAt(filesByName.get(nameKey(player)) ?? [], 0);
    const others = work.attempts.filter(({ name }) => !isSameName(name, player));
    const otherNames = listed([...new Set(others.map(({ name }) => quoted(name)))], MOST_NAMED);
    const earlier = others.length + (work.leftOut ?? 0);
    const mark = markOf(player);
    const notes = [
      first !== file && `Counted once, with ${first.file}`,
      player === "" && "No name",
      ...mark.notes,
      earlier > 0 &&
        `${count(earlier, "attempt")} came earlier under another name${others.length > 0 ? `: ${otherNames}` : ""}`,
      sameGameNote([...holdersOf(file, idsOf(ownAttempts(file))), ...authorsOf(file, idsOf(others))]),
    ].filter((note) => typeof note === "string");
    const flags = isInDoubt ? [...file.flags, MAY_BE_ALTERED] : file.flags;
    return { ...file, ...mark, notes, flags };
  }

  // A guest has no file of their own, and played in another pupil's. An attempt that is in several pupils' files is
  // no guest's: the teacher made it, while trying the hand-out before giving it out.
  const guests = [...sharesByName].flatMap(([key, theirs]) => {
    const turn = theirs.find(({ file, attempts }) =>
      attempts.some(({ id, state }) => state !== "open" && holdersOf(file, [id]).length === 0),
    );
    return turn && !filesByName.has(key) ? { host: turn.file, name: itemAt(turn.attempts, 0).name } : [];
  });
  function guestRow({ host, name }: (typeof guests)[number]): Mark {
    const mark = markOf(name);
    const notes = [
      `Played in the ${host.isCode ? "code" : "file"} that ${quoted(host.player)} handed in`,
      ...mark.notes,
    ];
    return { file: host.file, player: name, work: host.work, flags: [], remarks: [], ...mark, notes };
  }

  return files.map((file) => [file, [fileRow(file), ...guests.filter(({ host }) => host === file).map(guestRow)]]);
}

const MOST_FLAGS = 20;

/** All that there is to say in a row. */
export function notesText({ reason, notes, flags, remarks }: Mark): string {
  const more = flags.length > MOST_FLAGS ? [`and ${flags.length - MOST_FLAGS} more`] : [];
  return reason ? `Not graded: ${reason}` : [...notes, ...flags.slice(0, MOST_FLAGS), ...more, ...remarks].join("; ");
}
