// What the pane shows and sends to the dialog.

import type { Palette, Theme } from "../core/style";
import type { GameView, Notice, QuestionView } from "../play/messages";

export interface View {
  readonly turn: number;
  readonly palette?: Palette;
  readonly isProjected: boolean;
  readonly game?: GameView;
  readonly question?: QuestionView;
  readonly notices: readonly Notice[];
  /** Such as "Saving…"; empty when Excel has everything. */
  readonly activity: string;
}

export interface DialogMessage {
  readonly view: View;
  readonly theme?: Theme;
}

/** What the dialog sends once it is listening. */
export const READY = "ready";
