// Finds why Excel refused some writes. Its codes for protection and the like are unverified, so a survey is used instead.

import type { Layout } from "../core/layout";
import { protectionFault, type Fault, type Survey } from "./survey";
import type { Write } from "./writing";

/** The survey is one taken after the refusal, and `touched` are the sheets that were to be written. */
export function causeOfRefusal(
  survey: Survey,
  writes: readonly Write[],
  touched: readonly Layout[],
): Fault | undefined {
  const fault = survey.fault ?? protectionFault(survey, touched);
  if (fault) return fault;
  if (survey.isStructureProtected && writes.some(({ kind }) => kind === "visibility")) return { kind: "structure" };
  return survey.isReadOnly ? { kind: "read-only" } : undefined;
}
