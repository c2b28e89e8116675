import type { Catalogue } from '../../catalogue.js';
import { figure } from '../format.js';

export const pastDays: Catalogue['pastDays'] = {
  finishBy: (time) =>
    `El día terminó. Llega a la salida antes de las ${time} para mantener tu racha.`,
  unfinished: (game, time) =>
    `⏳ Aún puedes terminar ${game} hasta las ${time} y mantener tu racha.`,
  finishedLate: 'El día ya había terminado: cuenta para tu racha, pero no da puesto ni puntos.',
  late: 'fuera de plazo',
  solvedLate: 'Este solo se resolvió cuando el día ya había terminado.',
  lastSolvedLate: 'El anterior solo se resolvió cuando su día ya había terminado.',

  play: 'Jugar este día',
  onTheDay: (place, among) =>
    among > 1
      ? `Ese día habrías quedado en el puesto ${figure(place)} de ${figure(among)}.`
      : 'Ese día no lo resolvió nadie, así que habrías ganado.',
};
