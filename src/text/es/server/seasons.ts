import type { Catalogue } from '../../catalogue.js';
import { counted, figure, listed } from '../format.js';

const DATES = new Intl.DateTimeFormat('es', { dateStyle: 'medium', timeZone: 'UTC' });
const MONTHS = new Intl.DateTimeFormat('es', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export const seasons: Catalogue['seasons'] = {
  week: (first, last) => DATES.formatRange(new Date(first), new Date(last)),
  month: (first) => MONTHS.format(new Date(first)),
  headings: { week: 'Corona de la semana', month: 'Corona del mes' },
  people: (names, others) => listed(others > 0 ? [...names, `${figure(others)} más`] : names),
  holds: {
    champion: (who, points, isShared) =>
      `${who} ${isShared ? 'comparten' : 'se lleva'} el título, con ${counted(points, 'punto')}.`,
    risingStar: (who, points, isShared) =>
      `${who} ${isShared ? 'son las revelaciones' : 'es la revelación'}, con ${counted(points, 'punto')}.`,
  },
  decidedBy: {
    firstTries: 'Empate a puntos: deciden los aciertos a la primera.',
    finishes: 'Empate a puntos: deciden los días resueltos.',
    time: 'Empate a puntos: decide el tiempo.',
  },
  whoRises:
    'La revelación es quien mejor queda del resto sin haber subido al podio en ninguna de las cuatro semanas anteriores.',
  vacant: 'Nadie tiene este título.',
  noResults: 'No hay resultados de ese periodo.',
  bestDays: (days) => `Cuentan los ${figure(days)} mejores días de cada persona.`,
  ties: {
    firstTries: 'A igualdad de puntos, deciden los aciertos a la primera (✨) y luego el tiempo.',
    finishes: 'A igualdad de puntos, deciden los días resueltos y luego el tiempo total.',
  },
  hall: {
    title: 'Salón de la fama',
    counts: 'Las coronas y revelaciones del laberinto del día.',
    empty: 'Aún no hay títulos. Juega `/daily`: el primero se entrega al acabar la semana.',
  },
  picture: {
    risingStar: 'Revelación',
    summary: (name) => `El podio: ${name}.`,
    place: (rank, who, points) => `Puesto ${rank}: ${who}, con ${counted(points, 'punto')}.`,
  },
};
