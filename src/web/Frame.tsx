// What every screen of the page has: a bar in the game's colour, and any notices.

import type { ComponentChildren } from "preact";
import type { Palette } from "../core/style";
import type { Notice } from "../play/messages";
import { Notices } from "../ui/Notices";
import { coloursOf } from "../ui/theme";
import type { Host } from "./host";

interface Props {
  readonly title?: string;
  /** At the other end of the bar. */
  readonly corner?: ComponentChildren;
  readonly palette?: Palette;
  readonly host?: Host;
  readonly children?: ComponentChildren;
}

export const Frame = ({ title = "Hunch", corner, palette, host, children }: Props) => (
  <div class="themed" style={coloursOf(palette)}>
    <header>
      <h1 dir="auto">{title}</h1>
      {corner}
    </header>
    <main>{children}</main>
    <Notices notices={host?.notices ?? []} onPress={(action) => host?.send({ type: "press", turn: 0, action })} />
  </div>
);

export const Problem = ({ text }: Pick<Notice, "text">) => (
  <Frame>
    <p role="alert" class="notice warning">
      {text}
    </p>
  </Frame>
);
