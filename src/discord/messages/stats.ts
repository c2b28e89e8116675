import type { Stats } from '../../play/standings.js';
import type { Message } from '../send/payload.js';
import { ACCENT_COLOUR, counted, dotted, duration, lines, mention } from './markdown.js';
import { newMazeButton } from './shared-buttons.js';

export function statsMessage(stats: Stats): Message {
  const { levels, streak } = stats;
  if (levels.length === 0) {
    const content = `${mention(stats)} hasn’t played a maze here yet.`;
    return { content, buttons: [[newMazeButton()]] };
  }

  const total = (field: 'games' | 'finishes' | 'wins' | 'par' | 'steps'): number =>
    levels.reduce((sum, record) => sum + (record[field] ?? 0), 0);
  const bestTimes = levels
    .filter(({ bestButtons, bestTyping }) => bestButtons !== null || bestTyping !== null)
    .map(({ level, bestButtons, bestTyping }) =>
      dotted(
        `Level ${level}`,
        bestButtons !== null && `${duration(bestButtons)} with buttons`,
        bestTyping !== null && `${duration(bestTyping)} typing`,
      ),
    );
  const efficiency = Math.floor((100 * total('par')) / total('steps'));
  const description = lines(
    dotted(
      counted(total('games'), 'game'),
      `${total('finishes')} finished`,
      counted(total('wins'), 'win'),
    ),
    total('steps') > 0 && `Route efficiency: ${efficiency}% (par over steps walked)`,
    `Daily streak: ${counted(streak.current, 'day')} (best ${streak.best})`,
    bestTimes.length > 0 && lines('\n**Best times**', ...bestTimes),
  );
  return {
    content: `📊 ${mention(stats)}’s mazes here`,
    embeds: [{ description, color: ACCENT_COLOUR }],
  };
}
