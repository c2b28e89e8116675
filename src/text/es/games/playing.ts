import { MAX_COUNT } from '../../../game/runs/route.js';
import type { Catalogue } from '../../catalogue.js';
import { counted, duration, MOVES } from '../format.js';

export const board: Catalogue['board'] = {
  assisted: 'Con ayuda',
  caught: '🐂 **¡Te atrapó!** Pulsa ↩️ para deshacer ese movimiento, o **Reiniciar**.',
  arrowsRun: 'Las flechas te llevan al próximo cruce.',
  arrowsStep: 'Las flechas avanzan un paso.',
  undo: '↩️ deshace un movimiento.',
  wayBack: (arrow) => `Con ${arrow} retrocedes gratis.`,
  tryingIsFree: 'Probar es gratis: los movimientos que deshaces no cuentan.',
  noWayOut: '🚧 **Desde aquí no se puede salir.** Retrocede con ↩️ o pulsa **Reiniciar**.',
  liveOnly: 'Esta carrera se juega en vivo. Pulsa **Jugar en vivo**.',
  typingOnly: 'Esta carrera es solo con teclado.',
  exitOnTheRight: 'La salida está en el borde derecho.',
  ends: (when) => `Termina ${when}.`,

  finished: (ms) => `🎉 **¡Lograste salir en ${duration(ms)}!**`,
  gaveUp: '🏳️ Te rendiste en este laberinto.',
  closed: '⌛ Este laberinto ya se cerró.',
  placeOnFinishing: (place) => `Puesto ${place} al llegar`,
  placeSoFar: (place) => `Puesto ${place} por ahora`,
  place: (place) => `Puesto ${place}`,
  tried: (moves) => `${counted(moves, 'movimiento')} contando las pruebas`,
  assistedNoPlace: 'Un intento con ayuda no entra en la clasificación.',
  streak: (days) => `🔥 Racha de ${counted(days, 'día')}`,
  tryAnother: 'O prueba un laberinto con otra regla:',
  sinceOpening: (ms) => `Empezaste tarde: desde que abriste tu tablero, tardaste ${duration(ms)}.`,
  tryChallenge: 'Con `/challenge`, cada cual tiene su cronómetro.',
  afterTheRound: 'La repetición, el análisis y la solución llegan al final de la ronda.',

  giveUpQuestion: '¿Te rindes? Solo hay un intento por laberinto, así que no podrás volver a este.',

  hint: (arrows) => `💡 Pista: pulsa ${arrows}`,
  hintMore: 'Pide otra pista para saber qué pulsar.',
  hintTyped: (route) => `Con teclado, sería ${route}.`,
  stranded: (undos) =>
    `💡 Pista: desde aquí no se puede salir. Deshaz ${counted(undos, 'movimiento')} con ↩️ o pulsa **Reiniciar**.`,
  hintCost: 'Al usar una pista, este intento queda fuera de la clasificación.',
};

export const buttons: Catalogue['buttons'] = {
  play: 'Jugar',
  newMaze: 'Jugar ahora',
  playLive: 'Jugar en vivo',
  watchLive: 'Ver en vivo',
  anotherMaze: 'Otro laberinto',
  tryAgain: 'Reintentar',
  nextLevel: 'Subir nivel',
  daily: 'El de hoy',
  share: 'Compartir',
  replay: 'Repetición',
  watch: 'Ver',
  challenge: 'Retar al canal',
  review: 'Análisis',
  solution: 'Solución',
  showSolution: 'Ver la solución',
  reveal: 'Revelar al canal y cerrar',

  singleStepsOn: 'Paso a paso: sí',
  singleStepsOff: 'Paso a paso: no',
  restart: 'Reiniciar',
  mendRoute: 'Corregir',
  typeRoute: 'Escribir ruta',
  giveUp: 'Rendirme',
  keepGoing: 'Seguir',

  join: 'Unirme',
  leave: 'Irme',
  forfeit: 'Irme y perder',
  keepRacing: 'Seguir',
  start: 'Empezar',
  nextRound: 'Otra ronda',
  rematch: 'Revancha',

  previous: 'Anterior',
  next: 'Siguiente',

  exportData: 'Exportar mis datos',
  deleteData: 'Borrar mis datos',
  confirmDelete: 'Sí, borrar todo',
  cancel: 'Cancelar',
};

export const routes: Catalogue['routes'] = {
  boxLabel: 'Desde donde estás, casilla por casilla',
  boxPlaceholder: 'derecha 3, abajo 2 (o con iniciales en inglés: rrdd, r2 d3)',
  moves: MOVES,
  // No compass points: "sur" is French for "on", and would add a step to "sur la droite".
  typedWords: {
    left: 'izquierda izquierdas izq izda izqda',
    right: 'derecha derechas dcha',
    up: 'arriba sube subo subir',
    down: 'abajo baja bajo bajar',
    wait: 'esperar espera espero',
    fillers:
      've voy ir anda camina caminar avanza avanzar mueve muévete muevete mover gira girar ' +
      'hacia para a en de al la paso pasos casilla casillas vez veces',
    separators: 'y luego después despues entonces',
  },

  problems: {
    empty: () => 'Ahí no veo ninguna dirección.',
    unreadable: (text) => `No entiendo ${text} como dirección.`,
    wasd: (text) => `${text} parece WASD, pero aquí \`w\` es oeste y \`d\` es abajo.`,
    mixedLetters: (text) =>
      `${text} es ambiguo: mezcla \`u d l r\` con letras de puntos cardinales, así que puede ser WASD o una errata.`,
    mixedPointers: (text) =>
      `${text} es ambiguo: una flecha entre otras direcciones puede ser un paso o solo un separador.`,
    ambiguousCount: (text) =>
      `${text} es ambiguo: un número puede ir con la dirección anterior o con la siguiente. Acláralo con una coma.`,
    strayCount: (text) => `En ${text} hay un número sin dirección.`,
    badCount: (text) => `El número debe estar entre 1 y ${MAX_COUNT}; ${text} no vale.`,
  },
  nothingMoved: 'No te moviste.',
  example:
    'Prueba algo como `derecha 3, abajo 2`, `rrdd` o `r2 d3`. Las iniciales van en inglés: r es derecha y d, abajo.',

  typed: (route) => `Escribiste ${route}`,
  hitWall: (made, move) =>
    made === 0
      ? `🧱 Chocaste con un muro en el movimiento 1 (${move}), así que no avanzaste.`
      : `🧱 Chocaste con un muro en el movimiento ${made + 1} (${move}), así que solo diste ${counted(made, 'paso')}.`,
  caught: (made) => `Te atrapó en el movimiento ${made}, y ahí se cortó la ruta.`,
  whichMaze: (newer, older) =>
    `Aún no te has movido. ¿Esa ruta es para el laberinto nuevo, ${newer}, o para ${older}, que tienes sin terminar?`,
  sendAgain: 'Abre el que quieras y vuelve a enviar la ruta.',
  spare: (count) =>
    `Llegaste a la salida y te ${count === 1 ? 'sobró' : 'sobraron'} ${counted(count, 'paso')}.`,
};
