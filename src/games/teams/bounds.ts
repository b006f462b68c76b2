// What the Teams game's settings may be.

import type { Span } from "../../core/spans";

export const MINUTE_BOUNDS: Span = { low: 1, high: 60 };
export const TEAM_BOUNDS: Span = { low: 2, high: 6 };
