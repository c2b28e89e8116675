// English, whose entries are the type that every other language must have.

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

/** `locales` are Discord's names for it, under which commands are registered. */
export const language = { code: 'en', name: 'English', locales: ['en-US', 'en-GB'] };
