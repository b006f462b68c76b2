// Keeps a component in step with a host, and the host with other tabs.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Host } from "./host";

export function useHost(create: () => Host, onOpen: (host: Host) => void): Host {
  const [host] = useState(create);
  const [, setShown] = useState({});
  useLayoutEffect(() => {
    const follow = () => host.run();
    host.onChange = () => setShown({});
    onOpen(host);
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return host;
}
