import type { Catalogue } from '../../catalogue.js';

export const puzzles: Catalogue['puzzles'] = {
  legTitle: (number, count) => `Viaje: ${number} de ${count}`,
  ratedTitle: (number) => `Puzle n.º ${number}`,
  begin: 'Puzles',
  next: 'Siguiente puzle',
  skip: 'Saltar',
  thisOneFirst: (mode) => `Primero termina este puzle o ríndete. Después viene ${mode}.`,

  unrated: 'El viaje no puntúa, y aquí `/hint` es gratis.',
  skipQuestion:
    '¿Saltar a los puzles que puntúan? El resto del viaje no volverá. Si elegiste un `mode`, solo se salta ese modo.',

  winWithin: (most, tried) =>
    `🎯 Para ganar: oro sin probar más de ${most} movimientos. Llevas ${tried}.`,
  winInPar: '🎯 Para ganar: sal en el par. Los pasos que deshaces también cuentan.',
  onlyADraw: '🤝 Ya no puedes ganar, pero salir aún vale un empate.',
  stakes: 'No hay reloj. Cualquier otra salida es un empate, y una pista o rendirse, una derrota.',
  ofTried: (most) => `/ ${most} probados`,
  giveUpQuestion: '¿Te rindes en este puzle? Cuenta como derrota.',
  outcomes: { win: '🏆 Victoria', draw: '🤝 Empate', loss: '📉 Derrota' },
  rating: (text) => `Puntuación ${text}`,
  settlesIn: (count) => `Puzles que faltan para que tu puntuación se asiente: ${count}.`,

  stored:
    'Para `/puzzle` guardo tu viaje, tu puntuación tras cada puzle y cómo influyen tus resultados en la de cada nivel. ' +
    'Los demás pueden ver tu puntuación, pero nunca dónde más juegas.',
};
