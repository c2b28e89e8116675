// What is particular to races: their cards' status and buttons, joining, and the replay.

import type { APIEmbed } from 'discord.js';
import type { Game, Race } from '../../game/game.js';
import { isMatchOver } from '../../game/race.js';
import type { Card } from '../../play/cards.js';
import type { Picture } from '../../render/picture.js';
import { makeButtonId } from '../button-ids.js';
import { type Button, button, type Message, upload } from '../send/payload.js';
import { counted, dotted, lines, mention, relative } from './markdown.js';
import { joinButton, playButton, reviewButton, solutionButton } from './shared-buttons.js';
import { tableEmbed, winnerLine } from './standings.js';
import { boldTitle } from './titles.js';

export function raceFacts({ rules }: Race): string {
  const only = rules.input === 'buttons' ? 'Buttons only' : 'Typing only';
  return dotted(counted(rules.minutes, 'minute'), rules.input !== 'any' && only);
}

export function raceStatus(game: Race): string {
  const { phase, ending, startsAt, endsAt, rules } = game;
  if (phase === 'lobby') return 'Press **Join** to race. The host presses **Start**.';
  if (phase === 'countdown') return `⏱️ Get ready! The maze appears ${relative(startsAt ?? 0)}.`;
  if (phase === 'running') {
    const how = rules.input === 'buttons' ? '' : ', or type a route with `/move`';
    return `**Go!** Press **Play**${how}. Time is up ${relative(endsAt ?? 0)}.`;
  }
  if (ending === 'abandoned') {
    const why =
      game.number > 1 ? 'Everyone left, so the match ends here.' : 'This race was called off.';
    return `${why} Host another with \`/race\`.`;
  }
  const end = ending === 'timeUp' ? 'Time’s up.' : 'Everyone’s done.';
  if (rules.followedBy === 'round') return `${end} The next round is below.`;
  return game.number < rules.rounds ? `${end} Nobody stayed, so the match ends here.` : end;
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
  const leave = button(makeButtonId('leave', id), { label: 'Leave' });
  const start = button(makeButtonId('start', id), { label: 'Start', style: 'success' });
  // Each keeps its place, with Leave furthest from the one that people tap again and again.
  if (phase !== 'closed')
    return [phase === 'lobby' ? start : playButton(id), joinButton(game), leave];
  return game.ending === 'abandoned' ? [] : afterwards(game);
}

function afterwards(game: Game): Button[] {
  const { id } = game;
  const rematch = button(makeButtonId('rematch', id), { label: 'Rematch', style: 'success' });
  return [
    ...(game.kind === 'race' && game.rules.followedBy === null ? [rematch] : []),
    reviewButton(id),
    solutionButton(id),
  ];
}

export function joinedMessage(game: Race): Message {
  return {
    content: `You’re in ${boldTitle(game)}! When the maze appears, press **Play** here or on the card.`,
    buttons: [[playButton(game.id)]],
  };
}

export function leftMessage(game: Race): Message {
  return { content: `You’ve left ${boldTitle(game)}. You can join again before a round starts.` };
}

export function missingPermissionsMessage(missing: readonly string[]): Message {
  return {
    content:
      `I lack ${missing.map((name) => `**${name}**`).join(', ')} here, ` +
      'so replays and later rounds may not appear. Ask a moderator to allow that.',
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
