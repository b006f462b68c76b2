// Shows a homework's words with their hints, and puts them away before they are asked.

import { useState } from "preact/hooks";
import type { Homework } from "../classroom/homework";
import { WordsWithHints } from "../ui/HomeworkEnding";
import { useFocus } from "../ui/useFocus";

export function Learn({ words, onLearn }: Pick<Homework, "words"> & { readonly onLearn: () => void }) {
  const [isShown, setShown] = useState(false);
  const list = useFocus<HTMLElement>(isShown);

  function hideAndAsk() {
    setShown(false);
    onLearn();
  }

  if (!isShown) return <button onClick={() => setShown(true)}>Learn the words first</button>;
  return (
    <section class="card" aria-label="The words" ref={list} tabIndex={-1}>
      <WordsWithHints words={words.map(([word = "", hint = ""]) => [word, hint])} />
      <button onClick={hideAndAsk}>Hide them and ask me</button>
    </section>
  );
}
