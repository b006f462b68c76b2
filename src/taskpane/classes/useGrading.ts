// Grades the files that a teacher picked, one at a time, while the pane goes on answering.

import { useRef, useState } from "preact/hooks";
import { isClutter, openArchives, type GivenFile } from "../../classroom/archives";
import { fileGrader, type GradedFile } from "../../classroom/files";
import { accept, refuse, type Result } from "../../core/result";
import { numberText } from "../../core/text";

const MOST_FILES = 2000;

const givenFile = (file: File): GivenFile => ({
  name: file.name,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

const tooMany = ({ length }: readonly unknown[]) =>
  refuse(`That is ${numberText(length)} files, and the limit is ${numberText(MOST_FILES)}.`);

export function useGrading() {
  const [progress, setProgress] = useState<{ readonly done: number; readonly of: number }>();
  /** A run goes on only while this is its number. */
  const latestRun = useRef(0);

  /** Undefined if it was cancelled, or another run took its place. */
  async function grade(picked: readonly File[]): Promise<Result<GradedFile[], string> | undefined> {
    const run = ++latestRun.current;
    setProgress(undefined);
    const files: GivenFile[] = [];
    for (const file of picked) if (!isClutter(file.name)) files.push(...(await openArchives(givenFile(file))));
    if (files.length > MOST_FILES) return tooMany(files);
    const gradeFile = fileGrader();
    const graded: GradedFile[] = [];
    for (const [done, file] of files.entries()) {
      if (latestRun.current !== run) return undefined;
      setProgress({ done, of: files.length });
      // Lets the page draw, and hear Cancel.
      await new Promise((resolve) => setTimeout(resolve));
      const found = await gradeFile(file);
      if (found) graded.push(found);
    }
    if (latestRun.current !== run) return undefined;
    setProgress(undefined);
    return accept(graded);
  }

  function cancel() {
    latestRun.current++;
    setProgress(undefined);
  }

  return { progress, grade, cancel };
}
