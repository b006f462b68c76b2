// The dialog's page. It knows no rules: it shows the view that it is sent, and sends back what the player does.

import { render } from "preact";
import { READY, type DialogMessage } from "../play/messages";
import { applyTheme, whenInExcel } from "../ui/office";
import { ignoreRepeats } from "../ui/repeats";
import { CutOff } from "./CutOff";
import { Dialog } from "./Dialog";
import "./dialog.css";

/** The pane answers every message at once. Silence means that it has reloaded, or that its answer was lost. */
const ASK_AGAIN_AFTER = 2000;
const MOST_UNANSWERED = 4;

whenInExcel((root) => {
  let silence: number | undefined;

  function send(message: string, unanswered = 1): void {
    silence ??= window.setTimeout(() => {
      silence = undefined;
      if (unanswered === MOST_UNANSWERED) render(<CutOff />, root);
      send(READY, unanswered + 1);
    }, ASK_AGAIN_AFTER);
    Office.context.ui.messageParent(message);
  }

  function show({ message }: Office.DialogParentMessageReceivedEventArgs): void {
    const { view, theme } = JSON.parse(message) as DialogMessage;
    clearTimeout(silence);
    silence = undefined;
    applyTheme(theme);
    render(<Dialog view={view} send={(input) => send(JSON.stringify(input))} />, root);
  }

  ignoreRepeats();
  // A view sent before the handler is in place would be lost, so the pane waits for this word.
  Office.context.ui.addHandlerAsync(Office.EventType.DialogParentMessageReceived, show, ({ status }) => {
    if (status === Office.AsyncResultStatus.Succeeded) send(READY);
  });
});
