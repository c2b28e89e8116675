import type { Catalogue } from '../../catalogue.js';
import { figure, nthPlace } from '../format.js';

export const pastDays: Catalogue['pastDays'] = {
  finishBy: (time) => `La journée est finie. Sors avant ${time} pour garder ta série.`,
  unfinished: (game, time) =>
    `⏳ Tu peux encore terminer ${game} jusqu’à ${time} et garder ta série.`,
  finishedLate:
    'La journée était finie. Cela compte pour ta série, mais ne donne ni place ni points.',
  late: 'hors délai',
  solvedLate: 'Celui-ci n’a été résolu qu’après la fin de la journée.',
  lastSolvedLate: 'Le précédent n’a été résolu qu’après la fin de sa journée.',

  play: 'Jouer ce jour',
  onTheDay: (place, among) =>
    among > 1
      ? `Ce jour-là, tu aurais pris la ${nthPlace(place)} sur ${figure(among)}.`
      : 'Personne ne l’a résolu ce jour-là. Tu aurais gagné.',
};
