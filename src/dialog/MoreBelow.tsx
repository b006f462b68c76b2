// Says that there is more to scroll to, since many systems hide their scroll bars.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** So many pixels are only padding. */
const SLACK = 6;

export function MoreBelow({ scrolled }: { readonly scrolled: RefObject<HTMLElement | null> }) {
  const [hasMore, setHasMore] = useState(false);
  useLayoutEffect(() => {
    const area = scrolled.current;
    if (!area) return undefined;
    const measure = () => setHasMore(area.scrollHeight - area.scrollTop - area.clientHeight > SLACK);
    measure();
    area.addEventListener("scroll", measure);
    addEventListener("resize", measure);
    return () => {
      area.removeEventListener("scroll", measure);
      removeEventListener("resize", measure);
    };
  });
  if (!hasMore) return null;
  const scrollDown = () => scrolled.current?.scrollBy(0, scrolled.current.clientHeight * 0.8);
  return (
    <button class="more" data-symbol="↓" onClick={scrollDown}>
      More
    </button>
  );
}
