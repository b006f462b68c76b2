// Excel.DataValidation and Excel.ConditionalFormatCollection.

import { CFValueType } from "@univerjs/preset-sheets-conditional-formatting";
import { DataValidationRenderMode } from "@univerjs/presets";
import { onSheet, withRoom, type Place } from "./cells";
import { settable } from "./format";
import { checkLimit, mayWrite } from "./refusals";

interface ValidationRule {
  readonly list?: { readonly source: string };
  readonly wholeNumber?: { readonly formula1: number; readonly formula2: number };
}

export function validationObject({ host, sheet, area }: Place): object {
  function setRule({ list, wholeNumber }: ValidationRule) {
    const rule = host.engine.newDataValidation().setAllowBlank(true);
    if (list) {
      checkLimit("validation text", list.source.length);
      rule.requireValueInList(list.source.split(",")).setOptions({ renderMode: DataValidationRenderMode.ARROW });
    }
    if (wholeNumber) rule.requireNumberBetween(wholeNumber.formula1, wholeNumber.formula2, true);
    mayWrite(host, sheet);
    withRoom(sheet, area).setDataValidation(rule.setAllowInvalid(true).build());
  }
  // The engine words its own warnings, and has no tips.
  const checking =
    (limit: "validation alert" | "validation text") =>
    ({ title, message }: { title?: string; message?: string }) => {
      checkLimit("validation title", title?.length);
      checkLimit(limit, message?.length);
      mayWrite(host, sheet);
    };
  return settable(
    { Rule: setRule, ErrorAlert: checking("validation alert"), Prompt: checking("validation text") },
    { Clear: () => void (mayWrite(host, sheet) && onSheet(sheet, area)?.setDataValidation(null)) },
  );
}

export function conditionalFormatsObject(place: Place): object {
  const { host, sheet, area } = place;
  return {
    Add: () => mayWrite(host, sheet) && conditionalFormatObject(place),
    ClearAll: () => void (mayWrite(host, sheet) && onSheet(sheet, area)?.clearConditionalFormatRules()),
  };
}

/** Excel fills in a rule piece by piece, while the engine takes it whole. So each piece replaces the rule. */
function conditionalFormatObject(place: Place): object {
  const { sheet, area } = place;
  const wanted: { formula?: string; ink?: string; fill?: string } = {};
  let id: string | undefined;

  function built() {
    const builder = sheet.newConditionalFormattingRule();
    const { formula = "=FALSE", ink, fill } = wanted;
    const rule = builder.whenFormulaSatisfied(formula);
    if (ink) rule.setFontColor(ink);
    if (fill) rule.setBackground(fill);
    return rule;
  }

  function update(changes: typeof wanted): void {
    Object.assign(wanted, changes);
    const rule = built().setRanges([area]).build();
    if (id) sheet.setConditionalFormattingRule(id, { ...rule, cfId: id });
    else sheet.addConditionalFormattingRule(rule);
    id ??= rule.cfId;
  }

  const Format = {
    Font: settable({ Color: (ink: string) => update({ ink }) }),
    Fill: settable({ Color: (fill: string) => update({ fill }) }),
  };
  return {
    Custom: { Format, Rule: settable({ Formula: (formula: string) => update({ formula }) }) },
    ColorScale: settable({ Criteria: (criteria: Criteria) => addColourScale(place, criteria) }),
  };
}

type Criteria = Record<"minimum" | "midpoint" | "maximum", { readonly formula: string; readonly color: string }>;

/** Each point's formula is a division, such as "=30/100". */
function addColourScale({ sheet, area }: Place, { minimum, midpoint, maximum }: Criteria): void {
  const points = [minimum, midpoint, maximum].map(({ formula, color }, index) => {
    const [above = NaN, below = NaN] = formula.slice(1).split("/").map(Number);
    return { index, color, value: { type: CFValueType.num, value: above / below } };
  });
  sheet.addConditionalFormattingRule(
    sheet.newConditionalFormattingRule().setColorScale(points).setRanges([area]).build(),
  );
}
