// Starts Univer, the spreadsheet engine that holds and draws the workbook.

import { UniverSheetsConditionalFormattingPreset } from "@univerjs/preset-sheets-conditional-formatting";
import formattingWords from "@univerjs/preset-sheets-conditional-formatting/locales/en-US";
import { UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import coreWords from "@univerjs/preset-sheets-core/locales/en-US";
import { UniverSheetsDataValidationPreset } from "@univerjs/preset-sheets-data-validation";
import validationWords from "@univerjs/preset-sheets-data-validation/locales/en-US";
import {
  createUniver,
  IUndoRedoService,
  LocaleType,
  mergeLocales,
  type FUniver,
  type ILanguagePack,
} from "@univerjs/presets";
import "@univerjs/preset-sheets-core/lib/index.css";
import "@univerjs/preset-sheets-data-validation/lib/index.css";
import "@univerjs/preset-sheets-conditional-formatting/lib/index.css";

export type Engine = FUniver;
export type Book = ReturnType<Engine["createWorkbook"]>;
export type Sheet = ReturnType<Book["getActiveSheet"]>;

export function startEngine(container: HTMLElement): { engine: Engine; undoStack: IUndoRedoService } {
  const { univer, univerAPI } = createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: mergeLocales([coreWords, validationWords, formattingWords] as ILanguagePack[]) },
    presets: [
      UniverSheetsCorePreset({
        container,
        toolbar: false,
        disableAutoFocus: true,
        disableTextFormatAlert: true,
        disableTextFormatMark: true,
        sheets: { disableForceStringAlert: true, disableForceStringMark: true },
      }),
      UniverSheetsDataValidationPreset({ showEditOnDropdown: false }),
      UniverSheetsConditionalFormattingPreset(),
    ],
  });
  return { engine: univerAPI, undoStack: univer.__getInjector().get(IUndoRedoService) };
}
