// What games are called, and what every card says.

import type { Medal } from '../../../game/standings.js';
import { counted, duration } from '../format.js';

export const games = {
  /** A game's name is one word from each list. */
  adjectives: (
    'Amber Ancient Brass Cobalt Copper Crimson Crooked Crystal Dusky Echoing Emerald Frosty ' +
    'Golden Hidden Hollow Ivory Jade Lunar Marble Midnight Mossy Quiet Rusty Sandy Silver Sleepy ' +
    'Stormy Sunken Tangled Velvet Whispering Winding'
  ).split(' '),
  places: (
    'Abbey Alley Archive Bazaar Burrow Canyon Castle Cavern Cellar Citadel Cloister Crypt Den ' +
    'Dungeon Forest Gallery Garden Grotto Grove Harbour Hedge Keep Library Manor Mine Orchard ' +
    'Palace Quarry Ruins Temple Vault Warren'
  ).split(' '),
  name: (adjective: string, place: string) => `${adjective} ${place}`,
  daily: (number: number) => `Daily maze #${number}`,
  race: (name: string) => `${name} race`,
  challenge: (name: string) => `${name} challenge`,
  practice: (name: string) => `${name} practice`,
  coop: (name: string) => `${name} co-op`,
  round: (name: string, round: number, rounds: number) =>
    `${name} race, round ${round} of ${rounds}`,

  level: (level: number) => `Level ${level}`,
  difficulty: (stars: string) => `Difficulty ${stars}`,
  par: (par: number) => `Par ${par}`,
  steps: (count: number) => counted(count, 'step'),
  moves: (count: number) => counted(count, 'move'),
  shapes: { circle: 'Circle', diamond: 'Diamond', heart: 'Heart', star: 'Star' },
  loops: (percent: number) => `${percent}% loops`,
  fog: '🌫️ Fog',
  firstTry: '✨ First try',
  unranked: 'Unranked',
  seed: (seed: string) => `Seed ${seed}`,
  ends: (when: string) => `Ends ${when}`,
  algorithms: { backtracker: 'Backtracker', prim: 'Prim', kruskal: 'Kruskal', wilson: 'Wilson' },
  medals: { gold: '🥇 Gold', silver: '🥈 Silver', bronze: '🥉 Bronze' } as Record<Medal, string>,
  /** Stands for a display name with nothing visible in it. */
  nameless: 'Player',
  andMore: (count: number) => `…and ${count} more`,
};

export const cards = {
  firstWins: 'First one out wins! Press **Play**, or type a route with `/move`.',
  stillOpen: 'You can still finish! Press **Play**, or type a route with `/move`.',
  closedIdle: 'Closed after a day without moves.',
  closedRevealed: 'Closed: the solution has been revealed.',
  winner: (who: string, ms: number) => `🏆 ${who} got out first, in ${duration(ms)}!`,
  wonWith: (who: string, result: string) => `🏆 ${who} won, with ${result}!`,
  toBeat: (who: string, result: string) => `🎯 To beat: **${result}**, by ${who}`,
  nobodyYet: '🎯 Nobody has finished yet. Set the result to beat!',
  movesIn: (moves: number, ms: number) => `${counted(moves, 'move')} in ${duration(ms)}`,
  replay: (game: string) => `🎬 Replay of ${game}`,

  racers: (count: number) => `Racers (${count})`,
  standings: 'Standings',
  results: 'Results',
  tie: 'Equal times are split by thousandths of a second, then by fewer steps, then by Discord id.',
  fewestMovesWin: 'The fewest moves win, not counting those taken back. Time breaks a tie.',
  host: 'host',
  assisted: 'assisted',
  inputs: { buttons: 'buttons', typing: 'typing', live: 'live', both: 'mixed' },
  thinking: 'thinking',
  running: 'running',
  left: 'left',
  gaveUp: 'gave up',
  unfinished: 'didn’t finish',
};
