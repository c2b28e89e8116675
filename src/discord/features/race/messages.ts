// What a race's card says, the answers to joining and leaving, and a watcher's view.

import type { APIEmbed } from 'discord.js';
import { hasStarted } from '../../../game/game.js';
import { allowsInput, countdownOf, isMatchOver } from '../../../game/kinds/race.js';
import type { GameView } from '../../../game/seeing/view.js';
import { SECOND } from '../../../game/time/time.js';
import type { Card } from '../../../play/cards.js';
import type { RaceView } from '../../../play/replays.js';
import type { Picture } from '../../../render/picture.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { makeButtonId } from '../../buttons.js';
import { type Button, button, type Message, upload } from '../../send/payload.js';
import {
  joinButton,
  playButton,
  question,
  reviewButton,
  solutionButton,
  watchButton,
} from '../shared/buttons.js';
import { liveRow, playLive, type Reader } from '../shared/live-link.js';
import { clockTime, dotted, lines, nameOf, sentences, small } from '../shared/markdown.js';
import { standingsEmbed, tableEmbed } from '../shared/standings.js';
import { boldTitle, type CardFace } from '../shared/titles.js';

export function raceFace(text: Catalogue, game: GameView<'race'>): CardFace {
  const watch = game.phase === 'running' ? [watchButton(text, game.id)] : [];
  const [facts, status] = [raceFacts(text, game), raceStatus(text, game)];
  return { emoji: '🏁', facts, status, buttons: [raceButtons(text, game), watch] };
}

function raceFacts({ races }: Catalogue, { rules }: GameView<'race'>): string {
  return dotted(races.minutes(rules.minutes), rules.input !== 'any' && races.inputs[rules.input]);
}

function raceStatus({ races, moderation }: Catalogue, game: GameView<'race'>): string {
  const { phase, ending, startsAt, endsAt, rules, number } = game;
  if (phase === 'lobby') return races.lobby;
  if (phase === 'countdown')
    return races.countdown(countdownOf(game) / SECOND, clockTime(startsAt ?? 0));
  if (phase === 'running') {
    const go = allowsInput(game, 'typing') ? races.go : races.goWithButtons;
    return sentences(go, races.limit(clockTime(endsAt ?? 0)));
  }
  if (ending === 'stopped') return moderation.stopped;
  if (ending === 'abandoned') return number > 1 ? races.allLeft : races.calledOff;
  return sentences(
    ending === 'timeUp' ? races.timeUp : races.allDone,
    rules.followedBy === 'round' ? races.nextBelow : number < rules.rounds && races.nobodyStayed,
  );
}

export function championLine(text: Catalogue, { game, table }: Card): string | null {
  const champion = table?.[0];
  if (!isMatchOver(game) || !champion || champion.points === 0) return null;
  return text.races.champion(nameOf(text, champion), champion.points);
}

export function scoreEmbeds(text: Catalogue, { game, table }: Card): APIEmbed[] {
  if (!table?.some(({ points }) => points > 0)) return [];
  return [tableEmbed(text, table, isMatchOver(game))];
}

function raceButtons(text: Catalogue, game: GameView<'race'>): Button[] {
  const { id, phase } = game;
  if (phase === 'closed') return hasStarted(game) ? afterwards(text, game) : [];
  const leave = button(makeButtonId('leave', id), { label: text.buttons.leave });
  const start = button(makeButtonId('start', id), { label: text.buttons.start, style: 'success' });
  // The buttons keep their places, with Leave furthest from the one that people tap repeatedly.
  return [phase === 'lobby' ? start : playButton(text, id), joinButton(text, game), leave];
}

export function afterwards(text: Catalogue, game: GameView): Button[] {
  const { id } = game;
  const label = text.buttons.rematch;
  const rematch = button(makeButtonId('rematch', id), { label, style: 'success' });
  return [
    ...(game.kind === 'race' && game.rules.followedBy === null ? [rematch] : []),
    reviewButton(text, id),
    solutionButton(text, id),
  ];
}

export function joinedMessage(reader: Reader, game: GameView): Message {
  const { text } = reader;
  const link = playLive(reader, game);
  return {
    content: lines(
      text.races.joined(boldTitle(text, game)),
      link.length > 0 && text.races.openEarly,
    ),
    buttons: [[playButton(text, game.id), ...link]],
  };
}

export function leftMessage(text: Catalogue, game: GameView): Message {
  return { content: text.races.left(boldTitle(text, game)) };
}

export function leaveQuestion(text: Catalogue, gameId: string): Message {
  const { races, buttons } = text;
  const safe = playButton(text, gameId, buttons.keepRacing);
  return question(races.leaveQuestion, safe, makeButtonId('forfeit', gameId), buttons.forfeit);
}

export function watchMessage(
  text: Catalogue,
  { game, standings }: RaceView,
  picture: Picture,
  until: number,
  link: string | undefined,
): Message {
  const { watching } = text;
  return {
    content: lines(
      watching.title(boldTitle(text, game)),
      game.phase === 'closed' ? watching.over : small(watching.until(clockTime(until))),
    ),
    embeds: [standingsEmbed(text, game, standings)],
    buttons: [game.phase === 'closed' ? [] : liveRow(link, text.buttons.watchLive)],
    file: upload('race', picture),
  };
}
