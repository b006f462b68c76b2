// A question with two answers. Office forbids window.confirm.

import { useId } from "preact/hooks";
import { useFocus } from "./useFocus";

interface Props {
  readonly text: string;
  /** The answer that loses nothing. It gets the focus. */
  readonly no: string;
  readonly yes: string;
  readonly onPause?: () => void;
  readonly takesFocus: boolean;
  readonly onAnswer: (isYes: boolean) => void;
}

export function Question({ text, no, yes, takesFocus, onPause, onAnswer }: Props) {
  const textId = useId();
  return (
    <div class="question" role="group" aria-labelledby={textId}>
      <p id={textId}>{text}</p>
      <div class="buttons">
        <button class="primary" ref={useFocus<HTMLButtonElement>(takesFocus)} onClick={() => onAnswer(false)}>
          {no}
        </button>
        {onPause && <button onClick={onPause}>Pause</button>}
        <button onClick={() => onAnswer(true)}>{yes}</button>
      </div>
    </div>
  );
}
