// Fetches what the end of an attempt needs, well before the end, in case the connection is lost by then.

import { useEffect, useState } from "preact/hooks";
import type { Host } from "./host";
import { NOT_LOADED } from "./notLoaded";

type Marking = typeof import("./standing");

export function useStanding(host: Host): Marking["standingOf"] | undefined {
  const [marking, setMarking] = useState<Marking>();
  const { play, facts } = host;
  const isWanted = play.phase === "playing" ? play.match.moves.length > 0 : facts.attempts !== undefined;
  useEffect(() => {
    if (marking || !isWanted) return;
    import(/* webpackChunkName: "standing" */ "./standing").then(setMarking, () => {
      // During a game there is no need to say so, since it is tried again at the next turn.
      if (play.phase !== "playing") host.run(() => NOT_LOADED);
    });
  }, [isWanted, play.turn]);
  return marking?.standingOf;
}
