import { bold, channelMention } from 'discord.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { Obstacle } from '../connect/permissions.js';
import type { Message } from '../send/payload.js';
import { lines } from './markdown.js';

export function raceObstacleMessage(text: Catalogue, obstacle: Obstacle): Message {
  return { content: lines(describe(text, obstacle), text.posting.raceMayFallBehind) };
}

export function morningObstacleMessage(text: Catalogue, obstacle: Obstacle): Message {
  return { content: lines(describe(text, obstacle), text.posting.settingsUnchanged) };
}

function describe({ posting }: Catalogue, obstacle: Obstacle): string {
  if (obstacle.kind !== 'permissions') return posting[obstacle.kind];
  const names = obstacle.missing.map((name) => bold(posting.permissions[name]));
  return posting.lacking(names, channelMention(obstacle.channelId));
}
