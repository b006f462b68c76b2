// Starting a page inside Office, and following Office's theme.

import type { Theme } from "../core/style";

/** Office.js never answers if its own files are blocked. */
const SLOWEST_START = 10_000;

/** Runs `start` inside Excel. Anywhere else, shows the page's note on how to get it there. */
export function whenInExcel(start: (root: HTMLElement) => void): void {
  const showOutsideNote = (isShown: boolean) => document.getElementById("outside")?.toggleAttribute("hidden", !isShown);
  if (typeof Office === "undefined") return void showOutsideNote(true);

  const timer = setTimeout(() => showOutsideNote(true), SLOWEST_START);
  void Office.onReady(({ host }) => {
    clearTimeout(timer);
    const root = document.getElementById("root");
    const isInExcel = host === Office.HostType.Excel;
    showOutsideNote(!isInExcel);
    if (isInExcel && root) start(root);
  });
}

/** Undefined where Office does not say. */
export function officeTheme(): Theme | undefined {
  try {
    const { bodyBackgroundColor, bodyForegroundColor } = Office.context.officeTheme;
    const [background, foreground] = [brightness(bodyBackgroundColor), brightness(bodyForegroundColor)];
    if (background === 0 && foreground === 255) return "contrast";
    if (Number.isNaN(background)) return undefined;
    return background < 128 ? "dark" : "light";
  } catch {
    return undefined;
  }
}

/** From 0 to 255, for a colour such as "#1F1F1F". */
function brightness(colour: string): number {
  const channel = (at: number) => parseInt(colour.slice(at, at + 2), 16);
  return (channel(1) + channel(3) + channel(5)) / 3;
}
