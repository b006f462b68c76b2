// What the page says when one of its files cannot be fetched.

import { warning } from "../play/messages";

export const NOT_LOADED = warning("Part of Hunch could not be loaded. Check your connection, and reload the page.");
