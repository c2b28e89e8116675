import type { Catalogue } from '../../catalogue.js';
import { aMaze, at, counted, date, duration, figure, listed } from '../format.js';

export const playerPictures: Catalogue['playerPictures'] = {
  namesake: (name, number) => `${name} (${number})`,
  stats: {
    unnamed: 'Trotalaberintos',
    weekdays: ['Lu', 'Ma', 'Mi', 'Ju', 'Vi', 'Sá', 'Do'],
    results: {
      gold: 'Oro',
      silver: 'Plata',
      bronze: 'Bronce',
      solved: 'Resuelto',
      unsolved: 'Jugado',
    },
    won: 'Ganado',
    streak: 'Racha diaria',
    bestStreak: 'Mejor racha',
    daysWon: 'Días ganados',
    weeksWon: 'Sem. ganadas',
    reach: { here: 'Aquí', everywhere: 'En todas partes' },
    rating: 'Puntuación',
    provisional: 'Provisional',
    journey: (solved, total) => `Viaje ${solved}/${total}`,
    levels: 'Nivel',
    noLevel: 'Otros',

    summary: (name) => `El historial de laberintos de ${name}.`,
    streaks: (current, best) =>
      `La racha diaria es de ${counted(current, 'día')}, y la mejor fue de ${figure(best)}.`,
    wins: (days, weeks) => `Ha ganado ${counted(days, 'día')} y ${counted(weeks, 'semana')}.`,
    curve: (before, now, puzzles) =>
      `La puntuación pasó de ${before} a ${now} en ${counted(puzzles, 'puzle')}.`,
    legs: (solved, total) => `Puzles del viaje resueltos: ${solved} de ${total}.`,
    highest: (mode, name, label, count) => `${mode}, ${name}: ${label} ×${count}.`,
    noDailies: (since) => `No ha jugado ningún laberinto del día desde el ${date(since)}.`,
    days: (label, days) => `${label}: ${listed(days.map(date))}.`,
  },
  race: {
    title: 'En vivo',
    tally: (out, racers) => `${figure(out)} de ${figure(racers)} en meta`,
    caught: 'cayó',
    crowd: (racers) => `×${racers}`,
    hunting: (name) => `En vivo: persigue a ${name}`,

    summary: (racers, out, maze) =>
      `Imagen en vivo de ${counted(racers, 'participante')} en ${aMaze(maze)}. ` +
      (out === 0
        ? 'Aún no ha salido nadie.'
        : `Ya ${out === 1 ? 'salió' : 'salieron'} ${figure(out)}.`),
    isOut: (name, ms) => `${name} salió en ${duration(ms)}.`,
    isAt: (name, place) => `${name} está en ${at(place)}.`,
    isCaught: (name, place) => `El Minotauro atrapó a ${name} en ${at(place)}.`,
    more: (count) => `La imagen muestra a ${figure(count)} más.`,
  },
};
