// Takes the files that a class handed in, and marks them while the pane goes on answering.

import { useRef, useState } from "preact/hooks";
import { namesIn } from "../classroom/classList";
import { isClutter, unpacked, type GivenFile } from "../classroom/archives";
import { fileGrader } from "../classroom/files";
import { markClass, type Marks } from "../classroom/marks";
import { count, grouped } from "../core/text";
import { writeMarks } from "../teach/homework";
import { withSelection } from "../teach/selection";
import type { TeachProps } from "./props";

const MOST_FILES = 2000;

const givenFile = (file: File): GivenFile => ({
  name: file.name,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

export function MarkHomework({ onTask, onMarked }: TeachProps & { readonly onMarked: (marks: Marks) => void }) {
  const [classList, setClassList] = useState<string[]>([]);
  const [progress, setProgress] = useState<{ done: number; of: number }>();
  const [problem, setProblem] = useState<string>();
  /** A run goes on only while it is this one. */
  const current = useRef<object>(null);

  async function mark(picked: readonly File[]) {
    const run = (current.current = {});
    setProblem(undefined);
    const files: GivenFile[] = [];
    for (const file of picked) if (!isClutter(file.name)) files.push(...(await unpacked(givenFile(file))));
    if (files.length > MOST_FILES) {
      return setProblem(`That is ${grouped(files.length)} files, and the limit is ${grouped(MOST_FILES)}.`);
    }
    const grade = fileGrader();
    const graded = [];
    for (const [done, file] of files.entries()) {
      setProgress({ done, of: files.length });
      // Lets the page draw, and hear Cancel.
      await new Promise((resolve) => setTimeout(resolve));
      if (current.current !== run) return;
      graded.push(await grade(file));
      if (current.current !== run) return;
    }
    setProgress(undefined);
    const marks = markClass(
      graded.flatMap((file) => file ?? []),
      classList,
    );
    if (marks.rows.length === 0) return setProblem("There is no pupil’s workbook among those files.");
    onTask(writeMarks(marks));
    onMarked(marks);
  }

  return (
    <>
      <p class="aside">
        {classList.length > 0
          ? `The class list has ${count(classList.length, "name")}.`
          : "To see who is missing, first select the class’s names on a sheet."}
      </p>
      <div class="buttons">
        <button onClick={() => onTask(withSelection(({ cells }) => setClassList(namesIn(cells))))}>
          Use the selected names
        </button>
      </div>
      <label for="hand-ins" class="aside">
        Pick the workbooks, or a .zip of them
      </label>
      <input
        id="hand-ins"
        type="file"
        multiple
        onClick={(event) => (event.currentTarget.value = "")}
        onChange={({ currentTarget: { files } }) => files?.length && void mark([...files])}
      />
      {progress && (
        <div class="acts">
          <progress aria-label="Marking" value={progress.done} max={progress.of} />
          <p class="aside">
            {progress.done} of {progress.of}
          </p>
          <button onClick={() => ((current.current = null), setProgress(undefined))}>Cancel</button>
        </div>
      )}
      {problem && (
        <p role="alert" class="notice warning">
          {problem}
        </p>
      )}
    </>
  );
}
