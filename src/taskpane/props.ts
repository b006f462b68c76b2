// What the parts of the pane are given.

import type { View } from "../addin/messages";
import type { Dispatch } from "../addin/session";
import type { AddIn } from "../addin/state";
import type { Task } from "../addin/tasks";
import type { Action } from "../play/messages";
import type { MarkbookView, Teaching, TeachTask } from "../teach/task";

export interface PaneProps {
  readonly addIn: AddIn;
  readonly view: View;
  readonly dispatch: Dispatch;
  readonly onPress: (action: Action) => void;
  readonly onTask: (task: Task) => void;
}

export interface TeachProps {
  readonly addIn: AddIn;
  readonly teaching: Teaching;
  readonly onTask: (task: TeachTask) => void;
}

export interface ClassProps extends TeachProps {
  readonly markbook: MarkbookView;
}
