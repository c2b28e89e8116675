import { MAX_COUNT } from '../../../game/runs/route.js';
import type { Catalogue } from '../../catalogue.js';
import { dative, duration, MOVES, n } from '../format.js';

export const board: Catalogue['board'] = {
  assisted: 'Mit Hilfe',
  caught: '🐂 **Erwischt!** Nimm den Zug mit ↩️ zurück oder drück **Neustart**.',
  arrowsRun: 'Pfeile bringen dich zur nächsten Kreuzung.',
  arrowsStep: 'Ein Pfeil, ein Schritt.',
  undo: '↩️ nimmt einen Zug zurück.',
  wayBack: (arrow) => `${arrow} führt zurück und kostet nichts.`,
  tryingIsFree: 'Probieren kostet nichts: Zurückgenommene Züge zählen nicht.',
  noWayOut: '🚧 **Von hier gibt es keinen Ausweg.** Geh mit ↩️ zurück oder drück **Neustart**.',
  liveOnly: 'Dieses Rennen wird live gespielt. Drück **Live spielen**.',
  typingOnly: 'In diesem Rennen wird nur getippt.',
  exitOnTheRight: 'Der Ausgang liegt am rechten Rand.',
  ends: (when) => `Endet ${when}.`,

  finished: (ms) => `🎉 **Du hast es in ${duration(ms)} geschafft!**`,
  gaveUp: '🏳️ Du hast dieses Labyrinth aufgegeben.',
  closed: '⌛ Dieses Labyrinth ist geschlossen.',
  placeOnFinishing: (place) => `Platz ${place} bei deiner Ankunft`,
  placeSoFar: (place) => `Zurzeit Platz ${place}`,
  place: (place) => `Platz ${place}`,
  tried: (moves) => `insgesamt ${n.moves(moves)} probiert`,
  assistedNoPlace: 'Ein Lauf mit Hilfe bekommt keine Platzierung.',
  streak: (days) => `🔥 ${n.days(days)} in Folge`,
  tryAnother: 'Oder probier ein Labyrinth mit anderer Regel:',
  sinceOpening: (ms) =>
    `Du bist später eingestiegen: Ab dem Öffnen deines Bretts waren es ${duration(ms)}.`,
  tryChallenge: 'Mit `/challenge` haben alle ihre eigene Uhr.',
  afterTheRound: 'Replay, Analyse und Lösung gibt es nach der Runde.',

  giveUpQuestion:
    'Wirklich aufgeben? Pro Labyrinth hast du nur einen Lauf, es gibt also kein Zurück.',

  hint: (arrows) => `💡 Hinweis: Drück ${arrows}`,
  hintMore: 'Frag noch einmal, um die Tasten zu erfahren.',
  hintTyped: (route) => `Zum Eintippen: ${route}.`,
  stranded: (undos) =>
    `💡 Hinweis: Von hier gibt es keinen Ausweg. Nimm mit ↩️ ${n.moves(undos)} zurück oder drück **Neustart**.`,
  hintCost: 'Mit Hinweis ist dieser Lauf ungewertet und bekommt keine Platzierung.',
};

export const buttons: Catalogue['buttons'] = {
  play: 'Spielen',
  newMaze: 'Losspielen',
  playLive: 'Live spielen',
  watchLive: 'Live zuschauen',
  anotherMaze: 'Noch eins',
  tryAgain: 'Neuer Versuch',
  nextLevel: 'Nächstes Level',
  daily: 'Tageslabyrinth',
  share: 'Teilen',
  replay: 'Replay',
  watch: 'Zusehen',
  challenge: 'Kanal herausfordern',
  review: 'Analyse',
  solution: 'Lösung',
  showSolution: 'Lösung zeigen',
  reveal: 'Allen zeigen und schließen',

  singleStepsOn: 'Einzelschritt: an',
  singleStepsOff: 'Einzelschritt: aus',
  restart: 'Neustart',
  mendRoute: 'Korrigieren',
  typeRoute: 'Weg tippen',
  giveUp: 'Aufgeben',
  keepGoing: 'Weiter',

  join: 'Beitreten',
  leave: 'Verlassen',
  forfeit: 'Aufgeben und raus',
  keepRacing: 'Dabeibleiben',
  start: 'Start',
  nextRound: 'Neue Runde',
  rematch: 'Revanche',

  previous: 'Zurück',
  next: 'Weiter',

  exportData: 'Daten exportieren',
  deleteData: 'Daten löschen',
  confirmDelete: 'Ja, alles löschen',
  cancel: 'Abbrechen',
};

export const routes: Catalogue['routes'] = {
  boxLabel: 'Ab deinem Standort, Feld für Feld',
  boxPlaceholder: 'rrdd oder r2 d3 oder rechts 3, runter 2',
  moves: MOVES,
  typedWords: {
    left: 'links westen westwärts westwaerts westwarts',
    right: 'rechts ost osten ostwärts ostwaerts ostwarts',
    up: 'hoch rauf oben hinauf herauf aufwärts aufwaerts aufwarts nord norden nordwärts nordwaerts nordwarts',
    down:
      'runter unten hinunter herunter hinab herab abwärts abwaerts ' +
      'abwarts süd sued sud süden sueden suden südwärts suedwaerts sudwarts',
    wait: 'warten warte wart abwarten aussetzen bleib bleibe bleiben stehenbleiben',
    fillers:
      'geh gehe gehen lauf laufe laufen zieh ziehe ziehen rutsch rutsche rutschen ' +
      'nach richtung mal schritt schritte feld felder kästchen kaestchen kastchen',
    separators: 'dann danach und anschließend anschliessend',
  },

  problems: {
    empty: () => 'Darin finde ich keine Richtung.',
    unreadable: (text) => `${text} kann ich nicht als Richtung lesen.`,
    wasd: (text) =>
      `${text} sieht nach WASD aus, aber hier heißt \`w\` Westen und \`d\` runter (down).`,
    mixedLetters: (text) =>
      `${text} ist nicht eindeutig: Es mischt \`u d l r\` mit Himmelsrichtungen, könnte also WASD oder ein Tippfehler sein.`,
    mixedPointers: (text) =>
      `${text} ist nicht eindeutig: Ein Pfeil zwischen anderen Richtungen kann ein Schritt oder nur ein Trennzeichen sein.`,
    ambiguousCount: (text) =>
      `${text} ist nicht eindeutig: Eine Zahl könnte zur Richtung davor oder danach gehören. Ein Komma schafft Klarheit.`,
    strayCount: (text) => `Zu einer Zahl in ${text} fehlt die Richtung.`,
    badCount: (text) => `Eine Anzahl muss zwischen 1 und ${MAX_COUNT} liegen, ${text} geht nicht.`,
  },
  nothingMoved: 'Nichts hat sich bewegt.',
  example: 'Probier etwas wie `rrdd`, `r2 d3` oder `rechts 3, runter 2`.',

  typed: (route) => `Deine Eingabe: ${route}`,
  hitWall: (made, move) =>
    made === 0
      ? `🧱 Zug 1 (${move}) ging gegen eine Wand, also hat sich nichts bewegt.`
      : `🧱 Zug ${made + 1} (${move}) ging gegen eine Wand, also war nach ${dative.steps(made)} Schluss.`,
  caught: (made) => `Er hat dich bei Zug ${made} erwischt, also endet der Weg dort.`,
  whichMaze: (newer, older) =>
    `Noch hat sich nichts bewegt. Gilt der Weg für das neue Labyrinth ${newer} oder für ${older}, wo du noch unterwegs bist?`,
  sendAgain: 'Öffne das richtige Labyrinth und schick den Weg noch mal.',
  spare: (count) => `Am Ausgang hattest du noch ${n.steps(count)} übrig.`,
};
