import type { Catalogue } from '../../catalogue.js';
import { agreed, CHOICES, listed } from '../format.js';

export const posting: Catalogue['posting'] = {
  permissions: {
    ViewChannel: 'Voir le salon',
    Connect: 'Se connecter',
    SendMessages: 'Envoyer des messages',
    SendMessagesInThreads: 'Envoyer des messages dans les fils',
    EmbedLinks: 'Intégrer des liens',
    AttachFiles: 'Joindre des fichiers',
  },

  lacking: (permissions, channel) =>
    `Dans ${channel}, il me manque ${agreed(permissions.length, 'la permission', 'les permissions')} ` +
    `${listed(permissions)}. Demande à la modération d’arranger ça.`,
  privateThread:
    'Ce fil est privé : pour que j’y publie de moi-même, il faut d’abord que quelqu’un m’y mentionne.',
  lockedThread: 'Tant que ce fil est verrouillé, je ne peux pas y publier de moi-même.',
  raceMayFallBehind:
    'La course marche quand même, mais Discord ne me laisse alors publier que pendant ' +
    '15 minutes après un appui : une longue manche risque de perdre son replay.',
  settingsUnchanged: 'Rien n’a changé : il faudra choisir `channel` à nouveau.',
  howToChangeWithoutPosts:
    'Pour modifier ces réglages, utilise `/settings` avec `timezone` ou `hour`.',

  uploadsLimited:
    '⚠️ Discord a limité l’envoi de fichiers sur ce serveur : je ne peux ' +
    'y afficher ni images ni fichiers. En MP avec moi, ça marche toujours.',

  trialCard: 'Ceci est un test de publication. Il va disparaître dans un instant.',
  trialCardEdited: 'Ceci est un test de modification. Il va disparaître dans un instant.',
  trialButton: 'Test',
};

export const settings: Catalogue['settings'] = {
  title: 'Réglages du labyrinthe du jour',
  turn: (time, zone) => `Un nouveau labyrinthe arrive à **${time}**, fuseau horaire ${zone}.`,
  next: (day, when) => `Le prochain arrive le ${day}, ${when}.`,
  weeks: {
    mixed:
      'La semaine alterne labyrinthes classiques, brume, glace, jumeaux, caisses et Minotaure.',
    classic:
      'C’est un labyrinthe classique chaque jour. `daily:mixed` ajoute la brume, la glace, les jumeaux, les caisses et le Minotaure.',
  },
  cardOn: 'À la première arrivée du jour, je publie une fiche avec les résultats de tout le monde.',
  cardOff: 'Il n’y a pas de fiche des résultats du jour. `daily_card:true` la rétablit.',
  language: (name) => `Langue des messages publics : ${name}.`,
  howToChange:
    'Pour modifier ces réglages, utilise `/settings` avec `timezone`, ' +
    '`hour`, `daily`, `daily_card`, `language`, `channel` ou `stop_posts`.',

  noPosts: 'Il n’y a pas d’annonce du matin. Choisis un `channel` pour en recevoir une.',
  posts: (channel, needed) =>
    `L’annonce du matin est publiée dans ${channel}, où il me faut ces permissions : ${listed(needed)}.`,
  channelDeleted:
    '⚠️ Les annonces du matin sont arrêtées, car leur salon a été supprimé. Choisis un autre `channel`.',
  postsRefused: (channel, needed) =>
    `⚠️ Les annonces du matin sont arrêtées, car je n’ai pas le droit de publier dans ${channel}. ` +
    `Accorde-moi ${listed(needed)} dans ce salon, puis choisis \`channel\` à nouveau.`,
  whichZone: (typed, zones) =>
    `J’ai un doute sur le fuseau horaire ${typed}, donc rien n’a changé. Tu voulais dire ${CHOICES.format(zones)} ?`,
  unknownZone: (typed) =>
    `Je ne connais pas le fuseau horaire ${typed}, donc rien n’a changé. ` +
    'Tape une région, comme Europe ou America, et choisis dans la liste.',
};
