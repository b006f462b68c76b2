// Office.addin, which may be missing, refuse, or never answer. Hunch works without it, so nothing waits for it.

function ask(request: () => Promise<void>): void {
  Promise.resolve()
    .then(request)
    .catch((error: unknown) => console.warn("Office declined a request of Hunch's:", error));
}

export const showPane = (): void => ask(() => Office.addin.showAsTaskpane());

export const loadWithWorkbook = (): void => ask(() => Office.addin.setStartupBehavior(Office.StartupBehavior.load));
