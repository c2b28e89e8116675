import { SETTLED_AFTER } from '../../../game/rating.js';
import type { Catalogue } from '../../catalogue.js';
import { agreed, counted, duration, nthPlace } from '../format.js';

export const privacy: Catalogue['privacy'] = {
  title: 'Ce que je conserve sur toi',
  stored: (logDays) => [
    'Ton identifiant Discord et ton nom d’affichage, ainsi que le serveur et le salon de chaque labyrinthe auquel tu joues.',
    'Le résultat de chaque parcours : temps, pas, coups essayés, place, ' +
      'et si tu as joué aux boutons ou au clavier. En coop, ton nombre de tours.',
    `Les coups de chaque parcours, jusqu’à ${counted(logDays, 'jour')} après la fermeture de la partie.`,
    'Tes titres, y compris ceux d’étoile montante, et le rôle reçu avec.',
    'Les labyrinthes que tu lances ou sur lesquels on te défie, avec la graine ' +
      'ou le mot de ton choix ou le labyrinthe que tu as joint, le cas échéant.',
    'Ton choix de recevoir ou non tes plateaux en texte.',
  ],
  rights:
    'Je ne lis un message que si quelqu’un y choisit **Résoudre ce labyrinthe** ou **Jouer à ce labyrinthe**, ' +
    'et je n’en garde rien, sauf le labyrinthe s’il est ensuite joué. Tu peux exporter ou effacer ' +
    'tes données, pour tous les serveurs. Les labyrinthes que tu as partagés restent, sans ton identifiant.',
  live:
    'Les coups joués sur la page en direct sont conservés comme les autres. La page ne dépose aucun ' +
    'cookie, et je ne garde pas ton adresse IP. Supprimer tes données désactive tes liens vers elle.',
  marker:
    'Dans une partie encore ouverte, un marqueur contenant seulement ton ' +
    'identifiant reste jusqu’à la fermeture, pour que personne n’ait de second essai.',
  policy: (link) => `Lis la politique de confidentialité complète : ${link}`,
  contact: (contact) =>
    `Pour une question ou un problème, contacte la personne qui gère ce bot : ${contact}`,

  exported: 'Voici tout ce que je conserve sur toi, hormis les labyrinthes eux-mêmes.',
  exportDescription: 'Tes données mazebot, en JSON',

  deleteQuestion:
    'Effacer ta cote et tes parcours, résultats et séries sur **tous les serveurs** ? ' +
    'C’est irréversible, et ça met fin à tout parcours en cours.',
  whatStays: 'Les résultats des autres restent, tout comme les messages déjà publiés.',
  deleted: 'Tes données sont effacées.',
  markersLeft: (count) =>
    'Un marqueur de ton essai, contenant seulement ton identifiant, reste dans ' +
    `${counted(count, 'partie ouverte', 'parties ouvertes')} jusqu’à ${agreed(count, 'sa', 'leur')} fermeture.`,
};

export const scores: Catalogue['scores'] = {
  boards: {
    wins: {
      title: 'Top des victoires',
      counts:
        'Les premières places dans les labyrinthes, courses et défis classés, face à au moins un adversaire.',
      score: (wins) => counted(wins, 'victoire'),
      empty:
        'Pas encore de victoire. Devance quelqu’un à la sortie d’un `/maze`, d’une `/race` ou d’un `/challenge`.',
    },
    daily: {
      title: 'Labyrinthe du jour',
      counts: 'L’or rapporte 3 points, l’argent 2 et le bronze 1.',
      score: (points, days) => `${counted(points, 'point')} en ${counted(days, 'jour')}`,
      empty:
        'Pas encore de résultat. Joue à `/daily` : l’or rapporte 3 points, l’argent 2 et le bronze 1.',
    },
    fastest: {
      title: 'Meilleurs temps',
      counts: 'Le meilleur temps de chacun dans un labyrinthe classé.',
      score: duration,
      empty: 'Pas encore de temps à ce niveau. Termine un `/maze`, ou demande un autre `level`.',
    },
    rating: {
      title: 'Cote aux énigmes',
      counts: `Les personnes qui ont joué ici, après ${SETTLED_AFTER} énigmes cotées.`,
      score: (rating, puzzles) => `${rating} après ${counted(puzzles, 'énigme')}`,
      empty: `Personne ici n’a encore de cote établie. Il faut ${SETTLED_AFTER} énigmes cotées avec \`/puzzle\`.`,
    },
  },
  periods: {
    week: 'Cette semaine',
    last_week: 'La semaine dernière',
    month: 'Ce mois-ci',
    last_month: 'Le mois dernier',
    all: 'Depuis le début',
  },
  inputs: { buttons: 'Boutons', typing: 'Clavier', live: 'En direct' },
  allModes: 'Tous les modes',
  allLevels: 'Tous les niveaux',
  otherBoards: 'Pour un autre classement, utilise `/leaderboard board:`.',
  page: (page, pages) => `Page ${page} sur ${pages}`,
  ownPlace: (who, place, players) => `${who} est à la ${nthPlace(place)} sur ${players}`,
  absent: (who) => `${who} ne figure pas encore dans ce classement.`,

  statsTitle: (who) => `📊 ${who} : ses labyrinthes ici`,
  neverPlayed: (who) => `${who} n’a encore joué à aucun labyrinthe ici.`,
  ownStatsTitle: '📊 Tes labyrinthes, partout',
  nothingYet:
    'Tu n’as pas encore joué. `/puzzle` commence par de petites énigmes qui enseignent chaque mode.',
  whoSees:
    'Personne d’autre ne voit ceci. **Partager** montre au salon ta cote et tes résultats ici, et rien d’ailleurs.',
  rated: (count) => counted(count, 'énigme cotée', 'énigmes cotées'),
  journey: (solved, total) => `🧭 Voyage : ${solved} sur ${total}`,
  games: (count) => counted(count, 'partie'),
  finishes: (count) => counted(count, 'terminée'),
  wins: (count) => counted(count, 'victoire'),
  firstTries: (count) => `✨ ${count} au premier essai`,
  efficiency: (percent) =>
    `Efficacité : ${percent} % (le par rapporté aux pas et aux coups comptés)`,
  streak: (days, best) => `Série en cours : ${counted(days, 'jour')} (record : ${best})`,
  daysWon: (count) => counted(count, 'jour gagné', 'jours gagnés'),
  weeksWon: (count) => counted(count, 'semaine gagnée', 'semaines gagnées'),
  bestTimes: 'Meilleurs temps',
  playedLive: (ms) => `${duration(ms)} en direct`,
  withButtons: (ms) => `${duration(ms)} aux boutons`,
  byTyping: (ms) => `${duration(ms)} au clavier`,
};
