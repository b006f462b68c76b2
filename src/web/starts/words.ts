// Starts a word homework. The build gives it the list of games in ../games/words.ts.

export { showHomework as start } from "../HomeworkPage";
