import type { Catalogue } from '../../catalogue.js';
import { CHOICES, listed } from '../format.js';

export const posting: Catalogue['posting'] = {
  permissions: {
    ViewChannel: 'Kanal anzeigen',
    Connect: 'Verbinden',
    SendMessages: 'Nachrichten senden',
    SendMessagesInThreads: 'Nachrichten in Threads senden',
    EmbedLinks: 'Links einbetten',
    AttachFiles: 'Dateien anhängen',
  },

  lacking: (permissions, channel) =>
    `In ${channel} ${permissions.length === 1 ? 'fehlt mir die Berechtigung' : 'fehlen mir die Berechtigungen'} ` +
    `${listed(permissions)}. Bitte das Mod-Team, das zu erlauben.`,
  privateThread:
    'Dieser Thread ist privat. Von mir aus kann ich hier erst posten, wenn mich jemand darin erwähnt hat.',
  lockedThread:
    'Dieser Thread ist gesperrt. Von mir aus kann ich hier erst posten, wenn er entsperrt wird.',
  raceMayFallBehind:
    'Das Rennen klappt trotzdem, aber Discord lässt mich dann nach einem Klick nur ' +
    '15 Minuten lang posten. Bei einer langen Runde kann also das Replay ausfallen.',
  settingsUnchanged: 'Ich habe nichts geändert. Wähl den `channel` danach also noch einmal.',
  howToChangeWithoutPosts: 'Ändern kannst du das mit `/settings` und `timezone` oder `hour`.',

  uploadsLimited:
    '⚠️ Discord hat Uploads auf diesem Server eingeschränkt, daher kann ich ' +
    'hier keine Bilder oder Dateien zeigen. Per DM mit mir geht es weiterhin.',

  trialCard: 'Ich teste nur, ob ich hier posten kann. Das verschwindet gleich wieder.',
  trialCardEdited:
    'Ich teste nur, ob ich hier Nachrichten bearbeiten kann. Das verschwindet gleich wieder.',
  trialButton: 'Test',
};

export const settings: Catalogue['settings'] = {
  title: 'Einstellungen fürs Tageslabyrinth',
  turn: (time, zone) => `Ein neues Labyrinth kommt um **${time}**, Zeitzone ${zone}.`,
  next: (date, when) => `Das nächste kommt am ${date}, ${when}.`,
  weeks: {
    mixed:
      'Die Woche bringt klassische Labyrinthe, Nebel, Eis, Zwillinge, Kisten und den Minotaurus.',
    classic:
      'Jeden Tag gibt es ein klassisches Labyrinth. Mit `daily:mixed` kommen Nebel, Eis, Zwillinge, Kisten und der Minotaurus dazu.',
  },
  cardOn: 'Beim ersten Zieleinlauf des Tages poste ich eine Karte mit allen Ergebnissen.',
  cardOff: 'Es gibt keine Karte mit den Tagesergebnissen. `daily_card:true` holt sie zurück.',
  language: (name) => `Sprache für öffentliche Nachrichten: ${name}.`,
  howToChange:
    'Ändern kannst du das mit `/settings` und `timezone`, `hour`, `daily`, `daily_card`, `language`, `channel` oder `stop_posts`.',

  noPosts: 'Es gibt keinen Morgenpost. Wähl einen `channel`, wenn du einen möchtest.',
  posts: (channel, needed) =>
    `Der Morgenpost erscheint in ${channel}. Dort brauche ich: ${listed(needed)}.`,
  channelDeleted:
    '⚠️ Die Morgenposts sind gestoppt, weil ihr Kanal gelöscht wurde. Wähl einen anderen `channel`.',
  postsRefused: (channel, needed) =>
    `⚠️ Die Morgenposts sind gestoppt, weil ich in ${channel} nicht posten darf. ` +
    `Erlaub mir dort ${listed(needed)} und wähl den \`channel\` dann noch einmal.`,
  whichZone: (typed, zones) =>
    `Ich bin nicht sicher, welche Zeitzone ${typed} ist, also habe ich nichts geändert. Meinst du ${CHOICES.format(zones)}?`,
  unknownZone: (typed) =>
    `Die Zeitzone ${typed} kenne ich nicht, also habe ich nichts geändert. ` +
    'Tipp eine Region wie Europe oder America ein und wähl aus der Liste.',
};
