// The dialog's line to the pane. The pane answers every message at once, so silence means that it has reloaded, or that
// its answer was lost.

import { READY, type DialogMessage } from "../addin/messages";
import type { PlayerInput } from "../play/messages";

const ASK_AGAIN_AFTER = 2000;
const MOST_UNANSWERED = 4;

/** Gives the way to send the player's input. */
export function linkToPane(onMessage: (message: DialogMessage) => void, onCutOff: () => void) {
  let silence: ReturnType<typeof setTimeout> | undefined;

  function send(message: string, unanswered = 1): void {
    silence ??= setTimeout(() => {
      silence = undefined;
      if (unanswered === MOST_UNANSWERED) onCutOff();
      send(READY, unanswered + 1);
    }, ASK_AGAIN_AFTER);
    Office.context.ui.messageParent(message);
  }

  function hear({ message }: Office.DialogParentMessageReceivedEventArgs): void {
    clearTimeout(silence);
    silence = undefined;
    onMessage(JSON.parse(message) as DialogMessage);
  }

  // A view sent before the handler is in place would be lost, so the pane waits for this word.
  Office.context.ui.addHandlerAsync(Office.EventType.DialogParentMessageReceived, hear, ({ status }) => {
    if (status === Office.AsyncResultStatus.Succeeded) send(READY);
  });
  return (input: PlayerInput): void => send(JSON.stringify(input));
}
