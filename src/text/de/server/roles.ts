import type { Catalogue } from '../../catalogue.js';

export const roles: Catalogue['roles'] = {
  champion: {
    chosen: (name) => `Wer die Woche gewinnt, bekommt ${name}.`,
    none: 'Für den Wochensieg gibt es keine Rolle. Wähl dafür eine `champion_role`.',
    auditReason: 'Wochensieg',
  },
  reminder: {
    chosen: (name) =>
      `Der Morgenpost pingt ${name} und hat einen Button, um die Rolle zu nehmen oder abzugeben.`,
    none: 'Der Morgenpost pingt niemanden. Wähl eine `reminder_role` für alle, die das möchten.',
    auditReason: 'Hat den Button für Erinnerungen gedrückt',
  },

  hiddenChannels:
    'Kanäle, die mir verschlossen sind, sehe ich nicht. Achte darauf, dass diese Rollen keinen davon öffnen.',
  howToStop: '`stop_roles:true` beendet beide Rollen.',

  problems: {
    everyone: () => 'Diese Rolle haben schon alle. Leg eine neue ohne Berechtigungen an.',
    managed: (name) =>
      `${name} gehört zu einer App oder Integration und lässt sich nicht vergeben. Leg eine neue Rolle ohne Berechtigungen an.`,
    hasPermissions: (name) =>
      `${name} hat Berechtigungen, die nicht alle haben, und ich vergebe nie Macht. Entfern sie oder leg eine neue Rolle an.`,
    hasOverwrites: (name) =>
      `${name} ändert, was Mitglieder in einem Kanal dürfen. Nimm sie aus dessen Berechtigungen oder leg eine neue Rolle an.`,
    hasCommands: (name) =>
      `${name} bestimmt, wer manche meiner Befehle nutzen darf. ` +
      'Entfern sie unter Servereinstellungen, Integrationen, oder leg eine neue Rolle an.',
    notYours: (name) =>
      `Du könntest ${name} nicht selbst vergeben, also tue ich es auch nicht für dich. ` +
      'Dazu brauchst du „Rollen verwalten“ und eine Rolle darüber.',
    usedTwice: (name) =>
      `${name} kann nicht beide Rollen sein, sonst könnten sich alle selbst zum Champion machen.`,
    mayNotManage: (name) =>
      `Für ${name} fehlt mir „Rollen verwalten“. Der Link unten erlaubt es mir.`,
    tooHigh: (name) =>
      `${name} steht über meiner Rolle. Zieh meine unter Servereinstellungen, Rollen, darüber.`,
    deleted: () => 'Diese Rolle wurde gelöscht. Leg eine neue an.',
    twoFactor: (name) =>
      `Auf diesem Server darf ich ${name} nur vergeben, wenn das Konto, das mich betreibt, Zwei-Faktor-Authentifizierung hat. ` +
      'Bitte darum, sie einzuschalten.',
    refused: (name) =>
      `Discord hat mich ${name} nicht vergeben oder entziehen lassen. Prüf, ob ich „Rollen verwalten“ und eine Rolle darüber habe.`,
    silent: (name) =>
      `Meine Erwähnung von ${name} benachrichtigt niemanden. Erlaub in den Einstellungen der Rolle allen, sie zu erwähnen.`,
  },

  thenAgain: (name) => `Nutz dann ${name} noch einmal.`,
  unchanged: 'Ich habe nichts geändert.',
  roleAndStop: 'Wähl eine Rolle oder `stop_roles`, aber nicht beides.',
  allowButton: '„Rollen verwalten“ erlauben',

  remindButton: 'Erinnerung',
  taken: (name) =>
    `🔔 Du hast jetzt ${name}, also pingt dich jeder Morgenpost. Drück noch einmal **Erinnerung**, um das zu beenden.`,
  dropped: (name) => `🔕 Du hast ${name} nicht mehr, also pingt dich der Morgenpost nicht.`,
  noReminders: 'Dieser Server hat die Erinnerungen beendet, also pingt der Morgenpost niemanden.',
  askManager:
    'Ich kann diese Rolle gerade weder vergeben noch entziehen. Bitte die Serverleitung, in `/settings` nachzusehen, was zu tun ist.',
};
