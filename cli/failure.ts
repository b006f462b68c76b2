// A failure that is the user's to mend, so it is printed as one plain line and not as a stack.

export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}

export const usageFailure = (message: string): Failure => new Failure(`${message} See "hunch --help".`, 2);

const REASONS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EEXIST: "there is such a file already",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EBUSY: "another program has it open",
};

/** Why a file could not be used, in plain words where there are some. */
export const reasonFor = (error: unknown): string =>
  REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? (error instanceof Error ? error.message : String(error));
