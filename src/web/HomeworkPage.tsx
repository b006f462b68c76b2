// The page for a homework's link: its first screen, its words to learn, and its games.

import { useState } from "preact/hooks";
import { isSamePupil, latestState, ownRows, recordMatch } from "../classroom/pupilWork";
import type { Homework } from "../classroom/homework";
import { homeworkIn } from "../classroom/link";
import type { InLink } from "../classroom/linkBytes";
import { nextTurn } from "../play/turns";
import { WordsWithHints } from "../ui/HomeworkEnding";
import { useFocus } from "../ui/useFocus";
import { Frame, Problem } from "./Frame";
import { HomeworkStart, type Choice } from "./HomeworkStart";
import { Host } from "./host";
import { Playing } from "./Playing";
import { practiceGame, startAttempt, startPractice, takeName } from "./pupil";
import { show } from "./show";
import { useHost } from "./useHost";
import { useStanding } from "./useStanding";

/** `text` is what the link held, or else what is wrong with the link. */
export function showHomework(root: HTMLElement, text: InLink<string>): void {
  const read = homeworkIn(text);
  show(read.ok ? <HomeworkPage homework={read.value} /> : <Problem text={read.problem} />, root);
}

function HomeworkPage({ homework }: { readonly homework: Homework }) {
  const host = useHost(
    () => new Host(homework.id, (facts, match) => recordMatch(homework, facts, match)),
    (opened) => opened.run(),
  );
  const [screen, setScreen] = useState<"start" | "words" | "game">("game");
  const { play, facts, log } = host;
  const isInGame = screen === "game" && play.phase !== "idle";
  const standingOf = useStanding(host);
  const isPlaying = isInGame && play.phase !== "over";
  const standing = isPlaying ? undefined : standingOf?.(homework, facts);
  const practice = standing?.marked && practiceGame?.canStart?.(ownRows(facts, log)) ? practiceGame.tab : undefined;

  function choose(choice: Choice | "ask", name = facts.pupil ?? "") {
    host.run(async () => {
      const isSame = isSamePupil(host.facts, name);
      takeName(host, name);
      // A pupil who comes back to a shared device sees their mark, and does not begin again unawares.
      if (choice === "leave" || (!isSame && (latestState(host.facts) ?? "open") !== "open")) return;
      if (choice === "learn") return setScreen("words");
      const started =
        choice === "start" ? startAttempt(host, homework) : startPractice(host, homework, choice === "ask");
      return started.finally(() => setScreen("game"));
    });
  }

  function close() {
    host.run(() => host.keep(nextTurn(host.play)));
    setScreen("start");
  }

  const frame = { host, palette: homework.game.layout.palette };
  if (!host.notices || (!isPlaying && latestState(facts) && !standing)) return <Frame {...frame} />;
  if (isInGame) {
    const { attempt } = play.match;
    const isAttempt = attempt !== undefined;
    const corner = attempt && homework.games > 1 ? `Game ${attempt.firstPart + 1} of ${homework.games}` : facts.pupil;
    return (
      <Frame {...frame} title={homework.title} corner={<p dir="auto">{corner}</p>}>
        <Playing
          host={host}
          afterwards={isAttempt ? { standing, otherGame: practice } : undefined}
          onAgain={() => choose("start")}
          onOtherGame={() => choose("practise")}
          onClose={close}
          buttons={!isAttempt && <Back isMain={play.phase === "over"} onPress={close} />}
        />
      </Frame>
    );
  }
  if (screen === "words" && !standing?.isUnderWay) {
    return (
      <Frame {...frame} title={homework.title}>
        <Words homework={homework} />
        <button class="primary" onClick={() => choose("ask")}>
          Hide them and ask me
        </button>
        <Back onPress={close} />
      </Frame>
    );
  }
  return (
    <Frame {...frame}>
      <HomeworkStart {...{ homework, standing, practice }} pupil={facts.pupil ?? ""} onChoose={choose} />
    </Frame>
  );
}

const Words = ({ homework: { words } }: { readonly homework: Homework }) => (
  <>
    <h2 tabIndex={-1} ref={useFocus<HTMLHeadingElement>(true)}>
      The words to learn
    </h2>
    <WordsWithHints words={words.map(([word = "", hint = ""]) => [word, hint])} />
  </>
);

const Back = ({ isMain = false, onPress }: { readonly isMain?: boolean; readonly onPress: () => void }) => (
  <button class={isMain ? "primary" : ""} ref={useFocus<HTMLButtonElement>(isMain)} onClick={onPress}>
    Back to the homework
  </button>
);
