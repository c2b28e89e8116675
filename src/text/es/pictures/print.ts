import type { Catalogue } from '../../catalogue.js';
import { aMaze, at, counted } from '../format.js';

export const print: Catalogue['print'] = {
  rules: {
    classic: 'Encuentra el camino de la entrada (S) a la meta (G) sin cruzar ningún muro.',
    ice:
      'Ve de S a G sobre el hielo. ' +
      'En cada movimiento patinas en línea recta hasta chocar con un muro o llegar a G.',
    keys:
      'Ve de S a G. Para pasar una puerta, recoge antes la llave de la misma forma. ' +
      'Puedes volver sobre tus pasos.',
    minotaur:
      'Ve de S a G. Avanza una casilla o espera. Luego el Minotauro da dos pasos hacia ti: ' +
      'en horizontal si puede y, si no, en vertical. Los muros lo detienen. Si te alcanza, ' +
      'aunque sea en G, empieza de nuevo. Juega con dos monedas.',
    twins:
      'Pon una moneda en cada S. Cada movimiento lleva las dos una casilla en la misma dirección, ' +
      'pero un muro frena a la que lo tiene delante, y nunca comparten casilla. ' +
      'Llévalas a la vez a las dos G.',
    crates:
      'Ve de S a G. Si avanzas contra una caja, la empujas una casilla, salvo que detrás haya un muro, ' +
      'otra caja o G. No puedes entrar en un hoyo negro hasta que una caja lo tape. Juega con monedas.',
  },
  name: 'Nombre',
  answer: 'Solución',
  moves: (count) => `${counted(count, 'movimiento')}.`,
  waitKey: 'W significa esperar.',

  book: {
    title: 'Laberintos',
    contents: (count) => `${counted(count, 'laberinto')} para resolver, de S a G`,
    guide: (page) =>
      `Cuantas más estrellas, más difícil. Las soluciones empiezan en la página ${page}.`,
    answers: 'Soluciones',
  },

  described: {
    maze: (maze, start) => `Es ${aMaze(maze)}. La entrada, S, está en ${at(start)}.`,
    route: (count) => `Una línea de puntos muestra una ruta de ${counted(count, 'paso')}.`,
    moves: (list) => `Los movimientos son: ${list}.`,
  },
};
