import type { Catalogue } from '../../catalogue.js';
import { figure, ordinal } from '../format.js';

export const pastDays: Catalogue['pastDays'] = {
  finishBy: (time) => `O dia acabou. Chegue à saída até ${time} para manter sua sequência.`,
  unfinished: (game, time) =>
    `⏳ Você ainda pode terminar ${game} até ${time} e manter sua sequência.`,
  finishedLate:
    'O dia já tinha acabado: vale para a sua sequência, mas não dá colocação nem pontos.',
  late: 'fora do prazo',
  solvedLate: 'Este só foi resolvido depois que o dia acabou.',
  lastSolvedLate: 'O anterior só foi resolvido depois que o dia acabou.',

  play: 'Jogar este dia',
  onTheDay: (place, among) =>
    among > 1
      ? `Naquele dia, você teria ficado em ${ordinal(place)} de ${figure(among)}.`
      : 'Ninguém resolveu naquele dia, então você teria vencido.',
};
