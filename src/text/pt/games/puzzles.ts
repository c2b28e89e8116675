import type { Catalogue } from '../../catalogue.js';

export const puzzles: Catalogue['puzzles'] = {
  legTitle: (number, count) => `Jornada: ${number} de ${count}`,
  ratedTitle: (number) => `Enigma nº ${number}`,
  begin: 'Enigmas',
  next: 'Próximo enigma',
  skip: 'Pular',
  thisOneFirst: (mode) => `Primeiro termine este enigma ou desista dele. Depois vem ${mode}.`,

  unrated: 'A jornada não vale pontos, e aqui `/hint` é de graça.',
  skipQuestion:
    'Pular para os enigmas que valem pontos? O resto da jornada não volta. Se você escolheu um `mode`, só esse modo é pulado.',

  winWithin: (most, tried) =>
    `🎯 Para vencer: ouro com até ${most} jogadas testadas. Até agora: ${tried}.`,
  winInPar: '🎯 Para vencer: saia no número ideal de passos. Os passos desfeitos também contam.',
  onlyADraw: '🤝 Não dá mais para vencer, mas sair ainda vale um empate.',
  stakes: 'Não há relógio. Qualquer outra saída é empate, e uma dica ou desistir é derrota.',
  ofTried: (most) => `/ ${most} testadas`,
  giveUpQuestion: 'Desistir deste enigma? Isso conta como derrota.',
  outcomes: { win: '🏆 Vitória', draw: '🤝 Empate', loss: '📉 Derrota' },
  rating: (text) => `Pontuação ${text}`,
  settlesIn: (count) => `Enigmas que faltam para sua pontuação se firmar: ${count}.`,

  stored:
    'Para o `/puzzle`, guardo sua jornada, sua pontuação após cada enigma e como seus resultados pesam na de cada nível. ' +
    'Os outros podem ver sua pontuação, mas nunca onde mais você joga.',
};
