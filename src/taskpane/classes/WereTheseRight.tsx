// The class's wrong answers, for the teacher to accept any that were fair.

import { useMemo, useState } from "preact/hooks";
import { countedIn } from "../../markbook/standings";
import { wrongAnswersIn } from "../../markbook/words";
import { acceptAnswer, undoAccept } from "../../teach/accepting";
import type { ClassProps } from "../props";

const FIRST_SHOWN = 4;
const MORE_SHOWN = 25;

export function WereTheseRight({ markbook: { marks, standing }, onTask }: ClassProps) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const wrong = useMemo(() => (standing ? wrongAnswersIn(countedIn(standing)) : []), [standing]);
  const accepted = marks?.decisions.accepted ?? [];
  if (!marks || wrong.length + accepted.length === 0) return null;
  const { homework } = marks;
  const wordAt = (place: number) => homework.words[place]?.[0];
  return (
    <section class="box" aria-label="Were these right?">
      <h2>Were these right?</h2>
      <ul>
        {wrong.slice(0, shown).map(({ word, answer, pupils }) => (
          <li class="split" key={`${word} ${answer}`}>
            <p>
              <b dir="auto">{answer}</b>, for <bdi>{wordAt(word)}</bdi> <span class="aside">· {pupils}</span>
            </p>
            <button
              aria-label={`Accept ${answer} for ${wordAt(word)}`}
              onClick={() => onTask(acceptAnswer(homework, { word, answer }))}
            >
              Accept
            </button>
          </li>
        ))}
        {accepted.map(({ word, answer }) => (
          <li class="split aside" key={`accepted ${word} ${answer}`}>
            <p>
              ✓ <b dir="auto">{answer}</b> counts for <bdi>{wordAt(word)}</bdi>
            </p>
            <button
              class="quiet"
              aria-label={`Undo ${answer} for ${wordAt(word)}`}
              onClick={() => onTask(undoAccept(homework, { word, answer }))}
            >
              Undo
            </button>
          </li>
        ))}
      </ul>
      {wrong.length > shown && (
        <button class="quiet" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show more answers
        </button>
      )}
    </section>
  );
}
