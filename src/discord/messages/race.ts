// What is particular to races: their cards' status and buttons, joining, and the replay.

import type { APIEmbed } from 'discord.js';
import type { Game, Race } from '../../game/game.js';
import type { Card } from '../../play/cards.js';
import type { Picture } from '../../render/picture.js';
import { makeButtonId } from '../button-ids.js';
import { type Button, button, type Message, upload } from '../message.js';
import { tableEmbed, winnerLine } from './standings.js';
import { boldTitle } from './titles.js';
import { counted, dotted, lines, mention, relative } from './words.js';

export function raceFacts({ rules }: Race): string {
  const only = rules.input === 'buttons' ? 'Buttons only' : 'Typing only';
  return dotted(counted(rules.minutes, 'minute'), rules.input !== 'any' && only);
}

export function raceStatus(game: Race): string {
  const { phase, ending, startsAt, endsAt, rules } = game;
  if (phase === 'lobby')
    return 'Press **Join** to race. The host presses **Start** when all are in.';
  if (phase === 'countdown')
    return `⏱️ Get ready! The maze appears here ${relative(startsAt ?? 0)}.`;
  if (phase === 'running') {
    const how = rules.input === 'buttons' ? '' : ', or type a route with `/move`';
    return `**Go!** Press **Play**${how}. Time is up ${relative(endsAt ?? 0)}.`;
  }
  if (ending === 'abandoned')
    return 'Called off: it was never started, or everyone left. Host another with `/race`.';
  const next = rules.followedBy === 'round' ? ' The next round is below.' : '';
  return `${ending === 'timeUp' ? 'Time’s up.' : 'Everyone’s done.'}${next}`;
}

function isMatchOver(game: Game): boolean {
  return game.kind === 'race' && game.phase === 'closed' && game.rules.followedBy !== 'round';
}

export function championLine({ game, table }: Card): string | null {
  const champion = table?.[0];
  if (!isMatchOver(game) || !champion || champion.points === 0) return null;
  return `👑 ${mention(champion)} wins the match with ${counted(champion.points, 'point')}!`;
}

export function scoreEmbeds({ game, table }: Card): APIEmbed[] {
  return table?.some(({ points }) => points > 0) ? [tableEmbed(table, isMatchOver(game))] : [];
}

export function raceButtons(game: Race): Button[] {
  const { id, phase } = game;
  const play = button(makeButtonId('play', id), { label: 'Play', style: 'success' });
  const disabled = phase === 'running';
  const join = button(makeButtonId('join', id), { label: 'Join', style: 'primary', disabled });
  const leave = button(makeButtonId('leave', id), { label: 'Leave' });
  const start = button(makeButtonId('start', id), { label: 'Start', style: 'success' });
  // Each keeps its place, with Leave furthest from the one that people tap again and again.
  if (phase !== 'closed') return [phase === 'lobby' ? start : play, join, leave];
  return game.ending === 'abandoned' ? [] : afterwards(game);
}

function afterwards(game: Game): Button[] {
  const { id } = game;
  const rematch = button(makeButtonId('rematch', id), { label: 'Rematch', style: 'success' });
  return [
    ...(game.kind === 'race' && game.rules.followedBy === null ? [rematch] : []),
    button(makeButtonId('review', id), { label: 'Review', emoji: '🔍' }),
    button(makeButtonId('solution', id), { label: 'Solution' }),
  ];
}

export function joinedMessage(game: Race): Message {
  return {
    content: `You’re in ${boldTitle(game)}! When the maze appears, press **Play** here or on the card.`,
    buttons: [[button(makeButtonId('play', game.id), { label: 'Play', style: 'success' })]],
  };
}

export function leftMessage(game: Race): Message {
  return { content: `You’ve left ${boldTitle(game)}. You can join again before a round starts.` };
}

export function missingPermissionsMessage(missing: readonly string[]): Message {
  return {
    content: `I lack ${missing.map((name) => `**${name}**`).join(', ')} here, so replays and later rounds may not appear. Ask a moderator to allow that.`,
  };
}

export function replayMessage(card: Card, replay: Picture): Message {
  const { game, standings } = card;
  return {
    content: lines(`🎬 Replay of ${boldTitle(game)}`, winnerLine(standings), championLine(card)),
    embeds: isMatchOver(game) ? scoreEmbeds(card) : [],
    buttons: [afterwards(game)],
    file: upload('replay', replay),
  };
}
