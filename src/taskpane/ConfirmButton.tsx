// A button that asks before it acts.

import { useState } from "preact/hooks";
import { Question } from "../ui/Question";
import { useFocus } from "../ui/useFocus";

interface Props {
  readonly label: string;
  readonly question: string;
  readonly yes: string;
  readonly isPrimary?: boolean;
  readonly onConfirm: () => void;
}

export function ConfirmButton({ label, question, yes, isPrimary, onConfirm }: Props) {
  const [stage, setStage] = useState<"fresh" | "asking" | "answered">("fresh");
  const button = useFocus<HTMLButtonElement>(stage === "answered");

  function answer(isYes: boolean) {
    setStage("answered");
    if (isYes) onConfirm();
  }

  if (stage === "asking") return <Question text={question} no="Cancel" yes={yes} takesFocus onAnswer={answer} />;
  return (
    <button ref={button} class={isPrimary ? "primary" : ""} onClick={() => setStage("asking")}>
      {label}
    </button>
  );
}
