import type { Catalogue } from '../../catalogue.js';
import { counted, figure, listed, ordinal } from '../format.js';

const DATES = new Intl.DateTimeFormat('pt-BR', { dateStyle: 'medium', timeZone: 'UTC' });
const MONTHS = new Intl.DateTimeFormat('pt-BR', {
  month: 'long',
  year: 'numeric',
  timeZone: 'UTC',
});

export const seasons: Catalogue['seasons'] = {
  week: (first, last) => DATES.formatRange(new Date(first), new Date(last)),
  month: (first) => MONTHS.format(new Date(first)),
  headings: { week: 'Título da semana', month: 'Título do mês' },
  people: (names, others) => listed(others > 0 ? [...names, `mais ${figure(others)}`] : names),
  holds: {
    champion: (who, points, isShared) =>
      `${who} ${isShared ? 'dividem' : 'leva'} o título, com ${counted(points, 'ponto')}.`,
    risingStar: (who, points, isShared) =>
      `${who} ${isShared ? 'são as revelações' : 'é a revelação'}, com ${counted(points, 'ponto')}.`,
  },
  decidedBy: {
    firstTries: 'Empate em pontos, decidido pelos acertos de primeira.',
    finishes: 'Empate em pontos, decidido pelos dias resolvidos.',
    time: 'Empate em pontos, decidido pelo tempo.',
  },
  whoRises:
    'A revelação é quem se sai melhor entre os demais sem ter subido ao pódio em nenhuma das quatro semanas anteriores.',
  vacant: 'Ninguém tem este título.',
  noResults: 'Não há resultados desse período.',
  bestDays: (days) => `Contam os ${figure(days)} melhores dias de cada pessoa.`,
  ties: {
    firstTries:
      'Com pontos iguais, o desempate é por acertos de primeira (✨) e depois pelo tempo.',
    finishes: 'Com pontos iguais, o desempate é por dias resolvidos e depois pelo tempo total.',
  },
  hall: {
    title: 'Hall da fama',
    counts: 'Os títulos e as revelações do labirinto do dia.',
    empty: 'Nenhum título ainda. Jogue `/daily`: o primeiro sai no fim da semana.',
  },
  picture: {
    risingStar: 'Revelação',
    summary: (name) => `O pódio: ${name}.`,
    place: (rank, who, points) =>
      `${ordinal(rank)} lugar: ${who}, com ${counted(points, 'ponto')}.`,
  },
};
