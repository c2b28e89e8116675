import type { Catalogue } from '../../catalogue.js';
import { aMaze, at, counted, duration, figure, listed } from '../format.js';

const MONTHS = {
  short: new Intl.DateTimeFormat('fr', { month: 'short', timeZone: 'UTC' }),
  long: new Intl.DateTimeFormat('fr', { month: 'long', timeZone: 'UTC' }),
};

function date(day: string, month: keyof typeof MONTHS = 'long'): string {
  const moment = new Date(day);
  const number = moment.getUTCDate();
  return `${number === 1 ? '1er' : number} ${MONTHS[month].format(moment)}`;
}

export const playerPictures: Catalogue['playerPictures'] = {
  namesake: (name, number) => `${name} (${number})`,
  stats: {
    unnamed: 'As du dédale',
    weekdays: ['Lu', 'Ma', 'Me', 'Je', 'Ve', 'Sa', 'Di'],
    results: {
      gold: 'Or',
      silver: 'Argent',
      bronze: 'Bronze',
      solved: 'Résolu',
      unsolved: 'Tenté',
    },
    won: 'Gagné',
    streak: 'Série en cours',
    bestStreak: 'Série record',
    daysWon: 'Jours gagnés',
    weeksWon: 'Sem. gagnées',
    reach: { here: 'Ici', everywhere: 'Partout' },
    rating: 'Cote',
    provisional: 'Cote provisoire',
    journey: (solved, total) => `Voyage ${solved}/${total}`,
    levels: 'Niveau',
    noLevel: 'Autres',

    summary: (name) => `${name} : son palmarès dans les labyrinthes.`,
    streaks: (current, best) =>
      `La série en cours est de ${counted(current, 'jour')}, et le record de ${figure(best)}.`,
    wins: (days, weeks) =>
      `${counted(days, 'jour gagné', 'jours gagnés')} et ${counted(weeks, 'semaine gagnée', 'semaines gagnées')}.`,
    curve: (before, now, puzzles) =>
      `La cote est passée de ${before} à ${now} en ${counted(puzzles, 'énigme')}.`,
    legs: (solved, total) => `Énigmes du voyage résolues : ${solved} sur ${total}.`,
    highest: (mode, name, label, count) => `${mode}, ${name} : ${label} ×${count}.`,
    noDailies: (since) => `Aucun labyrinthe du jour joué depuis le ${date(since)}.`,
    days: (label, days) => `${label} : ${listed(days.map((day) => date(day)))}.`,
  },
  race: {
    title: 'En direct',
    tally: (out, racers) => `${figure(out)} sur ${figure(racers)} dehors`,
    caught: 'capture',
    crowd: (racers) => `×${racers}`,
    hunting: (name) => `Direct : il traque ${name}`,

    summary: (racers, out, maze) =>
      `Vue en direct d’${aMaze(maze)}, avec ${counted(racers, 'pilote')}, dont ${figure(out)} dehors.`,
    isOut: (name, ms) => `${name} a atteint la sortie en ${duration(ms)}.`,
    isAt: (name, place) => `${name} est ${at(place)}.`,
    isCaught: (name, place) => `Le Minotaure tient ${name} ${at(place)}.`,
    more: (count) => `L’image en montre ${figure(count)} de plus.`,
  },
};
