// The dialog's page. It knows no rules: it shows the view that it is sent, and sends back what the player does.

import { render } from "preact";
import { READY, type DialogMessage, type PlayerInput } from "../play/messages";
import { applyTheme, whenInExcel } from "../ui/office";
import { ignoreRepeats } from "../ui/repeats";
import { Dialog } from "./Dialog";
import "./dialog.css";

const send = (input: PlayerInput) => Office.context.ui.messageParent(JSON.stringify(input));

whenInExcel((root) => {
  ignoreRepeats();
  const show = ({ message }: Office.DialogParentMessageReceivedEventArgs) => {
    const { view, theme } = JSON.parse(message) as DialogMessage;
    applyTheme(theme);
    render(<Dialog view={view} send={send} />, root);
  };
  // A view sent before the handler is in place would be lost, so the pane waits for this word.
  Office.context.ui.addHandlerAsync(Office.EventType.DialogParentMessageReceived, show, ({ status }) => {
    if (status === Office.AsyncResultStatus.Succeeded) Office.context.ui.messageParent(READY);
  });
});
