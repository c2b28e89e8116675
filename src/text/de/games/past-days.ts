import type { Catalogue } from '../../catalogue.js';
import { figure } from '../format.js';

export const pastDays: Catalogue['pastDays'] = {
  finishBy: (time) =>
    `Der Tag ist vorbei. Erreiche das Ziel bis ${time}, dann bleibt deine Serie erhalten.`,
  unfinished: (game, time) =>
    `⏳ Du kannst ${game} noch bis ${time} beenden und so deine Serie behalten.`,
  finishedLate:
    'Der Tag war schon vorbei. Das zählt für deine Serie, bringt aber keinen Platz und keine Punkte.',
  late: 'nach Tagesende',
  solvedLate: 'Das hier wurde erst nach Tagesende gelöst.',
  lastSolvedLate: 'Das letzte wurde erst nach Tagesende gelöst.',

  play: 'Diesen Tag spielen',
  onTheDay: (place, among) =>
    among > 1
      ? `An dem Tag wäre das Platz ${figure(place)} von ${figure(among)} gewesen.`
      : 'An dem Tag hat es niemand gelöst. Du hättest gewonnen.',
};
