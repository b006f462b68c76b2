// Finds the cells that would be cut off, or show as ####, if their font were a tenth wider. It runs in the preview's page.

function cutOffCells(book) {
  const pen = document.createElement("canvas").getContext("2d");
  const widthOf = (text) => 1.1 * pen.measureText(text).width;

  function linesIn(paragraph, room) {
    let [lines, line] = [1, ""];
    for (const word of paragraph.split(/(?<=[ -])/)) {
      if (line !== "" && widthOf((line + word).trimEnd()) > room) [lines, line] = [lines + 1, ""];
      for (const character of word) {
        if (character !== " " && widthOf(line + character) > room) [lines, line] = [lines + 1, ""];
        line += character;
      }
    }
    return lines;
  }

  function isCutOff(sheet, row, column) {
    const cell = sheet.getRange(row, column);
    const [value, text] = [cell.getRawValue(), cell.getDisplayValue()];
    const { fs = 11, bl, tb, stf, n } = sheet.getSheet().getComposedCellStyle(row, column);
    if (text === "" || stf) return false;
    const isColouredResponse = /"[^✗] "@/.test(n?.pattern);
    pen.font = `${bl || isColouredResponse ? "bold" : ""} ${fs}pt Arial`;

    const WRAP = 3;
    const runsOn = typeof value === "string" && tb !== WRAP;
    const { endRow = row, endColumn = column } = sheet.getSheet().getMergedCell(row, column) ?? {};
    let room = -4;
    for (let at = column; at <= endColumn || (runsOn && at < 20 && !sheet.getRange(row, at).getDisplayValue()); at++) {
      room += sheet.getColumnWidth(at);
    }
    if (typeof value === "number") return widthOf(`${text}0`) > room;
    if (runsOn) return widthOf(text) > room;
    // Excel itself fits the rows of a list.
    if (sheet.getSheetName() === "Game Log") return false;
    const lines = text.split("\n").reduce((total, paragraph) => total + linesIn(paragraph, room), 0);
    let height = 0;
    for (let at = row; at <= endRow; at++) height += sheet.getRowHeight(at);
    return lines * fs * 1.55 > height;
  }

  return book
    .getSheets()
    .filter((sheet) => !sheet.isSheetHidden())
    .flatMap((sheet) =>
      sheet
        .getRange(0, 0, sheet.getLastRow() + 1, sheet.getLastColumn() + 1)
        .getDisplayValues()
        .flatMap((texts, row) =>
          texts.flatMap((text, column) => (isCutOff(sheet, row, column) ? `${sheet.getSheetName()}: ${text}` : [])),
        ),
    );
}

module.exports = { cutOffCells };
