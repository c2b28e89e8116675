import type { Catalogue } from '../../catalogue.js';

export const puzzles: Catalogue['puzzles'] = {
  legTitle: (number, count) => `Voyage : ${number} sur ${count}`,
  ratedTitle: (number) => `Énigme n° ${number}`,
  begin: 'Énigmes',
  next: 'Énigme suivante',
  skip: 'Passer',
  thisOneFirst: (mode) => `Termine d’abord cette énigme, ou abandonne-la. Ensuite : ${mode}.`,

  unrated: 'Le voyage ne compte pas pour ta cote, et `/hint` y est gratuit.',
  skipQuestion:
    'Passer aux énigmes cotées ? Le reste du voyage ne reviendra pas. Si tu as choisi un `mode`, seul ce mode est passé.',

  winWithin: (most, tried) =>
    `🎯 Pour gagner : l’or en ${most} coups essayés au plus. Tu en es à ${tried}.`,
  winInPar: '🎯 Pour gagner : sors dans le par. Les pas annulés comptent aussi.',
  onlyADraw: '🤝 La victoire est hors de portée, mais sortir vaut encore un nul.',
  stakes: 'Pas de chrono. Toute autre sortie vaut un nul ; un indice ou un abandon, une défaite.',
  ofTried: (most) => `/ ${most} essayés`,
  giveUpQuestion: 'Abandonner cette énigme ? Ça compte comme une défaite.',
  outcomes: { win: '🏆 Victoire', draw: '🤝 Nul', loss: '📉 Défaite' },
  rating: (text) => `Cote ${text}`,
  settlesIn: (count) => `Énigmes restantes avant que ta cote soit établie : ${count}.`,

  stored:
    'Pour `/puzzle`, je garde ton voyage, ta cote après chaque énigme et l’effet de tes résultats sur la cote de chaque ' +
    'niveau. Les autres peuvent voir ta cote, mais jamais où tu joues ailleurs.',
};
