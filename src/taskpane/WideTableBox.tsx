// Holds a table that may be too wide. It then says so and gives arrows, as many systems hide their scroll bars.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count } from "../core/text";
import { Pager } from "./Pager";

interface Props {
  readonly label: string;
  readonly columnCount: number;
  readonly children: ComponentChildren;
}

/** In pixels. Less than this out of sight is only a cell's padding. */
const SLACK = 6;

export function WideTableBox({ label, columnCount, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [isAtStart, setAtStart] = useState(true);
  const [isAtEnd, setAtEnd] = useState(true);

  function measure() {
    if (!box.current) return;
    const { scrollLeft, scrollWidth, clientWidth } = box.current;
    setAtStart(scrollLeft <= SLACK);
    setAtEnd(scrollLeft + clientWidth >= scrollWidth - SLACK);
  }

  useLayoutEffect(measure);
  useLayoutEffect(() => {
    window.addEventListener("resize", measure);
    return () => window.removeEventListener("resize", measure);
  }, []);

  return (
    <>
      {!(isAtStart && isAtEnd) && (
        <Pager
          text={`${count(columnCount, "column")}: more ${isAtEnd ? "to the left" : "to the right"}`}
          things="columns"
          isAtStart={isAtStart}
          isAtEnd={isAtEnd}
          onMove={(step) => box.current?.scrollBy((step * box.current.clientWidth) / 2, 0)}
        />
      )}
      <div ref={box} class="sideways" role="group" aria-label={label} tabIndex={0} onScroll={measure}>
        {children}
      </div>
    </>
  );
}
