// German, with "du". This translation is model-written.

import { MAX_OPEN_GAMES } from '../game/game.js';
import { MAX_RACERS } from '../game/kinds/race.js';
import { MAX_COUNT, type Stride } from '../game/runs/route.js';
import type { Position } from '../maze/maze.js';
import { gapMade } from '../maze/modes/twins.js';
import { MAX_LESSON_SIDE } from '../maze/solvers/lesson.js';
import type { Catalogue } from './catalogue.js';
import type { Extent } from './en/pictures.js';
import type { Spot } from './en/text-files.js';

const NUMBERS = new Intl.NumberFormat('de');
const LISTS = new Intl.ListFormat('de');
const CHOICES = new Intl.ListFormat('de', { type: 'disjunction' });
const DATES = new Intl.DateTimeFormat('de', { day: 'numeric', month: 'short', timeZone: 'UTC' });

const figure = (count: number): string => (count < 1000 ? String(count) : NUMBERS.format(count));
const listed = (items: readonly string[]): string => LISTS.format(items);
const ordinal = (place: number): string => `${place}.`;
const date = (day: string): string => DATES.format(new Date(day));
/** An abbreviated month already ends in a full stop. */
const sentence = (text: string): string => (text.endsWith('.') ? text : `${text}.`);

const noun = (one: string, many: string) => (count: number) =>
  `${figure(count)} ${count === 1 ? one : many}`;

const n = {
  steps: noun('Schritt', 'Schritte'),
  moves: noun('Zug', 'Züge'),
  cells: noun('Feld', 'Felder'),
  rows: noun('Zeile', 'Zeilen'),
  cols: noun('Spalte', 'Spalten'),
  days: noun('Tag', 'Tage'),
  weeks: noun('Woche', 'Wochen'),
  seconds: noun('Sekunde', 'Sekunden'),
  points: noun('Punkt', 'Punkte'),
  wins: noun('Sieg', 'Siege'),
  people: noun('Person', 'Personen'),
  states: noun('Zustand', 'Zustände'),
};

const dative = {
  steps: noun('Schritt', 'Schritten'),
  moves: noun('Zug', 'Zügen'),
  days: noun('Tag', 'Tagen'),
  points: noun('Punkt', 'Punkten'),
};

function duration(ms: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hundredths = pad(Math.floor((ms % 1000) / 10));
  if (minutes === 0) return `${seconds},${hundredths} s`;
  if (minutes < 60) return `${minutes}:${pad(seconds % 60)},${hundredths}`;
  return `${Math.floor(minutes / 60)} h ${pad(minutes % 60)} min ${pad(seconds % 60)} s`;
}

const MOVES = { left: 'links', right: 'rechts', up: 'hoch', down: 'runter', wait: 'warten' };
const TOWARDS = { left: 'nach links', right: 'nach rechts', up: 'nach oben', down: 'nach unten' };
const ARROWS = { left: 'Links', right: 'Rechts', up: 'Hoch', down: 'Runter', wait: 'Warten' };
const KEY_SHAPES = ['Kreis', 'Stern', 'Quadrat'];

const keyOf = (key: number): string => `${KEY_SHAPES[key]}-Schlüssel`;
const doorOf = (key: number): string => `${KEY_SHAPES[key]}-Tür`;
const at = ({ row, col }: Position): string => `Zeile ${row + 1}, Spalte ${col + 1}`;
const sized = ({ rows, cols }: Extent): string =>
  `Labyrinth mit ${n.rows(rows)} und ${n.cols(cols)}`;
const stride = ({ move, count }: Stride): string => `${MOVES[move]} ${count}`;
const spelled = (strides: readonly Stride[], isCut: boolean): string =>
  strides.map(stride).join(', ') + (isCut ? ' und so weiter' : '');
const columns = (cols: readonly number[]): string =>
  `Spalte ${listed(cols.map((col) => String(col + 1)))}`;

const modes: Catalogue['modes'] = {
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
    map: 'Jeder Eintrag ist eine Zeile mit ihren Innenwänden. Er geht mit jedem Schritt seitwärts auf dich zu, wenn er kann, sonst senkrecht auf dich zu, sonst bleibt er stehen.',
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
    map: 'Jeder Eintrag ist eine Zeile mit ihren Innenwänden. Eine Wand hält nur den Roboter auf, vor dem sie steht, und die beiden stehen nie auf demselben Feld.',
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
    map: 'Jeder Eintrag ist eine Zeile mit ihren Innenwänden. Läufst du gegen eine Kiste, rückt sie ein Feld weiter, außer dahinter ist eine Wand, eine Kiste oder ein Ausgang. Eine Grube kannst du erst betreten, wenn eine Kiste sie füllt.',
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

const challenges: Catalogue['challenges'] = {
  named: (who) => `${who}, du wurdest herausgefordert!`,
  rules:
    'Das Labyrinth bleibt verdeckt, bis du **Spielen** drückst. Dann läuft deine Zeit. Alle haben einen Versuch.',
  over: 'Diese Challenge ist vorbei. Mit `/challenge` startest du eine neue.',
  headToHead: (game) => `🎬 Du gegen deine stärkste Konkurrenz in ${game}`,
  duel: {
    over: (who, game) => `${who}, dein Duell in ${game} ist vorbei.`,
    won: (who) => `🏆 ${who} gewinnt das Duell!`,
    unsolved: 'Niemand von euch hat den Ausgang erreicht.',
    unanswered: 'Die Zeit ist ohne ein Ergebnis deines Gegenübers abgelaufen.',
    didNotPlay: 'nicht gespielt',
    stillOpen: 'Alle anderen können über die Karte noch mitspielen.',
  },
};

const coop: Catalogue['coop'] = {
  team: 'Das Team',
  anyone: 'Eine Figur für den ganzen Kanal. Alle dürfen die Pfeile drücken!',
  lastMove: (who) => `${who} hat zuletzt gezogen. Wer macht weiter?`,
  turns: 'Zu zweit wechselt ihr euch ab; ab drei müssen zwei von euch denselben Zug drücken.',
  proposes: (who, arrow) => `${who} ist für ${arrow}`,
  whoAgrees: 'Wer ist dafür? Drückt noch jemand, gilt der Zug.',
  noWayOut: '🚧 **Von hier gibt es keinen Ausweg.** Jemand muss ↩️ drücken.',
  undo: '↩️ geht erst, wenn es keinen Ausweg mehr gibt.',
  caught: '🐂 **Erwischt!** Jemand muss ↩️ drücken.',
  out: {
    steps: (steps, par) => `🎉 Das Team ist nach ${dative.steps(steps)} draußen, bei Par ${par}!`,
    moves: (moves, par) => `🎉 Das Team ist nach ${dative.moves(moves)} draußen, bei Par ${par}!`,
  },
  gains: (count) => `${n.moves(count)} vorwärts`,
};

const watching: Catalogue['watching'] = {
  title: (race) => `👀 Live dabei: ${race}`,
  until: (time) => `Die Ansicht aktualisiert sich bis ${time}. Drück danach wieder **Zusehen**.`,
  over: 'Die Runde ist vorbei.',
};

const pictures: Catalogue['pictures'] = {
  dimensions: ({ rows, cols }) => `${rows} × ${cols}`,
  solvers: {
    bfs: { name: 'BFS', method: 'sucht wellenförmig und findet einen kürzesten Weg' },
    backtrack: { name: 'Backtracking', method: 'testet jeden Weg mit Stift und Krümeln' },
    astar: { name: 'A*', method: 'peilt den Ausgang an, findet einen kürzesten Weg' },
  },
  board: {
    caughtTitle: 'Erwischt!',
    fogTitle: 'Ab in den Nebel',
    finishedTitle: 'Geschafft!',
    firstTry: 'Erster Versuch',
    picture: (maze) => `Ein Bild von einem ${sized(maze)}.`,
    fogPicture: (maze) => `Ein Bild von einem ${sized(maze)}, im Nebel.`,
    start: (start) => `Der Start liegt in ${at(start)}.`,
    exits(count, places) {
      if (count === 0) return 'Kein Ausgang in Sicht.';
      if (count === 1) return `Der Ausgang liegt in ${at(places[0])}.`;
      const lead = count > places.length ? 'unter anderem in' : 'und zwar in';
      return `Es gibt ${figure(count)} Ausgänge, ${lead} ${places.map(at).join('; ')}.`;
    },
    player: (place, maze) => `Du stehst in ${at(place)}, in einem ${sized(maze)}.`,
    playerInFog: (place, maze) => `Du stehst im Nebel in ${at(place)}, in einem ${sized(maze)}.`,
    finished: (place, maze) =>
      `Du hast das Ziel in ${at(place)} erreicht, in einem ${sized(maze)}.`,
    ways: (ways) =>
      ways.length > 0
        ? `Du kannst ${CHOICES.format(ways.map((way) => TOWARDS[way]))} gehen.`
        : 'Kein Weg ist frei.',
    hint(legs, more) {
      const rest = more > 0 ? [noun('weiterer Abschnitt', 'weitere Abschnitte')(more)] : [];
      return `Der Hinweis: ${listed([...legs.map(stride), ...rest])}.`;
    },
  },
  plan: {
    title: 'Der Ausweg',
    noWayTitle: 'Kein Ausweg',
    moves: n.moves,
    progress: (move, moves) => `Zug ${figure(move)} von ${figure(moves)}`,
    more: (count) => `und noch ${n.moves(count)}`,
    animated: 'Eine Animation, die den Plan Zug um Zug zeigt.',
    summary(from, maze, moves, legs) {
      const spoken = legs.map((leg) => (leg.count > 1 ? stride(leg) : MOVES[leg.move]));
      const isCut = legs.reduce((sum, { count }) => sum + count, 0) < moves;
      return (
        `In einem ${sized(maze)} braucht der Ausweg ab ${at(from)} genau ${n.moves(moves)}: ` +
        `${spoken.join(', ')}${isCut ? ' und so weiter' : ''}.`
      );
    },
  },
  search: {
    comparisonTitle: 'Wettsuche',
    noRouteTitle: 'Kein Weg',
    chartTitle: 'Besuchte Felder',
    searching: 'sucht …',
    result: (steps, visited) =>
      `${steps === null ? 'kein Weg' : n.steps(steps)} · ${figure(visited)} besucht`,
    reach: (cells) => `${n.cells(cells)} erreichbar`,
    route: 'Weg',
    visited: 'Besucht',
    notVisited: 'Unbesucht',
    reachable: 'Erreichbar',
    outOfReach: 'Unerreichbar',
    animated: 'Eine animierte Suche.',
    wayOut: (from, maze) => `Der Ausweg ab ${at(from)}, in einem ${sized(maze)}.`,
    noRoute: (from, maze, cells) =>
      `In einem ${sized(maze)} führt ab ${at(from)} kein Weg hinaus. ` +
      `Nur ${n.cells(cells)} ${cells === 1 ? 'ist' : 'sind'} erreichbar.`,
    found: (solver, visited, steps, exit) =>
      `${solver} hat ${n.cells(visited)} besucht und einen Weg von ${dative.steps(steps)} ` +
      `zum Ausgang in ${at(exit)} gefunden.`,
  },
  review: {
    title: 'Dein Lauf',
    perfectTitle: 'Nie verlaufen',
    shortest: 'Idealweg',
    onRoute: 'Auf Kurs',
    offRoute: 'Abseits',
    wrongTurn: 'Irrweg',
    wrongTurns: (count) => `Du bist ${figure(count)}-mal falsch abgebogen.`,
    perfect: 'Du bist nie falsch abgebogen.',
    steps: {
      score: (steps, par) => `${n.steps(steps)} · Par ${figure(par)}`,
      summary: (maze, steps, par) =>
        `Für ein ${sized(maze)} hast du ${n.steps(steps)} gebraucht, ` +
        `der kürzeste Weg hat ${figure(par)}.`,
      cost: (fork, place, steps) =>
        `${fork === null ? 'Ein Seitengang' : `Gabelung ${fork}`} in ${at(place)} ` +
        `hat dich ${n.steps(steps)} gekostet.`,
    },
    moves: {
      score: (moves, par) => `${n.moves(moves)} · Par ${figure(par)}`,
      summary: (maze, moves, par) =>
        `Für ein ${sized(maze)} hast du ${n.moves(moves)} gebraucht, ` +
        `der kürzeste Plan hat ${figure(par)}.`,
      cost: (move, place, moves) =>
        `Der Fehler bei Zug ${move} des Plans, in ${at(place)}, hat dich ${n.moves(moves)} gekostet.`,
    },
  },
  heat: {
    title: 'Unsere Irrwege',
    nobodyTitle: 'Niemand verirrt',
    players: n.people,
    lost: (range) => `${range} verirrt`,
    summary: (players, maze) =>
      `Eine Heatmap von ${n.people(players)} in einem ${sized(maze)}, samt Lösungsweg.`,
    nobody: 'Niemand ist vom Weg abgekommen.',
    worst: (place, players) =>
      `Die fieseste Falle lag in ${at(place)} und hat ${n.people(players)} in die Irre geführt.`,
  },
  replay: {
    title: 'Replay',
    podiumTitle: 'Das Podium',
    noWinnerTitle: 'Das Labyrinth siegt',
    racers: (count) => `${figure(count)} am Start`,
    unnamed: (number) => `Person ${number}`,
    noFinish: 'nicht im Ziel',
    assisted: 'mit Hilfe',
    summary: (racers, maze) =>
      `Ein Replay des Rennens von ${n.people(racers)} durch ein ${sized(maze)}.`,
    result: (name, place, result) =>
      place === null ? `${name}, ${result}.` : `Platz ${place}: ${name}, ${result}.`,
    others: (count) =>
      count === 1 ? 'Eine weitere Person war dabei.' : `${figure(count)} weitere waren dabei.`,
  },
};

const playerPictures: Catalogue['playerPictures'] = {
  namesake: (name, number) => `${name} (${number})`,
  stats: {
    unnamed: 'Labyrinth-Fan',
    period: (first, last) => `${date(first)} – ${date(last)}`,
    weekdays: ['Mo', 'Di', 'Mi', 'Do', 'Fr', 'Sa', 'So'],
    results: {
      gold: 'Gold',
      silver: 'Silber',
      bronze: 'Bronze',
      solved: 'Gelöst',
      unsolved: 'Versucht',
    },
    won: 'Sieg',
    streak: 'Tagesserie',
    bestStreak: 'Beste Serie',
    daysWon: 'Tagessiege',
    weeksWon: 'Wochensiege',
    level: (level) => `Level ${level}`,
    invitation: 'Hol dir Medaillen mit /daily',
    noBest: 'Noch offen',
    summary: (name) => `Die Labyrinth-Bilanz von ${name}.`,
    streaks: (current, best) =>
      `Die Tagesserie steht bei ${dative.days(current)}, der Rekord bei ${figure(best)}.`,
    wins: (days, weeks) => `${n.days(days)} und ${n.weeks(weeks)} gewonnen.`,
    best: (mode, level, ms) => `${mode}: ${duration(ms)} auf Level ${level}.`,
    noDailies: (since) => `Seit dem ${date(since)} kein Tageslabyrinth gespielt.`,
    days: (label, days) => sentence(`${label}: ${listed(days.map(date))}`),
  },
  race: {
    title: 'Live',
    tally: (out, racers) => `${figure(out)} von ${figure(racers)} im Ziel`,
    caught: 'erwischt',
    crowd: (racers) => `×${racers}`,
    hunting: (name) => `Live: Er jagt ${name}`,
    summary: (racers, out, maze) =>
      `Eine Live-Ansicht von ${n.people(racers)} in einem ${sized(maze)}, davon ${figure(out)} im Ziel.`,
    isOut: (name, ms) => `${name} war nach ${duration(ms)} im Ziel.`,
    isAt: (name, place) => `${name} steht in ${at(place)}.`,
    isCaught: (name, place) => `${name} wurde in ${at(place)} erwischt.`,
    more: (count) => `Das Bild zeigt noch ${n.people(count)}.`,
  },
};

const theExit = (steps: number): string => `Das ist der Ausgang, ${n.steps(steps)} vom Start`;
const stackGauge = (count: number): string => `Stapel: ${figure(count)}`;

const teaching: Catalogue['teaching'] = {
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
          'Er bricht zu einem unberührten Feld durch und legt es auf seinen Stapel. In einer Sackgasse nimmt er das oberste wieder herunter.',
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

const board: Catalogue['board'] = {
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

const boardText: Catalogue['boardText'] = {
  turnedOn:
    'Deine Bretter kommen jetzt auch als Text, auf jedem Server. `/board text:false` schaltet das ab.',
  turnedOff: 'Deine Bretter kommen nicht mehr als Text.',
  arrows: ARROWS,
  undoButton: 'Rückgängig',
  mapButton: 'Übersicht',
  asTextButton: 'Als Text',
  refreshButton: 'Neu laden',
  myRowButton: 'Ab meiner Zeile',

  arrowsRun: 'Ein Druck bringt dich ans Ende eines Gangs, auch um Ecken.',
  mapTip: '**Übersicht** beschreibt das ganze Labyrinth.',
  caught: '**Erwischt!** Drück **Rückgängig** oder **Neustart**.',
  noWayOut: '**Von hier gibt es keinen Ausweg.** Drück **Rückgängig** oder **Neustart**.',
  teamNoWayOut: '**Von hier gibt es keinen Ausweg.** Drück **Rückgängig**.',
  teamCaught: '**Erwischt!** Drück **Rückgängig**.',
  movedLast: (who) => `${who} hat zuletzt gezogen.`,

  position: (place) => `Du stehst in ${at(place)}.`,
  arrivals: {
    left: 'Du kamst von rechts.',
    right: 'Du kamst von links.',
    up: 'Du kamst von unten.',
    down: 'Du kamst von oben.',
    wait: 'Du hast gewartet.',
  },
  way({ direction, steps, end, leadsTo }, piece) {
    const far = `${ARROWS[direction]}: ${n.steps(steps.length)} bis`;
    switch (leadsTo.kind) {
      case 'cell':
        return `${far} ${at(end)}.`;
      case 'junction':
        return `${far} zur Kreuzung in ${at(end)}.`;
      case 'deadEnd':
        return `${far} zu einer Sackgasse.`;
      case 'exit':
        return `${far} zum Ausgang in ${at(end)}.`;
      case 'piece':
        return `${far} ${piece} in ${at(end)}.`;
      case 'fog':
        return steps.length > 0
          ? `${far} ${at(end)}, dann außer Sicht.`
          : `${ARROWS[direction]}: außer Sicht.`;
    }
  },
  stayed: 'Du bist stehen geblieben.',
  stay: (direction) => `${ARROWS[direction]}: Du bleibst stehen.`,
  bends: (strides, isCut) => `Verlauf: ${spelled(strides, isCut)}.`,
  back: 'Der Rückweg.',
  visited: 'Schon besucht.',
  typed: (strides, isCut) => `Deine Eingabe: ${spelled(strides, isCut)}.`,
  hint(strides) {
    const presses = strides.map(({ move, count }) =>
      count > 1 ? `${count}-mal ${ARROWS[move]}` : ARROWS[move],
    );
    return `Hinweis: Drück ${presses.join(', dann ')}.`;
  },
  stranded: (undos) =>
    `Hinweis: Von hier gibt es keinen Ausweg. Drück ${undos}-mal **Rückgängig** oder einmal **Neustart**.`,

  solution: (strides, isCut) => `Die Züge: ${spelled(strides, isCut)}.`,
  mapTitle: (rows, cols) =>
    `Übersicht mit ${n.rows(rows)} und ${n.cols(cols)}, von oben links gezählt.`,
  place: (position) => `Von ${at(position)}.`,
  placeOfPiece: (position, piece) => `${piece} in ${at(position)}.`,
  wallRow: ({ row, wallsRight, wallsBelow, exits }) =>
    `Zeile ${row + 1}: ` +
    (wallsRight.length > 0 ? `Wand rechts von ${columns(wallsRight)}; ` : '') +
    (wallsBelow.length > 0 ? `Wand unter ${columns(wallsBelow)}; ` : '') +
    (exits.length > 0 ? `Ausgang in ${columns(exits)}; ` : '') +
    'sonst offen.',
  mapPart: (first, last, all) => `Einträge ${first} bis ${last} von ${all}.`,
};

const page: Catalogue['page'] = {
  board: 'Labyrinth',
  zoomIn: 'Vergrößern',
  zoomOut: 'Verkleinern',
  swipe: 'Wisch irgendwo, um zu ziehen.',
  swipeOrDrag: 'Wisch, um zur nächsten Kreuzung zu laufen, oder zieh den Roboter.',
  keys: '**Pfeile** oder **WASD** ziehen, **Z** nimmt zurück, **R** startet neu.',
  spaceWaits: 'Die **Leertaste** wartet.',

  connecting: 'Verbinde …',
  saved: 'Gespeichert',
  saving: 'Speichert …',
  offline: 'Offline',
  keepPlaying: 'Du bist offline. Lass die Seite offen, dann werden deine Züge später gespeichert.',

  lobby: 'Warten auf den Start',
  countdown: 'Mach dich bereit!',
  watching: 'Tipp auf einen Namen, um zu folgen',
  backToDiscord: 'Mehr Labyrinthe gibt es in Discord.',
  goodbyes: {
    badLink: 'Dieser Link funktioniert nicht. In Discord gibt dir `/board` einen neuen.',
    linkExpired: 'Dieser Link ist abgelaufen. In Discord gibt dir `/board` einen neuen.',
    linkEnded: 'Dieser Link gilt nicht mehr. In Discord startet `/maze` ein neues Spiel.',
    replaced: 'Dieses Spiel ist in neueren Tabs offen. Spiel dort weiter.',
  },
};

const buttons: Catalogue['buttons'] = {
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

const cards: Catalogue['cards'] = {
  firstWins: 'Wer zuerst draußen ist, gewinnt! Drück **Spielen** oder tipp einen Weg mit `/move`.',
  stillOpen: 'Du kannst noch ins Ziel kommen! Drück **Spielen** oder tipp einen Weg mit `/move`.',
  closedIdle: 'Nach einem Tag ohne Züge geschlossen.',
  closedRevealed: 'Geschlossen: Die Lösung wurde aufgedeckt.',
  winner: (who, ms) => `🏆 ${who} war zuerst draußen, in ${duration(ms)}!`,
  wonWith: (who, result) => `🏆 ${who} hat gewonnen: ${result}!`,
  toBeat: (who, result) => `🎯 Zu schlagen: **${result}** von ${who}`,
  nobodyYet: '🎯 Noch ist niemand im Ziel. Leg vor!',
  movesIn: (moves, ms) => `${n.moves(moves)} in ${duration(ms)}`,
  replay: (game) => `🎬 Replay von ${game}`,

  racers: (count) => `Am Start (${count})`,
  standings: 'Zwischenstand',
  results: 'Ergebnisse',
  tie: 'Bei gleicher Zeit entscheiden Tausendstel, dann weniger Schritte, dann die Discord-ID.',
  fewestMovesWin:
    'Die wenigsten Züge gewinnen, zurückgenommene zählen nicht. Bei Gleichstand zählt die Zeit.',
  host: 'Host',
  assisted: 'mit Hilfe',
  inputs: { buttons: 'Buttons', typing: 'getippt', live: 'live', both: 'gemischt' },
  thinking: 'überlegt',
  running: 'unterwegs',
  left: 'gegangen',
  gaveUp: 'aufgegeben',
  unfinished: 'nicht im Ziel',
};

const commands: Catalogue['commands'] = {
  level: 'Von 1 (am leichtesten) bis 5; Standard: 2',
  mode: 'Eine Regel, die ein Rätsel daraus macht; Standard: Klassisch',
  fog: 'Alle sehen nur, was sie schon im Blick hatten',

  maze: {
    about: 'Poste ein Labyrinth: Wer zuerst draußen ist, gewinnt',
    rows: 'Eigene Höhe, in Feldern',
    cols: 'Eigene Breite, in Feldern',
    seed: 'Beliebiger Text: Gleicher Seed und gleiches Level ergeben immer dasselbe Labyrinth',
    private: 'Spiel für dich allein; Standard in DMs',
    algorithm: 'Die Art des Labyrinths',
    algorithms: {
      backtracker: 'Backtracker: lange, gewundene Gänge mit wenigen, aber tückischen Gabelungen',
      prim: 'Prim: ein direkter Weg zwischen vielen kurzen Sackgassen',
      kruskal: 'Kruskal: Gabelungen an jeder Ecke, Fehler sind schnell behoben',
      wilson: 'Wilson: kein Muster, alles ist möglich',
    },
    shape: 'Gib einem klassischen Labyrinth eine Form',
    loops: 'Wie viel Prozent der Sackgassen geöffnet werden, damit es mehrere Wege gibt',
    file: 'Spiel dein eigenes Labyrinth: ein Bild, eine Textzeichnung oder ein Kachelraster',
  },
  move: {
    about: 'Tipp einen Weg ein und lauf ihn von deinem Standort aus',
    path: 'Etwa „rrdd“, „r2 d3“ oder „rechts 3, runter 2“',
  },
  board: {
    about: 'Hol dein Brett zurück',
    text: 'Lass dir deine Bretter ab jetzt in Worten beschreiben, für Screenreader',
  },
  hint: {
    about: 'Sieh dein nächstes Ziel oder die nächsten Tasten (kostet deinen Lauf die Platzierung)',
  },
  solve: {
    about: 'Sieh dir die Lösung an (kostet einen offenen Lauf die Platzierung)',
    solver: 'Das Suchverfahren; Standard: BFS',
    solvers: {
      bfs: 'BFS: breitet sich wie eine Welle aus und findet einen kürzesten Weg',
      backtrack: 'Backtracking: testet jeden Weg mit Stift und Krümeln',
      astar: 'A*: peilt den Ausgang an und findet einen kürzesten Weg',
      compare: 'Vergleich: alle nebeneinander',
    },
    animate: 'Sieh der Suche zu',
    steps: 'Geh die Suche Schritt für Schritt durch, samt Warteschlange oder Stapel',
    private: 'Nur du siehst die Antwort',
    from: 'Wo die Suche beginnt',
    origins: { start: 'Am Start', here: 'Wo ich stehe' },
    file: 'Lass dein eigenes Labyrinth lösen: ein Bild, eine Textzeichnung oder ein Kachelraster',
  },
  race: {
    about: 'Eröffne ein Rennen: Alle starten gleichzeitig, danach gibt es ein Replay',
    rounds: 'Anzahl der Labyrinthe im Match; Standard: 1',
    minutes: 'Zeit pro Labyrinth; Standard: 5',
    input: 'Wie gezogen werden darf; den ganzen Weg zu tippen geht schneller',
    file: 'Ein Rennen in deinem eigenen Labyrinth: ein Bild, eine Textzeichnung oder ein Kachelraster',
  },
  challenge: {
    about:
      'Poste ein verdecktes Labyrinth: Alle haben ihre eigene Uhr, einen Versuch und einen Tag Zeit',
    player: 'Wen du herausforderst; die Person wird gepingt, alle anderen dürfen auch mitspielen',
  },
  coop: {
    about: 'Löst ein Labyrinth gemeinsam, mit einer Figur, die alle bewegen dürfen',
    fog: 'Ihr seht nur, was das Team schon im Blick hatte; Standard bei klassischen Labyrinthen',
  },
  daily: { about: 'Das Tageslabyrinth: für alle hier dasselbe, mit je einem Versuch' },
  leaderboard: {
    about: 'Sieh nach, wer auf diesem Server vorn liegt',
    board: 'Welche Rangliste; Standard: was dieser Server am meisten spielt',
    boards: { wins: 'Siege', daily: 'Tageslabyrinth', fastest: 'Bestzeiten' },
    period: 'Welcher Zeitraum zählt; Standard: Gesamt',
    mode: 'Standard: alle Modi',
    level: 'Von 1 bis 5; Standard: alle, bei Bestzeiten das meistgespielte',
  },
  stats: {
    about: 'Sieh dir Spiele, Siege, Bestzeiten und Serien einer Person hier an',
    player: 'Standard: du selbst',
  },
  settings: {
    about: 'Uhrzeit, Modi und Posts des Tageslabyrinths sowie die Sprache ansehen oder ändern',
    timezone: 'Etwa Europe/Berlin; tipp zum Suchen eine Region oder Hauptstadt (auf Englisch)',
    hour: 'Die Stunde, zu der ein neues Labyrinth kommt',
    channel: 'Wo jeden Morgen gepostet wird',
    daily: 'Welche Labyrinthe die Woche bringt, ab dem nächsten',
    dailies: {
      mixed: 'Gemischt: Klassisch, Nebel, Eis, Zwillinge, Kisten und Minotaurus',
      classic: 'Nur klassisch',
    },
    dailyCard: 'Ob beim ersten Zieleinlauf des Tages eine Ergebniskarte gepostet wird',
    language: 'Für öffentliche Nachrichten; private kommen in der Sprache der jeweiligen Person',
    serversOwn: 'Wie der Server',
    stopPosts: 'Beende die Morgenposts',
  },
  privacy: { about: 'Sieh nach, was über dich gespeichert ist, und exportiere oder lösche es' },
  help: { about: 'So wird gespielt' },
  solveThisMaze: 'Dieses Labyrinth lösen',
  playThisMaze: 'Dieses Labyrinth spielen',
};

const help = `### 🧩 Wer zuerst draußen ist, gewinnt
\`/maze\` postet ein Labyrinth. Drück **Spielen** und nutz dann die Pfeile oder \`/move\`. Mit \`mode:\` wird ein Rätsel daraus, oder probier unten eins aus.

\`/daily\` ist ein Labyrinth pro Tag für alle.
\`/challenge\` gibt allen ihre eigene Uhr.
\`/race\` lässt alle gleichzeitig starten, der Rest drückt **Zusehen**.
\`/coop\` hat eine Figur für den ganzen Kanal.

\`/board\` holt dein Brett zurück. Für Screenreader gibt es \`text:true\`.
\`/hint\` und \`/solve\` zeigen den Weg, kosten dich aber die Platzierung.
In einem Rätsel kostet Probieren nichts: Es zählt nur die Zugfolge, die dich hinausbringt.
-# Schaffst du Par, den kürzesten Weg, gibt es 🥇. Siehe auch \`/leaderboard\`, \`/stats\`, \`/settings\` und \`/privacy\`.`;

const daily: Catalogue['daily'] = {
  invitation:
    'Alle hier bekommen dasselbe Labyrinth und einen Versuch. **Spielen** deckt es auf und startet deine Uhr.',
  yourStreak: (days) => `🔥 Deine Serie: ${n.days(days)}`,
  theirStreak: (days) => `🔥 Serie: ${n.days(days)}`,
  serverStreak: (days) => `🔥 Server-Serie: ${n.days(days)}`,

  solved: (who, game) => `☀️ ${who} hat ${game} gelöst`,
  noMedal: 'Keine Medaille',
  squares: {
    forks: (right, all) => `${right} von ${noun('Gabelung', 'Gabelungen')(all)} fehlerfrei`,
    stretches: (right, all) => `${right} von ${noun('Etappe', 'Etappen')(all)} fehlerfrei`,
  },

  ready: (game) => `${game} ist da`,
  lastWinner: (who, result) => `🏆 Das letzte hat ${who} gewonnen: ${result}.`,
  lastWinnerGone:
    'Das letzte wurde gelöst, aber die Person auf Platz 1 hat ihre Daten inzwischen gelöscht.',
  lastUnsolved: 'Das letzte hat niemand gelöst. Schnapp dir das von heute!',
  players: (game, count) => `${game}: ${n.people(count)}`,
  heatMap: (game) => `Das Bild zeigt, wo ihr euch in ${game} verlaufen habt.`,
  unsolved: 'Das hier hat niemand gelöst.',
  winnerGone:
    'Das hier wurde gelöst, aber die Person auf Platz 1 hat ihre Daten inzwischen gelöscht.',
  champion: (who, points) =>
    `👑 ${who} ist Champion der letzten Woche, mit ${dative.points(points)}!`,
};

const games: Catalogue['games'] = {
  // The two halves of a compound noun, such as Bernsteinabtei, so that nothing has to agree.
  adjectives: (
    'Bernstein Urzeit Messing Kobalt Kupfer Purpur Zickzack Kristall Dämmer Echo Smaragd Frost ' +
    'Gold Geheim Hohl Elfenbein Jade Mond Marmor Mitternachts Moos Schweige Rost Sand Silber Schlummer ' +
    'Sturm Tiefen Ranken Samt Flüster Schlängel'
  ).split(' '),
  places: (
    'abtei gasse archiv basar bau schlucht schloss höhle keller zitadelle kloster gruft nest ' +
    'verlies wald galerie garten grotte hain hafen hecke turm bibliothek villa mine plantage ' +
    'palast grube ruine tempel gewölbe stollen'
  ).split(' '),
  name: (adjective, place) => `${adjective}${place}`,
  daily: (number) => `Tageslabyrinth #${number}`,
  race: (name) => `${name}-Rennen`,
  challenge: (name) => `${name}-Challenge`,
  practice: (name) => `${name}-Training`,
  coop: (name) => `${name}-Koop`,
  round: (name, round, rounds) => `${name}-Rennen, Runde ${round} von ${rounds}`,

  level: (level) => `Level ${level}`,
  difficulty: (stars) => `Schwierigkeit ${stars}`,
  par: (par) => `Par ${par}`,
  steps: n.steps,
  moves: n.moves,
  shapes: { circle: 'Kreis', diamond: 'Raute', heart: 'Herz', star: 'Stern' },
  loops: (percent) => `${percent} % Schleifen`,
  fog: '🌫️ Nebel',
  firstTry: '✨ Erster Versuch',
  unranked: 'Ungewertet',
  seed: (seed) => `Seed ${seed}`,
  ends: (when) => `Endet ${when}`,
  algorithms: { backtracker: 'Backtracker', prim: 'Prim', kruskal: 'Kruskal', wilson: 'Wilson' },
  medals: { gold: '🥇 Gold', silver: '🥈 Silber', bronze: '🥉 Bronze' },
  nameless: 'Jemand',
  andMore: (count) => `… und ${count} mehr`,
};

const posting: Catalogue['posting'] = {
  permissions: {
    ViewChannel: 'Kanal anzeigen',
    Connect: 'Verbinden',
    SendMessages: 'Nachrichten senden',
    SendMessagesInThreads: 'Nachrichten in Threads senden',
    EmbedLinks: 'Links einbetten',
    AttachFiles: 'Dateien anhängen',
  },

  lacking: (permissions, channel) =>
    `In ${channel} ${permissions.length === 1 ? 'fehlt mir die Berechtigung' : 'fehlen mir die Berechtigungen'} ${listed(permissions)}. Bitte das Mod-Team, das zu erlauben.`,
  privateThread:
    'Dieser Thread ist privat. Von mir aus kann ich hier erst posten, wenn mich jemand darin erwähnt hat.',
  lockedThread:
    'Dieser Thread ist gesperrt. Von mir aus kann ich hier erst posten, wenn er entsperrt wird.',
  raceMayFallBehind:
    'Das Rennen klappt trotzdem, aber Discord lässt mich dann nach einem Klick nur 15 Minuten lang posten. Bei einer langen Runde kann also das Replay ausfallen.',
  settingsUnchanged: 'Ich habe nichts geändert. Wähl den `channel` danach also noch einmal.',
  howToChangeWithoutPosts: 'Ändern kannst du das mit `/settings` und `timezone` oder `hour`.',

  uploadsLimited:
    '⚠️ Discord hat Uploads auf diesem Server eingeschränkt, daher kann ich hier keine Bilder oder Dateien zeigen. Per DM mit mir geht es weiterhin.',

  trialCard: 'Ich teste nur, ob ich hier posten kann. Das verschwindet gleich wieder.',
  trialCardEdited:
    'Ich teste nur, ob ich hier Nachrichten bearbeiten kann. Das verschwindet gleich wieder.',
  trialButton: 'Test',
};

const privacy: Catalogue['privacy'] = {
  title: 'Was ich über dich speichere',
  stored: (logDays) => [
    'Deine Discord-ID und deinen Anzeigenamen, dazu Server und Kanal jedes Labyrinths, das du spielst.',
    'Das Ergebnis jedes Laufs: Zeit, Schritte, probierte Züge, Platz und ob du Buttons benutzt oder getippt hast. Im Koop, wie oft du gezogen hast.',
    `Die Züge jedes Laufs, bis ${n.days(logDays)} nach Spielende.`,
    'Die Labyrinthe, die du startest oder zu denen du herausgefordert wirst, samt dem Seed, den du gewählt, oder dem Labyrinth, das du angehängt hast.',
    'Ob du deine Bretter als Text möchtest.',
  ],
  rights:
    'Ich lese eine Nachricht nur, wenn jemand bei ihr **Dieses Labyrinth lösen** oder **Dieses Labyrinth spielen** wählt, und behalte daraus höchstens ein Labyrinth, das dann gespielt wird. Du kannst deine Daten für alle Server exportieren oder löschen. Labyrinthe, die du geteilt hast, bleiben ohne deine ID erhalten.',
  live: 'Züge auf der Live-Seite werden wie alle anderen gespeichert. Die Seite setzt keine Cookies, und ich speichere deine IP-Adresse nicht. Wenn du deine Daten löschst, enden auch deine Links dorthin.',
  marker:
    'In einem noch offenen Spiel bleibt bis zu seinem Ende ein Vermerk, der nur deine ID enthält, damit niemand einen zweiten Versuch bekommt.',
  policy: (link) => `Hier steht die vollständige Datenschutzerklärung: ${link}`,
  contact: (contact) =>
    `Bei Fragen oder Problemen erreichst du hier die Person, die den Bot betreibt: ${contact}`,

  exported: 'Hier ist alles, was ich über dich speichere. Nur die Labyrinthe selbst fehlen.',
  exportDescription: 'Deine mazebot-Daten als JSON',

  deleteQuestion:
    'Deine Läufe, Ergebnisse und Serien auf **allen Servern** löschen? Das lässt sich nicht rückgängig machen und beendet jeden offenen Lauf.',
  whatStays: 'Die Ergebnisse der anderen bleiben, ebenso schon gepostete Nachrichten.',
  deleted: 'Deine Daten sind gelöscht.',
  markersLeft: (games) =>
    `Ein Vermerk über deinen Versuch, nur mit deiner ID, bleibt in ${games === 1 ? 'einem offenen Spiel, bis es endet' : `${figure(games)} offenen Spielen, bis sie enden`}.`,
};

const races: Catalogue['races'] = {
  minutes: noun('Minute', 'Minuten'),
  inputs: { any: 'Beliebig', buttons: 'Nur Buttons', typing: 'Nur Tippen', live: 'Nur live' },

  lobby: 'Drück **Beitreten**, um mitzulaufen. Der Host drückt **Start**.',
  countdown: (seconds, time) =>
    `⏱️ Auf die Plätze! Das Labyrinth erscheint in höchstens ${n.seconds(seconds)}, um ${time}.`,
  go: '**Los!** Drück **Spielen** oder tipp einen Weg mit `/move`.',
  goWithButtons: '**Los!** Drück **Spielen**.',
  limit: (time) => `Um ${time} ist Schluss.`,
  timeUp: 'Die Zeit ist um.',
  allDone: 'Alle sind fertig.',
  nextBelow: 'Die nächste Runde findest du unten.',
  nobodyStayed: 'Niemand ist geblieben, also endet das Match hier.',
  allLeft: 'Alle sind gegangen, also endet das Match hier. Mit `/race` eröffnest du ein neues.',
  calledOff: 'Dieses Rennen wurde abgesagt. Mit `/race` eröffnest du ein neues.',

  champion: (who, points) => `👑 ${who} gewinnt das Match mit ${dative.points(points)}!`,
  points: n.points,
  tie: 'Bei Punktgleichheit entscheiden gewonnene Runden, dann die Gesamtzeit.',
  finalTable: 'Endstand',
  pointsSoFar: 'Punktestand',

  joined: (race) =>
    `Du bist bei ${race} dabei! Sobald das Labyrinth erscheint, drück hier oder auf der Karte **Spielen**.`,
  openEarly:
    'Öffne **Live spielen** schon jetzt: Dort erscheint das Labyrinth für alle im selben Moment.',
  leaveQuestion:
    'Jetzt gehen? Du gibst diese Runde auf und kannst erst zur nächsten wieder beitreten.',
  left: (race) =>
    `Du hast ${race} verlassen. Vor dem Start einer Runde kannst du wieder beitreten.`,
};

const notices: Catalogue['notices'] = {
  outdated: 'Diesen Button oder Befehl kenne ich nicht. `/help` zeigt dir, was ich kann.',
  notYourBoard: 'Das Brett gehört jemand anderem. Dein eigenes öffnest du mit `/board`.',
  slowDown: 'Ganz schön viel auf einmal! Warte ein paar Sekunden und versuch es noch mal.',
  busy: 'Ich komme gerade nicht hinterher, deshalb hat das nicht gezählt. Versuch es bitte gleich noch mal.',
  workerFull: 'Ich muss gerade sehr viele Labyrinthe zeichnen. Versuch es bitte gleich noch mal.',
  fault:
    'Bei mir ist etwas schiefgelaufen, aber deine bisherigen Züge sind gespeichert. Sieh mit `/board` nach, wo du stehst, und versuch es noch mal.',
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
    'Eine Datei ist schon das ganze Labyrinth und lässt sich nicht mit Level, Größe, Seed, Algorithmus, Schleifen oder Form kombinieren. Lass das eine oder das andere weg.',
  fileWithRounds:
    'Eine Datei enthält ein Labyrinth und reicht nur für eine Runde. Lass `rounds` oder `file` weg.',
  noLivePage:
    'Dieser Bot hat keine Live-Seite, also geht kein reines Live-Rennen. Lass `input` weg oder frag, wer den Bot betreibt.',
  raceNeedsServer:
    'Für ein Rennen muss ich zu einem Server hinzugefügt sein, damit ich Countdown und Ergebnisse posten kann. Mit `/maze private:false` können hier trotzdem alle gegeneinander antreten.',
  postsNeedServer:
    'Für Morgenposts muss ich zu einem Server hinzugefügt sein, also habe ich nichts geändert. `timezone` und `hour` kannst du trotzdem einstellen.',
  notManager: 'Nur wer diesen Server verwalten darf, kann `/settings` nutzen.',
};

const refusals: Catalogue['refusals'] = {
  noMaze: () => 'Hier gibt es noch kein Labyrinth. Starte eins mit `/maze`.',
  unknownGame: () => 'Dieses Labyrinth finde ich hier nicht mehr. Starte ein neues mit `/maze`.',
  duplicate: () => 'Das kam schon an und hat einmal gezählt. `/board` zeigt, wo du stehst.',
  tooManyGames: () =>
    `Du hast ${MAX_OPEN_GAMES} offene Labyrinthe. Spiel eins über \`/board\` zu Ende, gib es auf oder warte: Nach einem Tag ohne Züge schließt es von selbst.`,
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
    `Schritt für Schritt geht es bis ${MAX_LESSON_SIDE} × ${MAX_LESSON_SIDE} Felder, etwa auf Level 3. Probier hier \`/solve animate:true\`.`,
  notCarved: () =>
    'Die Entstehung kann ich nur bei einem klassischen Labyrinth aus einem Seed zeigen.',
  classicOnly: () =>
    'Das geht nur bei klassischen Labyrinthen. In einem Modus gehört zu einer Stellung mehr als ein Feld, daher durchsucht ein einfaches `/solve` die Zustände mit BFS.',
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
  notHost: (name) =>
    `Nur der Host kann ${name} starten. Falls du noch nicht dabei bist, drück **Beitreten**.`,
  notYourMaze: (name) => `Das kann nur, wer ${name} gestartet hat.`,
  othersRunning: (name) =>
    `In ${name} ist noch jemand unterwegs. Versuch es wieder, wenn die Person im Ziel ist, aufgibt oder zehn Minuten weg war.`,
  notFinished: (name) => `Das geht erst, wenn du den Ausgang von ${name} erreicht hast.`,
  logPruned: (name) =>
    `Die Züge von ${name} sind nicht mehr gespeichert. Dein Ergebnis zählt weiterhin.`,
};

const conflicts: Catalogue['conflicts'] = {
  mode: {
    rows: 'In einem Modus bestimmt das Level die Größe, `rows` geht also nicht. Wähl ein `level`.',
    cols: 'In einem Modus bestimmt das Level die Größe, `cols` geht also nicht. Wähl ein `level`.',
    algorithm:
      'In einem Modus richten sich die Wände nach seiner Regel, `algorithm` geht also nicht.',
    loops: 'In einem Modus richten sich die Wände nach seiner Regel, `loops` geht also nicht.',
    shape: 'Ein Modus wird auf einem quadratischen Brett gespielt, `shape` geht also nicht.',
    fog: 'In einem Modus musst du vorausplanen, und mit `fog` kann das niemand. Lass eins von beiden weg.',
  },
  shapeTooSmall: (least) =>
    `Damit man diese Form erkennt, müssen \`rows\` und \`cols\` mindestens ${least} sein. Mach sie größer oder lass beide weg.`,
  shapeStretched: (times) =>
    `Bei einer Form darf eine Seite höchstens ${times}-mal so lang sein wie die andere. Wähl ähnlichere Werte für \`rows\` und \`cols\`.`,
};

const routes: Catalogue['routes'] = {
  boxLabel: 'Ab deinem Standort, Feld für Feld',
  boxPlaceholder: 'rrdd oder r2 d3 oder rechts 3, runter 2',
  moves: MOVES,
  typedWords: {
    left: 'links westen westwärts westwaerts westwarts',
    right: 'rechts ost osten ostwärts ostwaerts ostwarts',
    up: 'hoch rauf oben hinauf herauf aufwärts aufwaerts aufwarts nord norden nordwärts nordwaerts nordwarts',
    down: 'runter unten hinunter herunter hinab herab abwärts abwaerts abwarts süd sued sud süden sueden suden südwärts suedwaerts sudwarts',
    wait: 'warten warte wart abwarten aussetzen bleib bleibe bleiben stehenbleiben',
    fillers:
      'geh gehe gehen lauf laufe laufen zieh ziehe ziehen rutsch rutsche rutschen nach richtung mal schritt schritte feld felder kästchen kaestchen kastchen',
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

const scores: Catalogue['scores'] = {
  boards: {
    wins: {
      title: 'Die meisten Siege',
      counts: 'Erste Plätze in gewerteten Labyrinthen, Rennen und Challenges mit Konkurrenz.',
      score: n.wins,
      empty:
        'Noch keine Siege. Sei bei `/maze`, `/race` oder `/challenge` vor der Konkurrenz am Ausgang.',
    },
    daily: {
      title: 'Tageslabyrinth',
      counts: 'Gold bringt 3 Punkte, Silber 2 und Bronze 1.',
      score: (points, days) => `${n.points(points)} an ${dative.days(days)}`,
      empty: 'Noch keine Ergebnisse. Spiel `/daily`: Gold bringt 3 Punkte, Silber 2 und Bronze 1.',
    },
    fastest: {
      title: 'Bestzeiten',
      counts: 'Die Bestzeit jeder Person in einem gewerteten Labyrinth.',
      score: duration,
      empty:
        'Auf diesem Level gibt es noch keine Zeiten. Schaff ein `/maze` oder wähl ein anderes `level`.',
    },
  },
  periods: { week: 'Diese Woche', month: 'Dieser Monat', all: 'Gesamt' },
  inputs: { buttons: 'Buttons', typing: 'Tippen', live: 'Live' },
  allModes: 'Alle Modi',
  allLevels: 'Alle Level',
  otherBoards: 'Andere Ranglisten zeigt `/leaderboard board:`.',
  dailyTie: 'Bei Punktgleichheit entscheiden gelöste Tage, dann die Gesamtzeit.',
  page: (page, pages) => `Seite ${page} von ${pages}`,
  ownPlace: (who, place, players) => `${who} ist auf Platz ${place} von ${players}`,
  absent: (who) => `${who} steht noch nicht in dieser Rangliste.`,

  statsTitle: (who) => `📊 Die Bilanz von ${who} hier`,
  neverPlayed: (who) => `${who} hat hier noch kein Labyrinth gespielt.`,
  games: noun('Spiel', 'Spiele'),
  finishes: (count) => `${count} geschafft`,
  wins: n.wins,
  firstTries: (count) => `✨ ${count} im ersten Versuch`,
  efficiency: (percent) =>
    `Wegeffizienz: ${percent} % (Par geteilt durch gezählte Schritte und Züge)`,
  streak: (days, best) => `Tagesserie: ${n.days(days)} (Rekord: ${best})`,
  daysWon: noun('Tagessieg', 'Tagessiege'),
  weeksWon: noun('Wochensieg', 'Wochensiege'),
  recentMedals: (weeks, medals) => `In den letzten ${weeks} Wochen: ${medals}`,
  bestTimes: 'Bestzeiten',
  playedLive: (ms) => `${duration(ms)} live`,
  withButtons: (ms) => `${duration(ms)} mit Buttons`,
  byTyping: (ms) => `${duration(ms)} getippt`,
};

const settings: Catalogue['settings'] = {
  title: 'Einstellungen fürs Tageslabyrinth',
  turn: (time, zone) => `Ein neues Labyrinth kommt um **${time}**, Zeitzone ${zone}.`,
  next: (date, when) => `Das nächste kommt am ${date}, ${when}.`,
  weeks: {
    mixed:
      'Die Woche bringt klassische Labyrinthe, Nebel, Eis, Zwillinge, Kisten und den Minotaurus.',
    classic:
      'Jeden Tag gibt es ein klassisches Labyrinth. Mit `daily:mixed` kommen Nebel, Eis, Zwillinge, Kisten und der Minotaurus dazu.',
  },
  cardOn: 'Beim ersten Zieleinlauf des Tages poste ich eine Karte mit allen Ergebnissen.',
  cardOff: 'Es gibt keine Karte mit den Tagesergebnissen. `daily_card:true` holt sie zurück.',
  language: (name) => `Sprache für öffentliche Nachrichten: ${name}.`,
  howToChange:
    'Ändern kannst du das mit `/settings` und `timezone`, `hour`, `daily`, `daily_card`, `language`, `channel` oder `stop_posts`.',

  noPosts: 'Es gibt keinen Morgenpost. Wähl einen `channel`, wenn du einen möchtest.',
  posts: (channel, needed) =>
    `Der Morgenpost erscheint in ${channel}. Dort brauche ich: ${listed(needed)}.`,
  channelDeleted:
    '⚠️ Die Morgenposts sind gestoppt, weil ihr Kanal gelöscht wurde. Wähl einen anderen `channel`.',
  postsRefused: (channel, needed) =>
    `⚠️ Die Morgenposts sind gestoppt, weil ich in ${channel} nicht posten darf. Erlaub mir dort ${listed(needed)} und wähl den \`channel\` dann noch einmal.`,
  whichZone: (typed, zones) =>
    `Ich bin nicht sicher, welche Zeitzone ${typed} ist, also habe ich nichts geändert. Meinst du ${CHOICES.format(zones)}?`,
  unknownZone: (typed) =>
    `Die Zeitzone ${typed} kenne ich nicht, also habe ich nichts geändert. Tipp eine Region wie Europe oder America ein und wähl aus der Liste.`,
};

const attachments: Catalogue['attachments'] = {
  tooLarge: (megabytes) => `Die Datei ist zu groß: Ich lese höchstens ${figure(megabytes)} MB.`,
  foreignHost:
    'Ich lade Dateien nur von Discords eigenen Servern für Anhänge. Häng die Datei direkt an.',
  failed: 'Ich konnte die Datei nicht von Discord herunterladen. Häng sie bitte noch mal an.',
  // Accusative, as is every sentence here that takes a file's name.
  message: 'diese Nachricht',
  unreadable: (file) => `Ich kann ${file} nicht als Labyrinth lesen.`,
  tooLargeToPlay: (size, cells, tiles) =>
    `Dieses Labyrinth misst ${size}, aufs Brett passen pro Seite aber höchstens ${cells} Felder oder ${tiles} Kacheln. \`/solve file:\` kann es trotzdem lösen.`,
};

const solutions: Catalogue['solutions'] = {
  title: (game) => `🗺️ Lösung für ${game}`,
  titleFromHere: (game) => `🗺️ Lösung für ${game}, ab deinem Standort`,
  revealed: (game) => `🗺️ ${game} ist geschlossen, und hier ist der Weg hinaus.`,
  noRoute: (file) => `🚧 Durch ${file} führt kein Weg. Das Bild zeigt, was erreichbar ist.`,
  found: (solver, steps, cells) =>
    `${solver} hat ${n.cells(cells)} besucht und einen Weg von ${dative.steps(steps)} gefunden.`,
  foundNone: (solver, cells) => `${solver} hat ${n.cells(cells)} besucht und keinen Weg gefunden.`,
  forfeit: 'Du kannst dieses Labyrinth noch laufen, bekommst aber keine Platzierung mehr.',
  inPlay: (game) => `Nur du siehst das, weil dasselbe Labyrinth hier als ${game} offen ist.`,
  spoilQuestion:
    'Du hast dieses Labyrinth noch nicht geschafft. Siehst du dir die Lösung an, bekommst du keine Platzierung.',
  plan: (moves, states) =>
    `BFS hat ${n.states(states)} besucht und einen Plan mit ${dative.moves(moves)} gefunden.`,
  noPlan: (states) => `BFS hat ${n.states(states)} besucht und keinen Ausweg gefunden.`,
  goBack: (undos) =>
    `🚧 Von deinem Standort gibt es keinen Ausweg. Geh ${undos}-mal zurück, dann ist das hier der Weg.`,
  alreadyOut: 'Du bist schon am Ausgang, deshalb ist das hier der Weg vom Start aus.',
};

const reviews: Catalogue['reviews'] = {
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

const BORDERS = { top: 'oberen', left: 'linken', right: 'rechten', bottom: 'unteren' };
const FORMATS = 'Speichere das Labyrinth als Text oder als PNG-, JPEG-, WebP-, GIF- oder SVG-Bild.';
const inText = ({ line, column }: Spot): string => `Zeile ${line}, Spalte ${column}`;

const files: Catalogue['files'] = {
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
    `Dieses Bild zu lesen braucht mehr als ${megabytes} MB Arbeitsspeicher. Speichere nur das Labyrinth als kleineres PNG und versuch es noch mal.`,
  damagedPicture:
    'Das Bild ist beschädigt oder unvollständig. Speichere es neu und versuch es noch mal.',
  ownPicture:
    'Das ist eins meiner eigenen Bretter, und die löse ich nicht vom Bild. Lesen kann ich ein ' +
    'Labyrinth, das als Text, JSON oder Arbeitsblatt gespeichert wurde.',
  changedWorksheet:
    'Dieses Arbeitsblatt wurde nachträglich geändert, sein Bild zeigt also vielleicht nicht mehr sein Rätsel. ' +
    'Nimm das Original oder sein JSON.',
  noMazeInPicture:
    'In diesem Bild finde ich kein Labyrinth. Ich brauche gerade Wände in einem gleichmäßigen Raster und ' +
    'die ganze Außenwand. Runde Labyrinthe und schräge Fotos kann ich also nicht lesen.',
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
  endsInOrder:
    'Ich habe die zwei Markierungen als Endpunkte gelesen und die obere als Start genommen.',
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
  brokenJson:
    'Das JSON ist fehlerhaft oder unvollständig. Speichere es neu und versuch es noch mal.',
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
    `Dieses Rätsel hat mehr als ${figure(most)} erreichbare Stellungen, zu viele für die Suche. Füg Wände hinzu, verkleinere es oder nimm ein Teil weg.`,
  tooLargeForMode: (rows, cols, mode, most) =>
    `Dieses Labyrinth misst ${figure(rows)} × ${figure(cols)}, ${modes[mode].aMaze} darf aber höchstens ${n.cells(most)} pro Seite haben.`,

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
      drawing: 'In eine Zeichnung gehören nur ihre Wände, S für den Start und G für den Ausgang.',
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

export const GERMAN: Catalogue = {
  language: { code: 'de', name: 'Deutsch', locales: ['de'] },
  challenges,
  coop,
  watching,
  format: { figure, ordinal, duration },
  files,
  modes,
  pictures,
  playerPictures,
  teaching,
  board,
  boardText,
  page,
  buttons,
  cards,
  commands,
  help,
  daily,
  games,
  posting,
  privacy,
  races,
  notices,
  refusals,
  conflicts,
  routes,
  scores,
  settings,
  attachments,
  solutions,
  reviews,
};
