import type { Catalogue } from '../../catalogue.js';
import { figure } from '../format.js';

export const activity: Catalogue['activity'] = {
  title: 'Ce serveur',
  period: (weeks) => `${weeks} dernières semaines`,
  heading: (weeks) => `📊 Les labyrinthes ici, ces ${weeks} dernières semaines`,
  totals: { players: 'Joueurs', newcomers: 'Nouveaux', cameBack: 'Revenus jouer' },
  daily: 'Joueurs par jour',
  key: { newcomers: 'Nouveaux', returning: 'De retour' },
  invitation: 'À toi de commencer : joue à /daily',
  finishing: 'Parcours menés jusqu’à la sortie',
  percent: (percent) => `${percent} %`,
  outOf: (finishes, runs) => `${figure(finishes)} sur ${figure(runs)}`,
  unplayed: 'Pas joué',
  notBoth: 'Choisis soit `player`, soit `server:true`.',

  alt: {
    nobody: (weeks) => `Personne n’a joué ici ces ${weeks} dernières semaines.`,
    summary: (weeks, players, newcomers, cameBack) =>
      `Joueurs des ${weeks} dernières semaines : ${figure(players)}, ` +
      `dont ${figure(newcomers)} pour la première fois et ${figure(cameBack)} sur plus d’un jour.`,
    peaks: (list) =>
      `Joueurs du jour le plus actif de chaque semaine, depuis la plus ancienne : ${list}.`,
    mode: (name, finishes, runs) =>
      `${name}, parcours terminés : ${figure(finishes)} sur ${figure(runs)}.`,
  },
};
