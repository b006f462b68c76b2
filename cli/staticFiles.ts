// A small file server for this computer alone.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { Failure, reasonFor } from "./failure";

const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".xml": "text/xml; charset=utf-8",
  ".png": "image/png",
};

/** The built add-in and preview lie beside the built command. */
export const builtFolder = (name: "addin" | "preview"): string => path.join(__dirname, "..", name);

/** Each mount is a URL path and the folder behind it; the first that has the file serves it. */
export function staticFiles(
  mounts: readonly (readonly [string, string])[],
  rewrite: (file: string, body: Buffer) => Buffer | string,
): RequestListener {
  async function find(url: string): Promise<{ file: string; body: Buffer } | undefined> {
    const wanted = decodeURIComponent(new URL(url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    for (const [prefix, folder] of mounts) {
      const file = path.join(folder, wanted.slice(prefix.length));
      if (!wanted.startsWith(prefix) || !file.startsWith(folder + path.sep)) continue;
      const body = await readFile(file).catch(() => undefined);
      if (body) return { file, body };
    }
    return undefined;
  }

  return ({ url = "/" }, response) =>
    void find(url)
      .catch(() => undefined)
      .then((found) => {
        if (!found) return response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
        // No Cache-Control: Office will not show a ribbon icon that has it.
        response.writeHead(200, { "Content-Type": TYPES[path.extname(found.file)] ?? "application/octet-stream" });
        return response.end(rewrite(path.basename(found.file), found.body));
      });
}

export function portFromEnvironment(usual: number): number {
  const { PORT = "" } = process.env;
  if (PORT === "") return usual;
  if (/^\d+$/.test(PORT) && Number(PORT) <= 65535) return Number(PORT);
  throw new Failure(`PORT is "${PORT}", but it must be a number from 0 to 65535.`, 2);
}

/** Serves until Ctrl+C. Gives the port, which is a free one if 0 was asked for. */
export async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new Failure(
      `Port ${port} ${isBusy ? "is already in use" : `cannot be used: ${reasonFor(error)}`}. Set PORT to another one.`,
    );
  }
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      server.close();
      server.closeAllConnections();
    });
  }
  return (server.address() as AddressInfo).port;
}
