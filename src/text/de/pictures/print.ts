import type { Catalogue } from '../../catalogue.js';
import { at, dative, figure, n, sized } from '../format.js';

export const print: Catalogue['print'] = {
  rules: {
    classic: 'Finde den Weg vom Start (S) zum Ziel (G), ohne eine Wand zu kreuzen.',
    ice:
      'Rutsch auf dem Eis von S nach G. Bei jedem Zug gleitest du geradeaus, ' +
      'bis dich eine Wand stoppt oder du G erreichst.',
    keys:
      'Geh von S nach G. Durch eine Tür kommst du erst, ' +
      'wenn du den Schlüssel mit derselben Form geholt hast. Du darfst auch zurückgehen.',
    minotaur:
      'Geh von S nach G. Zieh ein Feld weit oder warte. ' +
      'Dann macht der Minotaurus zwei Schritte auf dich zu: seitwärts, wenn er kann, ' +
      'sonst nach oben oder unten. Wände halten ihn auf. Erwischt er dich, auch auf G, ' +
      'fängst du von vorn an. Spiel mit zwei Münzen.',
    twins:
      'Leg auf jedes S eine Münze. Jeder Zug bewegt beide ein Feld in dieselbe Richtung. ' +
      'Eine Wand hält die Münze auf, die vor ihr steht, und beide sind nie auf demselben Feld. ' +
      'Bring beide gleichzeitig auf die zwei G.',
    crates:
      'Geh von S nach G. Läufst du gegen eine Kiste, schiebst du sie ein Feld weiter, ' +
      'außer dahinter ist eine Wand, eine andere Kiste oder G. ' +
      'Eine schwarze Grube darfst du erst betreten, wenn eine Kiste sie füllt. Spiel mit Münzen.',
  },
  name: 'Name',
  answer: 'Lösung',
  moves: (count) => `${n.moves(count)}.`,
  waitKey: 'W heißt warten.',

  book: {
    title: 'Labyrinthe',
    contents: (count) =>
      `${figure(count)} ${count === 1 ? 'Labyrinth' : 'Labyrinthe'} zum Lösen, von S nach G`,
    guide: (page) => `Je mehr Sterne, desto schwieriger. Die Lösungen beginnen auf Seite ${page}.`,
    answers: 'Lösungen',
  },

  described: {
    maze: (maze, start) => `Ein ${sized(maze)}. Der Start, S, ist in ${at(start)}.`,
    route: (count) => `Eine gepunktete Linie zeigt einen Weg von ${dative.steps(count)}.`,
    moves: (list) => `Die Züge sind: ${list}.`,
  },
};
