// Every time in the game is in milliseconds, and every moment counts from the Unix epoch.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
