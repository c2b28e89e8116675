// A board's picture, in sentences.

import { stridesOf } from '../../game/runs/route.js';
import { piecesIn } from '../../game/seeing/description.js';
import type { BoardScene } from '../../game/seeing/scenes.js';
import { type Cell, type Position, positionOf } from '../../maze/maze.js';
import type { Step } from '../../maze/rule.js';
import { type Catalogue, ideaInWords, pieceInWords } from '../../text/catalogue.js';
import { describeExits } from '../../text/description.js';
import { lookOf } from '../modes/looks.js';
import { awardsInWords } from './awards.js';

const MAX_LISTED_FIXTURES = 6;
const MAX_SPOKEN_LEGS = 12;

export function inSight({ seen }: BoardScene, cells: readonly Cell[]): readonly Cell[] {
  return seen ? cells.filter((cell) => seen[cell]) : cells;
}

export function describeBoard(scene: BoardScene, text: Catalogue): string {
  const { maze, seen, player } = scene;
  const words = text.pictures.board;
  const placeOf = (cell: Cell): Position => positionOf(maze, cell);
  const exits = describeExits(scene, text, inSight(scene, maze.goals));
  if (!player) {
    const start = inSight(scene, [maze.start]).map((cell) => words.start(placeOf(cell)));
    const picture = seen ? words.fogPicture(maze) : words.picture(maze);
    return [picture, ...start, exits, ...describePieces(scene, text)].join(' ');
  }

  const place = placeOf(player.position);
  if (player.finished)
    return [words.finished(place, maze), ...awardsInWords(player, text)].join(' ');
  return [
    seen ? words.playerInFog(place, maze) : words.player(place, maze),
    words.ways(player.moves.filter((move) => move !== 'wait')),
    exits,
    ...describePieces(scene, text),
    ...(player.idea ? [ideaInWords(text, scene, player.idea)] : []),
    ...(player.hint.length > 0 ? [describeHint(player.hint, text)] : []),
  ].join(' ');
}

function describePieces(scene: BoardScene, text: Catalogue): string[] {
  const { pieces, player } = scene;
  let fixtures = 0;
  return [
    ...piecesIn(scene)
      .filter(({ role }) => role !== 'fixture' || fixtures++ < MAX_LISTED_FIXTURES)
      .flatMap((piece) => pieceInWords(text, scene, piece) || []),
    ...(lookOf(pieces).describe?.(player, text) ?? []),
  ];
}

function describeHint(hint: readonly Step[], text: Catalogue): string {
  const legs = stridesOf(hint.map(({ move }) => move));
  const spoken = legs.slice(0, MAX_SPOKEN_LEGS);
  return text.pictures.board.hint(spoken, legs.length - spoken.length);
}
