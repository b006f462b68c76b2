// Ways to make the stand-in as awkward as Excel can be. Each is also a query parameter of the preview's page.

const DEFAULTS = {
  /** Milliseconds added to each batch. */
  latency: 0,

  // The workbook.
  editing: false,
  /** Another code for edit mode. One of Microsoft's pages calls it "InvalidOperation". */
  editingCode: "",
  /** A sheet's name. */
  protectedSheet: "",
  protectedStructure: false,
  /** "refuses" writes, or "ignores" being read-only until it is saved. */
  readOnly: "",
  /** The code for a refused write, which is unverified. */
  refusalCode: "AccessDenied",
  /** Every batch waits, as it does while a cell's drop-down is open. */
  dropDownOpen: false,
  /** Adding and activating sheets, selecting, and setting a sheet's view fail, as while another workbook has the focus. */
  unfocused: false,
  /** A member that always fails, by its name on the wire, such as "Gridlines". */
  refusedMember: "",
  /** An apostrophe stays visible in a cell formatted as text. */
  apostropheShows: false,
  /** Writing, clearing and the used range pass over the rows that a filter hides. */
  filterShields: false,
  /** A filter belongs to a table, and not to its sheet. */
  filterInTable: false,
  /** While the copy of a sheet is the active one, a name means its twin there. */
  twinsShadow: false,
  /** The workbook's list of names then gives the twin's formula too. */
  twinsListed: false,
  /** A broken name is just =#REF!, with neither its sheet nor its address. */
  bareRef: false,
  /** What a broken name says in the user's language, between # and !. */
  refError: "REF",
  /** The two letters of R1C1 style, such as "RC" or "ZS". Names and events then give their addresses in it. */
  r1c1: "",

  // The next batch that carries work, after `skipBatches` of them. Each of these resets once it has struck.
  skipBatches: 0,
  /** The action at which it fails, as a fraction of its length from 0 to 1. At 1 it is applied, but reports failure. */
  failAt: -1,
  hang: false,

  // The dialog.
  /** An error code for opening it, such as 12007, 12009 or 12011; 12002 and 12003 come as events once it is open. */
  dialogError: 0,
  /** How many openings meet that error. */
  dialogErrors: Infinity,
  dialogNeverReady: false,
  noMessageChild: false,
  dialogBlocksGrid: false,
  dialogUnfocused: false,
  /** The dialog stays open, with nobody to hear it, when the add-in reloads. */
  dialogOutlivesPane: false,
  /** A message to the dialog with more characters than this is lost. */
  longestMessage: Infinity,

  // The rest of the window.
  /** Leaves the grid and the pane only the room that Excel would, on a screen of 1366 x 768. */
  laptop: false,
  /** "light", "dark", "contrast" or "none". */
  theme: "light",
  /** Which events a click raises: "both", "click", "selection" or, as perhaps on a protected sheet, "none". */
  clickEvents: "both",
  /** A merged cell reports its first cell, rather than its whole address. */
  firstCellOnly: false,
  hiddenPane: false,
  /** The add-in is not running until a ribbon button starts it. */
  cold: false,
  /** setStartupBehavior fails, and showAsTaskpane is ignored. */
  noPaneControl: false,
  /** Office.addin is "missing", or "hangs". */
  officeAddin: "",
};

export type Switches = typeof DEFAULTS;

export function switchesFrom(query: URLSearchParams): Switches {
  const entries = Object.entries(DEFAULTS).map(([name, usual]) => {
    const given = query.get(name);
    if (given === null) return [name, usual];
    if (typeof usual === "boolean") return [name, given !== "false" && given !== "0"];
    return [name, typeof usual === "number" ? Number(given) || 0 : given];
  });
  return Object.fromEntries(entries) as Switches;
}
