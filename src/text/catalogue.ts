// Everything that a player reads. Each entry is a whole sentence or label, or a function that makes
// one, so that a language can put its words in any order.

import { format } from './en/format.js';

export const ENGLISH = { format };

export type Catalogue = typeof ENGLISH;
