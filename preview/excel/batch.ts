// Answers one batch of Office.js's wire protocol by running it against the objects in this folder.

import { ExcelError, type Host, type Trip } from "../host";
import { serviceObject, workbookObject } from "./workbook";

interface Arguments {
  readonly Arguments?: unknown[];
  readonly ReferencedObjectPathIds?: number[];
}

interface ObjectPath {
  readonly ObjectPathType: number;
  readonly Name: string;
  readonly ParentObjectPathId: number;
  readonly ArgumentInfo?: Arguments;
}

interface Action {
  readonly Id: number;
  readonly ActionType: number;
  readonly Name: string;
  readonly ObjectPathId: number;
  readonly ArgumentInfo?: Arguments;
  readonly QueryInfo?: { readonly Select?: string[] };
}

export interface Request {
  readonly Actions: Action[];
  readonly ObjectPaths: Record<number, ObjectPath>;
}

/** An Excel object, with its members under their wire names. A null object is null. */
type Members = Record<string, unknown> | null;

const PATH = { workbook: 1, service: 2, method: 3, property: 4, item: 5, reference: 6 };
const ACTION = { make: 1, load: 2, call: 3, set: 4, mark: 5 };

/** Ranges that a later batch may refer to, by reference id. */
const kept = new Map<string, Members>();
let references = 0;

/** Office.js sends a batch of its own after each Excel.run, only to let go of its ranges. */
export const isCleanUp = ({ Actions }: Request): boolean =>
  Actions.every(({ Name, ActionType }) => Name === "_RemoveReference" || ActionType === ACTION.make) &&
  Actions.some(({ Name }) => Name === "_RemoveReference");

function member(object: Members, name: string): unknown {
  if (object === null) throw new ExcelError("InvalidObjectPath", `${name} was used on a null object.`);
  if (!(name in object)) throw new ExcelError("NotImplemented", `The preview does not have the member ${name}.`);
  return object[name];
}

const call = (object: Members, name: string, values: unknown[]): unknown =>
  (member(object, name) as (...values: unknown[]) => unknown)(...values);

function load(object: Members, selected: readonly string[]): unknown {
  if (object === null) return null;
  const paths = selected.map((path) => path.replace(/^items\/?/, "")).filter(Boolean);
  if ("_Items" in object) return { _Items: (object._Items as Members[]).map((item) => load(item, paths)) };
  const loaded: Record<string, unknown> = "Id" in object ? { Id: object.Id } : {};
  for (const path of paths.length > 0 ? paths : ["name"]) {
    const [first = "", ...rest] = path.split("/");
    const name = first.charAt(0).toUpperCase() + first.slice(1);
    if (name === "IsNullObject") continue;
    loaded[name] = rest.length > 0 ? load(member(object, name) as Members, [rest.join("/")]) : member(object, name);
  }
  return loaded;
}

/** Like Excel, it has no transactions: what came before a failing action stays done. */
export function runBatch(host: Host, trip: Trip, { Actions, ObjectPaths }: Request, failAt = -1): unknown {
  const made = new Map<number, Members>();

  const valuesOf = ({ Arguments = [], ReferencedObjectPathIds = [] }: Arguments = {}): unknown[] =>
    Arguments.map((value, index) => (ReferencedObjectPathIds[index] ? resolve(ReferencedObjectPathIds[index]) : value));

  /** A method that returns an object is a path, and must run only once. */
  function resolve(id: number): Members {
    if (!made.has(id)) made.set(id, follow(ObjectPaths[id]) as Members);
    return made.get(id) ?? null;
  }

  function follow(path: ObjectPath | undefined): unknown {
    if (path?.ObjectPathType === PATH.workbook) return workbookObject(host, trip);
    if (path?.ObjectPathType === PATH.service) return serviceObject(host);
    if (path?.ObjectPathType === PATH.reference && kept.has(path.Name)) return kept.get(path.Name);
    if (!path || path.ObjectPathType === PATH.reference) throw new ExcelError("InvalidObjectPath");
    const parent = resolve(path.ParentObjectPathId);
    if (path.ObjectPathType === PATH.property) return member(parent, path.Name);
    return call(parent, path.ObjectPathType === PATH.item ? "GetItem" : path.Name, valuesOf(path.ArgumentInfo));
  }

  function perform({ ActionType, Name, ObjectPathId, ArgumentInfo, QueryInfo }: Action): unknown {
    if (ActionType === ACTION.mark || Name === "_KeepReference") return null;
    const members = [Name, ...(QueryInfo?.Select ?? []).map((path) => path.split("/").pop())];
    if (members.some((name) => name && name === host.switches.refusedMember)) throw new ExcelError("GeneralException");
    const values = valuesOf(ArgumentInfo);
    if (Name === "_RemoveReference") return kept.delete(String(values[0])) && null;
    const object = resolve(ObjectPathId);
    trip.members.push(Name || (ObjectPaths[ObjectPathId]?.Name ?? ""));
    if (ActionType === ACTION.load) return load(object, QueryInfo?.Select ?? []);
    if (ActionType === ACTION.call) return call(object, Name, values) ?? null;
    if (ActionType === ACTION.set) {
      if (!object || !(Name in object)) member(object, Name);
      return Reflect.set(object ?? {}, Name, values[0]) && null;
    }
    if (!object || !("Address" in object)) return object && { Id: object.Id };
    kept.set(`range${++references}`, object);
    return { _ReferenceId: `range${references}` };
  }

  const Results: unknown[] = [];
  const failingAction = failAt < 0 ? -1 : Math.floor(failAt * Actions.length);
  try {
    for (const [index, action] of Actions.entries()) {
      if (index === failingAction) break;
      Results.push({ ActionId: action.Id, Value: perform(action) });
    }
    if (failingAction >= 0) throw new ExcelError("GeneralException", "The preview was told to fail this batch.");
    return { Results, TraceIds: Actions.filter(({ ActionType }) => ActionType === ACTION.mark).map(({ Id }) => Id) };
  } catch (error) {
    const { code, message } =
      error instanceof ExcelError ? error : { code: "GeneralException", message: String(error) };
    if (!(error instanceof ExcelError) || code === "NotImplemented") console.error(error);
    trip.error = code;
    // Office.js looks up the action that failed, so a batch that was applied in full blames its last one.
    const ActionIndex = Math.min(Results.length, Actions.length - 1);
    return { Error: { Code: code, Message: message, ActionIndex }, ProcessedResults: { Results } };
  }
}
