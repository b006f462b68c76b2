// The teacher's side: everything that changes or reveals what the workbook holds.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { readLists } from "../teach/lists";
import { lookAgain, readMarkbook } from "../teach/markbook";
import { asAddInTask, type Teaching, type TeachTask } from "../teach/task";
import { onDemand } from "../ui/onDemand";
import { BankTools } from "./lists/BankTools";
import { ClassOverview } from "./classes/ClassOverview";
import type { ClassOffer } from "./classes/NewClass";
import { More } from "./More";
import type { PaneProps } from "./props";
import { SetHomework } from "./SetHomework";

const NewClass = onDemand(async () => (await import("./classes/NewClass")).NewClass);

const TOOLS = ["Set homework", "Word lists", "More"] as const;

type Tool = (typeof TOOLS)[number] | "New class";

/** Once it has been opened, it keeps what was typed in it. */
function ToolPage({ name, open, children }: { name: Tool; open?: Tool; children: ComponentChildren }) {
  const wasOpened = useRef(false);
  const heading = useRef<HTMLHeadingElement>(null);
  wasOpened.current ||= open === name;
  // The button that opened it may have gone, and the keyboard's place with it.
  useLayoutEffect(() => {
    if (open === name) heading.current?.focus();
  }, [open]);
  return wasOpened.current ? (
    <section class="tools" aria-label={name} hidden={open !== name}>
      <h2 ref={heading} tabIndex={-1}>
        {name}
      </h2>
      {children}
    </section>
  ) : null;
}

export function Teach({ isShown, ...pane }: PaneProps & { readonly isShown: boolean }) {
  const [teaching, setTeaching] = useState<Teaching>({});
  const [tool, setTool] = useState<Tool>();
  const [offer, setOffer] = useState<ClassOffer>();
  const [timesSet, setTimesSet] = useState(0);
  // A task must see what the one before it learnt, though the pane may not have been drawn between them.
  const latest = useRef(teaching);
  function learn(news: Teaching) {
    latest.current = { ...latest.current, ...news };
    setTeaching(latest.current);
  }
  const onTask = (task: TeachTask) => pane.onTask(asAddInTask(task, { known: () => latest.current, learn }));
  const props = { addIn: pane.addIn, teaching, onTask };

  const hasLooked = useRef(false);
  function look() {
    hasLooked.current = true;
    const tasks = latest.current.markbook ? [lookAgain] : [readLists, readMarkbook];
    for (const task of tasks) onTask(task);
  }

  useEffect(() => {
    if (!isShown) return undefined;
    // A task draws the pane again, which must not happen while it is being drawn.
    queueMicrotask(look);
    addEventListener("focus", look);
    return () => removeEventListener("focus", look);
  }, [isShown]);

  // Until the classes have been read there is no knowing where these buttons go. If that fails, Repair is among them.
  const isReading = !teaching.markbook && (!hasLooked.current || pane.addIn.queue.tasks.length > 0);
  const close = () => setTool(undefined);

  function openNewClass(offered?: ClassOffer) {
    setOffer(offered);
    setTool("New class");
  }

  function onHomeworkSet() {
    setTimesSet((times) => times + 1);
    close();
  }

  return (
    <div class="stack teach">
      {tool && (
        <button class="quiet" onClick={close}>
          ‹ Back
        </button>
      )}
      {teaching.markbook && (
        <div class="stack" hidden={tool !== undefined}>
          <ClassOverview
            {...props}
            markbook={teaching.markbook}
            timesSet={timesSet}
            onNewClass={openNewClass}
            onPlay={(game) => pane.dispatch({ type: "start", game, source: "pane" })}
          />
        </div>
      )}
      <div class="buttons spread" hidden={isReading}>
        {TOOLS.map((name) => (
          <button aria-expanded={tool === name} onClick={() => setTool(tool === name ? undefined : name)}>
            {name}
          </button>
        ))}
      </div>
      <ToolPage name="Set homework" open={tool}>
        <SetHomework key={timesSet} {...props} onSet={onHomeworkSet} />
      </ToolPage>
      <ToolPage name="Word lists" open={tool}>
        <BankTools {...props} />
      </ToolPage>
      <ToolPage name="More" open={tool}>
        <More {...props} onAddInTask={pane.onTask} />
      </ToolPage>
      <ToolPage name="New class" open={tool}>
        <NewClass key={offer} {...props} offer={offer} onMade={close} />
      </ToolPage>
    </div>
  );
}
