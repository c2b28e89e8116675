import type { Catalogue } from '../../catalogue.js';
import { figure } from '../format.js';

export const activity: Catalogue['activity'] = {
  title: 'Este servidor',
  period: (weeks) => `Últimas ${weeks} semanas`,
  heading: (weeks) => `📊 Os labirintos daqui nas últimas ${weeks} semanas`,
  totals: { players: 'Jogadores', newcomers: 'Novos', cameBack: 'Voltaram' },
  daily: 'Jogadores por dia',
  key: { newcomers: 'Novos', returning: 'De volta' },
  invitation: 'Comece você: jogue /daily',
  finishing: 'Tentativas que chegaram à saída',
  percent: (percent) => `${percent}%`,
  outOf: (finishes, runs) => `${figure(finishes)} de ${figure(runs)}`,
  unplayed: 'Não jogado',
  notBoth: 'Escolha `player` ou `server:true`, não os dois.',

  alt: {
    nobody: (weeks) => `Ninguém jogou aqui nas últimas ${weeks} semanas.`,
    summary: (weeks, players, newcomers, cameBack) =>
      `Jogadores das últimas ${weeks} semanas: ${figure(players)}, ` +
      `${figure(newcomers)} pela primeira vez e ${figure(cameBack)} em mais de um dia.`,
    peaks: (list) =>
      `Jogadores no dia mais movimentado de cada semana, desde a mais antiga: ${list}.`,
    mode: (name, finishes, runs) =>
      `${name}, tentativas concluídas: ${figure(finishes)} de ${figure(runs)}.`,
  },
};
