import type { Catalogue } from '../../catalogue.js';

export const puzzles: Catalogue['puzzles'] = {
  legTitle: (number, count) => `Reise: ${number} von ${count}`,
  ratedTitle: (number) => `Rätsel #${number}`,
  begin: 'Rätsel',
  next: 'Nächstes Rätsel',
  skip: 'Überspringen',
  thisOneFirst: (mode) => `Löse erst dieses Rätsel oder gib es auf. Dann kommt ${mode}.`,

  unrated: 'Die Reise ist ungewertet, und `/hint` kostet hier nichts.',
  skipQuestion:
    'Zu den gewerteten Rätseln springen? Der Rest der Reise kommt nicht wieder. Hast du einen `mode` gewählt, entfällt nur er.',

  winWithin: (most, tried) =>
    `🎯 Für den Sieg: Gold, mit höchstens ${most} probierten Zügen. Bisher: ${tried}.`,
  winInPar: '🎯 Für den Sieg: Komm in Par heraus. Auch zurückgenommene Schritte zählen.',
  onlyADraw: '🤝 Ein Sieg ist nicht mehr drin, aber der Ausgang bringt noch ein Remis.',
  stakes:
    'Es läuft keine Uhr. Jede andere Lösung ist ein Remis, ein Hinweis oder Aufgeben eine Niederlage.',
  ofTried: (most) => `/ ${most} probiert`,
  giveUpQuestion: 'Dieses Rätsel aufgeben? Das zählt als Niederlage.',
  outcomes: { win: '🏆 Sieg', draw: '🤝 Remis', loss: '📉 Niederlage' },
  rating: (text) => `Wertung ${text}`,
  settlesIn: (count) => `Noch ${count} Rätsel, bis deine Wertung gefestigt ist.`,

  stored:
    'Für `/puzzle` speichere ich deine Reise, deine Wertung nach jedem Rätsel und wie deine Ergebnisse die Wertung jedes ' +
    'Levels beeinflussen. Andere können deine Wertung sehen, aber nie, wo du sonst spielst.',
};
