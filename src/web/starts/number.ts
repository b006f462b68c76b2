// Starts a number homework. The build gives it the list of games in ../games/number.ts.

export { showHomework as start } from "../HomeworkPage";
