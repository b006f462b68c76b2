// What "hunch preview" and "hunch serve" share: a server for this computer alone.

import { once } from "node:events";
import type { RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { RequestHandler } from "sirv";
import { Failure, reasonFor } from "./failure";

/** The built add-in and preview lie beside the built command. */
export const builtFolder = (name: "addin" | "preview"): string => path.join(__dirname, "..", name);

/** Answers each request with the first of these that has the file. */
export const firstOf =
  (...handlers: readonly RequestHandler[]): RequestListener =>
  (request, response) => {
    const [handler, ...rest] = handlers;
    if (handler) handler(request, response, () => firstOf(...rest)(request, response));
    else response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
  };

/** Serves the few files that are not sent as they were built. `textOf` gives nothing for any other path. */
export const serveText =
  (type: string, textOf: (path: string) => string | undefined): RequestHandler =>
  (request, response, next) => {
    const text = textOf(request.url?.split("?")[0] ?? "");
    if (text === undefined) return next?.();
    response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(text);
  };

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
