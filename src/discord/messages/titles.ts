// What a game is called, and the facts that stand under its name.

import { type Game, hasStarted, isFogged } from '../../game/game.js';
import { DEFAULT_ALGORITHM, GENERATORS } from '../../maze/generators/index.js';
import { seededRandom } from '../../maze/random.js';
import { dotted, quoted } from './markdown.js';

const ADJECTIVES = (
  'Amber Ancient Brass Cobalt Copper Crimson Crooked Crystal Dusky Echoing Emerald Frosty ' +
  'Golden Hidden Hollow Ivory Jade Lunar Marble Midnight Mossy Quiet Rusty Sandy Silver Sleepy ' +
  'Stormy Sunken Tangled Velvet Whispering Winding'
).split(' ');

const PLACES = (
  'Abbey Alley Archive Bazaar Burrow Canyon Castle Cavern Cellar Citadel Cloister Crypt Den ' +
  'Dungeon Forest Gallery Garden Grotto Grove Harbour Hedge Keep Library Manor Mine Orchard ' +
  'Palace Quarry Ruins Temple Vault Warren'
).split(' ');

const MOST_STARS = 5;

/** The name comes from the game's id, never its seed, so it says nothing about the maze. */
export function titleOf(game: Game): string {
  if (game.kind === 'daily') return `Daily maze #${game.number}`;
  const random = seededRandom(game.series);
  const name = `${ADJECTIVES[random(ADJECTIVES.length)]} ${PLACES[random(PLACES.length)]}`;
  if (game.kind !== 'race') return name;
  return `${name} race${game.rules.rounds > 1 ? `, round ${game.number} of ${game.rules.rounds}` : ''}`;
}

export function boldTitle(game: Game): string {
  return `**${titleOf(game)}**`;
}

export function sizeOf({ level, maze }: Game): string {
  return level === null ? `${maze.rows} × ${maze.cols}` : `Level ${level}`;
}

/** Par and difficulty describe the route, so they wait for the maze to be in plain sight. */
export function showsRouteFacts(game: Game): boolean {
  return hasStarted(game) && !isFogged(game);
}

export function factsOf(game: Game): string {
  const { algorithm = DEFAULT_ALGORITHM, loops, fog } = game.recipe;
  const stars = '★'.repeat(game.difficulty).padEnd(MOST_STARS, '☆');
  return dotted(
    sizeOf(game),
    showsRouteFacts(game) && `Difficulty ${stars} · Par ${game.par}`,
    algorithm !== DEFAULT_ALGORITHM && GENERATORS[algorithm].name,
    !!loops && `${loops}% loops`,
    fog && '🌫️ Fog',
    !game.ranked && 'Unranked',
  );
}

/** A seed makes the maze again, so it is hidden while anything about the maze is. */
export function seedLine(game: Game): string | null {
  const isKnown = game.phase === 'closed' || game.recipe.seed !== undefined;
  if (game.seed === null || !isKnown || !showsRouteFacts(game)) return null;
  return `-# Seed ${quoted(game.seed, 100)}`;
}
