import type { Catalogue } from '../../catalogue.js';
import { eitherOf, listed } from '../format.js';

export const posting: Catalogue['posting'] = {
  permissions: {
    ViewChannel: 'Ver canal',
    Connect: 'Conectar',
    SendMessages: 'Enviar mensajes',
    SendMessagesInThreads: 'Enviar mensajes en hilos',
    EmbedLinks: 'Insertar enlaces',
    AttachFiles: 'Adjuntar archivos',
  },

  lacking: (permissions, channel) =>
    `En ${channel} me ${permissions.length === 1 ? 'falta el permiso' : 'faltan los permisos'} ` +
    `${listed(permissions)}. Avisa a alguien de moderación.`,
  privateThread:
    'Este hilo es privado, así que no puedo publicar por mi cuenta hasta que alguien me mencione en él.',
  lockedThread:
    'Este hilo está bloqueado, así que no puedo publicar por mi cuenta hasta que lo desbloqueen.',
  raceMayFallBehind:
    'La carrera funciona igual, pero Discord solo me deja publicar durante 15 minutos ' +
    'tras cada pulsación, así que una ronda larga puede quedarse sin repetición.',
  settingsUnchanged: 'No cambié nada, así que después vuelve a elegir `channel`.',
  howToChangeWithoutPosts: 'Para cambiar esto, usa `/settings` con `timezone` o `hour`.',

  uploadsLimited:
    '⚠️ Discord limitó la subida de archivos en este servidor, así que aquí ' +
    'no puedo mostrar imágenes ni archivos. Por mensaje directo sí puedo.',

  trialCard: 'Estoy probando si puedo publicar aquí. Esto se borra en un momento.',
  trialCardEdited: 'Estoy probando si puedo editar aquí. Esto se borra en un momento.',
  trialButton: 'Prueba',
};

export const settings: Catalogue['settings'] = {
  title: 'Ajustes del laberinto del día',
  turn: (time, zone) => `Hay laberinto nuevo a las **${time}**, zona horaria ${zone}.`,
  next: (date, when) => `El próximo llega el ${date}, ${when}.`,
  weeks: {
    mixed: 'La semana alterna laberintos clásicos, niebla, hielo, gemelos, cajas y el Minotauro.',
    classic:
      'Cada día toca un laberinto clásico. `daily:mixed` añade niebla, hielo, gemelos, cajas y el Minotauro.',
  },
  cardOn: 'Con la primera llegada del día se publica una tarjeta con todos los resultados.',
  cardOff: 'No hay tarjeta con los resultados del día. Recupérala con `daily_card:true`.',
  language: (name) => `Idioma de los mensajes públicos: ${name}.`,
  howToChange:
    'Para cambiar esto, usa `/settings` con `timezone`, `hour`, `daily`, `daily_card`, `language`, `channel` o `stop_posts`.',

  noPosts: 'No hay anuncio de la mañana. Elige un `channel` para activarlo.',
  posts: (channel, needed) =>
    `El anuncio de la mañana va a ${channel}, donde necesito estos permisos: ${listed(needed)}.`,
  channelDeleted:
    '⚠️ Ya no hay anuncios de la mañana, porque se eliminó su canal. Elige otro `channel`.',
  postsRefused: (channel, needed) =>
    `⚠️ Ya no hay anuncios de la mañana, porque no puedo publicar en ${channel}. ` +
    `Dame allí estos permisos: ${listed(needed)}. Luego vuelve a elegir \`channel\`.`,
  whichZone: (typed, zones) =>
    `No tengo claro qué zona horaria es ${typed}, así que no cambié nada. ¿Te refieres a ${eitherOf(zones)}?`,
  unknownZone: (typed) =>
    `No conozco la zona horaria ${typed}, así que no cambié nada. Escribe una región, como Europe o America, y elige de la lista.`,
};
