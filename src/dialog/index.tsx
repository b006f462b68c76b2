// The dialog's page. It knows no rules: it shows the view that it is sent, and sends back what the player does.

import { render } from "preact";
import { whenInExcel } from "../excel/page";
import { applyTheme } from "../ui/theme";
import { ignoreRepeats } from "../ui/keys";
import { CutOff, Dialog } from "./Dialog";
import { linkToPane } from "./link";
import "./dialog.css";

whenInExcel((root) => {
  ignoreRepeats();
  const send = linkToPane(
    ({ view, theme }) => {
      applyTheme(theme);
      render(<Dialog view={view} send={send} />, root);
    },
    () => render(<CutOff />, root),
  );
});
