// Takes the files and result codes that a class handed in, and marks them while the pane goes on answering.

import { useRef, useState } from "preact/hooks";
import { namesIn } from "../classroom/classList";
import { isClutter, unpacked, type GivenFile } from "../classroom/archives";
import { failed, fileGrader, type GradedFile } from "../classroom/files";
import { foundInRows, foundInText, type Found } from "../classroom/finding";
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

const BOX = "Result codes";
const CELLS = "Selected cells";

const asFile = (name: string, found: Found): GradedFile => ({
  ...failed(name, "no result code was found there"),
  found,
});

export function MarkHomework({
  teaching,
  onTask,
  onMarked,
}: TeachProps & { readonly onMarked: (marks: Marks) => void }) {
  const [classList, setClassList] = useState<string[]>([]);
  const [pasted, setPasted] = useState("");
  const [progress, setProgress] = useState<{ done: number; of: number }>();
  const [problem, setProblem] = useState<string>();
  /** A run goes on only while it is this one. */
  const current = useRef<object>(null);

  /** What is in the box is marked with the files or cells, so that one sheet has the whole class. */
  async function mark(picked: readonly File[], selected: readonly GradedFile[] = []) {
    const run = (current.current = {});
    setProblem(undefined);
    const files: GivenFile[] = [];
    for (const file of picked) if (!isClutter(file.name)) files.push(...(await unpacked(givenFile(file))));
    if (files.length > MOST_FILES) {
      return setProblem(`That is ${grouped(files.length)} files, and the limit is ${grouped(MOST_FILES)}.`);
    }
    const grade = fileGrader();
    const graded: (GradedFile | undefined)[] = [...selected];
    if (pasted.trim() !== "") graded.push(asFile(BOX, foundInText(BOX, pasted)));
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
      teaching.homeworks,
    );
    if (picked.length === 0 && !marks.rows.some(({ isCode }) => isCode)) {
      return setProblem("No result code was found. A code begins with HUNCH.");
    }
    if (marks.rows.length === 0) return setProblem("There is no pupil’s workbook or result code among those files.");
    onTask(writeMarks(marks));
    onMarked(marks);
  }

  const markSelected = withSelection(
    ({ cells, firstRow }) => void mark([], [asFile(CELLS, foundInRows(CELLS, cells, firstRow))]),
  );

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
      <label for="result-codes" class="aside">
        {BOX}
      </label>
      <textarea
        id="result-codes"
        rows={2}
        value={pasted}
        spellcheck={false}
        placeholder="HUNCH…"
        onInput={({ currentTarget }) => setPasted(currentTarget.value)}
      />
      <div class="buttons">
        <button onClick={() => void mark([])}>Mark the codes</button>
        <button onClick={() => onTask(markSelected)}>Mark the selected cells</button>
      </div>
      <label for="hand-ins" class="aside">
        Pick the workbooks, a form’s responses, or a .zip of them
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
