import type { Catalogue } from '../../catalogue.js';

export const moderation: Catalogue['moderation'] = {
  voided: (who, game) =>
    `Das Ergebnis von ${who} in ${game} zählt nicht mehr. \`action:restore\` holt es zurück.`,
  excluded: (who) =>
    `${who} ist von den Ranglisten, Karten und Titeln dieses Servers ausgeschlossen. ` +
    'Sie werden gleich angepasst. Spielen geht weiterhin. `action:restore` macht das rückgängig.',
  restored: (who, game) => `Das Ergebnis von ${who} in ${game} ist nicht mehr annulliert.`,
  readmitted: (who) =>
    `${who} ist nicht mehr ausgeschlossen. Ranglisten, Karten und Titel werden gleich angepasst.`,
  ended: (_, game) => `${game} ist geschlossen. Wer schon im Ziel war, behält sein Ergebnis.`,

  alreadyVoid: (who, game) => `Das Ergebnis von ${who} in ${game} ist schon annulliert.`,
  alreadyExcluded: (who) => `${who} ist schon ausgeschlossen.`,
  noResult: (who, game) => `${who} hat in ${game} kein Ergebnis, also wurde nichts geändert.`,
  notVoid: (who, game) =>
    `${who} hat in ${game} kein annulliertes Ergebnis, also wurde nichts geändert.`,
  nothingToRestore: (who) =>
    `${who} ist nicht ausgeschlossen und hat hier kein annulliertes Ergebnis, also wurde nichts geändert.`,
  noGame:
    'Ich finde weder im Tageslabyrinth noch in diesem Kanal ein passendes Ergebnis, also wurde nichts geändert.',
  noSuchDaily:
    'Dieser Server hatte kein Tageslabyrinth mit dieser `number`, also wurde nichts geändert.',
  nothingToEnd:
    'In diesem Kanal ist keine Lobby, kein Rennen, keine Challenge und kein Koop-Spiel offen.',
  otherGame:
    'Für ein anderes Tageslabyrinth gib seine `number` an, für das letzte Spiel dieses Kanals `number:0`.',

  needsPlayer: 'Wähle dafür einen `player`. Hat die Person den Server verlassen, füge ihre ID ein.',
  takesNoNumber:
    'Ein Ausschluss gilt für alle Spiele und braucht keine `number`. Für ein einzelnes Ergebnis nimm `action:void`.',
  takesNothing:
    'Das schließt das Spiel dieses Kanals für alle und braucht weder `player` noch `number`.',
  notAllowed: 'Nur wer diesen Server verwalten darf, kann `/moderate` nutzen.',

  log: {
    title: 'Moderationsprotokoll',
    empty: 'Bisher wurde nichts moderiert.',
    more: 'Für eine andere Seite gib ihre `number` an.',
    someone: 'einer inzwischen gelöschten Person',
    voided: (name, who, game) => `${name} hat das Ergebnis von ${who} in ${game} annulliert`,
    excluded: (name, who) => `${name} hat den Ausschluss von ${who} verhängt`,
    restored: (name, who, game) =>
      `${name} hat das Ergebnis von ${who} in ${game} wiederhergestellt`,
    readmitted: (name, who) => `${name} hat den Ausschluss von ${who} aufgehoben`,
    ended: (name, game) => `${name} hat ${game} beendet`,
    tooFast: '⚠️ Schneller, als ein Mensch es schafft',
    tooFastNote: (days) =>
      `Aus den letzten ${days} Tagen. Sie zählen, bis du sie annullierst oder die Person ausschließt.`,
  },

  stopped: 'Die Moderation hat dieses Spiel beendet.',
  notCounted: 'Die Moderation hat dieses Ergebnis aus den Ranglisten des Servers genommen.',
  logged:
    'Ich protokolliere auch, was die Moderation zu dir entschieden hat und was du selbst moderiert hast.',
  outlastsDeletion:
    'Das Löschen deiner Daten hebt keinen Ausschluss auf: Deine ID bleibt dort und bei deinen eigenen Einträgen im Protokoll.',
};
