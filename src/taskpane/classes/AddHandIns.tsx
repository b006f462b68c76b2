// Takes the files and result codes that a class handed in, and tells of any that could not be used.

import { useState } from "preact/hooks";
import { ungradedFile, type GradedFile } from "../../classroom/files";
import { foundInRows, foundInText, type Found } from "../../classroom/finding";
import type { Homework } from "../../classroom/homework";
import { count, joined, numberText, quoted } from "../../core/text";
import { arrivalsIn, type Arrivals } from "../../markbook/arrivals";
import { addHandIns, listFreePlay } from "../../teach/handIns";
import { withSelection } from "../../teach/selection";
import { Question } from "../../ui/Question";
import { Table } from "../../ui/Table";
import type { ClassProps } from "../props";
import { ScrollBox } from "../ScrollBox";
import { useGrading } from "./useGrading";

const BOX = "Result codes";
const CELLS = "Selected cells";

const asFile = (name: string, found: Found): GradedFile => ({
  ...ungradedFile(name, "no result code was found there. A code begins with HUNCH"),
  found,
});

interface Props extends ClassProps {
  readonly isOpen: boolean;
  readonly onAdded: () => void;
}

export function AddHandIns({ teaching: { homeworks = [] }, markbook, onTask, isOpen, onAdded }: Props) {
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState<string>();
  const [arrivals, setArrivals] = useState<Arrivals>();
  const { progress, grade, cancel } = useGrading();
  const [strange, ...otherStrange] = arrivals?.strangeHomeworks ?? [];
  const handInsFor = ({ id }: Homework) => arrivals?.handIns.filter(({ homeworkId }) => homeworkId === id) ?? [];

  /** What is in the box is added with the files or cells. */
  async function add(picked: readonly File[], selected: readonly GradedFile[] = []) {
    setProblem(undefined);
    setArrivals(undefined);
    const graded = await grade(picked);
    if (!graded?.ok) return setProblem(graded?.problem);
    const typed = pasted.trim() === "" ? [] : [asFile(BOX, foundInText(BOX, pasted))];
    const found = arrivalsIn([...typed, ...selected, ...graded.value], homeworks);
    const { handIns, strangeHomeworks, freePlay, unused } = found;
    if (handIns.length + freePlay.length + unused.length === 0) {
      return setProblem("No pupil’s workbook or result code was found.");
    }
    setArrivals(found);
    const ours = handIns.filter(({ homeworkId }) => !strangeHomeworks.some(({ id }) => id === homeworkId));
    if (ours.length > 0) onTask(addHandIns(ours, undefined, unused.length === 0 ? close : undefined));
    if (freePlay.length > 0) onTask(listFreePlay(freePlay));
  }

  /** Whatever has been typed in the box since then stays. */
  function close() {
    setPasted((now) => (now === pasted ? "" : now));
    onAdded();
  }

  function questionOn(homework: Homework): string {
    const chosen = markbook.classes.find(({ id }) => id === markbook.choice.classId);
    const isRival = ({ title, asksId }: Homework) => title === homework.title && asksId !== homework.asksId;
    return joined(
      " ",
      `${quoted(homework.title)} was not set in this workbook.`,
      [...homeworks, ...otherStrange].some(isRival) && "Another homework has that title, so it may have been altered.",
      `Add it${chosen ? ` to ${quoted(chosen.name)}` : ""}, with its ${count(handInsFor(homework).length, "hand-in")}?`,
    );
  }

  function answer(homework: Homework, isYes: boolean) {
    if (isYes) onTask(addHandIns(handInsFor(homework), homework, close));
    setArrivals(arrivals && { ...arrivals, strangeHomeworks: otherStrange });
  }

  const addSelected = withSelection(
    ({ cells, firstRow }) => void add([], [asFile(CELLS, foundInRows(CELLS, cells, firstRow))]),
  );

  return (
    <>
      <div class="tools" hidden={!isOpen}>
        <label for="hand-ins" class="aside">
          Pick the workbooks, a form’s responses, or a .zip of them
        </label>
        <input
          id="hand-ins"
          type="file"
          multiple
          onClick={(event) => (event.currentTarget.value = "")}
          onChange={({ currentTarget: { files } }) => files?.length && void add([...files])}
        />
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
          <button onClick={() => void add([])}>Add the codes</button>
          <button onClick={() => onTask(addSelected)}>Use the selected cells</button>
        </div>
      </div>
      {progress && (
        <div class="split">
          <progress aria-label="Reading the hand-ins" value={progress.done} max={progress.of} />
          <p class="aside">
            {progress.done} of {progress.of}
          </p>
          <button onClick={cancel}>Cancel</button>
        </div>
      )}
      {problem && (
        <p role="alert" class="notice warning">
          {problem}
        </p>
      )}
      {strange && (
        <Question
          key={strange.id}
          text={questionOn(strange)}
          no="Leave it out"
          yes="Add it"
          takesFocus
          onAnswer={(isYes) => answer(strange, isYes)}
        />
      )}
      {arrivals && arrivals.unused.length > 0 && (
        <div role="alert" class="notice warning">
          <ScrollBox label="What could not be used">
            <Table
              caption={`${numberText(arrivals.unused.length)} could not be used`}
              headers={["What", "Why"]}
              rows={arrivals.unused.map(({ file, reason }) => [file, reason])}
            />
          </ScrollBox>
          <button onClick={() => setArrivals({ ...arrivals, unused: [] })}>Close</button>
        </div>
      )}
    </>
  );
}
