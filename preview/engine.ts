// Starts Univer, the spreadsheet engine that holds and draws the workbook.

import { UniverSheetsConditionalFormattingPreset } from "@univerjs/preset-sheets-conditional-formatting";
import formattingWords from "@univerjs/preset-sheets-conditional-formatting/locales/en-US";
import { INTERCEPTOR_POINT, SheetInterceptorService, UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import coreWords from "@univerjs/preset-sheets-core/locales/en-US";
import { UniverSheetsDataValidationPreset } from "@univerjs/preset-sheets-data-validation";
import validationWords from "@univerjs/preset-sheets-data-validation/locales/en-US";
import { UniverSheetsFilterPreset } from "@univerjs/preset-sheets-filter";
import filterWords from "@univerjs/preset-sheets-filter/locales/en-US";
import {
  createUniver,
  InterceptorEffectEnum,
  LocaleType,
  mergeLocales,
  type FUniver,
  type Injector,
  type ILanguagePack,
} from "@univerjs/presets";
import "@univerjs/preset-sheets-core/lib/index.css";
import "@univerjs/preset-sheets-data-validation/lib/index.css";
import "@univerjs/preset-sheets-conditional-formatting/lib/index.css";
import "@univerjs/preset-sheets-filter/lib/index.css";

export type Engine = FUniver;
export type Book = ReturnType<Engine["createWorkbook"]>;
export type Sheet = ReturnType<Book["getActiveSheet"]>;

export function startEngine(container: HTMLElement): { engine: Engine; services: Injector } {
  const { univer, univerAPI } = createUniver({
    locale: LocaleType.EN_US,
    locales: {
      [LocaleType.EN_US]: mergeLocales([coreWords, validationWords, formattingWords, filterWords] as ILanguagePack[]),
    },
    presets: [
      UniverSheetsCorePreset({
        container,
        toolbar: false,
        disableTextFormatAlert: true,
        disableTextFormatMark: true,
        sheets: { disableForceStringAlert: true, disableForceStringMark: true },
      }),
      UniverSheetsDataValidationPreset({ showEditOnDropdown: false }),
      UniverSheetsConditionalFormattingPreset(),
      UniverSheetsFilterPreset(),
    ],
  });
  const services = univer.__getInjector();
  return { engine: univerAPI, services };
}

/** Excel puts a number format's text section around text, and the engine does not. Call this once a workbook is open. */
export function showTextFormats(services: Injector): void {
  services.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    effect: InterceptorEffectEnum.Value,
    handler(cell, { workbook, rawData }, next) {
      const prefix = /"([^"]*)"@$/.exec(workbook.getStyles().getStyleByCell(rawData)?.n?.pattern ?? "")?.[1];
      return next(prefix && typeof cell?.v === "string" ? { ...cell, v: prefix + cell.v } : cell);
    },
  });
}

/** Left to itself, the engine names months in Chinese. */
export const openBook = (engine: Engine, saved: Parameters<Engine["createWorkbook"]>[0]): Book =>
  engine.createWorkbook(saved).setNumfmtLocal("en");
