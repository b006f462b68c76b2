// The end of an attempt at homework: the mark, and then how to hand it in.

import { useState } from "preact/hooks";
import { LONGEST_PASTED } from "../core/limits";
import type { Marked } from "../play/messages";
import { useStrayKeyGuard } from "./keys";
import { useFocus } from "./useFocus";

export const HomeworkMark = ({ marked }: { readonly marked: Marked }) => (
  <>
    <p class="percent">{marked.percent}%</p>
    <p class="lead">{marked.verdict}</p>
  </>
);

export function HandingIn({ marked, takesFocus = false }: { readonly marked: Marked; readonly takesFocus?: boolean }) {
  const { code, handIn, otherWay, toLearn } = marked;
  const [news, setNews] = useState("");
  const main = useFocus<HTMLAnchorElement & HTMLButtonElement>(takesFocus, code);
  useStrayKeyGuard(takesFocus);

  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      setNews("Copied. Paste it where your teacher asked.");
    } catch {
      setNews("Your browser would not copy it. Select it in the box below, and copy it from there.");
    }
  }

  return (
    <div class="handing-in">
      <p class="notice">
        <b>One more step.</b> Your teacher has no mark until you hand this in, so do it now. {otherWay}
      </p>
      {handIn && (
        <>
          <a
            class="button"
            ref={main}
            href={handIn.address}
            target="_blank"
            rel="noopener noreferrer"
            onClick={() => void copy()}
          >
            Hand in at {handIn.host}
          </a>
          <p class="aside">{handIn.hasCode ? "It opens with your result." : "Paste your result there."}</p>
        </>
      )}
      <button class={handIn ? "" : "primary"} ref={handIn ? undefined : main} onClick={() => void copy()}>
        Copy my result
      </button>
      <p class="aside" aria-live="polite">
        {news}
      </p>
      <label>
        Your result
        <textarea readOnly rows={2} value={code} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {code.length > LONGEST_PASTED && (
        <p class="aside">
          That is too long for a form.{" "}
          <a href={`data:text/plain,${code}`} download="hunch-result.txt">
            Save it as a file
          </a>
          , and hand that in.
        </p>
      )}
      {toLearn.length > 0 && (
        <section aria-label="To learn">
          <h2>To learn</h2>
          <WordsWithHints words={toLearn} />
        </section>
      )}
    </div>
  );
}

export const WordsWithHints = ({ words }: { readonly words: Marked["toLearn"] }) => (
  <dl class="hinted">
    {words.map(([word, hint]) => (
      <div>
        <dt dir="auto">{word}</dt>
        <dd dir="auto">{hint}</dd>
      </div>
    ))}
  </dl>
);
