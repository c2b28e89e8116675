import type { Catalogue } from '../../catalogue.js';

export const roles: Catalogue['roles'] = {
  champion: {
    chosen: (name) => `Quien gane la semana recibe ${name}.`,
    none: 'Quien gana la semana no recibe ningún rol. Elige un `champion_role` para darlo.',
    auditReason: 'Título de la semana',
  },
  reminder: {
    chosen: (name) =>
      `El anuncio de la mañana menciona a ${name} y tiene un botón para tomar o dejar ese rol.`,
    none: 'El anuncio de la mañana no menciona a nadie. Elige un `reminder_role` para quien lo quiera.',
    auditReason: 'Pulsó el botón de aviso',
  },

  hiddenChannels:
    'No veo los canales que me están cerrados, así que asegúrate de que estos roles no abran ninguno.',
  howToStop: '`stop_roles:true` desactiva ambos roles.',

  problems: {
    everyone: () => 'Todo el mundo tiene ya ese rol. Crea uno nuevo, sin permisos.',
    managed: (name) =>
      `${name} pertenece a una app o integración, así que nadie puede darlo. Crea un rol nuevo, sin permisos.`,
    hasPermissions: (name) =>
      `${name} tiene permisos que no todo el mundo tiene, y yo nunca reparto poder. Quítalos o crea un rol nuevo.`,
    hasOverwrites: (name) =>
      `${name} cambia lo que sus miembros pueden hacer en algún canal. Quítalo de los permisos de ese canal o crea un rol nuevo.`,
    hasCommands: (name) =>
      `${name} decide quién puede usar algunos de mis comandos. Quítalo en Ajustes del servidor, Integraciones, o crea un rol nuevo.`,
    notYours: (name) =>
      `Tú no podrías dar ${name}, así que no lo haré por ti. Hace falta Gestionar roles y un rol tuyo por encima.`,
    usedTwice: (name) => `${name} no puede ser ambos roles, o cualquiera podría darse el título.`,
    mayNotManage: (name) =>
      `Me falta Gestionar roles, que necesito para ${name}. El enlace de abajo me lo concede.`,
    tooHigh: (name) =>
      `${name} está por encima de mi rol. Arrastra el mío más arriba en Ajustes del servidor, Roles.`,
    deleted: () => 'Ese rol se eliminó. Crea uno nuevo.',
    twoFactor: (name) =>
      `Este servidor solo me deja dar ${name} si la cuenta de quien me opera tiene autenticación en dos pasos. Pídele que la active.`,
    refused: (name) =>
      `Discord no me dejó dar o quitar ${name}. Comprueba que tengo Gestionar roles y un rol por encima.`,
    silent: (name) =>
      `Mi mención de ${name} no avisa a nadie. En los ajustes de ese rol, permite que cualquiera lo mencione.`,
  },

  thenAgain: (name) => `Luego vuelve a usar ${name}.`,
  unchanged: 'No cambié nada.',
  roleAndStop: 'Elige un rol o `stop_roles`, pero no ambos.',
  allowButton: 'Permitir Gestionar roles',

  remindButton: 'Avisos',
  taken: (name) =>
    `🔔 Ya tienes ${name}, así que te avisará cada anuncio de la mañana. Pulsa **Avisos** otra vez para dejarlo.`,
  dropped: (name) => `🔕 Ya no tienes ${name}, así que el anuncio de la mañana no te avisará.`,
  noReminders:
    'Este servidor desactivó los avisos, así que el anuncio de la mañana no menciona a nadie.',
  askManager:
    'Ahora no puedo dar ni quitar ese rol. Pide a alguien que gestione el servidor que mire `/settings`, donde dice qué arreglar.',
};
