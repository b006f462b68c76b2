// Where the numbers on a number line go, so that none hides another.

type Lane = "above" | "below";

interface Label {
  readonly text: string;
  /** How far along the line it belongs, from 0 to 1. */
  readonly at: number;
}

/** In pixels, and on the safe side: the line in the narrowest dialog, and a label's digits and its padding. */
const LINE_WIDTH = 240;
const DIGIT_WIDTH = 8;
const PADDING = 12;

/** A label slides from its left edge to its right edge as it goes along, so that it never sticks out past an end. */
function edgesOf({ text, at }: Label) {
  const width = text.length * DIGIT_WIDTH + PADDING;
  const left = at * (LINE_WIDTH - width);
  return { left, right: left + width };
}

function isClearOf(one: Label, other: Label): boolean {
  return edgesOf(one).right <= edgesOf(other).left || edgesOf(other).right <= edgesOf(one).left;
}

/** A lane for each label, or undefined where there is no room. The last choose first, and `ends` are already below. */
export function lanesFor(labels: readonly Label[], ends: readonly Label[]): (Lane | undefined)[] {
  const taken: Record<Lane, Label[]> = { above: [], below: [...ends] };
  const lanes: (Lane | undefined)[] = [];
  for (const label of [...labels].reverse()) {
    const lane = (["above", "below"] as const).find((name) => taken[name].every((other) => isClearOf(label, other)));
    if (lane) taken[lane].push(label);
    lanes.unshift(lane);
  }
  return lanes;
}
