// "hunch preview": serves the built add-in inside the stand-in for Excel.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import sirv, { type RequestHandler } from "sirv";
import { Failure, reasonFor } from "./failure";
import { builtFolder, firstOf, listen, portFromEnvironment, serveText } from "./server";

const USUAL_PORT = 3100;

const PAGES = ["/taskpane.html", "/dialog.html"];

const CDN_SCRIPT = /<script src="https:\/\/appsforoffice[^>]*><\/script>/;

/** The only change made to the add-in's pages: the bridge, and then Microsoft's own Office.js from its package. */
const LOCAL_SCRIPTS =
  "<script>if (parent.preview) window.external = parent.preview.externalFor(window);</script>" +
  '<script src="office/office.js"></script>';

const serveUnder =
  (prefix: string, handler: RequestHandler): RequestHandler =>
  (request, response, next) => {
    if (!request.url?.startsWith(prefix)) return next?.();
    handler(Object.assign(request, { url: request.url.slice(prefix.length - 1) }), response, next);
  };

export async function preview(file?: string): Promise<void> {
  const workbook =
    file &&
    (await readFile(file).catch((error: unknown) =>
      Promise.reject(new Failure(`${file} cannot be read: ${reasonFor(error)}.`)),
    ));
  const officeJs = path.dirname(createRequire(__filename).resolve("@microsoft/office-js/dist/office.js"));
  const pageAt = (url: string) =>
    readFileSync(path.join(builtFolder("addin"), url), "utf8").replace(CDN_SCRIPT, LOCAL_SCRIPTS);
  // With "dev", a new build is served with no restart.
  const files = firstOf(
    serveText("text/html", (url) => (PAGES.includes(url) ? pageAt(url) : undefined)),
    (request, response, next) => {
      if (workbook && request.url === "/workbook.xlsx") response.end(workbook);
      else void next?.();
    },
    sirv(builtFolder("preview"), { dev: true }),
    sirv(builtFolder("addin"), { dev: true }),
    serveUnder("/office/", sirv(officeJs, { maxAge: 3600 })),
  );
  const port = await listen(createServer(files), portFromEnvironment(USUAL_PORT));
  console.log(`Hunch's preview is ready at http://127.0.0.1:${port}/${workbook ? "?file" : ""}`);
  console.log("It runs the add-in on a stand-in for Excel. Press Ctrl+C to stop.");
}
