import { gapMade } from '../../../maze/modes/twins.js';
import type { Catalogue } from '../../catalogue.js';
import { at, n, TOWARDS } from '../format.js';

const KEY_SHAPES = ['Kreis', 'Stern', 'Quadrat'];

const keyOf = (key: number): string => `${KEY_SHAPES[key]}-Schlüssel`;
const doorOf = (key: number): string => `${KEY_SHAPES[key]}-Tür`;
export const modes: Catalogue['modes'] = {
  classic: {
    name: 'Klassisch',
    choice: 'Klassisch: Finde den Weg hinaus',
    title: 'Finde den Ausgang',
    aMaze: 'ein klassisches Labyrinth',
    map: 'Jeder Eintrag ist eine Kreuzung oder dein Standort.',
    pieces: {},
  },
  ice: {
    name: 'Eis',
    choice: 'Eis: Du rutschst, bis dich eine Wand stoppt',
    title: 'Rutsch zum Ausgang',
    aMaze: 'ein Eis-Labyrinth',
    rule: 'Du rutschst, bis dich eine Wand stoppt. Rutsch auf den Ausgang.',
    racers: 'Der Boden ist aus Eis.',
    map: 'Jeder Eintrag ist ein Haltepunkt, mit den Rutschwegen von dort.',
    floor: 'Der Boden ist aus Eis.',
    slid: (direction, cells) => `Du bist ${n.cells(cells)} ${TOWARDS[direction]} gerutscht.`,
    idea: ([stop]) => `Finde einen Weg, in ${at(stop.to)} anzuhalten.`,
    pieces: {},
  },
  keys: {
    name: 'Schlüssel',
    choice: 'Schlüssel: Jede Tür braucht ihren Schlüssel',
    title: 'Schließ den Weg auf',
    aMaze: 'ein Schlüssel-Labyrinth',
    rule: 'Zu jeder Tür passt nur der Schlüssel mit derselben Form. Hol dir die nötigen Schlüssel.',
    racers: 'Alle holen ihre eigenen Schlüssel.',
    map: 'Jeder Eintrag ist eine Kreuzung, ein Schlüssel, eine verschlossene Tür oder dein Standort.',
    keyRing: 'Schlüssel',
    blocked: (made, move) =>
      `🔒 Zug ${made + 1} (${move}) endete vor einer Tür, für die dir der Schlüssel fehlt. Dort stehst du jetzt.`,
    idea: ([key]) => `Hol als Nächstes den ${keyOf(key.index)} in ${at(key.to)}.`,
    pieces: {
      key: {
        taken: (key) => `🔑 Du hast den ${keyOf(key)} aufgehoben.`,
        at: (key, place) => `Der ${keyOf(key)} liegt in ${at(place)}.`,
        gone: (key) => `Du hast den ${keyOf(key)}.`,
        to: (key) => `zum ${keyOf(key)}`,
        from: (key) => `Vom ${keyOf(key)}`,
      },
      door: {
        bars: (key) => `🔒 Für diese Tür brauchst du den ${keyOf(key)}.`,
        at: (key, place) => `Eine verschlossene ${doorOf(key)} ist in ${at(place)}.`,
        to: (key) => `zur verschlossenen ${doorOf(key)}`,
        from: (key) => `Von der ${doorOf(key)}`,
      },
    },
  },
  minotaur: {
    name: 'Minotaurus',
    choice: 'Minotaurus: Machst du einen Schritt, macht er zwei',
    title: 'Entkomm dem Minotaurus',
    aMaze: 'ein Minotaurus-Labyrinth',
    rule: 'Nach jedem deiner Züge kommt er zwei Schritte auf dich zu, zuerst seitwärts. Lock ihn hinter Wände.',
    racers: 'Alle haben ihren eigenen Minotaurus.',
    map:
      'Jeder Eintrag ist eine Zeile mit ihren Innenwänden. Er geht mit jedem Schritt seitwärts ' +
      'auf dich zu, wenn er kann, sonst senkrecht auf dich zu, sonst bleibt er stehen.',
    caught: 'Er hat dich erwischt.',
    idea: ([trap, lure]) =>
      `Lock ihn in ${at(trap.to)} in die Falle. Er muss dort ankommen, wenn du ${at(lure.to)} erreichst.`,
    pieces: {
      minotaur: {
        at: (_, place, steps) =>
          steps.length > 0
            ? `Der Minotaurus ging ${steps.map((step) => TOWARDS[step]).join(', dann ')} und steht in ${at(place)}.`
            : `Der Minotaurus steht in ${at(place)}.`,
      },
    },
  },
  twins: {
    name: 'Zwillinge',
    choice: 'Zwillinge: Ein Pfeil bewegt zwei Roboter',
    title: 'Beide auf die Flaggen',
    aMaze: 'ein Zwillings-Labyrinth',
    rule: 'Ein Pfeil bewegt beide Roboter, aber eine Wand kann einen aufhalten. Stell sie gleichzeitig auf die zwei Flaggen.',
    racers: 'Alle haben ihren eigenen Zwilling.',
    map:
      'Jeder Eintrag ist eine Zeile mit ihren Innenwänden. Eine Wand hält nur den ' +
      'Roboter auf, vor dem sie steht, und die beiden stehen nie auf demselben Feld.',
    watching: (name) => `Live: ${name} mit Zwilling`,
    blocked: (made, move) =>
      `🧱 Bei Zug ${made + 1} (${move}) hielt eine Wand deinen Zwilling auf und er dich, also endete die Route dort.`,
    hitWall: (made, move) =>
      `🧱 Bei Zug ${made + 1} (${move}) kam keiner der Roboter weiter, also endete die Route dort.`,
    goals: (places) => `Du brauchst beide Flaggen gleichzeitig: ${places.map(at).join('; ')}.`,
    idea(aims) {
      const [held, free] = aims;
      const { isAcross, size } = gapMade(aims);
      const line = isAcross ? 'Spalte' : 'Zeile';
      const gap =
        size === 0
          ? `Bring die Roboter in dieselbe ${line}`
          : `Bring die Roboter ${size} ${line}${size > 1 ? 'n' : ''} auseinander`;
      return held.kind === 'player'
        ? `${gap}: Lass dich in ${at(held.to)} von einer Wand aufhalten, bis dein Zwilling ${at(free.to)} erreicht.`
        : `${gap}: Lass deinen Zwilling in ${at(held.to)} von einer Wand aufhalten, bis du ${at(free.to)} erreichst.`;
    },
    pieces: {
      twin: {
        at: (_, place) => `Dein Zwilling steht in ${at(place)}.`,
        along: (_, place, isHeld) =>
          isHeld
            ? `Dein Zwilling bleibt in ${at(place)}.`
            : `Dein Zwilling geht nach ${at(place)}.`,
      },
    },
  },
  crates: {
    name: 'Kisten',
    choice: 'Kisten: Schieb sie in Gruben und bahn dir den Weg',
    title: 'Füll die Gruben',
    aMaze: 'ein Labyrinth mit Kisten',
    rule: 'Schieb Kisten in Gruben und bahn dir so den Weg zum Ausgang. Ziehen geht nicht, und auf den Ausgang darf keine Kiste.',
    racers: 'Alle haben ihre eigenen Kisten.',
    map:
      'Jeder Eintrag ist eine Zeile mit ihren Innenwänden. Läufst du gegen eine Kiste, ' +
      'rückt sie ein Feld weiter, außer dahinter ist eine Wand, eine Kiste oder ein Ausgang. ' +
      'Eine Grube kannst du erst betreten, wenn eine Kiste sie füllt.',
    watching: (name) => `Live: Kisten von ${name}`,
    blocked: (made, move) =>
      `📦 Zug ${made + 1} (${move}) endete vor einer offenen Grube oder einer Kiste, die nicht weiterkann. Dort stehst du jetzt.`,
    idea: ([crate]) => `Bring die Kiste aus ${at(crate.from)} nach ${at(crate.to)}.`,
    pieces: {
      crate: {
        at: (_, place) => `Eine Kiste steht in ${at(place)}.`,
        along: (_, place) => `Das schiebt eine Kiste nach ${at(place)}.`,
      },
      pit: {
        at: (pit, place) => `Grube ${pit + 1} in ${at(place)} ist offen.`,
        gone: (pit) => `Grube ${pit + 1} ist gefüllt.`,
      },
    },
  },
};
