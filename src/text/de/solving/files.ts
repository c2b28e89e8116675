import type { Catalogue } from '../../catalogue.js';
import { CHOICES, figure, listed, n, noun } from '../format.js';
import { modes } from '../games/modes.js';
import { inText, marks } from './marks.js';

const BORDERS = { top: 'oberen', left: 'linken', right: 'rechten', bottom: 'unteren' };
const FORMATS = 'Speichere das Labyrinth als Text oder als PNG-, JPEG-, WebP-, GIF- oder SVG-Bild.';

export const files: Catalogue['files'] = {
  empty: 'Die Datei ist leer.',
  largeFile: (megabytes) =>
    `Die Datei ist größer als die ${figure(megabytes)} MB, die ich lesen kann.`,
  otherFormat: (name) => `${name}-Dateien kann ich nicht lesen. ${FORMATS}`,
  archive: `Das ist eine Tabelle, ein Dokument oder ein Archiv, und so etwas kann ich nicht lesen. ${FORMATS}`,
  webPage: `Das ist eine Webseite oder anderes Markup, und so etwas kann ich nicht lesen. ${FORMATS}`,
  unknownFormat: `Das Format dieser Datei kenne ich nicht. ${FORMATS}`,

  largePicture: (width, height, mostSide, mostPixels) =>
    `Das Bild hat ${figure(width)} × ${figure(height)} Pixel, ich lese aber höchstens ` +
    `${figure(mostSide)} pro Seite und ${figure(mostPixels)} insgesamt. Probier eine kleinere Kopie.`,
  slowPicture: (seconds) =>
    `Dieses Bild zu lesen dauert länger als ${seconds} s. Speichere nur das Labyrinth als kleineres PNG und versuch es noch mal.`,
  heavyPicture: (megabytes) =>
    `Dieses Bild zu lesen braucht mehr als ${megabytes} MB Arbeitsspeicher. ` +
    'Speichere nur das Labyrinth als kleineres PNG und versuch es noch mal.',
  damagedPicture:
    'Das Bild ist beschädigt oder unvollständig. Speichere es neu und versuch es noch mal.',
  changedWorksheet:
    'Dieses Arbeitsblatt wurde nachträglich geändert, sein Bild zeigt also vielleicht nicht mehr sein Rätsel. ' +
    'Nimm das Original oder sein JSON.',
  noMazeInPicture:
    'In diesem Bild finde ich kein Labyrinth. Ich brauche klare Wände auf schlichtem Boden, mit zwei Lücken ' +
    'in der Außenwand oder grün und rot markierten Endpunkten.',
  noGrid:
    'In diesem Bild erkenne ich kein quadratisches Raster, also gibt es keine Felder zum Zählen oder Spielen. ' +
    'Der Weg lässt sich nur nachzeichnen: `mazebot solve` zeichnet ihn ins Bild.',
  faintWalls:
    'Manche Wände in diesem Bild sind so blass, dass ich mir beim Weg nicht sicher bin. Versuch es mit einem ' +
    'schärferen Bild bei gleichmäßigem Licht.',
  eitherColour:
    'Ich erkenne nicht, welche Farbe in diesem Bild die Wand ist, denn beide ergeben einen Weg. Versuch es ' +
    'mit dunklen Wänden auf hellem Boden.',
  noTracedRoute:
    'Ich habe ein Labyrinth und seine zwei Endpunkte gefunden, aber keinen Weg dazwischen. Entweder gibt es ' +
    'keinen, oder etwas ist darübergezeichnet.',
  twoPictures: 'Das Bild zeigt wohl mehr als ein Labyrinth. Schneide es auf eins zu.',
  mismatch: (x, y) =>
    `Ich habe ein Labyrinth gefunden, kann aber ${figure(x)} Pixel von links und ${figure(y)} von oben ` +
    'Wand und Boden nicht unterscheiden. Probier eine größere oder schärfere Kopie, auf die nichts gemalt ist.',
  pictureMarks: (count) =>
    `Ich sehe ${noun('Markierung', 'Markierungen')(count)} im Labyrinth und kann Start und Ausgang nicht erkennen. ` +
    'Lass zwei Lücken in der Außenwand oder markiere nur den Start grün und den Ausgang rot.',
  manyGaps: (count) =>
    `Die Außenwand hat ${noun('Lücke', 'Lücken')(count)}, daher weiß ich nicht, wo das Labyrinth anfängt und endet. ` +
    'Zeig das ganze Labyrinth oder markiere den Start grün und den Ausgang rot.',
  lightWalls: 'Ich habe die hellere Farbe als Wand und die dunklere als Boden gelesen.',
  colourIsFloor: 'Ich habe alles Farbige als Boden gelesen.',
  marksAreFloor: 'Ich habe die Markierungen im Labyrinth als Boden gelesen.',
  endsByColour:
    'Ich habe die zwei farbigen Markierungen als Endpunkte gelesen: Grün steht für den Start oder Rot für den Ausgang.',
  endsByLetter:
    'Ich habe die Markierung, die wie ein S aussieht, als Start gelesen und die andere als Ausgang.',
  endsBySign: 'Ich habe das eckige Schild als Ausgang gelesen und die andere Markierung als Start.',
  endsInOrder:
    'Ich habe die zwei Markierungen als Endpunkte gelesen und die obere als Start genommen.',
  plainRules: 'Ich habe es als gewöhnliches Labyrinth gelesen, ohne Eis oder andere Sonderregeln.',
  endsByArrows: 'Ich bin den Pfeilen an den Lücken der Außenwand gefolgt.',
  endsAtGaps:
    'Ich habe die zwei Lücken in der Außenwand als Endpunkte gelesen und die obere oder linke als Start genommen.',
  endsGapAndRoom:
    'Ich habe die Lücke in der Außenwand und den Raum in der Mitte als Endpunkte gelesen.',
  endsGapAndMark:
    'Ich habe die Lücke in der Außenwand und die einzige Markierung als Endpunkte gelesen.',

  flaws: {
    size: (most) => `rows und cols müssen ganze Zahlen von 1 bis ${most} sein.`,
    rows: 'passages braucht einen String pro Zeile, mit einem Zeichen pro Feld.',
    cell: 'Jedes Feld muss 0 bis 9, a bis f oder # sein.',
    passages: (row, col) =>
      `In passages muss das Feld bei row ${row}, col ${col} zu seinen Nachbarn passen.`,
    goals: (most) => `goals muss eine Liste mit 1 bis ${most} Positionen sein.`,
    goalCount: (count) =>
      `goals muss in diesem Modus genau ${count} verschiedene Positionen enthalten.`,
    offGrid: (field, lastRow, lastCol) =>
      `Bei ${field} muss row zwischen 0 und ${lastRow} und col zwischen 0 und ${lastCol} liegen.`,
    solid: (field) => `${field} muss ein freies Feld sein, kein massives.`,
    mode: (modes) => `mode muss ${CHOICES.format(modes)} sein.`,
    list: (field, most) => `${field} muss eine Liste mit höchstens ${most} Positionen sein.`,
    index: (field, list) => `${field} muss ein Index in ${list} sein, gezählt ab 0.`,
    overlap: (first, second) => `${first} und ${second} dürfen nicht auf demselben Feld liegen.`,
  },
  flawedJson: (flaw) => `In diesem JSON-Labyrinth stimmt etwas nicht: ${flaw}`,
  largeJson: 'Das JSON ist größer als jedes Labyrinth, das ich lesen kann.',
  foreignJson:
    'Diesem JSON fehlt das nötige "format": "mazebot". Probier eine Zeichnung oder ein Raster aus Kacheln.',
  jsonVersion: 'Ich lese Version 1 und 2 des mazebot-JSON, diese Datei hat aber eine andere.',
  jsonMode: (modes) => `In diesem JSON-Labyrinth muss "mode" ${CHOICES.format(modes)} sein.`,
  modeInVersion1:
    'Version 1 kennt keine Modi, also habe ich "mode" ignoriert. Nimm Version 2, damit es zählt.',
  wrongMode: (found, asked) =>
    `Die Datei enthält ${modes[found].aMaze}, das ich nicht als ${modes[asked].aMaze} lesen kann. Lass den Modus weg.`,
  tooManyStates: (most) =>
    `Dieses Rätsel hat mehr als ${figure(most)} erreichbare Stellungen, ` +
    'zu viele für die Suche. Füg Wände hinzu, verkleinere es oder nimm ein Teil weg.',
  tooLargeForMode: (rows, cols, mode, most) =>
    `Dieses Labyrinth misst ${figure(rows)} × ${figure(cols)}, ` +
    `${modes[mode].aMaze} darf aber höchstens ${n.cells(most)} pro Seite haben.`,

  text: {
    notAMaze:
      'In diesem Text finde ich kein Labyrinth. Zeichne Wände mit + - und | oder bau ein Raster aus ' +
      'Kacheln, mit # für eine Wand und einem Punkt für den Boden.',
    allWall: 'Dieses Labyrinth besteht nur aus Wänden, zum Laufen ist kein Platz.',
    severalMazes: (line) =>
      `In Zeile ${line} beginnt wohl ein zweites Labyrinth. Nimm nur eins pro Datei, ohne Leerzeilen oder Text mittendrin.`,

    tooMuchText: (lines, length) =>
      `Das ist zu viel Text: Ich lese höchstens ${n.rows(lines)} mit je ${figure(length)} Zeichen.`,
    tooLarge: (rows, cols, most) =>
      `Dieses Labyrinth misst ${figure(rows)} × ${figure(cols)}, ich lese aber höchstens ${n.cells(most)} pro Seite.`,
    tooManyTiles: (most) =>
      `Dieses Labyrinth ist zu groß: Ich lese höchstens ${figure(most)} Kacheln pro Seite.`,
    tooManyGoals: (most) => `Ein Labyrinth darf höchstens ${figure(most)} Ausgänge haben.`,

    stray: (symbol, spot) => `Das „${symbol}“ in ${inText(spot)} verstehe ich nicht.`,
    strayText: (spot) => `Den Text in ${inText(spot)} verstehe ich nicht.`,
    advice: {
      encoding: 'Speichere die Datei als UTF-8.',
      drawing: 'In eine Zeichnung gehören ihre Wände, S für den Start und G für den Ausgang.',
      grid: 'In ein Raster gehören nur Wände, Leerzeichen oder Punkte für den Boden, S für den Start und G für den Ausgang.',
      digits:
        'In dieses Raster gehören nur 1 für eine Wand, 0 für den Boden, S für den Start und G für den Ausgang.',
      oneWall: 'Nimm für alle Wände dasselbe Zeichen, S für den Start und G für den Ausgang.',
      map: 'In eine Map gehören nur . G S @ O T und W.',
    },

    misaligned: {
      slipped: (spot) =>
        `In ${inText(spot)} ist eine Wand verrutscht. Schau, ob ein Leerzeichen fehlt oder zu viel ist.`,
      partWall: (spot) =>
        `In ${inText(spot)} ist eine Wand nur zum Teil gezeichnet. Ergänze oder entferne sie.`,
      partCell: (spot) => `In ${inText(spot)} endet die Zeichnung mitten in einem Feld.`,
      missingLine: (spot) =>
        `Bei ${inText(spot)} fehlt wohl eine Zeile der Zeichnung, oder eine ist doppelt. Zeilen mit Wänden ` +
        'und Zeilen mit Feldern wechseln sich ab, mit einem Rand oben und unten.',
    },
    misplaced: {
      outside: (symbol, spot) =>
        `Das ${symbol} in ${inText(spot)} steht außerhalb des Labyrinths, ohne Lücke daneben. Setz es auf ein freies Feld.`,
      inWall: (symbol, spot) =>
        `Das ${symbol} in ${inText(spot)} steht zwischen Feldern, wo eine Wand hingehört. Setz es auf ein freies Feld.`,
    },
    map: {
      noSize: (line, field) => `Im Kopf dieser Map, in Zeile ${line}, fehlt ${field}.`,
      rows: (line, rows) =>
        `In Zeile ${line} passt die Map nicht zu ihrem Kopf, der ${n.rows(rows)} angibt.`,
      cols: (line, cols) =>
        `In Zeile ${line} passt die Map nicht zu ihrem Kopf, der ${n.cols(cols)} angibt.`,
      noDiagonals: 'Schritte gehen nach oben, unten, links und rechts, nie diagonal.',
    },

    wallAndFloor: (wall, floor) => `Ich habe ${wall} als Wand und ${floor} als Boden gelesen.`,
    wallAmongSpaces: (wall) => `Ich habe ${wall} als Wand und Leerzeichen als Boden gelesen.`,
    starsAreFloor: 'Ich habe die Sternchen als Boden gelesen.',
    isStart: (symbol, spot) => `Ich habe das ${symbol} in ${inText(spot)} als Start gelesen.`,
    isGoal: (symbol, spot) => `Ich habe das ${symbol} in ${inText(spot)} als Ausgang gelesen.`,
    hiddenWall: (spot) =>
      `Die Markierung in ${inText(spot)} verdeckt, ob darunter eine Wand ist, also habe ich keine angenommen.`,
    ragged: (line) =>
      `Zeile ${line} ist nicht bündig mit den anderen. Ich habe sie so gelesen, wie sie dasteht.`,
    skipped(numbers, more) {
      const rest = more > 0 ? [`${figure(more)} weitere`] : [];
      const lines = listed([...numbers.map(String), ...rest]);
      return numbers.length > 1
        ? `Die Zeilen ${lines} habe ich übersprungen, weil sie nicht zum Labyrinth gehören.`
        : `Zeile ${lines} habe ich übersprungen, weil sie nicht zum Labyrinth gehört.`;
    },
    onlyTheList: (line) =>
      `Ich habe nur die Liste ab Zeile ${line} gelesen und den Rest übersprungen.`,
  },
  marks,
  ends: {
    unclear:
      'Ich erkenne nicht, wo dieses Labyrinth anfängt und endet. Markiere den Start mit S und den Ausgang mit G.',
    twoStarts: (spot, otherSpot) =>
      `Dieses Labyrinth hat zwei Starts: in ${inText(spot)} und in ${inText(otherSpot)}. Behalte nur einen.`,
    bothPairs: (symbol, spot, otherSymbol) =>
      `Ich weiß nicht, was das ${symbol} in ${inText(spot)} bedeutet, denn es gibt auch ein ${otherSymbol}. Nimm S und G oder A und B.`,

    assumedBoth: (startGuess, goalGuess) =>
      `Start und Ausgang sind nicht markiert, also nehme ich als Start ${startGuess} und als Ausgang ${goalGuess}.`,
    assumedStart: (guess) => `Es ist kein Start markiert, also nehme ich ${guess}.`,
    assumedGoal: (guess) => `Es ist kein Ausgang markiert, also nehme ich ${guess}.`,
    // Accusative.
    guesses: {
      topLeft: 'die Ecke oben links',
      bottomLeft: 'die Ecke unten links',
      bottomRight: 'die Ecke unten rechts',
      centre: 'die vier Felder in der Mitte, wie bei einem Micromouse-Wettbewerb',
      gap: (side, nth) => `die ${['', 'erste ', 'zweite '][nth]}Lücke im ${BORDERS[side]} Rand`,
    },
    anyGoal: (count) => `Es gibt ${noun('Ausgang', 'Ausgänge')(count)}, und jeder davon zählt.`,
  },
};
