// "hunch serve": serves the built add-in over HTTPS, for sideloading into a real Excel.

import { readFileSync, writeFileSync } from "node:fs";
import { createServer, type ServerOptions } from "node:https";
import { homedir } from "node:os";
import path from "node:path";
import sirv from "sirv";
import { Failure, reasonFor } from "./failure";
import { builtFolder, firstOf, listen, portFromEnvironment, serveText } from "./server";

const USUAL_PORT = 3000;

async function certificates(): Promise<ServerOptions> {
  const { getHttpsServerOptions } = await import("office-addin-dev-certs");
  try {
    return await getHttpsServerOptions();
  } catch (error) {
    // Making the certificate needs no rights, but trusting it does. A browser can still be told to accept it.
    const folder = path.join(homedir(), ".office-addin-dev-certs");
    console.error(`The certificate is not trusted yet: ${reasonFor(error).trim()}`);
    console.error(`Have this computer trust ${path.join(folder, "ca.crt")}, or Excel will not load the add-in.`);
    const read = (file: string) => readFileSync(path.join(folder, file));
    return { cert: read("localhost.crt"), key: read("localhost.key") };
  }
}

export async function serve(): Promise<void> {
  const wantedPort = portFromEnvironment(USUAL_PORT);
  const builtManifest = path.join(builtFolder("addin"), "manifest.xml");
  let manifest = readFileSync(builtManifest, "utf8");
  // As it is called here, sirv sends no Cache-Control. Office will not show a ribbon icon that has it.
  const files = firstOf(
    serveText("text/xml", (url) => (url === "/manifest.xml" ? manifest : undefined)),
    sirv(builtFolder("addin")),
  );
  const options = await certificates().catch((error: unknown) => {
    throw new Failure(`No certificate could be made: ${reasonFor(error)}`);
  });
  const port = await listen(createServer(options, files), wantedPort);

  manifest = manifest.replaceAll(`localhost:${USUAL_PORT}`, `localhost:${port}`);
  const manifestPath = port === USUAL_PORT ? builtManifest : path.resolve(`hunch-manifest-${port}.xml`);
  if (port !== USUAL_PORT) writeFileSync(manifestPath, manifest);
  console.log(`Hunch is served at https://localhost:${port}/taskpane.html
Its manifest is ${manifestPath}

To sideload it:
  Web      Home > Add-ins > More Settings > Upload My Add-in, and pick the manifest.
  Mac      Copy it to ~/Library/Containers/com.microsoft.Excel/Data/Documents/wef, and restart Excel.
  Windows  Put it in a shared folder, add that under File > Options > Trust Center > Trust Center
           Settings > Trusted Add-in Catalogs, restart, and choose Home > Add-ins > Advanced.

Keep this running while you play. Press Ctrl+C to stop.`);
}
