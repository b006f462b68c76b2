// Starts free play.

import { FreePlay } from "../FreePlay";
import { show } from "../show";

export const start = (root: HTMLElement): void => show(<FreePlay />, root);
