// Keeps a component in step with a host, and the host with other tabs.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Host } from "./host";

export function useHost(create: () => Host, onOpen: (host: Host) => void): Host {
  const [host] = useState(create);
  // A host changes in place, so a new object here is what makes the component draw again.
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const follow = () => host.run();
    host.onChange = () => redraw({});
    onOpen(host);
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return host;
}
