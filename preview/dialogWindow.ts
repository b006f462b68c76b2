// The Office dialog: a movable window over the grid.

import { element } from "./element";
import type { Host } from "./host";
import { EVENT, type Connection, type Handler } from "./protocol";

const ALREADY_OPEN = 12007;
const CLOSED_BY_USER = 12006;
const LOAD_ERRORS = [12002, 12003];

export type DialogWindow = ReturnType<typeof dialogWindow>;

export function dialogWindow(host: Host) {
  const box = element("dialog-window");
  let frame: HTMLIFrameElement | undefined;
  let opener: Handler | undefined;
  let child: Connection | undefined;

  /** Gives the status for the opener's callback. */
  function open(optionsJson: string, handler: Handler): number {
    const { switches } = host;
    const error = switches.dialogError && switches.dialogErrors-- > 0 ? switches.dialogError : 0;
    if (frame) return ALREADY_OPEN;
    if (error && !LOAD_ERRORS.includes(error)) return error;

    const { url, width, height } = JSON.parse(optionsJson) as { url: string; width: number; height: number };
    opener = handler;
    frame = Object.assign(document.createElement("iframe"), { id: "dialog", name: "dialog", title: "Hunch dialog" });
    frame.src = error || switches.dialogNeverReady ? "about:blank" : url;
    frame.inert = switches.dialogUnfocused;
    frame.addEventListener("load", () => frame && (frame.inert = false));
    Object.assign(box.style, {
      width: `max(${width}vw, 150px)`,
      height: `max(${height}vh - 30px, 250px)`,
      translate: "",
    });
    box.append(frame);
    show(true);
    if (error) setTimeout(() => opener?.(EVENT.dialog, [error]), 50);
    return 0;
  }

  function show(isShown: boolean): void {
    box.hidden = !isShown;
    element("grid").inert = isShown && host.switches.dialogBlocksGrid;
  }

  function close(): void {
    frame?.remove();
    frame = opener = child = undefined;
    show(false);
  }

  element("dialog-close").addEventListener("click", () => {
    const told = opener;
    close();
    told?.(EVENT.dialog, [CLOSED_BY_USER]);
  });
  makeMovable(box, element("dialog-title"));

  return {
    open,
    close,
    loseOpener: () => (host.switches.dialogOutlivesPane ? (opener = undefined) : close()),
    adopt: (connection: Connection) => void (child = connection),
    toParent: (text: string) => void setTimeout(() => opener?.(EVENT.dialog, [0, text, location.origin])),
    toChild(text: string) {
      if (text.length > host.switches.longestMessage) return;
      setTimeout(() => child?.handlerFor(EVENT.fromParent)?.(EVENT.fromParent, [0, text, location.origin]));
    },
  };
}

function makeMovable(box: HTMLElement, handle: HTMLElement): void {
  handle.addEventListener("pointerdown", ({ pointerId }) => handle.setPointerCapture(pointerId));
  handle.addEventListener("pointermove", ({ pointerId, movementX, movementY }) => {
    if (!handle.hasPointerCapture(pointerId)) return;
    const [x = 0, y = 0] = box.style.translate.split(" ").map((length) => parseFloat(length) || 0);
    box.style.translate = `${x + movementX}px ${y + movementY}px`;
  });
}
