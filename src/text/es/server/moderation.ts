import type { Catalogue } from '../../catalogue.js';

export const moderation: Catalogue['moderation'] = {
  voided: (who, game) =>
    `El resultado de ${who} en ${game} ya no cuenta. \`action:restore\` lo recupera.`,
  excluded: (who) =>
    `${who} queda fuera de las clasificaciones, tarjetas y títulos de este servidor, que se ajustan enseguida. ` +
    'Puede seguir jugando. `action:restore` lo deshace.',
  restored: (who, game) => `El resultado de ${who} en ${game} ya no está anulado.`,
  readmitted: (who) =>
    `Se levantó la exclusión de ${who}. Las clasificaciones, tarjetas y títulos se ajustan enseguida.`,
  ended: (_, game) => `Se cerró ${game}. Quien ya había terminado conserva su resultado.`,

  alreadyVoid: (who, game) => `El resultado de ${who} en ${game} ya está anulado.`,
  alreadyExcluded: (who) => `${who} ya tiene una exclusión.`,
  noResult: (who, game) => `${who} no tiene resultado en ${game}, así que no cambió nada.`,
  notVoid: (who, game) =>
    `${who} no tiene un resultado anulado en ${game}, así que no cambió nada.`,
  nothingToRestore: (who) =>
    `${who} no tiene aquí exclusión ni resultados anulados, así que no cambió nada.`,
  noGame:
    'No encuentro un resultado que encaje, ni en el laberinto del día ni en este canal, así que no cambió nada.',
  noSuchDaily:
    'Este servidor no ha tenido un laberinto del día con ese `number`, así que no cambió nada.',
  nothingToEnd: 'Este canal no tiene abierta ninguna sala, carrera, reto ni partida en equipo.',
  otherGame:
    'Para otro laberinto del día, añade su `number`. Para la última partida de este canal, añade `number:0`.',

  needsPlayer: 'Elige un `player` para eso. Si ya dejó el servidor, pega su ID.',
  takesNoNumber:
    'Una exclusión abarca todas las partidas, así que no lleva `number`. Para un solo resultado, usa `action:void`.',
  takesNothing:
    'Eso cierra la partida de este canal para todo el mundo, así que no lleva `player` ni `number`.',
  notAllowed: 'Solo quienes pueden gestionar este servidor pueden usar `/moderate`.',

  log: {
    title: 'Registro de moderación',
    empty: 'Aún no se ha moderado nada.',
    more: 'Para otra página, añade su `number`.',
    someone: 'alguien que borró sus datos',
    voided: (name, who, game) => `${name} anuló el resultado de ${who} en ${game}`,
    excluded: (name, who) => `${name} excluyó a ${who}`,
    restored: (name, who, game) => `${name} recuperó el resultado de ${who} en ${game}`,
    readmitted: (name, who) => `${name} levantó la exclusión de ${who}`,
    ended: (name, game) => `${name} cerró ${game}`,
    tooFast: '⚠️ Más rápido de lo que puede una persona',
    tooFastNote: (days) =>
      `De los últimos ${days} días. Cuentan hasta que los anules o excluyas a quien los hizo.`,
  },

  stopped: 'La moderación cerró esta partida.',
  notCounted: 'La moderación dejó este resultado fuera de las clasificaciones del servidor.',
  logged: 'También registro lo que la moderación decidió sobre ti y lo que tú moderaste.',
  outlastsDeletion:
    'Borrar tus datos no levanta una exclusión: tu ID se queda en ella y en tus propias acciones del registro.',
};
