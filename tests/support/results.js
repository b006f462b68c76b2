// Pupils' results, made up without playing.

const { codeOf } = require("../../src/classroom/code");

const WRONG = ["no", "nope", "never"];

let attemptsMade = 0;

/**
 * `typed` has, for each word, the points that it earned or the wrong answers that came before it. With fewer than the
 * homework has words, the attempt is still open.
 */
function attemptAt({ words, setOn = 46_000 }, name, typed, { daysLater = 0, ...changes } = {}) {
  const parts = [...typed].map((earned, drawn) => {
    const wrong = Array.isArray(earned) ? earned : WRONG.slice(0, 3 - earned);
    const right = wrong.length < 3 ? [[words[drawn][0], "right"]] : [];
    return { drawn, answers: [...wrong.map((answer) => [answer, "wrong"]), ...right] };
  });
  const state = parts.length === words.length ? "finished" : "open";
  const time = setOn + daysLater + ++attemptsMade / 1e6;
  return { id: `g${attemptsMade}`, name, time, state, parts, ...changes };
}

const codeAt = (homework, name, ...rest) =>
  codeOf(homework.id, { pupil: name, attempts: [attemptAt(homework, name, ...rest)] });

/** It has the name of its last attempt, unless another is given. */
const handInAt = ({ id }, attempts, changes) => ({
  kind: "hand-in",
  homeworkId: id,
  name: attempts.at(-1)?.name ?? "",
  origin: "",
  attempts,
  leftOut: 0,
  flags: [],
  ...changes,
});

module.exports = { attemptAt, codeAt, handInAt };
