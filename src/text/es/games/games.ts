import type { Catalogue } from '../../catalogue.js';
import { counted, duration } from '../format.js';

export const cards: Catalogue['cards'] = {
  firstWins: '¡Gana quien salga primero! Pulsa **Jugar** o escribe una ruta con `/move`.',
  stillOpen: '¡Aún puedes terminarlo! Pulsa **Jugar** o escribe una ruta con `/move`.',
  closedIdle: 'Cerrado tras un día sin movimientos.',
  closedRevealed: 'Cerrado: ya se reveló la solución.',
  winner: (who, ms) => `🏆 ¡${who} salió antes que nadie, en ${duration(ms)}!`,
  wonWith: (who, result) => `🏆 ¡Ganó ${who}, con ${result}!`,
  toBeat: (who, result) => `🎯 Marca a batir: **${result}**, de ${who}`,
  nobodyYet: '🎯 Aún no ha terminado nadie. ¡Pon tú la marca a batir!',
  movesIn: (moves, ms) => `${counted(moves, 'movimiento')} en ${duration(ms)}`,
  replay: (game) => `🎬 Repetición de ${game}`,

  racers: (count) => `Participantes (${count})`,
  standings: 'Clasificación',
  results: 'Resultados',
  tie: 'A igual tiempo, deciden las milésimas, luego quién dio menos pasos y luego el ID de Discord.',
  fewestMovesWin:
    'Gana quien haga menos movimientos, sin contar los deshechos. El tiempo desempata.',
  host: 'organiza',
  assisted: 'con ayuda',
  inputs: { buttons: 'botones', typing: 'teclado', live: 'en vivo', both: 'mixto' },
  thinking: 'pensando',
  running: 'en camino',
  left: 'se fue',
  gaveUp: 'se rindió',
  unfinished: 'no terminó',
};

export const games: Catalogue['games'] = {
  // Each is a phrase with "de", so that it need not agree with the place.
  adjectives: (
    'de Ámbar,de Antaño,de Latón,de Cobalto,de Cobre,de Rubí,de los Recodos,de Cristal,' +
    'del Ocaso,del Eco,de Esmeralda,de Escarcha,de Oro,del Secreto,del Vacío,de Marfil,' +
    'de Jade,de la Luna,de Mármol,de Medianoche,de Musgo,del Silencio,de Óxido,de Arena,' +
    'de Plata,del Sueño,de la Tormenta,del Abismo,del Enredo,de Terciopelo,de los Susurros,' +
    'de las Mil Vueltas'
  ).split(','),
  places: (
    'Abadía Callejón Archivo Bazar Madriguera Cañón Castillo Caverna Bodega Ciudadela Claustro ' +
    'Cripta Guarida Mazmorra Bosque Galería Jardín Gruta Arboleda Puerto Seto Torreón Biblioteca ' +
    'Mansión Mina Huerto Palacio Cantera Ruinas Templo Bóveda Túnel'
  ).split(' '),
  name: (adjective, place) => `${place} ${adjective}`,
  daily: (number) => `Laberinto del día n.º ${number}`,
  race: (name) => `Carrera ${name}`,
  challenge: (name) => `Reto ${name}`,
  practice: (name) => `Práctica ${name}`,
  coop: (name) => `${name} en equipo`,
  round: (name, round, rounds) => `Carrera ${name}, ronda ${round} de ${rounds}`,

  level: (level) => `Nivel ${level}`,
  difficulty: (stars) => `Dificultad ${stars}`,
  par: (par) => `Par ${par}`,
  steps: (count) => counted(count, 'paso'),
  moves: (count) => counted(count, 'movimiento'),
  shapes: { circle: 'Círculo', diamond: 'Rombo', heart: 'Corazón', star: 'Estrella' },
  loops: (percent) => `${percent}% de bucles`,
  fog: '🌫️ Niebla',
  firstTry: '✨ A la primera',
  unranked: 'No puntúa',
  seed: (seed) => `Semilla ${seed}`,
  ends: (when) => `Termina ${when}`,
  algorithms: { backtracker: 'Backtracker', prim: 'Prim', kruskal: 'Kruskal', wilson: 'Wilson' },
  medals: { gold: '🥇 Oro', silver: '🥈 Plata', bronze: '🥉 Bronce' },
  nameless: 'Alguien',
  andMore: (count) => `…y ${count} más`,
};
