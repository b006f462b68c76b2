// What the parts of the pane are given.

import type { Action, View } from "../play/messages";
import type { Model, Task } from "../play/model";
import type { Dispatch } from "../play/session";

export interface PaneProps {
  readonly model: Model;
  readonly view: View;
  readonly dispatch: Dispatch;
  readonly onPress: (action: Action) => void;
  readonly onTask: (task: Task) => void;
}
