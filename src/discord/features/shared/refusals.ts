// Why the bot will not do something: a refusal by the rules, with the button to press next, options
// that conflict, or a channel that it cannot post in.

import { bold, channelMention } from 'discord.js';
import { isPastDaily } from '../../../game/kinds/daily.js';
import { conflictIn, conflictWithWord, type Recipe } from '../../../game/recipe.js';
import type { Reason, Refusal } from '../../../game/refusal.js';
import { SECOND } from '../../../game/time/time.js';
import { shapeProblem } from '../../../maze/generate.js';
import { MOST_STRETCH } from '../../../maze/shapes.js';
import { MAX_WORD_LENGTH, wordProblem } from '../../../maze/word.js';
import type { Catalogue } from '../../../text/catalogue.js';
import type { Obstacle } from '../../connect/permissions.js';
import type { Button, Message } from '../../send/payload.js';
import {
  beginButton,
  dailyButton,
  joinButton,
  newMazeButton,
  pastDayButton,
  playButton,
  solutionButton,
  watchButton,
} from './buttons.js';
import { playLive, type Reader } from './live-link.js';
import { lines, quoted, relative } from './markdown.js';
import { boldTitle } from './titles.js';

const NEEDS_ANOTHER_MAZE: readonly Reason[] = [
  'noMaze',
  'noSuchDay',
  'unknownGame',
  'neverStarted',
  'finished',
  'gaveUp',
  'erased',
  'notRacing',
];

export function refusalSentence(
  text: Catalogue,
  { refused, game, until = 0 }: Refusal,
  now = 0,
): string {
  const secondsToGo = Math.max(1, Math.ceil((until - now) / SECOND));
  return text.refusals[refused](game ? boldTitle(text, game) : '', secondsToGo);
}

export function refusalMessage(reader: Reader, refusal: Refusal): Message {
  const { text, actor } = reader;
  const { game, hasJoined } = refusal;
  const link = game && hasJoined ? playLive(reader, game) : [];
  return {
    content: lines(refusalSentence(text, refusal, actor.at), whereaboutsLine(text, refusal)),
    buttons: [[...nextButtons(text, refusal), ...link]],
  };
}

/** The run may be one that the player left hours ago, in another server. */
function whereaboutsLine({ games }: Catalogue, { refused, game }: Refusal): string | null {
  if (refused !== 'clockRunning' || !game?.endsAt) return null;
  return `${channelMention(game.channelId)} · ${games.ends(relative(game.endsAt))}`;
}

function nextButtons(text: Catalogue, { refused, game }: Refusal): Button[] {
  const isPastDay = !!game && isPastDaily(game);
  const another = isPastDay || refused === 'noSuchDay' ? dailyButton(text) : newMazeButton(text);
  if (NEEDS_ANOTHER_MAZE.includes(refused)) return [another];
  if (!game) return [];
  // A button, because by now `/solve` may mean another maze and forfeit that one.
  if (refused === 'closed') {
    const practice = isPastDay ? [pastDayButton(text, game)] : [];
    return [another, ...practice, solutionButton(text, game.id)];
  }
  if (refused === 'notBegun') return [beginButton(text, game.id)];
  if (refused === 'roundStillOn') return [watchButton(text, game.id)];
  if (refused === 'notJoined') return [joinButton(text, game)];
  return refused === 'countingDown' ? [playButton(text, game.id)] : [];
}

/** Why these options make no maze together, if they do not. */
export function conflictMessage({ conflicts }: Catalogue, recipe: Recipe): Message | null {
  const option = conflictIn(recipe);
  if (option) return { content: conflicts.mode[option] };
  const ofWord = wordConflict(conflicts, recipe);
  if (ofWord) return { content: ofWord };
  const problem = shapeProblem(recipe);
  if (problem?.reason === 'tooSmall') return { content: conflicts.shapeTooSmall(problem.least) };
  return problem && { content: conflicts.shapeStretched(MOST_STRETCH) };
}

function wordConflict(conflicts: Catalogue['conflicts'], recipe: Recipe): string | null {
  const option = conflictWithWord(recipe);
  if (option) return conflicts.word.takesNo(`\`${option}\``);
  const problem = recipe.word === undefined ? null : wordProblem(recipe.word);
  if (problem?.reason === 'length') return conflicts.word.length(MAX_WORD_LENGTH);
  return problem && conflicts.word.undrawable(quoted(problem.character));
}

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
