// The ways to give a homework out, and to chase those who have not handed it in.

import { useMemo, useState } from "preact/hooks";
import { linkTo } from "../../classroom/link";
import { count } from "../../core/text";
import { excelWorkbook } from "../../excel/workbook";
import { homeworkAsSet, type Standing } from "../../markbook/standings";
import { info, warning, type Notice } from "../../play/messages";
import { cautionsAbout, openHandOut } from "../../teach/givingOut";
import { useFocus } from "../../ui/useFocus";

const SLOW_AFTER = 8000;

const MAKING = info("Making the workbook…");
const SLOW = warning(
  "Excel is taking a long time. Look for a question from Excel, a blocked pop-up or a workbook behind this window before you try again.",
);

export function GivingOut({ standing, timesSet }: { readonly standing: Standing; readonly timesSet: number }) {
  const homework = useMemo(() => homeworkAsSet(standing), [standing]);
  const link = useMemo(() => linkTo(homework, location.href), [homework]);
  const [news, setNews] = useState<Notice>();
  const [uncopied, setUncopied] = useState<string>();
  const [hasCopied, setHasCopied] = useState(false);
  const copyButton = useFocus<HTMLButtonElement>(timesSet > 0, timesSet, "if lost");
  const missing = standing.pupils.filter(({ mark }) => mark === undefined).map(({ name }) => name);
  const between = missing.some((name) => name.includes(",")) ? "; " : ", ";
  const isFresh = missing.length === standing.pupils.length;

  async function copy(text: string, done: string) {
    try {
      await navigator.clipboard.writeText(text);
      setUncopied(undefined);
      setNews(info(done));
    } catch {
      setUncopied(text);
      setNews(warning("Excel would not copy it. Select it in the box, and copy it from there."));
    }
  }

  async function make() {
    if (news === MAKING) return;
    setNews(MAKING);
    const timer = setTimeout(() => setNews(SLOW), SLOW_AFTER);
    setNews(await openHandOut(excelWorkbook, homework, new URL("index.html", location.href).href));
    clearTimeout(timer);
  }

  const box = uncopied ?? (isFresh ? link : undefined);
  return (
    <>
      <div class="ways">
        <button
          class="quiet"
          ref={copyButton}
          onClick={() => (setHasCopied(true), void copy(link, "Copied. Paste it where your class will find it."))}
        >
          Copy the link
        </button>
        <a href={link} target="_blank" rel="noopener noreferrer">
          Try it
        </a>
        <button class="quiet" aria-disabled={news === MAKING} onClick={() => void make()}>
          Make a workbook
        </button>
        {missing.length > 0 && (
          <button
            class="quiet"
            onClick={() => void copy(missing.join(between), `Copied ${count(missing.length, "name")}.`)}
          >
            Copy who is missing
          </button>
        )}
      </div>
      {box !== undefined && (
        <label class="split">
          {box === link ? "Link" : "Names"}
          <input type="text" readOnly value={box} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
      {(isFresh || hasCopied) && cautionsAbout(link).map((caution) => <p class="notice warning">{caution}</p>)}
      <div aria-live="polite">{news && <p class={news.isWarning ? "notice warning" : "aside"}>{news.text}</p>}</div>
    </>
  );
}
