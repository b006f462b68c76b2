// Opens, feeds and closes the Office dialog, and gives up on it gracefully.

import { READY, type DialogMessage } from "../addin/messages";
import { readInput } from "../play/input";
import type { Dispatch } from "../addin/session";

const STILL_CLOSING = 12007;
const CLOSED_BY_PLAYER = 12006;
const BLOCKED = [12009, 12011];

const REOPEN_DELAY = 250;
const MOST_ATTEMPTS = 8;
const READY_WITHIN = 8000;

/** Percentages of the screen. The boards keep what changes in play to the left of a dialog this wide. */
const SIZES = { usual: { width: 25, height: 52 }, large: { width: 94, height: 90 } };

interface DialogHost {
  open(isLarge?: boolean): void;
  close(): void;
  show(message: DialogMessage): void;
}

export function dialogHost(dispatch: Dispatch): DialogHost {
  /** One opening, from the request until the dialog has gone. What an earlier one hears is ignored. */
  let current:
    { isLarge?: boolean; dialog?: Office.Dialog; isReady?: boolean; timer: ReturnType<typeof setTimeout> } | undefined;

  function open(isLarge?: boolean): void {
    if (!Office.context.requirements.isSetSupported("DialogApi", "1.2")) return fail("This Excel has no game window");
    current = { isLarge, timer: setTimeout(() => fail("The game window did not load"), READY_WITHIN) };
    attempt(current, 1);
  }

  function attempt(opening: NonNullable<typeof current>, attempts: number): void {
    if (opening !== current) return;
    // Office.js writes into the options that it is given, and refuses them a second time.
    const options = { ...SIZES[opening.isLarge ? "large" : "usual"], displayInIframe: true };
    Office.context.ui.displayDialogAsync(new URL("dialog.html", location.href).href, options, (result) => {
      if (result.status === Office.AsyncResultStatus.Succeeded) return adopt(opening, result.value);
      if (opening !== current) return;
      const { code } = result.error;
      if (code === STILL_CLOSING && attempts < MOST_ATTEMPTS) {
        setTimeout(() => attempt(opening, attempts + 1), REOPEN_DELAY);
      } else {
        fail(BLOCKED.includes(code) ? "The game window was blocked" : `The game window would not open (error ${code})`);
      }
    });
  }

  function adopt(opening: NonNullable<typeof current>, dialog: Office.Dialog): void {
    if (opening !== current) return quietly(() => dialog.close());
    opening.dialog = dialog;
    const hear = (event: { message: string } | { error: number }) => {
      if (opening !== current) return;
      if ("error" in event) return onError(event.error);
      if (event.message === READY) {
        clearTimeout(opening.timer);
        opening.isReady = true;
        return dispatch({ type: "dialog ready" });
      }
      const input = readInput(event.message);
      if (input) dispatch(input);
    };
    dialog.addEventHandler(Office.EventType.DialogMessageReceived, hear);
    dialog.addEventHandler(Office.EventType.DialogEventReceived, hear);
  }

  function onError(code: number): void {
    if (code !== CLOSED_BY_PLAYER) return fail(`The game window did not load (error ${code})`);
    forget();
    dispatch({ type: "dialog closed" });
  }

  function fail(what: string): void {
    close();
    dispatch({ type: "dialog failed", reason: `${what}, so play here in the pane.` });
  }

  function forget(): void {
    clearTimeout(current?.timer);
    current = undefined;
  }

  function close(): void {
    const dialog = current?.dialog;
    forget();
    quietly(() => dialog?.close());
  }

  return {
    open,
    close,
    show(message) {
      if (current?.isReady) quietly(() => current?.dialog?.messageChild(JSON.stringify(message)));
    },
  };
}

/** A dialog that has just been closed throws on any call, and the news of its closing is already on the way. */
function quietly(call: () => void): void {
  try {
    call();
  } catch {
    return;
  }
}
