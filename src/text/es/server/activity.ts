import type { Catalogue } from '../../catalogue.js';
import { figure } from '../format.js';

export const activity: Catalogue['activity'] = {
  title: 'Este servidor',
  period: (weeks) => `Últimas ${weeks} semanas`,
  heading: (weeks) => `📊 Los laberintos de aquí en las últimas ${weeks} semanas`,
  totals: { players: 'Jugadores', newcomers: 'Nuevos', cameBack: 'Volvieron' },
  daily: 'Jugadores por día',
  key: { newcomers: 'Nuevos', returning: 'Repiten' },
  invitation: 'Empieza tú: juega a /daily',
  finishing: 'Intentos que llegaron a la salida',
  percent: (percent) => `${percent} %`,
  outOf: (finishes, runs) => `${figure(finishes)} de ${figure(runs)}`,
  unplayed: 'Sin jugar',
  notBoth: 'Elige `player` o `server:true`, no ambos.',

  alt: {
    nobody: (weeks) => `Nadie ha jugado aquí en las últimas ${weeks} semanas.`,
    summary: (weeks, players, newcomers, cameBack) =>
      `Jugadores de las últimas ${weeks} semanas: ${figure(players)}, ` +
      `${figure(newcomers)} por primera vez y ${figure(cameBack)} en más de un día.`,
    peaks: (list) => `Jugadores del día más activo de cada semana, desde la más antigua: ${list}.`,
    mode: (name, finishes, runs) =>
      `${name}, intentos terminados: ${figure(finishes)} de ${figure(runs)}.`,
  },
};
