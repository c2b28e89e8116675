import type { Catalogue } from '../../catalogue.js';

export const roles: Catalogue['roles'] = {
  champion: {
    chosen: (name) => `La personne qui gagne la semaine reçoit ${name}.`,
    none: 'Gagner la semaine ne donne aucun rôle. Choisis un `champion_role` pour en donner un.',
    auditReason: 'Titre de la semaine',
  },
  reminder: {
    chosen: (name) =>
      `L’annonce du matin mentionne ${name} et a un bouton pour prendre ou quitter ce rôle.`,
    none: 'L’annonce du matin ne mentionne personne. Choisis un `reminder_role` pour qui le souhaite.',
    auditReason: 'A appuyé sur le bouton de rappel',
  },

  hiddenChannels:
    'Je ne vois pas les salons qui me sont fermés : vérifie que ces rôles n’en ouvrent aucun.',
  howToStop: '`stop_roles:true` met fin aux deux rôles.',

  problems: {
    everyone: () => 'Tout le monde a déjà ce rôle. Crées-en un nouveau, sans permissions.',
    managed: (name) =>
      `${name} appartient à une appli ou à une intégration : personne ne peut le donner. Crée un nouveau rôle, sans permissions.`,
    hasPermissions: (name) =>
      `${name} a des permissions que tout le monde n’a pas, et je ne distribue jamais de pouvoir. Retire-les ou crée un nouveau rôle.`,
    hasOverwrites: (name) =>
      `${name} change ce que ses membres peuvent faire dans un salon. Retire-le des permissions de ce salon ou crée un nouveau rôle.`,
    hasCommands: (name) =>
      `${name} décide qui peut utiliser certaines de mes commandes. ` +
      'Retire-le dans Paramètres du serveur, Intégrations, ou crée un nouveau rôle.',
    notYours: (name) =>
      `Tu ne pourrais pas donner ${name} toi-même, donc je ne le ferai pas pour toi. ` +
      'Il faut Gérer les rôles et un rôle placé au-dessus.',
    usedTwice: (name) =>
      `${name} ne peut pas servir aux deux, sinon n’importe qui pourrait s’attribuer le titre.`,
    mayNotManage: (name) =>
      `Il me manque Gérer les rôles pour ${name}. Le lien ci-dessous me l’accorde.`,
    tooHigh: (name) =>
      `${name} est au-dessus de mon rôle. Fais glisser le mien plus haut dans Paramètres du serveur, Rôles.`,
    deleted: () => 'Ce rôle a été supprimé. Crées-en un nouveau.',
    twoFactor: (name) =>
      `Ce serveur ne me laisse donner ${name} que si le compte de la personne qui m’héberge a la double authentification. ` +
      'Demande-lui de l’activer.',
    refused: (name) =>
      `Discord a refusé que je donne ou retire ${name}. Vérifie que j’ai Gérer les rôles et un rôle placé au-dessus.`,
    silent: (name) =>
      `Ma mention de ${name} ne prévient personne. Dans les paramètres de ce rôle, autorise tout le monde à le mentionner.`,
  },

  thenAgain: (name) => `Ensuite, utilise ${name} à nouveau.`,
  unchanged: 'Rien n’a changé.',
  roleAndStop: 'Choisis un rôle ou `stop_roles`, mais pas les deux.',
  allowButton: 'Autoriser Gérer les rôles',

  remindButton: 'Rappels',
  taken: (name) =>
    `🔔 Tu as maintenant ${name} : chaque annonce du matin te préviendra. Appuie à nouveau sur **Rappels** pour arrêter.`,
  dropped: (name) => `🔕 Tu n’as plus ${name} : l’annonce du matin ne te préviendra plus.`,
  noReminders: 'Ce serveur a arrêté les rappels : l’annonce du matin ne mentionne personne.',
  askManager:
    'Je ne peux ni donner ni retirer ce rôle pour l’instant. ' +
    'Demande à qui gère le serveur de regarder `/settings`, qui dit quoi corriger.',
};
