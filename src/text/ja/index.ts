// Japanese. This translation is model-written.

export * from './commands.js';
export { format } from './format.js';
export * from './games/board-text.js';
export * from './games/games.js';
export * from './games/journey.js';
export * from './games/kinds.js';
export * from './games/modes.js';
export * from './games/page.js';
export * from './games/past-days.js';
export * from './games/playing.js';
export * from './games/puzzles.js';
export * from './pictures/pictures.js';
export * from './pictures/player-pictures.js';
export * from './pictures/print.js';
export * from './refusals.js';
export * from './server/activity.js';
export * from './server/moderation.js';
export * from './server/records.js';
export * from './server/roles.js';
export * from './server/seasons.js';
export * from './server/settings.js';
export * from './solving/files.js';
export * from './solving/solutions.js';

export const language = { code: 'ja', name: '日本語', locales: ['ja'] };
