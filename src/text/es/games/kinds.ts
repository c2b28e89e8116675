import type { Catalogue } from '../../catalogue.js';
import { counted } from '../format.js';

export const challenges: Catalogue['challenges'] = {
  named: (who) => `${who}, ¡te lanzaron un reto!`,
  rules:
    'El laberinto está oculto hasta que pulses **Jugar**, y ahí arranca tu cronómetro. Un intento por persona.',
  over: 'Este reto ya terminó. Lanza otro con `/challenge`.',
  author: (who) => `✏️ Creado por ${who}, que no compite.`,
  yours:
    'Tu laberinto tiene salida y ya está en el canal. También puedes recorrerlo, pero sin puesto.',
  headToHead: (game) => `🎬 Tú contra tu mejor rival en ${game}`,
  duel: {
    over: (who, game) => `${who}, tu duelo en ${game} terminó.`,
    won: (who) => `🏆 ¡${who} gana el duelo!`,
    unsolved: 'Ni tú ni tu rival llegaron a la salida.',
    unanswered: 'Se acabó el tiempo sin un resultado de tu rival.',
    didNotPlay: 'no jugó',
    stillOpen: 'Los demás aún pueden jugarlo desde su tarjeta.',
  },
};

export const coop: Catalogue['coop'] = {
  team: 'El equipo',
  anyone: 'Una sola ficha para todo el canal. ¡Cualquiera puede pulsar una flecha!',
  lastMove: (who) => `${who} acaba de mover. ¿Quién sigue?`,
  turns: 'Dos personas se turnan; con tres o más, dos tienen que pulsar el mismo movimiento.',
  proposes: (who, arrow) => `${who} propone ${arrow}`,
  whoAgrees: '¿Quién está de acuerdo? Si alguien más lo pulsa, se mueve.',
  noWayOut: '🚧 **Desde aquí no se puede salir.** Que alguien pulse ↩️.',
  undo: '↩️ funciona cuando ya no hay forma de salir.',
  caught: '🐂 **¡Nos atrapó!** Que alguien pulse ↩️.',
  out: {
    steps: (steps, par) => `🎉 ¡El equipo salió en ${counted(steps, 'paso')}! El par era ${par}.`,
    moves: (moves, par) =>
      `🎉 ¡El equipo salió en ${counted(moves, 'movimiento')}! El par era ${par}.`,
  },
  gains: (count) => counted(count, 'avance'),
};

export const watching: Catalogue['watching'] = {
  title: (race) => `👀 Estás viendo ${race}`,
  until: (time) => `Esto se actualiza solo hasta las ${time}. Después, vuelve a pulsar **Ver**.`,
  over: 'La ronda ya terminó.',
};

export const daily: Catalogue['daily'] = {
  invitation:
    'El mismo laberinto para todo el mundo, y un solo intento. **Jugar** lo revela y pone en marcha tu cronómetro.',
  yourStreak: (days) => `🔥 Tu racha: ${counted(days, 'día')}`,
  theirStreak: (days) => `🔥 Su racha: ${counted(days, 'día')}`,
  serverStreak: (days) => `🔥 Racha del servidor: ${counted(days, 'día')}`,

  solved: (who, game) => `☀️ ${who} resolvió ${game}`,
  noMedal: 'Sin medalla',
  squares: {
    forks: (right, all) => `${right} de ${counted(all, 'bifurcación', 'bifurcaciones')} sin fallar`,
    stretches: (right, all) => `${right} de ${counted(all, 'tramo')} sin fallar`,
  },

  ready: (game) => `Ya está aquí: ${game}`,
  lastWinner: (who, result) => `🏆 ${who} ganó el anterior, con ${result}.`,
  lastWinnerGone: 'El anterior se resolvió, pero quien lo ganó borró sus datos.',
  lastUnsolved: 'Nadie resolvió el anterior. ¡El de hoy puede ser tuyo!',
  players: (game, count) => `${game}: ${counted(count, 'participante')}`,
  heatMap: (game) => `El mapa muestra dónde se perdió la gente en ${game}.`,
  unsolved: 'Este no lo resolvió nadie.',
  winnerGone: 'Este se resolvió, pero quien lo ganó borró sus datos.',
};

export const races: Catalogue['races'] = {
  minutes: (count) => counted(count, 'minuto'),
  inputs: {
    any: 'De cualquier forma',
    buttons: 'Solo botones',
    typing: 'Solo teclado',
    live: 'Solo en vivo',
  },

  lobby: 'Pulsa **Unirme** para competir. Quien organiza pulsa **Empezar**.',
  countdown: (seconds, time) =>
    `⏱️ ¡Prepárate! El laberinto aparece en ${counted(seconds, 'segundo')} como mucho, a las ${time}.`,
  go: '**¡Ya!** Pulsa **Jugar** o escribe una ruta con `/move`.',
  goWithButtons: '**¡Ya!** Pulsa **Jugar**.',
  limit: (time) => `Hora límite: ${time}.`,
  timeUp: 'Se acabó el tiempo.',
  allDone: 'Ya terminó todo el mundo.',
  nextBelow: 'La siguiente ronda está más abajo.',
  nobodyStayed: 'No se quedó nadie, así que la carrera termina aquí.',
  allLeft: 'Se fue todo el mundo, así que la carrera termina aquí. Organiza otra con `/race`.',
  calledOff: 'Esta carrera se canceló. Organiza otra con `/race`.',

  champion: (who, points) => `👑 ¡${who} gana la carrera con ${counted(points, 'punto')}!`,
  points: (count) => counted(count, 'punto'),
  tie: 'A igualdad de puntos, deciden las rondas ganadas y luego el tiempo total.',
  finalTable: 'Clasificación final',
  pointsSoFar: 'Puntos hasta ahora',

  joined: (race) =>
    `¡Ya estás en ${race}! Cuando aparezca el laberinto, pulsa **Jugar** aquí o en la tarjeta.`,
  openEarly: 'Abre **Jugar en vivo** ahora: allí el laberinto aparece para todos a la vez.',
  leaveQuestion: '¿Te vas ya? Pierdes esta ronda y no podrás unirte hasta la siguiente.',
  left: (race) => `Dejaste ${race}. Puedes volver a unirte antes de que empiece una ronda.`,
};
