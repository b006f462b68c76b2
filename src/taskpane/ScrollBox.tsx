// A box that scrolls when what it holds is too large, by keyboard too.

import type { ComponentChildren } from "preact";

export const ScrollBox = ({ label, children }: { readonly label: string; readonly children: ComponentChildren }) => (
  <div class="scrolled" role="group" aria-label={label} tabIndex={0}>
    {children}
  </div>
);
