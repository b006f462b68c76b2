// Asks the teacher whose work something is, where Hunch cannot tell, and lists their answers so that they can be undone.

import { useState } from "preact/hooks";
import { isSameName } from "../../classroom/pupilNames";
import { joined, quoted } from "../../core/text";
import { hasHomework } from "../../markbook/classes";
import { formerPupilQuestions, type NameQuestion } from "../../markbook/owners";
import { Register, type Pupil } from "../../markbook/register";
import { forgetAlias, forgetPlayer, forgetRuling, ruleOnWork, sayWho } from "../../teach/decisions";
import type { ClassProps } from "../props";

/** The rest wait until these are answered. */
const MOST_ASKED = 3;

export function NameQuestions(props: ClassProps) {
  const { markbook, onTask } = props;
  const { classes, choice, marks } = markbook;
  const { classId, homeworkId = "" } = choice;
  const chosen = classes.find(({ id }) => id === classId);
  const renamed = chosen ? formerPupilQuestions(chosen) : [];
  const unknown = (marks?.nameQuestions ?? []).filter(({ name }) => !renamed.some((one) => isSameName(one.name, name)));
  const having = classes.filter((one) => hasHomework(one, homeworkId));
  const asked = [...renamed, ...unknown].slice(0, MOST_ASKED);

  function whoIs(question: NameQuestion) {
    const isRenamed = renamed.includes(question);
    const among = chosen && isRenamed ? [chosen] : having;
    const pupils = among.length > 0 ? new Register(among).pupils : (marks?.rows.map(({ pupil }) => pupil) ?? []);
    const labelOf = (pupil: Pupil) =>
      joined(", ", pupil.name, among.length > 1 && among.find(({ id }) => id === pupil.classId)?.name);
    return (
      <WhoIs
        key={`${question.name} ${question.attemptId}`}
        question={question}
        pupils={pupils}
        labelOf={labelOf}
        noOne={isRenamed ? "They have left" : "It’s no one"}
        onAnswer={(pupil) => onTask(sayWho(question, pupil, isRenamed ? { classId } : choice))}
      />
    );
  }

  return (
    <>
      {asked.map(whoIs)}
      {marks?.workQuestions.slice(0, MOST_ASKED).map((question) => {
        const { owner, sender } = question;
        const title = `Count this for ${owner.name}?`;
        return (
          <section class="box" aria-label={title} key={question.attemptIds[0]}>
            <h2>{title}</h2>
            <p class="aside">It was played under their name, but only {sender.name} handed it in.</p>
            <div class="buttons">
              <button onClick={() => onTask(ruleOnWork(homeworkId, question, true))}>Count it</button>
              <button onClick={() => onTask(ruleOnWork(homeworkId, question, false))}>Do not count it</button>
            </div>
          </section>
        );
      })}
      <Answers {...props} />
    </>
  );
}

interface WhoIsProps {
  readonly question: NameQuestion;
  readonly pupils: readonly Pupil[];
  readonly labelOf: (pupil: Pupil) => string;
  /** The button's words when no pupil is picked. */
  readonly noOne: string;
  readonly onAnswer: (pupil: Pupil | undefined) => void;
}

function WhoIs({ question: { name, whereFound, likeliest }, pupils, labelOf, noOne, onAnswer }: WhoIsProps) {
  const [picked, pick] = useState<string>();
  const keyOf = (pupil?: Pupil) => (pupil ? `${pupil.classId} ${pupil.name}` : "");
  const pupil = pupils.find((one) => keyOf(one) === (picked ?? keyOf(likeliest)));
  const title = `Who is ${quoted(name)}?`;
  return (
    <section class="box" aria-label={title}>
      <h2>{title}</h2>
      <p class="aside">{whereFound}</p>
      <div class="split">
        <select aria-label={title} value={keyOf(pupil)} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          <option value="">No one</option>
          {pupils.map((one) => (
            <option value={keyOf(one)}>{labelOf(one)}</option>
          ))}
        </select>
        <button onClick={() => onAnswer(pupil)}>{pupil ? "That’s them" : noOne}</button>
      </div>
    </section>
  );
}

function Answers({ markbook: { classes, choice, marks }, onTask }: ClassProps) {
  const { classId, homeworkId = "" } = choice;
  const isText = ({ name, pupil }: { name: string; pupil: string }) => `${quoted(name)} is ${pupil || "no one"}`;
  const { players = [], rulings = [] } = marks?.decisions ?? {};
  const answers = [
    ...(classes.find(({ id }) => id === classId)?.aliases ?? []).map((alias) => ({
      text: isText(alias),
      undo: forgetAlias(classId, alias.name),
    })),
    ...players.map((player) => ({
      text: `${isText(player)}, this time`,
      undo: forgetPlayer(homeworkId, player.attemptId),
    })),
    ...rulings.map(({ pupil, counts, attemptIds }) => ({
      text: `${pupil}’s work in another’s hand-in ${counts ? "counts" : "does not count"}`,
      undo: forgetRuling(homeworkId, attemptIds),
    })),
  ];
  if (answers.length === 0) return null;
  return (
    <details class="aside">
      <summary>What you have said about names</summary>
      <ul>
        {answers.map(({ text, undo }) => (
          <li class="split">
            <p>{text}</p>
            <button class="quiet" aria-label={`Undo: ${text}`} onClick={() => onTask(undo)}>
              Undo
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
