// A response's opening words decide its colour and its symbol, on the sheet and in the dialog.

export type Tone = "right" | "high" | "low" | "hot" | "warm" | "cold" | "miss" | "plain";

export interface Look {
  readonly opening: string;
  readonly tone: Tone;
  readonly symbol: string;
}

export const LOOKS: readonly Look[] = [
  { opening: "Correct!", tone: "right", symbol: "✓" },
  { opening: "You win", tone: "right", symbol: "✓" },
  { opening: "Too high", tone: "high", symbol: "▲" },
  { opening: "Too low", tone: "low", symbol: "▼" },
  { opening: "Hot", tone: "hot", symbol: "●" },
  { opening: "Warm", tone: "warm", symbol: "◐" },
  { opening: "Cold", tone: "cold", symbol: "○" },
  { opening: "Wrong", tone: "miss", symbol: "✗" },
  { opening: "Out of guesses", tone: "miss", symbol: "✗" },
];

export const lookOf = (response: string): Look =>
  LOOKS.find(({ opening }) => response.startsWith(opening)) ?? { opening: "", tone: "plain", symbol: "" };
