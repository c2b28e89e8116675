import type { Catalogue } from '../../catalogue.js';
import { dative, figure, listed } from '../format.js';

const DATES = new Intl.DateTimeFormat('de', {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});
const MONTHS = new Intl.DateTimeFormat('de', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export const seasons: Catalogue['seasons'] = {
  week: (first, last) => DATES.formatRange(new Date(first), new Date(last)),
  month: (first) => MONTHS.format(new Date(first)),
  headings: { week: 'Champion der Woche', month: 'Champion des Monats' },
  people: (names, others) => listed(others > 0 ? [...names, `${figure(others)} weitere`] : names),
  holds: {
    champion: (who, points, isShared) =>
      `${who} ${isShared ? 'teilen sich' : 'holt'} den Titel mit ${dative.points(points)}.`,
    risingStar: (who, points, isShared) =>
      `${who} ${isShared ? 'sind die Shootingstars' : 'ist der Shootingstar'} mit ${dative.points(points)}.`,
  },
  decidedBy: {
    firstTries: 'Punktgleich, aber öfter im ersten Versuch.',
    finishes: 'Punktgleich, aber mehr Tage gelöst.',
    time: 'Punktgleich, aber schneller.',
  },
  whoRises:
    'Shootingstar wird, wer unter den Übrigen vorn liegt und in keiner der vier Wochen davor in den Top 3 war.',
  vacant: 'Diesen Titel trägt niemand.',
  noResults: 'Aus dieser Zeit gibt es keine Ergebnisse.',
  bestDays: (days) => `Es zählen die besten ${figure(days)} Tage jeder Person.`,
  ties: {
    firstTries: 'Bei Punktgleichheit entscheiden Lösungen im ersten Versuch (✨), dann die Zeit.',
    finishes: 'Bei Punktgleichheit entscheiden gelöste Tage, dann die Gesamtzeit.',
  },
  hall: {
    title: 'Ruhmeshalle',
    counts: 'Die Champions und Shootingstars des Tageslabyrinths.',
    empty: 'Noch keine Champions. Spiel `/daily`: Am Ende der Woche wird der erste Titel vergeben.',
  },
  picture: {
    risingStar: 'Shootingstar',
    summary: (name) => `Das Siegertreppchen: ${name}.`,
    place: (rank, who, points) => `Platz ${rank}: ${who} mit ${dative.points(points)}.`,
  },
};
