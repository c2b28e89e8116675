import type { Stats } from '../../play/standings.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { Message } from '../send/payload.js';
import { ACCENT_COLOUR, dotted, lines, mention } from './markdown.js';
import { newMazeButton } from './shared-buttons.js';
import { modeName } from './titles.js';

export function statsMessage(text: Catalogue, stats: Stats): Message {
  const { scores, games } = text;
  const { levels, streak } = stats;
  if (levels.length === 0) {
    return { content: scores.neverPlayed(mention(stats)), buttons: [[newMazeButton(text)]] };
  }

  const total = (field: 'games' | 'finishes' | 'wins' | 'par' | 'steps'): number =>
    levels.reduce((sum, record) => sum + (record[field] ?? 0), 0);
  const bestTimes = levels
    .filter(({ bestButtons, bestTyping }) => bestButtons !== null || bestTyping !== null)
    .map(({ mode, level, bestButtons, bestTyping }) =>
      dotted(
        mode !== 'classic' && modeName(games, mode),
        level !== null && games.level(level),
        bestButtons !== null && scores.withButtons(bestButtons),
        bestTyping !== null && scores.byTyping(bestTyping),
      ),
    );
  const efficiency = Math.floor((100 * total('par')) / total('steps'));
  const description = lines(
    dotted(
      scores.games(total('games')),
      scores.finishes(total('finishes')),
      scores.wins(total('wins')),
    ),
    total('steps') > 0 && scores.efficiency(efficiency),
    scores.streak(streak.current, streak.best),
    bestTimes.length > 0 && lines(`\n**${scores.bestTimes}**`, ...bestTimes),
  );
  return {
    content: scores.statsTitle(mention(stats)),
    embeds: [{ description, color: ACCENT_COLOUR }],
  };
}
