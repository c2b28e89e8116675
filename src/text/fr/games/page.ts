import type { Catalogue } from '../../catalogue.js';

export const page: Catalogue['page'] = {
  board: 'Labyrinthe',
  zoomIn: 'Zoom avant',
  zoomOut: 'Zoom arrière',
  swipe: 'Balaie l’écran pour bouger.',
  swipeOrDrag: 'Balaie pour courir au prochain carrefour, ou fais glisser le robot.',
  keys: 'Les **flèches** déplacent, **Retour arrière** annule et **R** fait repartir.',
  spaceWaits: '**Espace** attend.',

  connecting: 'Connexion…',
  saved: 'Enregistré',
  saving: 'Envoi…',
  offline: 'Hors ligne',
  keepPlaying:
    'Tu es hors ligne. Garde la page ouverte, et tes coups seront enregistrés à ton retour.',
  waitToPlay: 'Tu es hors ligne. Une énigme cotée attend ton retour.',

  lobby: 'En attente du départ',
  countdown: 'Prépare-toi !',
  watching: 'Touche un nom pour le suivre',
  backToDiscord: 'D’autres labyrinthes t’attendent dans Discord.',
  goodbyes: {
    badLink: 'Ce lien ne marche pas. Dans Discord, `/board` t’en donne un nouveau.',
    linkExpired: 'Ce lien a expiré. Dans Discord, `/board` t’en donne un nouveau.',
    linkEnded: 'Ce lien n’est plus valable. Dans Discord, `/maze` lance une autre partie.',
    replaced: 'Cette partie est ouverte dans des onglets plus récents. Continue dans l’un d’eux.',
  },
};
