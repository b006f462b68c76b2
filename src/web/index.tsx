// The page that plays from a link, with no Excel: a homework if the address has one, and otherwise free play.

import { render } from "preact";
import { ignoreRepeats } from "../ui/keys";
import { applyTheme, DARK_DEVICE } from "../ui/theme";
import { Problem } from "./Frame";
import { NOT_LOADED } from "./host";
import "./web.css";

async function pageAt(address: string) {
  const homework =
    /#|%23/.test(address) && (await import(/* webpackChunkName: "homework" */ "./HomeworkPage")).pageFor(address);
  if (homework) return homework;
  const { FreePlay } = await import(/* webpackChunkName: "free" */ "./FreePlay");
  return <FreePlay />;
}

async function show() {
  const address = location.href;
  const page = await pageAt(address).catch(() => <Problem {...NOT_LOADED} />);
  const root = document.getElementById("root");
  if (root && address === location.href) render(page, root);
}

applyTheme(undefined);
matchMedia(DARK_DEVICE).addEventListener("change", () => applyTheme(undefined));
ignoreRepeats();
addEventListener("hashchange", () => void show());
void show();
