// Builds the ribbon's buttons from the add-in's own manifest.

import { element } from "./element";

/** A button with no command shows the pane. */
export async function buildRibbon(onPress: (command: string | undefined) => void): Promise<void> {
  const manifest = new DOMParser().parseFromString(await (await fetch("manifest.xml")).text(), "text/xml");
  const resource = (user: Element | null) =>
    manifest.querySelector(`Resources [id="${user?.getAttribute("resid")}"]`)?.getAttribute("DefaultValue") ?? "";

  for (const control of manifest.querySelectorAll("Control")) {
    const icon = Object.assign(new Image(24, 24), { alt: "" });
    icon.src = new URL(resource(control.querySelector('Image[size="80"]'))).pathname;
    const button = document.createElement("button");
    button.title = resource(control.querySelector("Supertip Description"));
    button.append(icon, resource(control.querySelector("Label")));
    button.addEventListener("click", () => onPress(control.querySelector("FunctionName")?.textContent));
    element("ribbon").append(button);
  }
}
