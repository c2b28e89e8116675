// Everything that a player reads. Each entry is a whole sentence or label, or a function that makes
// one, so that a language can put its words in any order.

import { files } from './en/files.js';
import { format } from './en/format.js';
import { pictures } from './en/pictures.js';
import { teaching } from './en/teaching.js';

export const ENGLISH = { format, files, pictures, teaching };

export type Catalogue = typeof ENGLISH;
