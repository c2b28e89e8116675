import type { Catalogue } from '../../catalogue.js';
import {
  aMaze,
  at,
  counted,
  date,
  daysWon,
  duration,
  figure,
  listed,
  weeksWon,
} from '../format.js';

export const playerPictures: Catalogue['playerPictures'] = {
  namesake: (name, number) => `${name} (${number})`,
  stats: {
    unnamed: 'Fã de labirintos',
    weekdays: ['S', 'T', 'Q', 'Q', 'S', 'S', 'D'],
    results: {
      gold: 'Ouro',
      silver: 'Prata',
      bronze: 'Bronze',
      solved: 'Resolveu',
      unsolved: 'Tentou',
    },
    won: 'Venceu',
    streak: 'Sequência',
    bestStreak: 'Recorde',
    daysWon: 'Dias vencidos',
    weeksWon: 'Sem. vencidas',
    reach: { here: 'Aqui', everywhere: 'Em todo lugar' },
    rating: 'Pontuação',
    provisional: 'Provisória',
    journey: (solved, total) => `Jornada ${solved}/${total}`,
    levels: 'Nível',
    noLevel: 'Outros',

    summary: (name) => `O histórico de ${name} nos labirintos.`,
    streaks: (current, best) =>
      `A sequência é de ${counted(current, 'dia')}, e o recorde é de ${figure(best)}.`,
    wins: (days, weeks) => `${daysWon(days)} e ${weeksWon(weeks)}.`,
    curve: (before, now, puzzles) =>
      `A pontuação foi de ${before} a ${now} em ${counted(puzzles, 'enigma')}.`,
    legs: (solved, total) => `Enigmas da jornada resolvidos: ${solved} de ${total}.`,
    highest: (mode, name, label, count) => `${mode}, ${name}: ${label} ×${count}.`,
    noDailies: (since) => `Nenhum labirinto do dia jogado desde ${date(since)}.`,
    days: (label, days) => `${label}: ${listed(days.map(date))}.`,
  },
  race: {
    title: 'Ao vivo',
    tally: (out, racers) => `${figure(out)} de ${figure(racers)} ${out === 1 ? 'saiu' : 'saíram'}`,
    caught: 'captura',
    crowd: (racers) => `×${racers}`,
    hunting: (name) => `Ao vivo: ele caça ${name}`,

    summary: (racers, out, maze) =>
      `Imagem ao vivo de ${counted(racers, 'participante')} em ${aMaze(maze)}. ` +
      (out === 0 ? 'Ninguém saiu ainda.' : `${counted(out, 'já saiu', 'já saíram')}.`),
    isOut: (name, ms) => `${name} saiu em ${duration(ms)}.`,
    isAt: (name, place) => `${name} está na ${at(place)}.`,
    isCaught: (name, place) => `O Minotauro pegou ${name} na ${at(place)}.`,
    more: (count) => `A imagem mostra mais ${figure(count)}.`,
  },
};
