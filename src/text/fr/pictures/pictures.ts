import type { Catalogue } from '../../catalogue.js';
import {
  aMaze,
  at,
  CHOICES,
  counted,
  coups,
  figure,
  listed,
  MOVES,
  nthPlace,
  pas,
  spot,
  stride,
  TOWARDS,
} from '../format.js';

export const pictures: Catalogue['pictures'] = {
  dimensions: ({ rows, cols }) => `${rows} × ${cols}`,
  solvers: {
    bfs: { name: 'BFS', method: 'avance en vague et trouve un plus court chemin' },
    backtrack: { name: 'Backtracking', method: 'tente chaque voie en semant des cailloux' },
    astar: { name: 'A*', method: 'vise la sortie et trouve un plus court chemin' },
  },
  board: {
    caughtTitle: 'Il te tient !',
    fogTitle: 'Dans la brume',
    finishedTitle: 'Te voilà dehors !',
    firstTry: 'Premier essai',
    picture: (maze) => `Image d’${aMaze(maze)}.`,
    fogPicture: (maze) => `Image d’${aMaze(maze)}, dans la brume.`,
    start: (start) => `Le départ est ${at(start)}.`,
    exits(count, places) {
      if (count === 0) return 'Aucune sortie en vue.';
      if (count === 1) return `La sortie est ${at(places[0])}.`;
      const lead = count > places.length ? ', notamment' : ' :';
      return `Il y a ${counted(count, 'sortie')}${lead} ${places.map(at).join(' ; ')}.`;
    },
    player: (place, maze) => `Tu es ${at(place)} d’${aMaze(maze)}.`,
    playerInFog: (place, maze) => `Tu es ${at(place)} d’${aMaze(maze)}, dans la brume.`,
    finished: (place, maze) => `Tu as atteint le but ${at(place)} d’${aMaze(maze)}.`,
    ways: (ways) =>
      ways.length > 0
        ? `Tu peux aller ${CHOICES.format(ways.map((way) => TOWARDS[way]))}.`
        : 'Aucune voie n’est ouverte.',
    hint(legs, more) {
      const spoken = legs.map(stride);
      if (more > 0) spoken.push(`encore ${counted(more, 'virage')}`);
      return `Indice : ${listed(spoken)}.`;
    },
  },
  plan: {
    title: 'La solution',
    noWayTitle: 'Sans issue',
    moves: coups,
    progress: (move, moves) => `coup ${figure(move)} sur ${figure(moves)}`,
    more: (count) => `et encore ${coups(count)}`,
    animated: 'Animation du plan, coup par coup.',
    summary(from, maze, moves, legs) {
      const spoken = legs.map((leg) => (leg.count > 1 ? stride(leg) : MOVES[leg.move]));
      const isCut = legs.reduce((sum, { count }) => sum + count, 0) < moves;
      return (
        `Depuis ${spot(from)} d’${aMaze(maze)}, il faut ${coups(moves)} pour sortir : ` +
        `${spoken.join(', ')}${isCut ? ', et ainsi de suite' : ''}.`
      );
    },
  },
  search: {
    comparisonTitle: 'Course d’algos',
    noRouteTitle: 'Aucun chemin',
    chartTitle: 'Cases visitées',
    searching: 'recherche…',
    result: (steps, visited) =>
      `${steps === null ? 'sans issue' : pas(steps)} · ${counted(visited, 'visitée')}`,
    reach: (cells) => counted(cells, 'case accessible', 'cases accessibles'),
    route: 'Chemin',
    visited: 'Visité',
    notVisited: 'Non visité',
    reachable: 'Accessible',
    outOfReach: 'Inaccessible',
    animated: 'Animation de la recherche.',
    wayOut: (from, maze) => `Le chemin de la sortie depuis ${spot(from)} d’${aMaze(maze)}.`,
    noRoute: (from, maze, cells) =>
      `Aucun chemin ne mène à la sortie depuis ${spot(from)} d’${aMaze(maze)}. ` +
      `On ne peut atteindre que ${counted(cells, 'case')}.`,
    found: (solver, visited, steps, exit) =>
      `${solver} a visité ${counted(visited, 'case')} et trouvé un chemin de ${pas(steps)} ` +
      `jusqu’à la sortie, ${at(exit)}.`,
  },
  review: {
    title: 'Ton parcours',
    perfectTitle: 'Un sans-faute',
    shortest: 'Plus court',
    onRoute: 'Suivi',
    offRoute: 'Détour',
    wrongTurn: 'Erreur',
    wrongTurns: (count) => `Tu as fait fausse route ${figure(count)} fois.`,
    perfect: 'Tu n’as jamais fait fausse route.',
    steps: {
      score: (steps, par) => `${pas(steps)} · par ${figure(par)}`,
      summary: (maze, steps, par) =>
        `Ton parcours dans ${aMaze(maze)} compte ${pas(steps)}, ` +
        `contre ${figure(par)} pour le plus court chemin.`,
      cost: (fork, place, steps) =>
        `${fork === null ? 'Un détour' : `L’embranchement ${fork}`}, ${at(place)}, ` +
        `t’a coûté ${pas(steps)}.`,
    },
    moves: {
      score: (moves, par) => `${coups(moves)} · par ${figure(par)}`,
      summary: (maze, moves, par) =>
        `Ton parcours dans ${aMaze(maze)} compte ${coups(moves)}, ` +
        `contre ${figure(par)} pour le plan le plus court.`,
      cost: (move, place, moves) =>
        `L’erreur au coup ${move} du plan, ${at(place)}, t’a coûté ${coups(moves)}.`,
    },
  },
  heat: {
    title: 'Nos fausses routes',
    nobodyTitle: 'Aucune fausse route',
    players: (count) => counted(count, 'personne'),
    lost: (range) => `${range} en détour`,
    summary: (players, maze) =>
      `Carte de chaleur de ${counted(players, 'personne')} dans ${aMaze(maze)}, avec le bon chemin.`,
    nobody: 'Personne n’a quitté le bon chemin.',
    worst: (place, players) =>
      `Le pire piège, ${at(place)}, a attiré ${counted(players, 'personne')}.`,
  },
  replay: {
    title: 'Replay',
    podiumTitle: 'Le podium',
    noWinnerTitle: 'Le labyrinthe gagne',
    racers: (count) => counted(count, 'pilote'),
    unnamed: (number) => `Pilote ${number}`,
    noFinish: 'pas fini',
    assisted: 'avec aide',
    summary: (racers, maze) => `Replay de ${counted(racers, 'pilote')} dans ${aMaze(maze)}.`,
    result: (name, place, result) =>
      place === null ? `${name}, ${result}.` : `${nthPlace(place)} : ${name}, ${result}.`,
    others: (count) => `${counted(count, 'autre personne a', 'autres personnes ont')} participé.`,
  },
};
