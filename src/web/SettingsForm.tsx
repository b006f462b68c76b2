// The settings of a game of free play. The browser checks each against its bounds.

import { useState } from "preact/hooks";
import type { SettingField, Settings } from "./freeGames";

interface Props {
  readonly fields: readonly SettingField[];
  readonly initial: Settings;
  /** What giving up the open game would mean. */
  readonly cost?: string;
  readonly onStart: (settings: Settings) => void;
}

export function SettingsForm({ fields, initial, cost, onStart }: Props) {
  const [settings, setSettings] = useState(initial);
  function submit(event: Event) {
    event.preventDefault();
    onStart(settings);
  }

  function control({ name, accepts }: SettingField) {
    const shared = {
      id: name,
      value: settings[name],
      onInput: ({ currentTarget }: Event) =>
        setSettings({ ...settings, [name]: (currentTarget as HTMLInputElement).value }),
    };
    if ("low" in accepts) return <input type="number" required min={accepts.low} max={accepts.high} {...shared} />;
    return (
      <select {...shared}>
        {accepts.map((choice) => (
          <option>{choice}</option>
        ))}
      </select>
    );
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="fields">
        {fields
          .filter((field) => field.isUsed?.(settings) ?? true)
          .map((field) => (
            <div key={field.name}>
              <label for={field.name}>{field.name}</label>
              {control(field)}
            </div>
          ))}
      </div>
      {cost && <p class="aside">This quits the open game. {cost}</p>}
      <button>Start a new game</button>
    </form>
  );
}
