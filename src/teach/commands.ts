// The one teacher's task that the add-in may need without the Teach side: to finish it, if it was cut short.

import type { Task } from "../addin/tasks";

export const prepareForStudents: Task = {
  activity: "Preparing the workbook…",
  run: async (context) => (await import(/* webpackChunkName: "teach" */ "./preparing")).prepare(context),
};
