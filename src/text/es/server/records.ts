import { SETTLED_AFTER } from '../../../game/rating.js';
import type { Catalogue } from '../../catalogue.js';
import { counted, duration } from '../format.js';

export const privacy: Catalogue['privacy'] = {
  title: 'Lo que guardo sobre ti',
  stored: (logDays) => [
    'Tu ID de Discord y tu nombre visible, y el servidor y el canal de cada laberinto que juegas.',
    'El resultado de cada intento: tiempo, pasos, movimientos probados, ' +
      'puesto y si usaste botones o teclado. En equipo, tu número de turnos.',
    `Los movimientos de cada intento, hasta ${counted(logDays, 'día')} después de que se cierre la partida.`,
    'Tus títulos: coronas y revelaciones, y el rol que te di por ellos.',
    'Los laberintos que creas o a los que te retan, con la semilla o la palabra que hayas elegido o el laberinto que hayas adjuntado.',
    'Si quieres tus tableros en texto.',
  ],
  rights:
    'Solo leo un mensaje cuando alguien elige **Resolver este laberinto** o **Jugar este laberinto** ' +
    'en él, y lo único que guardo es el laberinto, si luego se juega. ' +
    'Puedes exportar o borrar tus datos de todos los servidores. Los laberintos que compartiste se quedan, sin tu ID.',
  live:
    'Los movimientos en la página en vivo se guardan como los demás. La página no usa cookies ' +
    'y no guardo tu dirección IP. Al borrar tus datos, tus enlaces a ella dejan de funcionar.',
  marker:
    'En las partidas aún abiertas queda un registro solo con tu ID hasta que se cierren, para que nadie tenga un segundo intento.',
  policy: (link) => `Lee la política de privacidad completa: ${link}`,
  contact: (contact) =>
    `Si tienes dudas o quieres avisar de un problema, contacta con quien gestiona este bot: ${contact}`,

  exported: 'Aquí tienes todo lo que guardo sobre ti, salvo los laberintos en sí.',
  exportDescription: 'Tus datos de mazebot, en JSON',

  deleteQuestion:
    '¿Quieres borrar tus intentos, resultados, puntuación y rachas de **todos los servidores**? ' +
    'No se puede deshacer, y pone fin a cualquier intento en curso.',
  whatStays: 'Se conservan los resultados de otras personas y los mensajes ya publicados.',
  deleted: 'Tus datos ya están borrados.',
  markersLeft: (games) =>
    'Queda un registro de tu intento, solo con tu ID, ' +
    `en ${counted(games, 'partida abierta', 'partidas abiertas')} hasta que se ${games === 1 ? 'cierre' : 'cierren'}.`,
};

export const scores: Catalogue['scores'] = {
  boards: {
    wins: {
      title: 'Más victorias',
      counts:
        'Primeros puestos en laberintos, carreras y retos puntuables en los que jugó algún rival.',
      score: (wins) => counted(wins, 'victoria'),
      empty:
        'Aún no hay victorias. Llega a la salida antes que tu rival en `/maze`, `/race` o `/challenge`.',
    },
    daily: {
      title: 'Laberinto del día',
      counts: 'El oro da 3 puntos; la plata, 2, y el bronce, 1.',
      score: (points, days) => `${counted(points, 'punto')} en ${counted(days, 'día')}`,
      empty:
        'Aún no hay resultados. Juega `/daily`: el oro da 3 puntos; la plata, 2, y el bronce, 1.',
    },
    fastest: {
      title: 'Mejores tiempos',
      counts: 'El mejor tiempo de cada persona en un laberinto puntuable.',
      score: duration,
      empty: 'Aún no hay tiempos en este nivel. Termina un `/maze` o elige otro `level`.',
    },
    rating: {
      title: 'Puntuación en puzles',
      counts: `Quienes han jugado aquí y llevan ${SETTLED_AFTER} puzles puntuados.`,
      score: (rating, puzzles) => `${rating} tras ${counted(puzzles, 'puzle')}`,
      empty: `Aquí nadie tiene aún una puntuación asentada. Hacen falta ${SETTLED_AFTER} puzles puntuados con \`/puzzle\`.`,
    },
  },
  periods: {
    week: 'Esta semana',
    last_week: 'La semana pasada',
    month: 'Este mes',
    last_month: 'El mes pasado',
    all: 'Desde siempre',
  },
  inputs: { buttons: 'Botones', typing: 'Teclado', live: 'En vivo' },
  allModes: 'Todos los modos',
  allLevels: 'Todos los niveles',
  otherBoards: 'Para ver otra clasificación, usa `/leaderboard board:`.',
  page: (page, pages) => `Página ${page} de ${pages}`,
  ownPlace: (who, place, players) => `${who} va en el puesto ${place} de ${players}`,
  absent: (who) => `${who} aún no está en esta clasificación.`,

  statsTitle: (who) => `📊 Los laberintos de ${who} aquí`,
  neverPlayed: (who) => `${who} aún no ha jugado ningún laberinto aquí.`,
  ownStatsTitle: '📊 Tus laberintos, en todas partes',
  nothingYet: 'Aún no has jugado. `/puzzle` empieza con puzles pequeños que enseñan cada modo.',
  whoSees:
    'Solo tú ves esto. **Compartir** muestra al canal tu puntuación y tus resultados de aquí, y nada de otros lugares.',
  rated: (count) => counted(count, 'puzle puntuado', 'puzles puntuados'),
  journey: (solved, total) => `🧭 Viaje: ${solved} de ${total} resueltos`,
  games: (count) => counted(count, 'partida'),
  finishes: (count) => counted(count, 'terminada'),
  wins: (count) => counted(count, 'victoria'),
  firstTries: (count) => `✨ ${count} a la primera`,
  efficiency: (percent) =>
    `Eficiencia de ruta: ${percent}% (par dividido por los pasos y movimientos que contaron)`,
  streak: (days, best) => `Racha diaria: ${counted(days, 'día')} (récord: ${best})`,
  daysWon: (count) => counted(count, 'día ganado', 'días ganados'),
  weeksWon: (count) => counted(count, 'semana ganada', 'semanas ganadas'),
  bestTimes: 'Mejores tiempos',
  playedLive: (ms) => `${duration(ms)} en vivo`,
  withButtons: (ms) => `${duration(ms)} con botones`,
  byTyping: (ms) => `${duration(ms)} con teclado`,
};
