// "hunch preview": serves the built add-in inside the stand-in for Excel.

import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { builtFolder, listen, portFromEnvironment, staticFiles } from "./staticFiles";

const USUAL_PORT = 3100;

const CDN_SCRIPT = /<script src="https:\/\/appsforoffice[^>]*><\/script>/;

/** The only change made to the add-in's pages: the bridge, and then Microsoft's own Office.js from its package. */
const LOCAL_SCRIPTS =
  "<script>if (parent.preview) window.external = parent.preview.externalFor(window);</script>" +
  '<script src="office/office.js"></script>';

export async function preview(): Promise<void> {
  const officeJs = path.dirname(createRequire(__filename).resolve("@microsoft/office-js/dist/office.js"));
  const files = staticFiles(
    [
      ["/office/", officeJs],
      ["/", builtFolder("preview")],
      ["/", builtFolder("addin")],
    ],
    (file, body) => (file.endsWith(".html") ? body.toString().replace(CDN_SCRIPT, LOCAL_SCRIPTS) : body),
  );
  const port = await listen(createServer(files), portFromEnvironment(USUAL_PORT));
  console.log(`Hunch's preview is ready at http://127.0.0.1:${port}/`);
  console.log("It runs the add-in on a stand-in for Excel. Press Ctrl+C to stop.");
}
