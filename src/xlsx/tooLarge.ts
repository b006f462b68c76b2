// The refusal of a file that would take too much memory or time to read.

export const MEGABYTE = 1024 * 1024;

/** Its message is the reason, such as "it unpacks to over 500 MB". */
export class TooLarge extends Error {}
