import type { Catalogue } from '../../catalogue.js';

export const moderation: Catalogue['moderation'] = {
  voided: (who, game) =>
    `Le résultat de ${who} dans ${game} ne compte plus. \`action:restore\` le rétablit.`,
  excluded: (who) =>
    `${who} ne figure plus dans les classements, cartes et titres de ce serveur, mis à jour dans un instant. ` +
    'Cette personne peut toujours jouer. `action:restore` annule cela.',
  restored: (who, game) => `Le résultat de ${who} dans ${game} n’est plus annulé.`,
  readmitted: (who) =>
    `L’exclusion de ${who} est levée. Les classements, cartes et titres suivent dans un instant.`,
  ended: (_, game) => `Fin de la partie ${game}. Qui avait fini garde son résultat.`,

  alreadyVoid: (who, game) => `Le résultat de ${who} dans ${game} est déjà annulé.`,
  alreadyExcluded: (who) => `${who} fait déjà l’objet d’une exclusion.`,
  noResult: (who, game) => `${who} n’a pas de résultat dans ${game}, donc rien n’a changé.`,
  notVoid: (who, game) => `${who} n’a pas de résultat annulé dans ${game}, donc rien n’a changé.`,
  nothingToRestore: (who) =>
    `${who} n’a ici ni exclusion ni résultat annulé, donc rien n’a changé.`,
  noGame:
    'Je ne trouve aucun résultat qui convienne, ni dans le labyrinthe du jour ni dans ce salon, donc rien n’a changé.',
  noSuchDaily:
    'Ce serveur n’a pas eu de labyrinthe du jour avec ce `number`, donc rien n’a changé.',
  nothingToEnd: 'Ce salon n’a ni salle d’attente, ni course, ni défi, ni coop en cours.',
  otherGame:
    'Pour un autre labyrinthe du jour, ajoute son `number`. Pour la dernière partie de ce salon, ajoute `number:0`.',

  needsPlayer:
    'Choisis un `player` pour cela. Si la personne a quitté le serveur, colle son identifiant.',
  takesNoNumber:
    'Une exclusion vaut pour toutes les parties, donc sans `number`. Pour un seul résultat, utilise `action:void`.',
  takesNothing:
    'Cela ferme la partie de ce salon pour tout le monde, donc sans `player` ni `number`.',
  notAllowed: 'Il faut la permission Gérer le serveur pour utiliser `/moderate`.',

  log: {
    title: 'Journal de modération',
    empty: 'Rien n’a encore été modéré.',
    more: 'Pour une autre page, ajoute son `number`.',
    someone: 'quelqu’un qui a effacé ses données',
    voided: (name, who, game) => `${name} a annulé le résultat de ${who} dans ${game}`,
    excluded: (name, who) => `${name} a exclu ${who}`,
    restored: (name, who, game) => `${name} a rétabli le résultat de ${who} dans ${game}`,
    readmitted: (name, who) => `${name} a levé l’exclusion de ${who}`,
    ended: (name, game) => `${name} a mis fin à ${game}`,
    tooFast: '⚠️ Plus rapide qu’il n’est humainement possible',
    tooFastNote: (days) =>
      `Sur les ${days} derniers jours. Ces résultats comptent tant que tu ne les annules pas et n’exclus pas la personne.`,
  },

  stopped: 'La modération a mis fin à cette partie.',
  notCounted: 'La modération a retiré ce résultat des classements du serveur.',
  logged: 'Je consigne aussi ce que la modération a décidé à ton sujet, et ce que tu as modéré.',
  outlastsDeletion:
    'Effacer tes données ne lève pas une exclusion : ton identifiant y reste, ainsi que sur tes propres actions dans le journal.',
};
