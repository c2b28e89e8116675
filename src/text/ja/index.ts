// Japanese. This translation is model-written.

export * from './activity.js';
export * from './board-text.js';
export * from './commands.js';
export * from './files.js';
export { format } from './format.js';
export * from './games.js';
export * from './journey.js';
export * from './kinds.js';
export * from './moderation.js';
export * from './modes.js';
export * from './page.js';
export * from './past-days.js';
export * from './pictures.js';
export * from './player-pictures.js';
export * from './playing.js';
export * from './print.js';
export * from './puzzles.js';
export * from './records.js';
export * from './refusals.js';
export * from './roles.js';
export * from './seasons.js';
export * from './settings.js';
export * from './solutions.js';

export const language = { code: 'ja', name: '日本語', locales: ['ja'] };
