import type { Catalogue } from '../../catalogue.js';
import { dative, figure, listed, n, sized } from '../format.js';

const theExit = (steps: number): string => `Das ist der Ausgang, ${n.steps(steps)} vom Start`;
const stackGauge = (count: number): string => `Stapel: ${figure(count)}`;

export const teaching: Catalogue['teaching'] = {
  frontiers: {
    queue: {
      gauge: (count) => `Schlange: ${figure(count)}`,
      order: 'zuerst rein, zuerst raus · links = vorn',
      member: 'In der Schlange',
      contents: (cells) =>
        cells.length > 0
          ? `Warteschlange, von vorn: ${cells.join(', ')}.`
          : 'Die Warteschlange ist leer.',
      start: (cell) => `Der Start, ${cell}, kommt in die Warteschlange.`,
      take: (cell, added) =>
        added.length > 0
          ? `${cell} verlässt die Warteschlange. Neu dabei: ${listed(added)}.`
          : `${cell} verlässt die Warteschlange. Nichts Neues kommt dazu.`,
      found: (cell, steps) => `${cell} verlässt die Warteschlange: ${theExit(steps)}.`,
      noRoute: (cell) =>
        `${cell} war das letzte Feld in der Warteschlange, also gibt es keinen Weg.`,
    },
    stack: {
      gauge: stackGauge,
      order: 'zuletzt rein, zuerst raus · links = oben',
      member: 'Auf dem Stapel',
      contents: (cells) =>
        cells.length > 0 ? `Stapel, von oben: ${cells.join(', ')}.` : 'Der Stapel ist leer.',
      start: (cell) => `Der Start, ${cell}, kommt auf den Stapel.`,
      push: (cell, from) => `Von ${from} geht es weiter, und ${cell} kommt auf den Stapel.`,
      pop: (cell, back) =>
        `${cell} führt zu nichts Neuem und wird vom Stapel genommen. Zurück zu ${back}.`,
      found: (cell, steps) => `${cell} kommt auf den Stapel: ${theExit(steps)}.`,
      noRoute: (cell) => `${cell} war das letzte Feld auf dem Stapel, also gibt es keinen Weg.`,
    },
    openList: {
      gauge: (count) => `Offene Liste: ${figure(count)}`,
      order: 'günstigstes zuerst · Kosten unten',
      member: 'In offener Liste',
      contents: (cells) =>
        cells.length > 0
          ? `Offene Liste, nach bisherigen plus mindestens noch nötigen Schritten: ${cells.join(', ')}.`
          : 'Die offene Liste ist leer.',
      start: (cell) => `Der Start, ${cell}, kommt in die offene Liste.`,
      take: (cell, added) =>
        added.length > 0
          ? `${cell} ist am günstigsten und verlässt die offene Liste. Neu dabei: ${listed(added)}.`
          : `${cell} ist am günstigsten und verlässt die offene Liste. Nichts Neues kommt dazu.`,
      found: (cell, steps) => `${cell} verlässt die offene Liste: ${theExit(steps)}.`,
      noRoute: (cell) =>
        `${cell} war das letzte Feld in der offenen Liste, also gibt es keinen Weg.`,
    },
  },
  steps: {
    title: (solver, game, step, count) => `👣 ${solver} in ${game}: Schritt ${step} von ${count}`,
    position: (step, count) => `Schritt ${step} von ${count}`,
    withCost: (cell, cost) => `${cell} (${cost})`,
    alt: (solver, step, count, visited) =>
      `${solver} bei Schritt ${step} von ${count}, ${n.cells(visited)} besucht. ` +
      'Spalten tragen Buchstaben, Zeilen Nummern.',
  },
  carving: {
    button: 'So entstand es',
    title: (game, generator) => `⛏️ So hat der ${generator}-Generator ${game} gegraben`,
    alt: (generator, maze) =>
      `Eine Animation zeigt, wie der ${generator}-Generator ein ${sized(maze)} gräbt.`,
    generators: {
      backtracker: {
        name: 'Backtracker',
        method:
          'Er bricht zu einem unberührten Feld durch und legt es auf seinen Stapel. ' +
          'In einer Sackgasse nimmt er das oberste wieder herunter.',
        gauge: stackGauge,
      },
      prim: {
        name: 'Prim',
        method:
          'Er verbindet ein zufälliges Feld seiner Front mit dem Labyrinth und nimmt dessen unberührte Nachbarn in die Front auf.',
        gauge: (count) => `Front: ${figure(count)}`,
      },
      kruskal: {
        name: 'Kruskal',
        method:
          'Er geht die Wände in zufälliger Reihenfolge durch und reißt jede ein, die zwischen zwei getrennten Teilen steht.',
        gauge: (count) => `Getrennte Teile: ${figure(count)}`,
      },
      wilson: {
        name: 'Wilson',
        method:
          'Er irrt zufällig umher, radiert jede Schleife wieder aus und gräbt seinen Pfad, sobald er auf das Labyrinth trifft.',
        gauge: (count) => `Pfad: ${figure(count)}`,
      },
    },
  },
  legend: {
    start: 'Start',
    exit: 'Ausgang',
    order: 'Reihenfolge',
    thisStep: 'Aktuell',
    frontier: 'Front',
    waiting: 'Schlange, Liste',
    topOfStack: 'Oberstes',
    popped: 'Entfernt',
    carved: 'Gegraben',
    uncarved: 'Unberührt',
    justJoined: 'Neu dabei',
    joining: 'Verbinden',
    joinedAlready: 'Schon verbunden',
    startsPart: 'Startteil',
    otherParts: 'Andere Teile',
    randomWalk: 'Zufallspfad',
    walker: 'Spitze',
    loop: 'Schleife',
  },
  conflicts: {
    file: 'Um dein eigenes Labyrinth Schritt für Schritt durchzugehen, öffne es mit `/maze file:` und nutz dann `/solve steps:true`.',
    compare: 'Schritt für Schritt geht nur mit einem Verfahren. Wähl BFS, Backtracking oder A\\*.',
    animate:
      'Wähl entweder `steps` oder `animate`: Bei Schritten bestimmst du das Tempo, eine Animation läuft von selbst.',
  },
};

export const attachments: Catalogue['attachments'] = {
  tooLarge: (megabytes) => `Die Datei ist zu groß: Ich lese höchstens ${figure(megabytes)} MB.`,
  foreignHost:
    'Ich lade Dateien nur von Discords eigenen Servern für Anhänge. Häng die Datei direkt an.',
  failed: 'Ich konnte die Datei nicht von Discord herunterladen. Häng sie bitte noch mal an.',
  // Accusative, as is every sentence here that takes a file's name.
  message: 'diese Nachricht',
  unreadable: (file) => `Ich kann ${file} nicht als Labyrinth lesen.`,
  tracedOnly: (file) =>
    `In ${file} erkenne ich kein quadratisches Raster, also gibt es keine Felder zum Spielen. \`/solve file:\` ` +
    'kann den Weg trotzdem nachzeichnen.',
  tooLargeToPlay: (size, cells, tiles) =>
    `Dieses Labyrinth misst ${size}, aufs Brett passen pro Seite aber höchstens ` +
    `${cells} Felder oder ${tiles} Kacheln. \`/solve file:\` kann es trotzdem lösen.`,
};

export const solutions: Catalogue['solutions'] = {
  title: (game) => `🗺️ Lösung für ${game}`,
  titleFromHere: (game) => `🗺️ Lösung für ${game}, ab deinem Standort`,
  revealed: (game) => `🗺️ ${game} ist geschlossen, und hier ist der Weg hinaus.`,
  noRoute: (file) => `🚧 Durch ${file} führt kein Weg. Das Bild zeigt, was erreichbar ist.`,
  found: (solver, steps, cells) =>
    `${solver} hat ${n.cells(cells)} besucht und einen Weg von ${dative.steps(steps)} gefunden.`,
  traced:
    'Ich habe kein quadratisches Raster erkannt. Deshalb habe ich den Weg direkt im Bild nachgezeichnet und ' +
    'keine Schritte gezählt.',
  tracedAlt:
    'Das gepostete Labyrinth. Sein Weg ist als rote Linie von einem grünen Punkt zu einem roten Ring nachgezeichnet.',
  foundNone: (solver, cells) => `${solver} hat ${n.cells(cells)} besucht und keinen Weg gefunden.`,
  forfeit: 'Du kannst dieses Labyrinth noch laufen, bekommst aber keine Platzierung mehr.',
  inPlay: (game) => `Nur du siehst das, weil dasselbe Labyrinth als ${game} offen ist.`,
  tracedInPrivate:
    'Nur du siehst das, weil auf diesem Server ein Spiel offen ist und ein nachgezeichnetes Bild sein Labyrinth sein könnte.',
  spoilQuestion:
    'Du hast dieses Labyrinth noch nicht geschafft. Siehst du dir die Lösung an, bekommst du keine Platzierung.',
  plan: (moves, states) =>
    `BFS hat ${n.states(states)} besucht und einen Plan mit ${dative.moves(moves)} gefunden.`,
  noPlan: (states) => `BFS hat ${n.states(states)} besucht und keinen Ausweg gefunden.`,
  goBack: (undos) =>
    `🚧 Von deinem Standort gibt es keinen Ausweg. Geh ${undos}-mal zurück, dann ist das hier der Weg.`,
  alreadyOut: 'Du bist schon am Ausgang, deshalb ist das hier der Weg vom Start aus.',
};

export const reviews: Catalogue['reviews'] = {
  steps: {
    summary: (game, steps, par) => `🔍 Dein Lauf in ${game}: ${n.steps(steps)} bei Par ${par}.`,
    perfect: 'Kein Schritt zu viel!',
    extra: 'Hier hast du Schritte verloren:',
    retraced: (cost) => `auf dem Weg hin und her: ${n.steps(cost)}`,
  },
  moves: {
    summary: (game, moves, par) => `🔍 Dein Lauf in ${game}: ${n.moves(moves)} bei Par ${par}.`,
    perfect: 'Kein Zug zu viel!',
    extra: 'Hier hast du Züge verloren:',
    retraced: (cost) => `richtige Züge wiederholt: ${n.moves(cost)}`,
  },
  atFork: (fork, cost) => `Gabelung ${fork}: ${n.steps(cost)}`,
  atSideTurn: (row, col, cost) => `Seitengang in Zeile ${row}, Spalte ${col}: ${n.steps(cost)}`,
  atMove: (move, row, col, cost) =>
    `Zug ${move} des Plans, in Zeile ${row}, Spalte ${col}: ${n.moves(cost)}`,
};
