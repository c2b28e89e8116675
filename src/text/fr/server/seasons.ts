import type { Catalogue } from '../../catalogue.js';
import { counted, figure, listed, nthPlace } from '../format.js';

const DATES = new Intl.DateTimeFormat('fr', { dateStyle: 'medium', timeZone: 'UTC' });
const MONTHS = new Intl.DateTimeFormat('fr', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export const seasons: Catalogue['seasons'] = {
  week: (first, last) => DATES.formatRange(new Date(first), new Date(last)),
  month: (first) => MONTHS.format(new Date(first)),
  headings: { week: 'Titre de la semaine', month: 'Titre du mois' },
  people: (names, others) => listed(others > 0 ? [...names, counted(others, 'autre')] : names),
  holds: {
    champion: (who, points, isShared) =>
      `${who} ${isShared ? 'se partagent' : 'remporte'} le titre, avec ${counted(points, 'point')}.`,
    risingStar: (who, points, isShared) =>
      `${who} ${isShared ? 'sont les étoiles montantes' : 'est l’étoile montante'}, avec ${counted(points, 'point')}.`,
  },
  decidedBy: {
    firstTries: 'Égalité départagée aux réussites au premier essai.',
    finishes: 'Égalité départagée aux jours réussis.',
    time: 'Égalité départagée au temps.',
  },
  whoRises:
    'L’étoile montante est en tête des autres sans être montée sur le podium lors des quatre semaines précédentes.',
  vacant: 'Personne ne détient ce titre.',
  noResults: 'Il n’y a aucun résultat pour cette période.',
  bestDays: (days) => `Les ${figure(days)} meilleurs jours de chacun comptent.`,
  ties: {
    firstTries:
      'À égalité de points, on départage aux réussites au premier essai (✨), puis au temps.',
    finishes: 'À égalité de points, on départage aux jours réussis, puis au temps total.',
  },
  hall: {
    title: 'Palmarès',
    counts: 'Les titres et les étoiles montantes du labyrinthe du jour.',
    empty: 'Pas encore de titre. Joue à `/daily` : le premier sera décerné à la fin de la semaine.',
  },
  picture: {
    risingStar: 'Étoile montante',
    summary: (name) => `Le podium : ${name}.`,
    place: (rank, who, points) => `${nthPlace(rank)} : ${who}, avec ${counted(points, 'point')}.`,
  },
};
