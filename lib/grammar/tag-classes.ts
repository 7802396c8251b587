import { Pos } from '../document/tag.ts';

/** In a Choice between tags, the coarse class is the part of speech, and the fine classes are numbered after them. */
export const FIRST_FINE_CLASS: number = Pos.X + 1;
