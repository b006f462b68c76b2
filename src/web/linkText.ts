// The text in a homework's link, inflated by the browser where it can be, which spares fetching a library.

import { bytesInLink, type InLink } from "../classroom/linkBytes";
import { MOST_UNPACKED } from "../classroom/packing";
import { accept } from "../core/result";

/** The browser inflates everything at once, and deflate can grow a thousandfold. */
const MOST_AT_ONCE = 20_000;

async function inflateInBrowser(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
}

/** Undefined if the address has no homework after it. */
export async function textInLink(address: string): Promise<InLink<string> | undefined> {
  const bytes = bytesInLink(address);
  if (!bytes?.ok) return bytes;
  const text = bytes.value.length <= MOST_AT_ONCE && (await inflateInBrowser(bytes.value).catch(() => undefined));
  if (text && text.byteLength <= MOST_UNPACKED) return accept(new TextDecoder().decode(text));
  // Safari before 16.4 cannot inflate. The library also has the last word on a link that is odd in any way.
  const { inflate } = await import(/* webpackChunkName: "inflating" */ "../classroom/inflating");
  return inflate(bytes.value, MOST_UNPACKED);
}
