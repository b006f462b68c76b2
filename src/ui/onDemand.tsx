// A part of a page whose code is fetched when it is first shown.

import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [stage, setStage] = useState<"loading" | "loaded" | "failed">("loading");
    useLayoutEffect(() => {
      if (Loaded || stage !== "loading") return;
      load().then(
        (component) => {
          Loaded = component;
          setStage("loaded");
        },
        () => setStage("failed"),
      );
    }, [stage]);
    if (stage !== "failed") return Loaded ? <Loaded {...props} /> : null;
    return (
      <div class="notice warning" role="alert">
        <p>Part of Hunch could not be loaded. Check your connection.</p>
        <button onClick={() => setStage("loading")}>Try again</button>
      </div>
    );
  };
}
