import { MAX_OPEN_GAMES } from '../../game/game.js';
import { MAX_RACERS } from '../../game/kinds/race.js';
import { MAX_LESSON_SIDE } from '../../maze/solvers/lesson.js';
import type { Catalogue } from '../catalogue.js';
import { n } from './format.js';

export const notices: Catalogue['notices'] = {
  outdated: 'Diesen Button oder Befehl kenne ich nicht. `/help` zeigt dir, was ich kann.',
  notYourBoard: 'Das Brett gehört jemand anderem. Dein eigenes öffnest du mit `/board`.',
  slowDown: 'Ganz schön viel auf einmal! Warte ein paar Sekunden und versuch es noch mal.',
  busy: 'Ich komme gerade nicht hinterher, deshalb hat das nicht gezählt. Versuch es bitte gleich noch mal.',
  workerFull: 'Ich muss gerade sehr viele Labyrinthe zeichnen. Versuch es bitte gleich noch mal.',
  fault:
    'Bei mir ist etwas schiefgelaufen, aber deine bisherigen Züge sind gespeichert. ' +
    'Sieh mit `/board` nach, wo du stehst, und versuch es noch mal.',
  databaseAway:
    'Ich erreiche gerade meine Datenbank nicht, aber deine bisherigen Züge sind gespeichert. Sieh gleich mit `/board` nach, wo du stehst.',
  nothingInMessage:
    'In dieser Nachricht ist nichts, was ich als Labyrinth lesen könnte: kein Bild, keine Datei, kein Text.',
  ownMessage:
    'Die Nachricht ist von mir, und meine eigenen lese ich nicht. Nutz bei meinen Labyrinthen die Buttons oder `/solve`.',
  channelAndStop:
    '`channel` startet die Morgenposts und `stop_posts` beendet sie, also habe ich nichts geändert. Gib nur eins von beiden an.',
  botOpponent:
    'Ein Bot kann nicht **Spielen** drücken. Nenn eine Person oder lass `player` weg, um alle herauszufordern.',
  nothingToWalk:
    'In diesem Labyrinth liegt der Start auf dem Ausgang, da gibt es nichts zu laufen. Markier zwei verschiedene Felder.',
  fileWithRecipe:
    'Eine Datei ist schon das ganze Labyrinth und lässt sich nicht mit Level, Größe, Seed, ' +
    'Algorithmus, Schleifen, Form oder Wort kombinieren. Lass das eine oder das andere weg.',
  fileWithRounds:
    'Eine Datei enthält ein Labyrinth und reicht nur für eine Runde. Lass `rounds` oder `file` weg.',
  noLivePage:
    'Dieser Bot hat keine Live-Seite, also geht kein reines Live-Rennen. Lass `input` weg oder frag, wer den Bot betreibt.',
  raceNeedsServer:
    'Für ein Rennen muss ich zu einem Server hinzugefügt sein, damit ich Countdown und Ergebnisse posten kann. ' +
    'Mit `/maze private:false` können hier trotzdem alle gegeneinander antreten.',
  postsNeedServer:
    'Für Morgenposts muss ich zu einem Server hinzugefügt sein, also habe ich nichts geändert. ' +
    '`timezone` und `hour` kannst du trotzdem einstellen.',
  notManager: 'Nur wer diesen Server verwalten darf, kann `/settings` nutzen.',
};

export const refusals: Catalogue['refusals'] = {
  noMaze: () => 'Hier gibt es noch kein Labyrinth. Starte eins mit `/maze`.',
  unknownGame: () => 'Dieses Labyrinth finde ich hier nicht mehr. Starte ein neues mit `/maze`.',
  duplicate: () => 'Das kam schon an und hat einmal gezählt. `/board` zeigt, wo du stehst.',
  tooManyGames: () =>
    `Du hast ${MAX_OPEN_GAMES} offene Labyrinthe. Spiel eins über \`/board\` zu Ende, ` +
    'gib es auf oder warte: Nach einem Tag ohne Züge schließt es von selbst.',
  notStarted: (name) =>
    `${name} hat noch nicht begonnen. Das Labyrinth bleibt geheim, bis der Host **Start** drückt.`,
  countingDown: (name, seconds) =>
    `${name} beginnt in ${n.seconds(seconds)}. Drück dann **Spielen**.`,
  neverStarted: (name) =>
    `${name} wurde vor dem Start abgesagt. Mit \`/race\` eröffnest du ein neues Rennen.`,
  closed: (name) => `${name} ist geschlossen.`,
  stale: () =>
    'Der Klick kam von einem älteren Brett, also hat sich nichts bewegt. Hier stehst du gerade.',
  finished: (name) =>
    `Den Ausgang von ${name} hast du schon erreicht. Für ein anderes Labyrinth in diesem Kanal drück auf dessen Karte **Spielen**.`,
  gaveUp: (name) =>
    `Du hast ${name} aufgegeben, und pro Labyrinth gibt es nur einen Lauf. \`/maze\` startet ein neues.`,
  erased: (name) =>
    `Du hast deinen Lauf in ${name} gelöscht, und pro Labyrinth gibt es nur einen. \`/maze\` startet ein neues.`,
  nothingToUndo: () => 'Es gibt noch keinen Zug zum Zurücknehmen.',
  atTheStart: () => 'Du stehst schon am Start.',
  caught: () => 'Nichts hat sich bewegt.',
  tooLargeForSteps: () =>
    `Schritt für Schritt geht es bis ${MAX_LESSON_SIDE} × ${MAX_LESSON_SIDE} ` +
    'Felder, etwa auf Level 3. Probier hier `/solve animate:true`.',
  notCarved: () =>
    'Die Entstehung kann ich nur bei einem klassischen Labyrinth aus einem Seed zeigen.',
  classicOnly: () =>
    'Das geht nur bei klassischen Labyrinthen. In einem Modus gehört zu einer Stellung ' +
    'mehr als ein Feld, daher durchsucht ein einfaches `/solve` die Zustände mit BFS.',
  notBegun: (name) =>
    `Du hast ${name} noch nicht begonnen. **Spielen** deckt das Labyrinth auf und startet deine Uhr.`,
  playedOnCard: (name) =>
    `${name} spielt ihr gemeinsam, mit den Pfeilen auf der Karte. Hinweise gibt es nicht, und die Lösung kommt am Ende.`,
  notYourTurn: (_, seconds) =>
    `Du hast zuletzt gezogen, jetzt ist jemand anderes dran. Zieht niemand, darfst du in ${n.seconds(seconds)} wieder.`,
  needsBacking: (_, seconds) =>
    `Diesen Zug muss noch jemand anderes drücken. Sind die anderen weg, kannst du in ${n.seconds(seconds)} allein weiterspielen.`,
  beatenToIt: () => 'Jemand war einen Tick schneller, also hat dein Klick nicht gezählt.',
  stillAWayOut: () => 'Das Team kommt von hier noch raus, also gibt es nichts zurückzunehmen.',
  alreadyShared: (name) => `Dein Ergebnis in ${name} hast du schon geteilt.`,
  notCounted: (name) =>
    `Die Moderation hat dein Ergebnis in ${name} aus den Ranglisten genommen, daher lässt es sich nicht teilen.`,
  alreadyChallenged: (name) => `Mit ${name} hast du den Kanal schon herausgefordert.`,
  nobodyElse: (name) =>
    `In ${name} gibt es noch niemanden zum Vergleichen. Versuch es wieder, wenn jemand im Ziel ist.`,
  stillRacing: () =>
    'Du bist noch im Rennen! Den anderen kannst du zusehen, sobald du im Ziel bist.',
  foggedToWatchers: (name) => `${name} liegt im Nebel. Zusehen darf nur, wer schon im Ziel ist.`,
  tooManyWatchers: (name) =>
    `Bei ${name} sind alle Tribünenplätze besetzt. Den Stand siehst du auf der Karte.`,
  noWaiting: () => 'Warten ist nur gegen den Minotaurus ein Zug, also hat sich nichts bewegt.',
  channelBusy: () =>
    'In diesem Kanal gab es gerade viele neue Labyrinthe. Warte ein paar Sekunden oder spiel allein mit `/maze private:true`.',
  racingElsewhere: (name) =>
    `Das ist das Labyrinth von ${name}, und da läufst du mit. Nach dem Rennen wird es für dich freigeschaltet.`,
  clockRunning: (name) =>
    `In ${name} läuft deine Uhr, deshalb lese ich gerade keine Bilder für dich. ` +
    'Spiel zu Ende oder gib auf, und versuch es dann noch mal.',
  copyOfOpenGame: (name) =>
    `Das ist das Labyrinth von ${name}, und das ist noch offen. Spiel es dort, und versuch das hier wieder, wenn es beendet ist.`,
  runTooLong: () =>
    'Damit würde dieser Lauf zu lang zum Speichern. Gib auf und probier ein neues Labyrinth.',
  liveOnly: () =>
    'Dieses Rennen wird live gespielt, also hat sich nichts bewegt. Drück auf deinem Brett **Live spielen**.',
  buttonsOnly: () =>
    'In diesem Rennen gelten nur Buttons, also hat sich nichts bewegt. Nutz die Pfeile.',
  typingOnly: () => 'In diesem Rennen wird nur getippt. Drück **Weg tippen** oder nutz `/move`.',
  notRacing: (name) =>
    `Bei ${name} läufst du nicht mit. Vor dem Start einer Runde kannst du beitreten.`,
  notJoined: (name) =>
    `Du bist bei ${name} noch nicht dabei. Drück **Beitreten**, bevor es losgeht.`,
  leavingTooSoon: () =>
    'Dein Ergebnis zählt. Um das Match zu verlassen, drück auf der Karte der nächsten Runde **Verlassen**.',
  racersRematch: (name) =>
    `Wer bei ${name} dabei war, hat bei der Revanche Vorrang. Mit \`/race\` eröffnest du dein eigenes Rennen.`,
  raceLocked: (name) => `${name} läuft noch. Lösungen, Hinweise und Analysen gibt es erst danach.`,
  roundStillOn: (name) =>
    `In ${name} sind noch andere unterwegs. Die nächste Runde kommt nach dem Replay.`,
  raceFull: (name) =>
    `${name} ist mit ${MAX_RACERS} Leuten voll. Mit \`/race\` eröffnest du ein neues Rennen.`,
  raceUnderWay: (name) => `${name} läuft schon. Wie es weitergeht, siehst du auf der Karte.`,
  alreadyJoined: (name) =>
    `Du bist bei ${name} schon dabei. Wann es losgeht, siehst du auf der Karte.`,
  rematchExists: () => 'Es gibt schon eine Revanche. Ihre Karte findest du weiter unten.',
  dailyLocked: (name) => `Die Lösung von ${name} gibt es, sobald du im Ziel bist oder aufgibst.`,
  dailyHint: () =>
    'Für dieses Labyrinth gibt es keine Hinweise, damit alle dieselben Chancen haben.',
  noSuchDay: (name) => `Dieser Tag kommt erst noch. Das neueste ist ${name}.`,
  notHost: (name) =>
    `Nur der Host kann ${name} starten. Falls du noch nicht dabei bist, drück **Beitreten**.`,
  notYourMaze: (name) => `Das kann nur, wer ${name} gestartet hat.`,
  othersRunning: (name) =>
    `In ${name} ist noch jemand unterwegs. Versuch es wieder, wenn die Person im Ziel ist, aufgibt oder zehn Minuten weg war.`,
  notFinished: (name) => `Das geht erst, wenn du den Ausgang von ${name} erreicht hast.`,
  logPruned: (name) =>
    `Die Züge von ${name} sind nicht mehr gespeichert. Dein Ergebnis zählt weiterhin.`,
};

export const conflicts: Catalogue['conflicts'] = {
  mode: {
    rows: 'In einem Modus bestimmt das Level die Größe, `rows` geht also nicht. Wähl ein `level`.',
    cols: 'In einem Modus bestimmt das Level die Größe, `cols` geht also nicht. Wähl ein `level`.',
    algorithm:
      'In einem Modus richten sich die Wände nach seiner Regel, `algorithm` geht also nicht.',
    loops: 'In einem Modus richten sich die Wände nach seiner Regel, `loops` geht also nicht.',
    shape: 'Ein Modus wird auf einem quadratischen Brett gespielt, `shape` geht also nicht.',
    word: 'Ein Modus wird auf einem quadratischen Brett gespielt, `word` geht also nicht.',
    fog: 'In einem Modus musst du vorausplanen, und mit `fog` kann das niemand. Lass eins von beiden weg.',
  },
  word: {
    takesNo: (name) =>
      `Mit \`word\` stehen Form und Größe fest, und das Wort soll zu sehen sein. ${name} geht also nicht. Lass eins von beiden weg.`,
    length: (most) => `\`word\` darf 1 bis ${most} Zeichen haben, Leerzeichen mitgezählt.`,
    undrawable: (text) =>
      `${text} kann ich nicht formen. In \`word\` gehen die Buchstaben A bis Z, Umlaute, gängige Akzente, Ziffern und Leerzeichen.`,
  },
  shapeTooSmall: (least) =>
    `Damit man diese Form erkennt, müssen \`rows\` und \`cols\` mindestens ${least} sein. Mach sie größer oder lass beide weg.`,
  shapeStretched: (times) =>
    `Bei einer Form darf eine Seite höchstens ${times}-mal so lang sein wie die andere. ` +
    'Wähl ähnlichere Werte für `rows` und `cols`.',
};
