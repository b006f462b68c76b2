// What the page says when one of its files cannot be fetched, or is too new for the browser.

import { warning } from "../play/messages";

export const NOT_LOADED = warning(
  "Part of Hunch could not be loaded. Check your connection, and reload the page. If that does not help, update your browser.",
);
