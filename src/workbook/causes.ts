// Why Excel refused. Its codes for protection and the like are unverified, so the cause is looked for in the workbook.

import type { Layout } from "../boards/layout";
import { protectionFault, type Change, type Fault } from "../play/workbook";
import { cellNamed, tableNamed } from "./parts";
import type { FullSurvey } from "./survey";

export function causeIn(survey: FullSurvey, changes: readonly Change[]): Fault | undefined {
  const touched = changes.flatMap((change): Layout[] => {
    if (change.kind === "cell") return [cellNamed(change.name).layout];
    return "table" in change ? [tableNamed(change.table).layout] : [];
  });
  const needsStructure = changes.some(({ kind }) => kind === "visibility");
  return (
    survey.problem ??
    protectionFault(survey, touched) ??
    (needsStructure && survey.isStructureProtected ? { kind: "structure" } : undefined) ??
    (survey.isReadOnly ? { kind: "read-only" } : undefined)
  );
}
