// The window.external that desktop Excel gives to Office.js. It is no documented interface, so the library is pinned.

import type { DialogWindow } from "./dialogWindow";
import type { Host } from "./host";
import { EVENT, wrapped, type Connection, type Handler } from "./protocol";
import { roundTrip } from "./roundTrip";

type Done = (answer: unknown) => void;

const RUN_BATCH = 93;

const THEMES: Partial<Record<string, [background: number, foreground: number]>> = {
  light: [0xffffff, 0x242424],
  dark: [0x262626, 0xf0f0f0],
  contrast: [0x000000, 0xffffff],
};

export function connect(host: Host, dialog: DialogWindow, page: Window, isDialog: boolean): Connection {
  const handlers = new Map<number, Handler>();
  const { switches } = host;
  let isAlive = true;
  page.addEventListener("pagehide", () => (isAlive = false));
  const answer = (done: Done | undefined, ...values: unknown[]) => setTimeout(() => isAlive && done?.(wrapped(values)));
  const matrix = () =>
    JSON.stringify({ excelapi: "1.10", sharedruntime: "1.1", dialogapi: switches.noMessageChild ? "1.1" : "1.2" });

  const context = {
    GetAppType: () => 1,
    GetSolutionRef: () => "preview",
    GetAppVersionMajor: () => 16,
    GetAppVersionMinor: () => 1,
    GetAppUILocale: () => "en-US",
    GetAppDataLocale: () => "en-US",
    GetDocUrl: () => "Book1",
    GetAppCapabilities: () => 0,
    GetActivationMode: () => 1,
    GetControlIntegrationLevel: () => 1,
    GetHostFullVersion: () => "16.0.14326.20000",
    GetSettings: () => ({ Read: () => undefined, Write: () => undefined }),
    GetSupportedMatrix: matrix,
    GetDialogRequirementMatrix: matrix,
    GetOfficeThemeInfo() {
      const [back, fore] = THEMES[switches.theme] ?? [];
      return JSON.stringify({
        bodyBackgroundColor: back,
        bodyForegroundColor: fore,
        controlBackgroundColor: back,
        controlForegroundColor: fore,
      });
    },
  };

  const external = {
    GetHostInfo: () => `Excel$Win32$16.01$en-US$$${isDialog ? "isDialog" : ""}$disableLogging$0`,
    GetLoggingAllowed: () => false,
    GetContext: () => context,
    Execute(id: number, parameters: string[][], done: Done) {
      if (id !== RUN_BATCH) return answer(done, 0);
      if (switches.officeAddin === "missing") Reflect.deleteProperty(Reflect.get(page, "Office") as object, "addin");
      return roundTrip(host, parameters[0]?.[4] ?? "", () => isAlive).then(
        (values) => isAlive && done(wrapped(values)),
      );
    },
    RegisterEvent(id: number, target: string, handler: Handler, done: Done) {
      if (id === EVENT.dialog) return answer(done, dialog.open(target, handler));
      // Office.js drops an event that comes before it has heard that it is registered.
      answer(done, 0);
      return setTimeout(() => handlers.set(id, handler));
    },
    UnregisterEvent(id: number, _target: string, done: Done) {
      if (id === EVENT.dialog) dialog.close();
      handlers.delete(id);
      answer(done, 0);
    },
    MessageParent2: (json: string) =>
      dialog.toParent((JSON.parse(json) as { messageToParent: string }).messageToParent),
    MessageChild2: (json: string) => dialog.toChild((JSON.parse(json) as { messageContent: string }).messageContent),
  };

  return { external, handlerFor: (id) => (isAlive ? handlers.get(id) : undefined) };
}
