import type { Catalogue } from '../../catalogue.js';
import {
  at,
  CHOICES,
  dative,
  figure,
  listed,
  MOVES,
  n,
  noun,
  sized,
  stride,
  TOWARDS,
} from '../format.js';

export const pictures: Catalogue['pictures'] = {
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
