// The homeworks that the workbook keeps, and the ways to give one out.

import { useMemo, useState } from "preact/hooks";
import { dueText, taskText, type Homework } from "../classroom/homework";
import { linkTo } from "../classroom/link";
import { quoted } from "../core/text";
import { excelWorkbook } from "../excel/workbook";
import { dateOf } from "../log/format";
import { info, warning, type Notice } from "../play/messages";
import { cautionsAbout, openHandOut } from "../teach/givingOut";
import { deleteHomework } from "../teach/homework";
import { useFocus } from "../ui/useFocus";
import { Confirmed } from "./Confirmed";
import type { TeachProps } from "./props";

interface Props extends Pick<TeachProps, "onTask"> {
  readonly takesFocus: boolean;
}

const SLOW_AFTER = 8000;

const MAKING = info("Making the workbook…");
const SLOW = warning(
  "Excel is taking a long time. Look for a question from Excel, a blocked pop-up or a workbook behind this window before you try again.",
);

const dayText = (day: number): string =>
  dateOf(day).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

function GivingOut({ homework, takesFocus, onTask }: Props & { readonly homework: Homework }) {
  const link = useMemo(() => linkTo(homework, location.href), [homework]);
  const [copying, setCopying] = useState<Notice>();
  const [making, setMaking] = useState<Notice>();
  const copyButton = useFocus<HTMLButtonElement>(takesFocus);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopying(info("Copied. Paste it where your class will find it."));
    } catch {
      setCopying(warning("Excel would not copy it. Select it in the box, and copy it from there."));
    }
  }

  async function make() {
    if (making === MAKING) return;
    setMaking(MAKING);
    const timer = setTimeout(() => setMaking(SLOW), SLOW_AFTER);
    setMaking(await openHandOut(excelWorkbook, homework, new URL("index.html", location.href).href));
    clearTimeout(timer);
  }

  return (
    <div class="giving-out">
      <p class="aside">
        {taskText(homework)} {dueText(homework)}
      </p>
      <label>
        Link
        <input type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {cautionsAbout(link).map((caution) => (
        <p class="notice warning">{caution}</p>
      ))}
      <div class="buttons">
        <button class="primary" ref={copyButton} onClick={() => void copy()}>
          Copy the link
        </button>
        <a href={link} target="_blank" rel="noopener noreferrer">
          Try it
        </a>
      </div>
      <News notice={copying} />
      <div class="buttons">
        <button aria-disabled={making === MAKING} onClick={() => void make()}>
          Make a workbook
        </button>
        <Confirmed
          label="Delete"
          question={`Delete ${quoted(homework.title)} from this workbook? Its link will still open, but results handed in as codes can then not be marked here.`}
          yes="Delete the homework"
          onConfirm={() => onTask(deleteHomework(homework))}
        />
      </div>
      <News notice={making} />
    </div>
  );
}

const News = ({ notice }: { readonly notice?: Notice }) => (
  <div aria-live="polite">{notice && <p class={notice.isWarning ? "notice warning" : "aside"}>{notice.text}</p>}</div>
);

export function KeptHomeworks({ homeworks, takesFocus, onTask }: Props & { readonly homeworks: readonly Homework[] }) {
  const [picked, pick] = useState<string>();
  const openId = picked ?? homeworks[0]?.id;
  return (
    <ul class="lists kept" aria-label="Homework that you have set">
      {homeworks.map((homework) => {
        const { id, title, setOn } = homework;
        return (
          <li key={id}>
            <div class="links">
              <button class="quiet" aria-expanded={id === openId} onClick={() => pick(id === openId ? "" : id)}>
                {title}
              </button>
              <span class="aside">{setOn !== undefined && `Set ${dayText(setOn)}`}</span>
            </div>
            {id === openId && (
              <GivingOut homework={homework} takesFocus={takesFocus && picked === undefined} onTask={onTask} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
