// Offers a class for a homework that has none, or for one whose hand-ins have the names of another class's pupils.

import { count } from "../../core/text";
import { hasHomework, NO_CLASS } from "../../markbook/classes";
import { Register } from "../../markbook/register";
import { giveToClass } from "../../teach/homework";
import type { ClassProps } from "../props";
import type { ClassOffer } from "./NewClass";

export function ClassOffers({
  markbook,
  onTask,
  onNewClass,
}: ClassProps & { readonly onNewClass: (offer: ClassOffer) => void }) {
  const { classes, choice, marks, standing } = markbook;
  if (!marks || !standing) return null;
  const { homework, nameQuestions } = marks;
  const hasNoClass = choice.classId === NO_CLASS;
  const names = hasNoClass ? standing.pupils.map(({ name }) => name) : [];
  const others = classes.filter((one) => !hasHomework(one, homework.id));
  const register = new Register(others);
  const handedIn = nameQuestions.flatMap(({ name }) => register.named(name)).map(({ classId }) => classId);
  const offered = others.filter(({ id }) => hasNoClass || handedIn.includes(id));
  if (names.length + offered.length === 0) return null;

  function give(event: SubmitEvent & { readonly currentTarget: HTMLFormElement }) {
    event.preventDefault();
    onTask(giveToClass(homework, Number(new FormData(event.currentTarget).get("class"))));
  }

  const title = hasNoClass ? "Keep these marks in a class" : "Pupils of another class have handed this in";
  return (
    <section class="box" aria-label={title}>
      <h2>{title}</h2>
      {names.length > 0 && (
        <button onClick={() => onNewClass({ names, homework })}>
          Make a class of {names.length === 1 ? "this" : "these"} {count(names.length, "name")}
        </button>
      )}
      {offered.length > 0 && (
        <form class="split" onSubmit={give}>
          <select name="class" aria-label="The class for this homework">
            {offered.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </select>
          <button>Add it to that class</button>
        </form>
      )}
    </section>
  );
}
