// Marking, and the packing of a result, which no first guess needs. The build gives this its own copy of what it
// imports, so that the rest of the page goes without the parts that only this uses.

export { standingOf } from "../classroom/pupilWork";
