// The answers to a moderator, all of which are private.

import { type APIEmbed, userMention } from 'discord.js';
import type { Player } from '../../game/runs/run.js';
import type { Outcome } from '../../play/moderation/actions.js';
import { type LogEntry, type ModerationLog, TOO_FAST } from '../../play/moderation/log.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { Message } from '../send/payload.js';
import {
  ACCENT_COLOUR,
  dotted,
  fitLines,
  lines,
  nameOf,
  relative,
  small,
} from './shared/markdown.js';
import { resultOf } from './shared/standings.js';
import { boldTitle } from './shared/titles.js';

/** Both embeds fit in a message's 6,000 characters. */
const LENGTHS = { entries: 3800, tooFast: 1600 };

/** After these, the moderator may have meant another game. */
const MAY_BE_ANOTHER_GAME: readonly Outcome['outcome'][] = [
  'voided',
  'alreadyVoid',
  'noResult',
  'notVoid',
  'noGame',
];

export function outcomeMessage(text: Catalogue, done: Outcome, player: Player | null): Message {
  const { moderation } = text;
  const who = player ? nameOf(text, player) : '';
  const game = 'game' in done ? boldTitle(text, done.game) : '';
  const say = moderation[done.outcome];
  const sentence = typeof say === 'string' ? say : say(who, game);
  return {
    content: lines(
      sentence,
      MAY_BE_ANOTHER_GAME.includes(done.outcome) && small(moderation.otherGame),
    ),
  };
}

export function logMessage(text: Catalogue, log: ModerationLog): Message {
  const { title, empty, more } = text.moderation.log;
  const { entries, page, pages } = log;
  const all = entries.map((entry) => `- ${dotted(relative(entry.at), entryLine(text, entry))}`);
  const done = {
    title,
    description: all.length > 0 ? fitLines(text, all, LENGTHS.entries) : empty,
    color: ACCENT_COLOUR,
  };
  return {
    content: lines(pages > 1 && dotted(text.scores.page(page, pages), more)),
    embeds: [done, ...(log.tooFast.length > 0 ? [tooFastEmbed(text, log)] : [])],
  };
}

function entryLine(text: Catalogue, { moderatorId, action, player, game }: LogEntry): string {
  const { log } = text.moderation;
  const [moderator, who] = [userMention(moderatorId), player ? withId(text, player) : log.someone];
  if (!game) return log[action === 'exclude' ? 'excluded' : 'readmitted'](moderator, who);
  if (action === 'end') return log.ended(moderator, boldTitle(text, game));
  return log[action === 'void' ? 'voided' : 'restored'](moderator, who, boldTitle(text, game));
}

function tooFastEmbed(text: Catalogue, { tooFast, tooFastInAll }: ModerationLog): APIEmbed {
  const { log } = text.moderation;
  const all = tooFast.map(
    ({ game, standing }) =>
      `- ${dotted(withId(text, standing), boldTitle(text, game), resultOf(text, game, standing))}`,
  );
  return {
    title: log.tooFast,
    description: fitLines(text, all, LENGTHS.tooFast, tooFastInAll),
    footer: { text: log.tooFastNote(TOO_FAST.days) },
    color: ACCENT_COLOUR,
  };
}

/** The id is what a moderator must paste for someone who has left. */
function withId(text: Catalogue, player: Player): string {
  return `${player.name ? nameOf(text, player) : userMention(player.playerId)} (\`${player.playerId}\`)`;
}
