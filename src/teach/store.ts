// Keeps a markbook's records on a hidden sheet, as rows of a topic, a part's number and a piece of text.

import { listOf } from "../core/lists";
import type { Cell } from "../core/text";
import { RECORDS, recordsLayout } from "../log/homeworkLayout";
import { CLASSES, keyOfRecord, noDecisions, readRecord, topicOf, writeRecord } from "../markbook/records";
import type { Decisions, KeptRecord, SchoolClass } from "../markbook/records";
import type { Sheets } from "../workbook/sheets";
import { readFirstColumn, readRowsAt } from "../workbook/someRows";
import { throwIf, type Survey } from "../workbook/survey";
import { clearFilters } from "../workbook/teachersSheets";
import { rowsFrom, rowWrites, type Write } from "../workbook/writing";

const PIECE_LENGTH = 4000;

interface Stored {
  readonly record: KeptRecord;
  readonly text: string;
  /** The places of its rows, and of any earlier record with its key that a write cut short has left. */
  readonly places: readonly number[];
}

/** Records that may be saved in any order, or a write to another sheet that must keep its place among them. */
type Step = readonly KeptRecord[] | Write;

type OfKind<Kind> = Extract<KeptRecord, { kind: Kind }>;

/** It is opened afresh for each task, since a co-teacher may have added to it. */
export class Store {
  private readonly stored = new Map<string, Stored>();
  private readonly loaded = new Set<Cell>();

  private constructor(
    private readonly sheets: Sheets,
    /** The workbook, as it was at the opening. */
    readonly survey: Survey,
    /** Each row's topic. */
    private topics: readonly Cell[],
  ) {}

  /** Opens it with the classes loaded, and has its sheet made if there is none. */
  static async open(sheets: Sheets): Promise<Store> {
    const found = await sheets.read({ needs: [recordsLayout], search: { table: RECORDS } });
    throwIf(found.fault);
    const sheet = found.own[recordsLayout.key];
    if (sheet) await clearFilters(sheets, sheet);
    const store = new Store(sheets, found, await readFirstColumn(sheets, RECORDS, found.searched?.length ?? 0));
    await store.load([CLASSES]);
    return store;
  }

  /** The same, but a workbook that has no such sheet is left without one, and its store is empty. */
  static async openToRead(sheets: Sheets): Promise<Store> {
    const survey = await sheets.read();
    throwIf(survey.fault);
    return survey.own[recordsLayout.key] ? Store.open(sheets) : new Store(sheets, survey, []);
  }

  get hasAnyHomework(): boolean {
    return this.topics.some((topic) => topic !== "" && topic !== CLASSES);
  }

  /** Reads the records of these topics. A topic must be loaded before its records are looked for, saved or erased. */
  async load(topics: readonly string[]): Promise<void> {
    const wanted = new Set<Cell>(topics.filter((topic) => !this.loaded.has(topic)));
    const places = [...this.topics.keys()].filter((place) => wanted.has(this.topics[place] ?? ""));
    const rows = await readRowsAt(this.sheets, RECORDS, places);
    const texts: { text: string; places: number[] }[] = [];
    rows.forEach(([, part, piece = ""], index) => {
      if (Number(part) === 1) texts.push({ text: "", places: [] });
      const latest = texts[texts.length - 1];
      if (latest) latest.text += String(piece);
      latest?.places.push(places[index] ?? 0);
    });
    for (const { text, places: its } of texts) {
      const record = readRecord(text);
      if (!record) continue;
      const earlier = this.stored.get(keyOfRecord(record))?.places ?? [];
      this.stored.set(keyOfRecord(record), { record, text, places: [...earlier, ...its] });
    }
    wanted.forEach((topic) => this.loaded.add(topic));
  }

  /** Those of one kind, among the topics that are loaded, or in just one. */
  all<Kind extends KeptRecord["kind"]>(kind: Kind, topic?: string): OfKind<Kind>[] {
    return [...this.stored.values()]
      .map(({ record }) => record)
      .filter((record): record is OfKind<Kind> => record.kind === kind && (!topic || topicOf(record) === topic));
  }

  classes = (): SchoolClass[] => this.all("class").sort((one, other) => one.id - other.id);

  decisionsOn = (homeworkId: string): Decisions => this.all("decisions", homeworkId)[0] ?? noDecisions(homeworkId);

  /** The steps go in one batch, in their order. A batch that is cut short has made only its first writes. */
  async save(...steps: Step[]): Promise<void> {
    await this.write(steps.flatMap((step) => ("kind" in step ? step : this.writesToSave(step))));
  }

  /** One that fits its old row is put there. Any other goes beneath the rest before its old rows are emptied. */
  private writesToSave(records: readonly KeptRecord[]): Write[] {
    const inPlace: Write[] = [];
    const added: Cell[][] = [];
    const outdated: number[] = [];
    for (const record of records) {
      const text = writeRecord(record);
      const old = this.stored.get(keyOfRecord(record));
      if (old?.text === text) continue;
      const rows = listOf(Math.ceil(text.length / PIECE_LENGTH), (part) => [
        topicOf(record),
        part + 1,
        text.slice(part * PIECE_LENGTH, (part + 1) * PIECE_LENGTH),
      ]);
      const oldRow = rows.length === 1 && old?.places.length === 1 ? old.places[0] : undefined;
      const first = oldRow ?? this.topics.length + added.length;
      this.stored.set(keyOfRecord(record), { record, text, places: rows.map((_, part) => first + part) });
      if (oldRow !== undefined) {
        inPlace.push(...rowsFrom(RECORDS, oldRow, rows));
      } else {
        added.push(...rows);
        outdated.push(...(old?.places ?? []));
      }
    }
    const adding = rowsFrom(RECORDS, this.topics.length, added);
    this.topics = [...this.topics, ...added.map(([topic = ""]) => topic)];
    return [...adding, ...inPlace, ...emptying(outdated)];
  }

  async erase(records: readonly KeptRecord[]): Promise<void> {
    const keys = records.map(keyOfRecord);
    const places = keys.flatMap((key) => this.stored.get(key)?.places ?? []);
    keys.forEach((key) => this.stored.delete(key));
    await this.write(emptying(places));
  }

  /** Also what is left of any record that is not whole. */
  async eraseTopics(topics: readonly string[]): Promise<void> {
    const places = [...this.topics.keys()].filter((place) => topics.includes(String(this.topics[place])));
    for (const [key, { record }] of this.stored) if (topics.includes(topicOf(record))) this.stored.delete(key);
    topics.forEach((topic) => this.loaded.add(topic));
    await this.write(emptying(places));
  }

  private async write(writes: readonly Write[]): Promise<void> {
    if (writes.length > 0) await this.sheets.write(writes);
  }
}

/** The other rows stay where they are, so a write that is cut short can lose none of them. */
const emptying = (places: readonly number[]): Write[] =>
  rowWrites(
    RECORDS,
    [...places].sort((one, other) => one - other).map((place) => [place, ["", "", ""]]),
  );
