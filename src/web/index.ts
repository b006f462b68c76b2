// The page that plays from a link, with no Excel: a homework if the address has one, and otherwise free play.
// Each way to start is one script with only its own games, which keeps the wait for a first guess short.

import { textInLink } from "./linkText";
import { NOT_LOADED } from "./notLoaded";
import "./web.css";

/** Whatever is wrong with the text is found, and said, by the start that reads it in full. */
function isNumberHomework(text: string): boolean {
  try {
    return (JSON.parse(text) as { game: unknown }).game === "Number";
  } catch {
    return false;
  }
}

async function start(root: HTMLElement): Promise<void> {
  const text = await textInLink(location.href);
  if (!text) return (await import(/* webpackChunkName: "free" */ "./starts/free")).start(root);
  const homework =
    text.ok && isNumberHomework(text.value)
      ? await import(/* webpackChunkName: "numberHomework" */ "./starts/number")
      : await import(/* webpackChunkName: "wordHomework" */ "./starts/words");
  homework.start(root, text);
}

function sayNotLoaded(root: HTMLElement): void {
  const main = document.createElement("main");
  main.textContent = NOT_LOADED.text;
  root.replaceChildren(main);
}

const root = document.getElementById("root");
if (root) start(root).catch(() => sayNotLoaded(root));

// Another homework's link may need another script.
addEventListener("hashchange", () => location.reload());
