import type { Catalogue } from '../../catalogue.js';

export const page: Catalogue['page'] = {
  board: 'Laberinto',
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
  swipe: 'Desliza el dedo para moverte.',
  swipeOrDrag: 'Desliza para ir al próximo cruce, o arrastra el robot.',
  keys: 'Las **flechas** o **WASD** mueven, **Z** deshace y **R** reinicia.',
  spaceWaits: '**Espacio** espera.',

  connecting: 'Conectando…',
  saved: 'Guardado',
  saving: 'Guardando…',
  offline: 'Sin conexión',
  keepPlaying: 'No hay conexión. Deja la página abierta y tus movimientos se guardarán al volver.',
  waitToPlay: 'No hay conexión. Un puzle que puntúa espera a que vuelvas.',

  lobby: 'Esperando a que empiece la carrera',
  countdown: '¡Prepárate!',
  watching: 'Toca un nombre para seguirlo',
  backToDiscord: 'Hay más laberintos en Discord.',
  goodbyes: {
    badLink: 'Este enlace no funciona. En Discord, `/board` te da uno nuevo.',
    linkExpired: 'Este enlace caducó. En Discord, `/board` te da uno nuevo.',
    linkEnded: 'Este enlace ya no vale. En Discord, `/maze` empieza otra partida.',
    replaced: 'Esta partida está abierta en pestañas más recientes. Sigue en una de ellas.',
  },
};
