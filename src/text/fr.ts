// French. This translation is model-written.

import { MAX_OPEN_GAMES } from '../game/game.js';
import { MAX_RACERS } from '../game/kinds/race.js';
import { MAX_COUNT, type Stride } from '../game/runs/route.js';
import type { Position } from '../maze/maze.js';
import { gapMade } from '../maze/modes/twins.js';
import { MAX_LESSON_SIDE } from '../maze/solvers/lesson.js';
import type { Catalogue } from './catalogue.js';
import type { Extent } from './en/pictures.js';
import type { Spot } from './en/text-files.js';

const NUMBERS = new Intl.NumberFormat('fr');
const LISTS = new Intl.ListFormat('fr');
const CHOICES = new Intl.ListFormat('fr', { type: 'disjunction' });
const MONTHS = {
  short: new Intl.DateTimeFormat('fr', { month: 'short', timeZone: 'UTC' }),
  long: new Intl.DateTimeFormat('fr', { month: 'long', timeZone: 'UTC' }),
};

/** Intl groups digits with U+202F, which the pictures' font may lack, so U+00A0 stands in. */
const figure = (count: number): string =>
  count < 1000 ? String(count) : NUMBERS.format(count).replace(/\u202f/g, '\u00a0');

/** Zero is singular in French. */
const agreed = (count: number, one: string, many: string): string => (count < 2 ? one : many);
const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${agreed(count, one, many)}`;
const pas = (count: number): string => `${figure(count)} pas`;
const coups = (count: number): string => counted(count, 'coup');
const visitedCells = (count: number): string => counted(count, 'case visitée', 'cases visitées');
const listed = (items: readonly string[]): string => LISTS.format(items);

/** "1er" and "1re" have a gender, so a rank is either a number or agrees with "place". */
const ordinal = (place: number): string => `n° ${place}`;
const nthPlace = (place: number): string => `${place}${place === 1 ? 're' : 'e'} place`;

function duration(ms: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hundredths = pad(Math.floor((ms % 1000) / 10));
  if (minutes === 0) return `${seconds},${hundredths} s`;
  if (minutes < 60) return `${minutes}:${pad(seconds % 60)},${hundredths}`;
  return `${Math.floor(minutes / 60)} h ${pad(minutes % 60)} min ${pad(seconds % 60)} s`;
}

function date(day: string, month: keyof typeof MONTHS = 'long'): string {
  const moment = new Date(day);
  const number = moment.getUTCDate();
  return `${number === 1 ? '1er' : number} ${MONTHS[month].format(moment)}`;
}

const spot = ({ row, col }: Position): string => `la ligne ${row + 1}, colonne ${col + 1}`;
const at = (place: Position): string => `à ${spot(place)}`;
const aMaze = ({ rows, cols }: Extent): string =>
  `un labyrinthe de ${counted(rows, 'ligne')} et ${counted(cols, 'colonne')}`;

const KEY_SHAPES = ['ronde', 'en étoile', 'carrée'];
const theKey = (key: number): string => `la clé ${KEY_SHAPES[key]}`;
const door = (key: number): string => `porte à serrure ${KEY_SHAPES[key]}`;

const MOVES = { left: 'gauche', right: 'droite', up: 'haut', down: 'bas', wait: 'attendre' };
const ARROWS = { left: 'Gauche', right: 'Droite', up: 'Haut', down: 'Bas', wait: 'Attendre' };
const TOWARDS = { left: 'à gauche', right: 'à droite', up: 'vers le haut', down: 'vers le bas' };
const stride = ({ move, count }: Stride): string => `${MOVES[move]} ${count}`;
const spelled = (strides: readonly Stride[], isCut: boolean): string =>
  strides.map(stride).join(', ') + (isCut ? ', et ainsi de suite' : '');
const columns = (cols: readonly number[]): string =>
  `${agreed(cols.length, 'colonne', 'colonnes')} ${listed(cols.map((col) => String(col + 1)))}`;

const modes: Catalogue['modes'] = {
  classic: {
    name: 'Classique',
    choice: 'Classique : trouve la sortie',
    title: 'Trouve la sortie',
    aMaze: 'un labyrinthe classique',
    map: 'Chaque entrée décrit un carrefour, ou ta position.',
    pieces: {},
  },
  ice: {
    name: 'Glace',
    choice: 'Glace : tu glisses jusqu’à ce qu’un mur t’arrête',
    title: 'Glisse vers la sortie',
    aMaze: 'un labyrinthe de glace',
    rule: 'Tu glisses jusqu’à ce qu’un mur t’arrête. Vise la sortie.',
    racers: 'Le sol est gelé.',
    map: 'Chaque entrée décrit une case où tu peux t’arrêter, et les glissades qui en partent.',
    floor: 'Le sol est gelé.',
    slid: (direction, cells) => `Tu as glissé de ${counted(cells, 'case')} ${TOWARDS[direction]}.`,
    idea: ([stop]) => `Trouve comment t’arrêter ${at(stop.to)}.`,
    pieces: {},
  },
  keys: {
    name: 'Clés',
    choice: 'Clés : chaque porte ne s’ouvre qu’avec sa clé',
    title: 'Ouvre-toi la voie',
    aMaze: 'un labyrinthe à clés',
    rule: 'Chaque porte ne s’ouvre qu’avec la clé de même forme. Va chercher celles qu’il te faut.',
    racers: 'Chaque pilote va chercher ses propres clés.',
    map: 'Chaque entrée décrit un carrefour, une clé, une porte fermée, ou ta position.',
    keyRing: 'Tes clés',
    blocked: (made, move) =>
      `🔒 Le coup ${made + 1} (${move}) bute sur une porte dont tu n’as pas la clé : tu t’arrêtes là.`,
    idea: ([key]) => `Va maintenant chercher ${theKey(key.index)}, ${at(key.to)}.`,
    pieces: {
      key: {
        taken: (key) => `🔑 Tu as ramassé ${theKey(key)}.`,
        at: (key, place) => `La clé ${KEY_SHAPES[key]} est ${at(place)}.`,
        gone: (key) => `Tu as ${theKey(key)}.`,
        to: (key) => theKey(key),
        from: (key) => theKey(key),
      },
      door: {
        bars: (key) => `🔒 Cette porte demande ${theKey(key)}.`,
        at: (key, place) => `Une ${door(key)} est fermée ${at(place)}.`,
        to: (key) => `une ${door(key)}, fermée`,
        from: (key) => `la ${door(key)}`,
      },
    },
  },
  minotaur: {
    name: 'Minotaure',
    choice: 'Minotaure : il fait deux pas quand tu en fais un',
    title: 'Échappe au Minotaure',
    aMaze: 'un labyrinthe avec Minotaure',
    rule: 'Après chacun de tes coups, il fait deux pas vers toi, à l’horizontale d’abord. Coince-le derrière les murs.',
    racers: 'Chaque pilote a son propre Minotaure.',
    map: 'Chaque entrée décrit une ligne et ses murs intérieurs. À chaque pas, le Minotaure va vers toi à l’horizontale s’il le peut, sinon à la verticale, sinon il reste sur place.',
    caught: 'Il te tient.',
    idea: ([trap, lure]) =>
      `Coince-le ${at(trap.to)}. Il doit y arriver quand tu arrives ${at(lure.to)}.`,
    pieces: {
      minotaur: {
        at: (_, place, steps) =>
          steps.length > 0
            ? `Le Minotaure est allé ${steps.map((step) => TOWARDS[step]).join(', puis ')}, jusqu’${at(place)}.`
            : `Le Minotaure se trouve ${at(place)}.`,
      },
    },
  },
  twins: {
    name: 'Jumeaux',
    choice: 'Jumeaux : une flèche déplace deux robots',
    title: 'Les deux aux drapeaux',
    aMaze: 'un labyrinthe de jumeaux',
    rule: 'Une flèche déplace les deux robots, mais un mur peut en retenir un. Place-les en même temps sur les deux drapeaux.',
    racers: 'Chaque pilote a son propre jumeau.',
    map: 'Chaque entrée décrit une ligne et ses murs intérieurs. Un mur n’arrête que le robot qui lui fait face, et les deux ne sont jamais sur la même case.',
    watching: (name) => `Direct : ${name} et son jumeau`,
    blocked: (made, move) =>
      `🧱 Au coup ${made + 1} (${move}), un mur a arrêté ton jumeau, qui t’a barré le passage : le trajet s’arrête là.`,
    hitWall: (made, move) =>
      `🧱 Au coup ${made + 1} (${move}), aucun robot n’a pu bouger : le trajet s’arrête là.`,
    goals: (places) =>
      `Il te faut les deux drapeaux en même temps : ${places.map(at).join(' ; ')}.`,
    idea(aims) {
      const [held, free] = aims;
      const { isAcross, size } = gapMade(aims);
      const line = isAcross ? 'colonne' : 'ligne';
      const gap =
        size === 0
          ? `Mets les robots sur la même ${line}`
          : `Mets les robots à ${counted(size, line)} d’écart`;
      return held.kind === 'player'
        ? `${gap} : laisse un mur te retenir ${at(held.to)} jusqu’à ce que ton jumeau arrive ${at(free.to)}.`
        : `${gap} : laisse un mur retenir ton jumeau ${at(held.to)} jusqu’à ce que tu arrives ${at(free.to)}.`;
    },
    pieces: {
      twin: {
        at: (_, place) => `Ton jumeau se trouve ${at(place)}.`,
        along: (_, place, isHeld) =>
          isHeld ? `Ton jumeau reste ${at(place)}.` : `Ton jumeau va ${at(place)}.`,
      },
    },
  },
  crates: {
    name: 'Caisses',
    choice: 'Caisses : pousse-les dans les trous pour passer',
    title: 'Bouche les trous et sors',
    aMaze: 'un labyrinthe avec caisses',
    rule: 'Pousse des caisses dans les trous pour te frayer un chemin vers la sortie. Tu ne peux ni les tirer, ni les pousser sur la sortie.',
    racers: 'Chaque pilote a ses propres caisses.',
    map: 'Chaque entrée décrit une ligne et ses murs intérieurs. Avancer contre une caisse la pousse d’une case, sauf s’il y a derrière un mur, une caisse ou une sortie. Un trou est infranchissable tant qu’une caisse ne l’a pas bouché.',
    watching: (name) => `Direct : les caisses de ${name}`,
    blocked: (made, move) =>
      `📦 Le coup ${made + 1} (${move}) bute sur un trou ou sur une caisse bloquée : tu t’arrêtes là.`,
    idea: ([crate]) => `Amène la caisse qui est ${at(crate.from)} jusqu’${at(crate.to)}.`,
    pieces: {
      crate: {
        at: (_, place) => `Une caisse se trouve ${at(place)}.`,
        along: (_, place) => `Cela pousse une caisse ${at(place)}.`,
      },
      pit: {
        at: (pit, place) => `Le trou ${pit + 1} est ouvert ${at(place)}.`,
        gone: (pit) => `Le trou ${pit + 1} est bouché.`,
      },
    },
  },
};

const challenges: Catalogue['challenges'] = {
  named: (who) => `${who}, on te lance un défi !`,
  rules:
    'Le labyrinthe reste caché jusqu’à ce que tu appuies sur **Jouer**, ce qui lance ton chrono. Un seul essai par personne.',
  over: 'Ce défi est terminé. Lances-en un autre avec `/challenge`.',
  headToHead: (game) => `🎬 Ton duel au sommet dans ${game}`,
  duel: {
    over: (who, game) => `${who}, ton duel dans ${game} est terminé.`,
    won: (who) => `🏆 ${who} remporte le duel !`,
    unsolved: 'Ni toi ni ton adversaire n’avez atteint la sortie.',
    unanswered: 'Le temps s’est écoulé sans résultat de ton adversaire.',
    didNotPlay: 'n’a pas joué',
    stillOpen: 'Les autres peuvent encore y jouer depuis sa carte.',
  },
};

const coop: Catalogue['coop'] = {
  team: 'L’équipe',
  anyone: 'Un seul pion pour tout le salon. Tout le monde peut appuyer sur les flèches !',
  lastMove: (who) => `${who} vient de jouer. À qui le tour ?`,
  turns: 'À deux, on joue à tour de rôle ; à trois ou plus, il faut être deux à choisir un coup.',
  proposes: (who, arrow) => `${who} propose ${arrow}`,
  whoAgrees: 'Qui est d’accord ? Un second appui joue le coup.',
  noWayOut: '🚧 **D’ici, il n’y a plus d’issue.** Que quelqu’un appuie sur ↩️.',
  undo: '↩️ fonctionne quand il n’y a plus d’issue.',
  caught: '🐂 **Il vous tient !** Que quelqu’un appuie sur ↩️.',
  out: {
    steps: (steps, par) => `🎉 L’équipe est sortie en ${pas(steps)}, pour un par de ${par} !`,
    moves: (moves, par) => `🎉 L’équipe est sortie en ${coups(moves)}, pour un par de ${par} !`,
  },
  gains: (count) => `${coups(count)} en avant`,
};

const watching: Catalogue['watching'] = {
  title: (race) => `👀 En direct : ${race}`,
  until: (time) => `Cette vue s’actualise jusqu’à ${time}. Ensuite, rappuie sur **Suivre**.`,
  over: 'La manche est terminée.',
};

const pictures: Catalogue['pictures'] = {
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

const playerPictures: Catalogue['playerPictures'] = {
  namesake: (name, number) => `${name} (${number})`,
  stats: {
    unnamed: 'As du dédale',
    period: (first, last) => `${date(first, 'short')} – ${date(last, 'short')}`,
    weekdays: ['Lu', 'Ma', 'Me', 'Je', 'Ve', 'Sa', 'Di'],
    results: {
      gold: 'Or',
      silver: 'Argent',
      bronze: 'Bronze',
      solved: 'Résolu',
      unsolved: 'Tenté',
    },
    won: 'Gagné',
    streak: 'Série en cours',
    bestStreak: 'Série record',
    daysWon: 'Jours gagnés',
    weeksWon: 'Sem. gagnées',
    level: (level) => `Niveau ${level}`,
    invitation: 'Une médaille ? Joue à /daily',
    noBest: 'Aucun temps',

    summary: (name) => `${name} : son palmarès dans les labyrinthes.`,
    streaks: (current, best) =>
      `La série en cours est de ${counted(current, 'jour')}, et le record de ${figure(best)}.`,
    wins: (days, weeks) =>
      `${counted(days, 'jour gagné', 'jours gagnés')} et ${counted(weeks, 'semaine gagnée', 'semaines gagnées')}.`,
    best: (mode, level, ms) => `${mode} : ${duration(ms)} au niveau ${level}.`,
    noDailies: (since) => `Aucun labyrinthe du jour joué depuis le ${date(since)}.`,
    days: (label, days) => `${label} : ${listed(days.map((day) => date(day)))}.`,
  },
  race: {
    title: 'En direct',
    tally: (out, racers) => `${figure(out)} sur ${figure(racers)} dehors`,
    caught: 'capture',
    crowd: (racers) => `×${racers}`,
    hunting: (name) => `Direct : il traque ${name}`,

    summary: (racers, out, maze) =>
      `Vue en direct d’${aMaze(maze)}, avec ${counted(racers, 'pilote')}, dont ${figure(out)} dehors.`,
    isOut: (name, ms) => `${name} a atteint la sortie en ${duration(ms)}.`,
    isAt: (name, place) => `${name} est ${at(place)}.`,
    isCaught: (name, place) => `Le Minotaure tient ${name} ${at(place)}.`,
    more: (count) => `L’image en montre ${figure(count)} de plus.`,
  },
};

const theExit = (steps: number): string => `c’est la sortie, à ${pas(steps)} du départ`;
const stackGauge = (count: number): string => `Pile : ${figure(count)}`;

const teaching: Catalogue['teaching'] = {
  frontiers: {
    queue: {
      gauge: (count) => `File : ${figure(count)}`,
      order: '1er entré, 1er sorti · tête à gauche',
      member: 'Dans la file',
      contents: (cells) =>
        cells.length > 0 ? `File, depuis la tête : ${cells.join(', ')}.` : 'La file est vide.',
      start: (cell) => `On met le départ, ${cell}, dans la file.`,
      take: (cell, added) =>
        added.length > 0
          ? `On retire ${cell} de la file et on ajoute ${listed(added)}.`
          : `On retire ${cell} de la file, sans rien de nouveau à ajouter.`,
      found: (cell, steps) => `On retire ${cell} de la file : ${theExit(steps)}.`,
      noRoute: (cell) => `On retire ${cell}, dernière case de la file : il n’y a aucun chemin.`,
    },
    stack: {
      gauge: stackGauge,
      order: 'dernier entré, 1er sorti · sommet à gauche',
      member: 'Dans la pile',
      contents: (cells) =>
        cells.length > 0 ? `Pile, depuis le sommet : ${cells.join(', ')}.` : 'La pile est vide.',
      start: (cell) => `On empile le départ, ${cell}.`,
      push: (cell, from) => `On avance depuis ${from} et on empile ${cell}.`,
      pop: (cell, back) =>
        `On dépile ${cell}, qui ne mène à rien de nouveau, et on revient en ${back}.`,
      found: (cell, steps) => `On empile ${cell} : ${theExit(steps)}.`,
      noRoute: (cell) => `On dépile ${cell}, dernière case de la pile : il n’y a aucun chemin.`,
    },
    openList: {
      gauge: (count) => `Liste ouverte : ${figure(count)}`,
      order: 'par coût croissant · coûts dessous',
      member: 'En liste ouverte',
      contents: (cells) =>
        cells.length > 0
          ? `Liste ouverte, selon les pas déjà faits plus le minimum restant : ${cells.join(', ')}.`
          : 'La liste ouverte est vide.',
      start: (cell) => `On met le départ, ${cell}, dans la liste ouverte.`,
      take: (cell, added) =>
        added.length > 0
          ? `On retire ${cell}, la moins coûteuse de la liste ouverte, et on ajoute ${listed(added)}.`
          : `On retire ${cell}, la moins coûteuse de la liste ouverte, sans rien de nouveau à ajouter.`,
      found: (cell, steps) => `On retire ${cell} de la liste ouverte : ${theExit(steps)}.`,
      noRoute: (cell) =>
        `On retire ${cell}, dernière case de la liste ouverte : il n’y a aucun chemin.`,
    },
  },
  steps: {
    title: (solver, game, step, count) => `👣 ${solver} dans ${game} : étape ${step} sur ${count}`,
    position: (step, count) => `Étape ${step} sur ${count}`,
    withCost: (cell, cost) => `${cell} (${cost})`,
    alt: (solver, step, count, visited) =>
      `${solver} à l’étape ${step} sur ${count}, avec ${visitedCells(visited)}. ` +
      'Les colonnes portent des lettres, et les lignes des numéros.',
  },
  carving: {
    button: 'Le voir se creuser',
    title: (game, generator) => `⛏️ Comment le générateur ${generator} a creusé ${game}`,
    alt: (generator, maze) => `Animation du générateur ${generator} qui creuse ${aMaze(maze)}.`,
    generators: {
      backtracker: {
        name: 'Backtracker',
        method:
          'Il abat un mur vers une case intacte et empile cette case ; dans une impasse, il dépile.',
        gauge: stackGauge,
      },
      prim: {
        name: 'Prim',
        method:
          'Il relie au labyrinthe une case de sa frontière, prise au hasard, puis ajoute ses voisines intactes à la frontière.',
        gauge: (count) => `Frontière : ${figure(count)}`,
      },
      kruskal: {
        name: 'Kruskal',
        method: 'Il prend les murs au hasard et abat tous ceux qui séparent deux zones distinctes.',
        gauge: (count) => `Zones séparées : ${figure(count)}`,
      },
      wilson: {
        name: 'Wilson',
        method:
          'Il marche au hasard en effaçant ses boucles, puis creuse son tracé dès qu’il rejoint le labyrinthe.',
        gauge: (count) => `Marche : ${figure(count)}`,
      },
    },
  },
  legend: {
    start: 'Départ',
    exit: 'Sortie',
    order: 'Ordre de visite',
    thisStep: 'Cette étape',
    frontier: 'Frontière',
    waiting: 'File, liste ouverte',
    topOfStack: 'Sommet',
    popped: 'Dépilé',
    carved: 'Creusé',
    uncarved: 'Intact',
    justJoined: 'Juste relié',
    joining: 'Liaison',
    joinedAlready: 'Déjà relié',
    startsPart: 'Zone du départ',
    otherParts: 'Autres zones',
    randomWalk: 'Marche au hasard',
    walker: 'Sa tête',
    loop: 'Boucle',
  },
  conflicts: {
    file: 'Pour résoudre ton labyrinthe étape par étape, ouvre-le avec `/maze file:`, puis utilise `/solve steps:true`.',
    compare: 'Les étapes suivent un seul algorithme à la fois. Choisis BFS, Backtracking ou A\\*.',
    animate:
      'Choisis entre `steps` et `animate` : les étapes vont à ton rythme, l’animation au sien.',
  },
};

const board: Catalogue['board'] = {
  assisted: 'Avec aide',
  caught: '🐂 **Il te tient !** Appuie sur ↩️ pour annuler ce coup, ou sur **Repartir**.',
  arrowsRun: 'Les flèches te mènent au prochain carrefour.',
  arrowsStep: 'Les flèches te font avancer d’un pas.',
  undo: '↩️ annule un coup.',
  wayBack: (arrow) => `${arrow} te ramène en arrière, sans pénalité.`,
  tryingIsFree: 'Essayer ne coûte rien : les coups annulés ne comptent pas.',
  noWayOut: '🚧 **D’ici, il n’y a plus d’issue.** Recule avec ↩️, ou appuie sur **Repartir**.',
  liveOnly: 'Cette course se joue en direct. Appuie sur **Jouer en direct**.',
  typingOnly: 'Cette course se joue au clavier uniquement.',
  exitOnTheRight: 'La sortie est sur le bord droit.',
  ends: (when) => `Fin ${when}.`,

  finished: (ms) => `🎉 **Te voilà dehors en ${duration(ms)} !**`,
  gaveUp: '🏳️ Tu as abandonné ce labyrinthe.',
  closed: '⌛ Ce labyrinthe est fermé.',
  placeOnFinishing: (place) => `${nthPlace(place)} à ton arrivée`,
  placeSoFar: (place) => `${nthPlace(place)} pour le moment`,
  place: nthPlace,
  tried: (moves) => `${coups(moves)} en comptant les essais`,
  assistedNoPlace: 'Un parcours avec aide n’est pas classé.',
  streak: (days) => `🔥 ${counted(days, 'jour')} d’affilée`,
  tryAnother: 'Ou essaie un labyrinthe avec une autre règle :',
  sinceOpening: (ms) =>
    `Tu as commencé en retard : depuis l’ouverture de ton plateau, tu as mis ${duration(ms)}.`,
  tryChallenge: 'Avec `/challenge`, tout le monde a son propre chrono.',
  afterTheRound: 'Le replay, le bilan et la solution arrivent à la fin de la manche.',

  giveUpQuestion:
    'Abandonner ce labyrinthe ? Tu n’as droit qu’à un parcours : impossible d’y revenir ensuite.',

  hint: (arrows) => `💡 Indice : appuie sur ${arrows}`,
  hintMore: 'Redemande un indice pour savoir sur quoi appuyer.',
  hintTyped: (route) => `Au clavier, ça donne ${route}.`,
  stranded: (undos) =>
    `💡 Indice : d’ici, il n’y a plus d’issue. Annule ${coups(undos)} avec ↩️, ou appuie sur **Repartir**.`,
  hintCost: 'Avec un indice, ce parcours passe hors classement.',
};

const boardText: Catalogue['boardText'] = {
  turnedOn:
    'Tes plateaux sont désormais aussi décrits en texte, sur tous les serveurs. Pour arrêter : `/board text:false`.',
  turnedOff: 'Tes plateaux ne sont plus décrits en texte.',
  arrows: ARROWS,
  undoButton: 'Annuler',
  mapButton: 'Carte',
  asTextButton: 'En texte',
  refreshButton: 'Actualiser',
  myRowButton: 'Dès ma ligne',

  arrowsRun: 'Un appui te mène au bout du couloir, virages compris.',
  mapTip: '**Carte** décrit tout le labyrinthe.',
  caught: '**Il te tient !** Appuie sur **Annuler** ou **Repartir**.',
  noWayOut: '**D’ici, il n’y a plus d’issue.** Appuie sur **Annuler** ou sur **Repartir**.',
  teamNoWayOut: '**D’ici, il n’y a plus d’issue.** Appuie sur **Annuler**.',
  teamCaught: '**Il vous tient !** Appuie sur **Annuler**.',
  movedLast: (who) => `${who} vient de jouer.`,

  position: (place) => `Tu es ${at(place)}.`,
  arrivals: {
    left: 'Tu viens de la droite.',
    right: 'Tu viens de la gauche.',
    up: 'Tu viens d’en bas.',
    down: 'Tu viens d’en haut.',
    wait: 'Tu as attendu.',
  },
  way({ direction, steps, end, leadsTo }, piece) {
    const far = `${ARROWS[direction]} : ${pas(steps.length)} jusqu’à`;
    switch (leadsTo.kind) {
      case 'cell':
        return `${far} ${spot(end)}.`;
      case 'junction':
        return `${far} un carrefour, ${at(end)}.`;
      case 'deadEnd':
        return `${far} une impasse.`;
      case 'exit':
        return `${far} la sortie, ${at(end)}.`;
      case 'piece':
        return `${far} ${piece}, ${at(end)}.`;
      case 'fog':
        return steps.length > 0
          ? `${far} ${spot(end)}, puis hors de vue.`
          : `${ARROWS[direction]} : hors de vue.`;
    }
  },
  stayed: 'Tu n’as pas bougé.',
  stay: (direction) => `${ARROWS[direction]} : tu restes sur place.`,
  bends: (strides, isCut) => `Tracé : ${spelled(strides, isCut)}.`,
  back: 'Le chemin du retour.',
  visited: 'Déjà visité.',
  typed: (strides, isCut) => `Tu as tapé ${spelled(strides, isCut)}.`,
  hint(strides) {
    const presses = strides.map(({ move, count }) =>
      count > 1 ? `${ARROWS[move]} ${count} fois` : ARROWS[move],
    );
    return `Indice : appuie sur ${presses.join(', puis ')}.`;
  },
  stranded: (undos) =>
    `Indice : d’ici, il n’y a plus d’issue. Appuie sur **Annuler** ${figure(undos)} fois, ou sur **Repartir**.`,

  solution: (strides, isCut) => `Les coups : ${spelled(strides, isCut)}.`,
  mapTitle: (rows, cols) =>
    `Carte de ${counted(rows, 'ligne')} et ${counted(cols, 'colonne')}, comptées depuis le coin en haut à gauche.`,
  place: (position) => `Depuis ${spot(position)}.`,
  placeOfPiece: (position, piece) => `Depuis ${piece}, ${at(position)}.`,
  wallRow: ({ row, wallsRight, wallsBelow, exits }) =>
    `Ligne ${row + 1} : ` +
    (wallsRight.length > 0 ? `mur à droite, ${columns(wallsRight)} ; ` : '') +
    (wallsBelow.length > 0 ? `mur en bas, ${columns(wallsBelow)} ; ` : '') +
    (exits.length > 0 ? `sortie, ${columns(exits)} ; ` : '') +
    'le reste est ouvert.',
  mapPart: (first, last, all) => `Entrées ${first} à ${last} sur ${all}.`,
};

const page: Catalogue['page'] = {
  board: 'Labyrinthe',
  zoomIn: 'Zoom avant',
  zoomOut: 'Zoom arrière',
  swipe: 'Balaie l’écran pour bouger.',
  swipeOrDrag: 'Balaie pour courir au prochain carrefour, ou fais glisser le robot.',
  keys: 'Les **flèches** déplacent, **Retour arrière** annule et **R** fait repartir.',
  spaceWaits: '**Espace** attend.',

  connecting: 'Connexion…',
  saved: 'Enregistré',
  saving: 'Envoi…',
  offline: 'Hors ligne',
  keepPlaying:
    'Tu es hors ligne. Garde la page ouverte, et tes coups seront enregistrés à ton retour.',

  lobby: 'En attente du départ',
  countdown: 'Prépare-toi !',
  watching: 'Touche un nom pour le suivre',
  backToDiscord: 'D’autres labyrinthes t’attendent dans Discord.',
  goodbyes: {
    badLink: 'Ce lien ne marche pas. Dans Discord, `/board` t’en donne un nouveau.',
    linkExpired: 'Ce lien a expiré. Dans Discord, `/board` t’en donne un nouveau.',
    linkEnded: 'Ce lien n’est plus valable. Dans Discord, `/maze` lance une autre partie.',
    replaced: 'Cette partie est ouverte dans des onglets plus récents. Continue dans l’un d’eux.',
  },
};

const buttons: Catalogue['buttons'] = {
  play: 'Jouer',
  newMaze: 'Faire un laby',
  playLive: 'Jouer en direct',
  watchLive: 'Regarder en direct',
  anotherMaze: 'Un autre laby',
  tryAgain: 'Réessayer',
  nextLevel: 'Niveau sup.',
  daily: 'Laby du jour',
  share: 'Partager',
  replay: 'Replay',
  watch: 'Suivre',
  challenge: 'Défier le salon',
  review: 'Bilan',
  solution: 'Solution',
  showSolution: 'Voir la solution',
  reveal: 'Révéler au salon et fermer',

  singleStepsOn: 'Pas à pas : oui',
  singleStepsOff: 'Pas à pas : non',
  restart: 'Repartir',
  mendRoute: 'Corriger',
  typeRoute: 'Taper un chemin',
  giveUp: 'Abandon',
  keepGoing: 'Continuer',

  join: 'Rejoindre',
  leave: 'Quitter',
  forfeit: 'Déclarer forfait',
  keepRacing: 'Continuer',
  start: 'Lancer',
  nextRound: 'Manche suiv.',
  rematch: 'Revanche',

  previous: 'Précédent',
  next: 'Suivant',

  exportData: 'Exporter mes données',
  deleteData: 'Effacer mes données',
  confirmDelete: 'Oui, tout effacer',
  cancel: 'Annuler',
};

const cards: Catalogue['cards'] = {
  firstWins:
    'Sors avant les autres pour gagner ! Appuie sur **Jouer**, ou tape un chemin avec `/move`.',
  stillOpen: 'Tu peux encore finir ! Appuie sur **Jouer**, ou tape un chemin avec `/move`.',
  closedIdle: 'Fermé après un jour sans aucun coup.',
  closedRevealed: 'Fermé : la solution a été révélée.',
  winner: (who, ms) => `🏆 ${who} a fini avant tout le monde, en ${duration(ms)} !`,
  wonWith: (who, result) => `🏆 ${who} l’emporte avec ${result} !`,
  toBeat: (who, result) => `🎯 À battre : **${result}**, par ${who}`,
  nobodyYet: '🎯 Personne n’a encore fini. À toi de placer la barre !',
  movesIn: (moves, ms) => `${coups(moves)} en ${duration(ms)}`,
  replay: (game) => `🎬 Replay : ${game}`,

  racers: (count) => `Pilotes (${count})`,
  standings: 'Classement',
  results: 'Résultats',
  tie: 'À temps égal, on départage au millième de seconde, puis au plus petit nombre de pas, puis à l’identifiant Discord.',
  fewestMovesWin:
    'Le plus petit nombre de coups l’emporte, sans les coups annulés. À égalité, le temps départage.',
  host: 'hôte',
  assisted: 'avec aide',
  inputs: { buttons: 'boutons', typing: 'clavier', live: 'en direct', both: 'mixte' },
  thinking: 'réfléchit',
  running: 'en route',
  left: 'forfait',
  gaveUp: 'abandon',
  unfinished: 'n’a pas fini',
};

const commands: Catalogue['commands'] = {
  level: 'De 1, le plus facile, à 5 ; 2 par défaut',
  mode: 'Une règle qui en fait un casse-tête ; classique par défaut',
  fog: 'Brume : on ne voit que ce qu’on a déjà aperçu',

  maze: {
    about: 'Publie un labyrinthe : sors avant les autres pour gagner',
    rows: 'Une hauteur sur mesure, en cases',
    cols: 'Une largeur sur mesure, en cases',
    seed: 'Un texte au choix : même graine et même niveau donnent toujours le même labyrinthe',
    private: 'Joue en solo ; par défaut en MP',
    algorithm: 'Le type de labyrinthe',
    algorithms: {
      backtracker: 'Backtracker : de longs couloirs sinueux, des choix rares mais coûteux',
      prim: 'Prim : un chemin direct parmi plein de petites impasses',
      kruskal: 'Kruskal : un choix à chaque tournant, vite rattrapé',
      wilson: 'Wilson : aucun schéma à retenir, tout peut arriver',
    },
    shape: 'Donne une forme à un labyrinthe classique',
    loops: 'Le pourcentage d’impasses à ouvrir, pour avoir plusieurs chemins',
    file: 'Joue ton propre labyrinthe : image, dessin en texte ou grille de tuiles',
  },
  move: {
    about: 'Tape un chemin à suivre depuis ta position',
    path: 'Par exemple « droite 3, bas 2 », ou en initiales anglaises « rrdd » ou « r2 d3 »',
  },
  board: {
    about: 'Réaffiche ton plateau',
    text: 'Reçois désormais tes plateaux décrits en texte, pour un lecteur d’écran',
  },
  hint: { about: 'Vois quoi viser, ou sur quoi appuyer (ton parcours ne sera pas classé)' },
  solve: {
    about: 'Affiche la solution (un parcours inachevé ne sera pas classé)',
    solver: 'La méthode de recherche ; BFS par défaut',
    solvers: {
      bfs: 'BFS : avance en vague et trouve un plus court chemin',
      backtrack: 'Backtracking : tente chaque voie en semant des cailloux',
      astar: 'A* : vise la sortie et trouve un plus court chemin',
      compare: 'Comparer : tous côte à côte',
    },
    animate: 'Regarde la recherche se dérouler',
    steps: 'Suis la recherche étape par étape, avec sa file ou sa pile',
    private: 'Garde la réponse rien que pour toi',
    from: 'Le point de départ de la recherche',
    origins: { start: 'Le départ', here: 'Ma position' },
    file: 'Résous ton propre labyrinthe : image, dessin en texte ou grille de tuiles',
  },
  race: {
    about: 'Organise une course : tout le monde part en même temps, avec un replay à la fin',
    rounds: 'Le nombre de manches du match ; 1 par défaut',
    minutes: 'La durée de chaque manche ; 5 par défaut',
    input: 'Comment se déplacer ; taper tout un chemin va plus vite',
    file: 'Fais la course dans ton labyrinthe : image, dessin en texte ou grille de tuiles',
  },
  challenge: {
    about: 'Publie un labyrinthe caché : un chrono et un essai par personne, un jour pour jouer',
    player: 'Qui défier ; cette personne reçoit un ping, et les autres peuvent jouer aussi',
  },
  coop: {
    about: 'Résous un labyrinthe en équipe, avec un seul pion que tout le monde déplace',
    fog: 'Brume : on ne voit que ce que l’équipe a déjà aperçu ; par défaut en classique',
  },
  daily: { about: 'Le labyrinthe du jour : le même pour tout le monde ici, un essai par personne' },
  leaderboard: {
    about: 'Découvre qui est en tête sur ce serveur',
    board: 'Le critère du classement ; par défaut, ce qui se joue le plus sur ce serveur',
    boards: { wins: 'Victoires', daily: 'Labyrinthe du jour', fastest: 'Meilleurs temps' },
    period: 'La période à compter ; depuis le début par défaut',
    mode: 'Tous les modes par défaut',
    level: 'De 1 à 5 ; tous par défaut, ou le plus joué pour les meilleurs temps',
  },
  stats: {
    about: 'Affiche les parties, victoires, meilleurs temps et séries de quelqu’un ici',
    player: 'Toi, par défaut',
  },
  settings: {
    about: 'Consulte ou règle le labyrinthe du jour (heure, modes, annonces) et la langue',
    timezone: 'Par exemple Europe/Paris ; tape une région ou une capitale pour chercher',
    hour: 'L’heure à laquelle arrive le nouveau labyrinthe',
    channel: 'Où publier l’annonce du matin',
    daily: 'Les labyrinthes de la semaine, à partir du prochain',
    dailies: {
      mixed: 'Variés : classique, brume, glace, jumeaux, caisses et Minotaure',
      classic: 'Classiques uniquement',
    },
    dailyCard: 'Publier ou non une fiche de résultats à la première arrivée du jour',
    language:
      'Pour les messages publics ; les messages privés suivent la langue de chaque personne',
    serversOwn: 'Celle du serveur',
    stopPosts: 'Arrête les annonces du matin',
  },
  privacy: { about: 'Consulte les données conservées sur toi, exporte-les ou efface-les' },
  help: { about: 'Comment jouer' },
  solveThisMaze: 'Résoudre ce labyrinthe',
  playThisMaze: 'Jouer à ce labyrinthe',
};

const help: Catalogue['help'] = `### 🧩 Sors avant les autres pour gagner
\`/maze\` publie un labyrinthe. Appuie sur **Jouer**, puis utilise les flèches ou \`/move\`. Ajoute \`mode:\` pour un casse-tête, ou essaies-en un ci-dessous.

\`/daily\` : un labyrinthe par jour, le même pour tout le monde.
\`/challenge\` : un chrono par personne.
\`/race\` : tout le monde part en même temps, et le public peut **Suivre**.
\`/coop\` : un seul pion pour tout le salon.

\`/board\` réaffiche ton plateau. Avec un lecteur d’écran, ajoute \`text:true\`.
\`/hint\` et \`/solve\` montrent la voie, mais te mettent hors classement.
Dans un casse-tête, essayer ne coûte rien : seule compte la suite de coups qui te fait sortir.
-# Égale le par, le plus court chemin, pour décrocher 🥇. Voir aussi \`/leaderboard\`, \`/stats\`, \`/settings\` et \`/privacy\`.`;

const daily: Catalogue['daily'] = {
  invitation:
    'Le même labyrinthe pour tout le monde ici, et un seul essai. **Jouer** le dévoile et lance ton chrono.',
  yourStreak: (days) => `🔥 Ta série : ${counted(days, 'jour')}`,
  theirStreak: (days) => `🔥 Sa série : ${counted(days, 'jour')}`,
  serverStreak: (days) => `🔥 Série du serveur : ${counted(days, 'jour')}`,

  solved: (who, game) => `☀️ ${who} a résolu ${game}`,
  noMedal: 'Pas de médaille',
  squares: {
    forks: (right, all) => `${counted(right, 'embranchement')} sur ${figure(all)} sans faute`,
    stretches: (right, all) => `${counted(right, 'tronçon')} sur ${figure(all)} sans faute`,
  },

  ready: (game) => `${game} : c’est parti`,
  lastWinner: (who, result) => `🏆 ${who} a remporté le précédent, avec ${result}.`,
  lastWinnerGone: 'Le précédent a été résolu, mais la personne qui a gagné a effacé ses données.',
  lastUnsolved: 'Personne n’a résolu le précédent. Celui du jour n’attend que toi !',
  players: (game, count) => `${game} : ${counted(count, 'personne')}`,
  heatMap: (game) => `La carte montre où l’on a fait fausse route dans ${game}.`,
  unsolved: 'Personne n’a résolu celui-ci.',
  winnerGone: 'Celui-ci a été résolu, mais la personne qui a gagné a effacé ses données.',
  champion: (who, points) =>
    `👑 ${who} remporte le titre de la semaine passée, avec ${counted(points, 'point')} !`,
};

const games: Catalogue['games'] = {
  /** Complements rather than adjectives, so that none has to agree with its place. */
  adjectives: (
    'd’ambre,d’antan,de laiton,de cobalt,de cuivre,de pourpre,de guingois,de cristal,' +
    'du crépuscule,des échos,d’émeraude,de givre,d’or,des secrets,du vide,d’ivoire,de jade,' +
    'de la lune,de marbre,de minuit,de mousse,du silence,de rouille,des sables,d’argent,' +
    'des songes,des tempêtes,des abysses,des ronces,de velours,des murmures,des méandres'
  ).split(','),
  places: (
    'Abbaye Ruelle Archives Bazar Terrier Canyon Château Caverne Cave Citadelle Cloître Crypte ' +
    'Antre Cachot Forêt Galerie Jardin Grotte Bosquet Port Haie Donjon Bibliothèque Manoir Mine ' +
    'Verger Palais Carrière Ruines Temple Caveau Tanière'
  ).split(' '),
  name: (adjective, place) => `${place} ${adjective}`,
  daily: (number) => `Labyrinthe du jour n° ${number}`,
  race: (name) => `Course ${name}`,
  challenge: (name) => `Défi ${name}`,
  practice: (name) => `Entraînement ${name}`,
  coop: (name) => `Coop ${name}`,
  round: (name, round, rounds) => `Course ${name}, manche ${round} sur ${rounds}`,

  level: (level) => `Niveau ${level}`,
  difficulty: (stars) => `Difficulté ${stars}`,
  par: (par) => `Par ${par}`,
  steps: pas,
  moves: coups,
  shapes: { circle: 'Cercle', diamond: 'Losange', heart: 'Cœur', star: 'Étoile' },
  loops: (percent) => `${percent} % de boucles`,
  fog: '🌫️ Brume',
  firstTry: '✨ Premier essai',
  unranked: 'Hors classement',
  seed: (seed) => `Graine ${seed}`,
  ends: (when) => `Fin ${when}`,
  algorithms: { backtracker: 'Backtracker', prim: 'Prim', kruskal: 'Kruskal', wilson: 'Wilson' },
  medals: { gold: '🥇 Or', silver: '🥈 Argent', bronze: '🥉 Bronze' },
  nameless: 'Anonyme',
  andMore: (count) => `… et ${counted(count, 'autre')}`,
};

const posting: Catalogue['posting'] = {
  permissions: {
    ViewChannel: 'Voir le salon',
    Connect: 'Se connecter',
    SendMessages: 'Envoyer des messages',
    SendMessagesInThreads: 'Envoyer des messages dans les fils',
    EmbedLinks: 'Intégrer des liens',
    AttachFiles: 'Joindre des fichiers',
  },

  lacking: (permissions, channel) =>
    `Dans ${channel}, il me manque ${agreed(permissions.length, 'la permission', 'les permissions')} ${listed(permissions)}. Demande à la modération d’arranger ça.`,
  privateThread:
    'Ce fil est privé : pour que j’y publie de moi-même, il faut d’abord que quelqu’un m’y mentionne.',
  lockedThread: 'Tant que ce fil est verrouillé, je ne peux pas y publier de moi-même.',
  raceMayFallBehind:
    'La course marche quand même, mais Discord ne me laisse alors publier que pendant 15 minutes après un appui : une longue manche risque de perdre son replay.',
  settingsUnchanged: 'Rien n’a changé : il faudra choisir `channel` à nouveau.',
  howToChangeWithoutPosts:
    'Pour modifier ces réglages, utilise `/settings` avec `timezone` ou `hour`.',

  uploadsLimited:
    '⚠️ Discord a limité l’envoi de fichiers sur ce serveur : je ne peux y afficher ni images ni fichiers. En MP avec moi, ça marche toujours.',

  trialCard: 'Ceci est un test de publication. Il va disparaître dans un instant.',
  trialCardEdited: 'Ceci est un test de modification. Il va disparaître dans un instant.',
  trialButton: 'Test',
};

const privacy: Catalogue['privacy'] = {
  title: 'Ce que je conserve sur toi',
  stored: (logDays) => [
    'Ton identifiant Discord et ton nom d’affichage, ainsi que le serveur et le salon de chaque labyrinthe auquel tu joues.',
    'Le résultat de chaque parcours : temps, pas, coups essayés, place, et si tu as joué aux boutons ou au clavier. En coop, ton nombre de tours.',
    `Les coups de chaque parcours, jusqu’à ${counted(logDays, 'jour')} après la fermeture de la partie.`,
    'Les labyrinthes que tu lances ou sur lesquels on te défie, avec la graine que tu as choisie ou le labyrinthe que tu as joint, le cas échéant.',
    'Ton choix de recevoir ou non tes plateaux en texte.',
  ],
  rights:
    'Je ne lis un message que si quelqu’un y choisit **Résoudre ce labyrinthe** ou **Jouer à ce labyrinthe**, et je n’en garde rien, sauf le labyrinthe s’il est ensuite joué. Tu peux exporter ou effacer tes données, pour tous les serveurs. Les labyrinthes que tu as partagés restent, sans ton identifiant.',
  live: 'Les coups joués sur la page en direct sont conservés comme les autres. La page ne dépose aucun cookie, et je ne garde pas ton adresse IP. Supprimer tes données désactive tes liens vers elle.',
  marker:
    'Dans une partie encore ouverte, un marqueur contenant seulement ton identifiant reste jusqu’à la fermeture, pour que personne n’ait de second essai.',
  policy: (link) => `Lis la politique de confidentialité complète : ${link}`,
  contact: (contact) =>
    `Pour une question ou un problème, contacte la personne qui gère ce bot : ${contact}`,

  exported: 'Voici tout ce que je conserve sur toi, hormis les labyrinthes eux-mêmes.',
  exportDescription: 'Tes données mazebot, en JSON',

  deleteQuestion:
    'Effacer tes parcours, résultats et séries sur **tous les serveurs** ? C’est irréversible, et ça met fin à tout parcours en cours.',
  whatStays: 'Les résultats des autres restent, tout comme les messages déjà publiés.',
  deleted: 'Tes données sont effacées.',
  markersLeft: (count) =>
    `Un marqueur de ton essai, contenant seulement ton identifiant, reste dans ${counted(count, 'partie ouverte', 'parties ouvertes')} jusqu’à ${agreed(count, 'sa', 'leur')} fermeture.`,
};

const races: Catalogue['races'] = {
  minutes: (count) => counted(count, 'minute'),
  inputs: {
    any: 'Au choix',
    buttons: 'Boutons uniquement',
    typing: 'Clavier uniquement',
    live: 'En direct uniquement',
  },

  lobby: 'Appuie sur **Rejoindre** pour participer. L’hôte donne le départ avec **Lancer**.',
  countdown: (seconds, time) =>
    `⏱️ À vos marques ! Le labyrinthe apparaît d’ici ${counted(seconds, 'seconde')}, à ${time}.`,
  go: '**Partez !** Appuie sur **Jouer**, ou tape un chemin avec `/move`.',
  goWithButtons: '**Partez !** Appuie sur **Jouer**.',
  limit: (time) => `Fin du chrono à ${time}.`,
  timeUp: 'Temps écoulé.',
  allDone: 'Tout le monde a terminé.',
  nextBelow: 'La manche suivante est plus bas.',
  nobodyStayed: 'Personne n’est resté : le match s’arrête là.',
  allLeft: 'Tout le monde est parti : le match s’arrête là. Organises-en un autre avec `/race`.',
  calledOff: 'Cette course a été annulée. Organises-en une autre avec `/race`.',

  champion: (who, points) => `👑 ${who} remporte le match avec ${counted(points, 'point')} !`,
  points: (count) => counted(count, 'point'),
  tie: 'À égalité de points, on départage aux manches gagnées, puis au temps total.',
  finalTable: 'Classement final',
  pointsSoFar: 'Classement provisoire',

  joined: (race) =>
    `Tu participes à ${race} ! Quand le labyrinthe apparaît, appuie sur **Jouer** ici ou sur la fiche.`,
  openEarly:
    'Ouvre **Jouer en direct** dès maintenant. Le labyrinthe y apparaît pour tout le monde au même instant.',
  leaveQuestion:
    'Quitter maintenant ? Tu déclares forfait pour cette manche, et tu ne pourras revenir qu’à la suivante.',
  left: (race) => `Tu as quitté ${race}. Tu peux revenir avant le début d’une manche.`,
};

const notices: Catalogue['notices'] = {
  outdated:
    'Je ne connais pas ce bouton ou cette commande. Essaie `/help` pour voir ce que je sais faire.',
  notYourBoard: 'C’est le plateau de quelqu’un d’autre. Ouvre le tien avec `/board`.',
  slowDown: 'Ça fait beaucoup à la fois ! Attends quelques secondes et réessaie.',
  busy: 'Je suis débordé, alors cette action n’a pas compté. Réessaie dans un instant.',
  workerFull: 'J’ai beaucoup de labyrinthes à dessiner en ce moment. Réessaie dans un instant.',
  fault:
    'J’ai eu un souci, mais tes coups précédents sont bien enregistrés. Regarde où tu en es avec `/board`, puis réessaie.',
  databaseAway:
    'Ma base de données ne répond pas, mais tes coups précédents sont bien enregistrés. Dans un instant, regarde où tu en es avec `/board`.',
  nothingInMessage: 'Ce message n’a ni image, ni fichier, ni texte à lire comme un labyrinthe.',
  ownMessage:
    'C’est un de mes messages, et je ne les lis pas. Pour un de mes labyrinthes, utilise ses boutons ou `/solve`.',
  channelAndStop:
    '`channel` lance les annonces du matin et `stop_posts` les arrête, donc rien n’a changé. Choisis l’un ou l’autre.',
  botOpponent:
    'Un bot ne peut pas appuyer sur **Jouer**. Désigne une personne, ou retire `player` pour défier tout le monde.',
  nothingToWalk:
    'Le départ de ce labyrinthe est sur sa sortie : il n’y a rien à parcourir. Place-les à deux endroits différents.',
  fileWithRecipe:
    'Un fichier définit tout le labyrinthe : impossible d’y ajouter un niveau, une taille, une graine, un algorithme, des boucles ou une forme. Retire le fichier ou ces options.',
  fileWithRounds:
    'Un fichier contient un seul labyrinthe, donc une seule manche. Retire `rounds` ou `file`.',
  noLivePage:
    'Ce bot n’a pas de page en direct, donc une course ne peut pas s’y limiter. Omets `input`, ou demande à la personne qui gère le bot.',
  raceNeedsServer:
    'Pour une course, il faut m’ajouter à un serveur, afin que je publie le compte à rebours et les résultats. Avec `/maze private:false`, tout le monde ici peut quand même s’affronter.',
  postsNeedServer:
    'Pour les annonces du matin, il faut m’ajouter à un serveur, donc rien n’a changé. Tu peux quand même régler `timezone` et `hour`.',
  notManager: 'Il faut la permission Gérer le serveur pour utiliser `/settings`.',
};

const refusals: Catalogue['refusals'] = {
  noMaze: () => 'Il n’y a pas encore de labyrinthe ici. Lances-en un avec `/maze`.',
  unknownGame: () => 'Je ne retrouve plus ce labyrinthe ici. Lances-en un nouveau avec `/maze`.',
  duplicate: () => 'Déjà reçu, et compté une seule fois. `/board` te montre où tu en es.',
  tooManyGames: () =>
    `Tu as ${MAX_OPEN_GAMES} labyrinthes en cours. Termine ou abandonne l’un d’eux avec \`/board\`, ou patiente : un labyrinthe inactif ferme au bout d’un jour.`,
  notStarted: (name) =>
    `${name} n’a pas commencé. Son labyrinthe reste secret jusqu’à ce que l’hôte appuie sur **Lancer**.`,
  countingDown: (name, seconds) =>
    `${name} commence dans ${counted(seconds, 'seconde')}. Appuie sur **Jouer** au top départ.`,
  neverStarted: (name) =>
    `${name} a été annulée avant le départ. Organise une autre course avec \`/race\`.`,
  closed: (name) => `La partie ${name} est fermée.`,
  stale: () => 'Cet appui venait d’un ancien plateau, donc rien n’a bougé. Voici où tu en es.',
  finished: (name) =>
    `Tu as déjà atteint la sortie dans ${name}. Pour un autre labyrinthe de ce salon, appuie sur **Jouer** sur sa fiche.`,
  gaveUp: (name) =>
    `Tu as abandonné ${name}, et c’est un seul parcours par labyrinthe. \`/maze\` en lance un autre.`,
  erased: (name) =>
    `Tu as effacé ton parcours dans ${name}, et c’est un seul parcours par labyrinthe. \`/maze\` en lance un autre.`,
  nothingToUndo: () => 'Il n’y a pas encore de coup à annuler.',
  atTheStart: () => 'Tu es déjà au départ.',
  caught: () => 'Rien n’a bougé.',
  tooLargeForSteps: () =>
    `Les étapes sont limitées aux labyrinthes de ${MAX_LESSON_SIDE} × ${MAX_LESSON_SIDE} cases au plus, comme au niveau 3. Pour celui-ci, essaie \`/solve animate:true\`.`,
  notCarved: () => 'On ne peut voir se creuser qu’un labyrinthe classique issu d’une graine.',
  classicOnly: () =>
    'C’est réservé aux labyrinthes classiques. Dans les autres modes, une position ne se résume pas à une case : `/solve` sans option explore alors les états avec BFS.',
  notBegun: (name) =>
    `Tu n’as pas commencé ${name}. **Jouer** dévoile le labyrinthe et lance ton chrono.`,
  playedOnCard: (name) =>
    `${name} se joue en équipe, avec les flèches de sa fiche. Il n’y a pas d’indices, et la solution arrive à la fin.`,
  notYourTurn: (_, seconds) =>
    `Tu viens de jouer : c’est à quelqu’un d’autre. Si personne ne se lance, tu reprends la main dans ${counted(seconds, 'seconde')}.`,
  needsBacking: (_, seconds) =>
    `Quelqu’un d’autre doit aussi choisir ce coup. Si les autres sont partis, tu pourras continuer en solo dans ${counted(seconds, 'seconde')}.`,
  beatenToIt: () => 'Quelqu’un a joué juste avant toi, donc ton appui n’a pas compté.',
  stillAWayOut: () => 'L’équipe peut encore sortir d’ici : il n’y a rien à annuler.',
  alreadyShared: (name) => `Tu as déjà partagé ton résultat pour ${name}.`,
  alreadyChallenged: (name) => `Tu as déjà défié le salon sur ${name}.`,
  nobodyElse: (name) =>
    `Il n’y a encore personne à montrer face à toi dans ${name}. Réessaie quand quelqu’un aura fini.`,
  stillRacing: () => 'Tu es en pleine course ! Tu pourras suivre les autres quand tu auras fini.',
  foggedToWatchers: (name) => `${name} se joue dans la brume : il faut avoir fini pour la suivre.`,
  tooManyWatchers: (name) =>
    `Les tribunes sont pleines pour ${name}. Sa fiche montre où en est la course.`,
  noWaiting: () => 'On ne peut attendre que face au Minotaure, donc rien n’a bougé.',
  channelBusy: () =>
    'Ce salon vient de recevoir beaucoup de labyrinthes. Attends quelques secondes, ou joue en solo avec `/maze private:true`.',
  racingElsewhere: (name) =>
    `Tu fais la course sur ce labyrinthe dans ${name}. Il se débloquera pour toi à la fin de la course.`,
  runTooLong: () =>
    'Ce parcours deviendrait trop long à enregistrer. Abandonne et tente un nouveau labyrinthe.',
  liveOnly: () =>
    'Cette course se joue en direct, donc rien n’a bougé. Appuie sur **Jouer en direct** sur ton plateau.',
  buttonsOnly: () =>
    'Cette course se joue aux boutons uniquement, donc rien n’a bougé. Utilise les flèches.',
  typingOnly: () =>
    'Cette course se joue au clavier uniquement. Appuie sur **Taper un chemin**, ou utilise `/move`.',
  notRacing: (name) =>
    `Tu ne participes pas à ${name}. Tu peux la rejoindre avant le début d’une manche.`,
  notJoined: (name) =>
    `Tu ne participes pas encore à ${name}. Appuie sur **Rejoindre** avant le départ.`,
  leavingTooSoon: () =>
    'Ton résultat est acquis. Pour te retirer du match, appuie sur **Quitter** sur la fiche de la manche suivante.',
  racersRematch: (name) =>
    `Pour la revanche, priorité aux pilotes de ${name}. Organise ta propre course avec \`/race\`.`,
  raceLocked: (name) =>
    `${name} est encore en cours. Solutions, indices et bilans se débloquent à la fin.`,
  roundStillOn: (name) =>
    `D’autres sont encore en piste dans ${name}. La manche suivante viendra après le replay.`,
  raceFull: (name) =>
    `${name} affiche complet, avec ${MAX_RACERS} pilotes. Organise une autre course avec \`/race\`.`,
  raceUnderWay: (name) => `${name} a déjà commencé. Surveille sa fiche pour la suite.`,
  alreadyJoined: (name) => `Tu participes déjà à ${name}. Guette le départ sur sa fiche.`,
  rematchExists: () => 'Une revanche est déjà lancée. Cherche sa fiche plus bas.',
  dailyLocked: (name) => `Termine ou abandonne ${name} pour débloquer sa solution.`,
  dailyHint: () => 'Pas d’indices dans ce labyrinthe, pour que tout le monde joue à armes égales.',
  notHost: (name) =>
    `C’est à l’hôte de lancer ${name}. Si ce n’est pas déjà fait, appuie sur **Rejoindre** pour participer.`,
  notYourMaze: (name) => `Seule la personne qui a lancé ${name} peut faire ça.`,
  othersRunning: (name) =>
    `Quelqu’un est encore en plein parcours dans ${name}. Réessaie après son arrivée, son abandon ou dix minutes d’absence.`,
  notFinished: (name) => `Pour ça, il faut avoir atteint la sortie dans ${name}.`,
  logPruned: (name) =>
    `Les coups joués dans ${name} ne sont plus conservés. Ton résultat reste acquis.`,
};

const conflicts: Catalogue['conflicts'] = {
  mode: {
    rows: 'Dans ce mode, le niveau fixe la taille du casse-tête : pas de `rows`. Choisis un `level`.',
    cols: 'Dans ce mode, le niveau fixe la taille du casse-tête : pas de `cols`. Choisis un `level`.',
    algorithm: 'Les murs de ce mode sont placés selon sa règle : pas d’`algorithm`.',
    loops: 'Les murs de ce mode sont placés selon sa règle : pas de `loops`.',
    shape: 'Ce mode se joue sur un plateau carré : pas de `shape`.',
    fog: 'Ce mode demande d’anticiper, ce qui est impossible dans la brume. Retire `mode` ou `fog`.',
  },
  shapeTooSmall: (least) =>
    `Pour qu’on reconnaisse cette forme, \`rows\` et \`cols\` doivent valoir au moins ${least}. Augmente-les ou retire-les.`,
  shapeStretched: (times) =>
    `Une forme peut être au plus ${times} fois plus longue que large. Rapproche \`rows\` et \`cols\`.`,
};

const routes: Catalogue['routes'] = {
  boxLabel: 'Depuis ta position, case par case',
  boxPlaceholder: 'droite 3, bas 2 (ou en initiales anglaises : rrdd, r2 d3)',
  moves: MOVES,
  typedWords: {
    left: 'gauche gauches',
    right: 'droite droites',
    up: 'haut hauts monte montes monter montez remonte remonter',
    down: 'bas descends descend descendre descendez redescends redescendre',
    wait: 'attendre attends attend attendez attente patiente patienter',
    fillers:
      'va vas aller allez avance avancer avancez tourne tourner tournez vers sur à a en du au le la de ' +
      'pas case cases coup coups fois',
    separators: 'puis et ensuite après apres enfin',
  },

  problems: {
    empty: () => 'Je n’y trouve aucune direction.',
    unreadable: (text) => `Je ne reconnais pas ${text} comme une direction.`,
    wasd: (text) =>
      `${text} ressemble à du WASD, mais ici \`w\` veut dire ouest et \`d\` veut dire bas.`,
    mixedLetters: (text) =>
      `${text} est ambigu : \`u d l r\` s’y mêlent aux lettres des points cardinaux. C’est peut-être du WASD ou une faute de frappe.`,
    mixedPointers: (text) =>
      `${text} est ambigu : entre deux autres directions, une flèche peut être un pas ou un simple séparateur.`,
    ambiguousCount: (text) =>
      `${text} est ambigu : un nombre peut aller avec la direction d’avant ou celle d’après. Une virgule lèvera le doute.`,
    strayCount: (text) => `Dans ${text}, un nombre n’a pas de direction.`,
    badCount: (text) => `Il faut un nombre de 1 à ${MAX_COUNT}, et non ${text}.`,
  },
  nothingMoved: 'Rien n’a bougé.',
  example:
    'Essaie par exemple `droite 3, bas 2`, ou en initiales anglaises `rrdd` ou `r2 d3` (r pour droite, d pour bas).',

  typed: (route) => `Tu as tapé ${route}`,
  hitWall: (made, move) =>
    made === 0
      ? `🧱 Le coup 1 (${move}) bute sur un mur, donc rien n’a bougé.`
      : `🧱 Le coup ${made + 1} (${move}) bute sur un mur : tu t’arrêtes après ${pas(made)}.`,
  caught: (made) => `Il t’attrape au coup ${made} : le chemin s’arrête là.`,
  whichMaze: (newer, older) =>
    `Rien n’a encore bougé. Ce chemin est-il pour le nouveau labyrinthe, ${newer}, ou pour ${older}, que tu n’as pas fini ?`,
  sendAgain: 'Ouvre celui que tu veux, puis renvoie le chemin.',
  spare: (count) => `Tu as atteint la sortie avec ${pas(count)} en réserve.`,
};

const scores: Catalogue['scores'] = {
  boards: {
    wins: {
      title: 'Top des victoires',
      counts:
        'Les premières places dans les labyrinthes, courses et défis classés, face à au moins un adversaire.',
      score: (wins) => counted(wins, 'victoire'),
      empty:
        'Pas encore de victoire. Devance quelqu’un à la sortie d’un `/maze`, d’une `/race` ou d’un `/challenge`.',
    },
    daily: {
      title: 'Labyrinthe du jour',
      counts: 'L’or rapporte 3 points, l’argent 2 et le bronze 1.',
      score: (points, days) => `${counted(points, 'point')} en ${counted(days, 'jour')}`,
      empty:
        'Pas encore de résultat. Joue à `/daily` : l’or rapporte 3 points, l’argent 2 et le bronze 1.',
    },
    fastest: {
      title: 'Meilleurs temps',
      counts: 'Le meilleur temps de chacun dans un labyrinthe classé.',
      score: duration,
      empty: 'Pas encore de temps à ce niveau. Termine un `/maze`, ou demande un autre `level`.',
    },
  },
  periods: { week: 'Cette semaine', month: 'Ce mois-ci', all: 'Depuis le début' },
  inputs: { buttons: 'Boutons', typing: 'Clavier', live: 'En direct' },
  allModes: 'Tous les modes',
  allLevels: 'Tous les niveaux',
  otherBoards: 'Pour un autre classement, utilise `/leaderboard board:`.',
  dailyTie: 'À égalité de points, on départage aux jours réussis, puis au temps total.',
  page: (page, pages) => `Page ${page} sur ${pages}`,
  ownPlace: (who, place, players) => `${who} est à la ${nthPlace(place)} sur ${players}`,
  absent: (who) => `${who} ne figure pas encore dans ce classement.`,

  statsTitle: (who) => `📊 ${who} : ses labyrinthes ici`,
  neverPlayed: (who) => `${who} n’a encore joué à aucun labyrinthe ici.`,
  games: (count) => counted(count, 'partie'),
  finishes: (count) => counted(count, 'terminée'),
  wins: (count) => counted(count, 'victoire'),
  firstTries: (count) => `✨ ${count} au premier essai`,
  efficiency: (percent) =>
    `Efficacité : ${percent} % (le par rapporté aux pas et aux coups comptés)`,
  streak: (days, best) => `Série en cours : ${counted(days, 'jour')} (record : ${best})`,
  daysWon: (count) => counted(count, 'jour gagné', 'jours gagnés'),
  weeksWon: (count) => counted(count, 'semaine gagnée', 'semaines gagnées'),
  recentMedals: (weeks, medals) => `Ces ${weeks} dernières semaines : ${medals}`,
  bestTimes: 'Meilleurs temps',
  playedLive: (ms) => `${duration(ms)} en direct`,
  withButtons: (ms) => `${duration(ms)} aux boutons`,
  byTyping: (ms) => `${duration(ms)} au clavier`,
};

const settings: Catalogue['settings'] = {
  title: 'Réglages du labyrinthe du jour',
  turn: (time, zone) => `Un nouveau labyrinthe arrive à **${time}**, fuseau horaire ${zone}.`,
  next: (day, when) => `Le prochain arrive le ${day}, ${when}.`,
  weeks: {
    mixed:
      'La semaine alterne labyrinthes classiques, brume, glace, jumeaux, caisses et Minotaure.',
    classic:
      'C’est un labyrinthe classique chaque jour. `daily:mixed` ajoute la brume, la glace, les jumeaux, les caisses et le Minotaure.',
  },
  cardOn: 'À la première arrivée du jour, je publie une fiche avec les résultats de tout le monde.',
  cardOff: 'Il n’y a pas de fiche des résultats du jour. `daily_card:true` la rétablit.',
  language: (name) => `Langue des messages publics : ${name}.`,
  howToChange:
    'Pour modifier ces réglages, utilise `/settings` avec `timezone`, `hour`, `daily`, `daily_card`, `language`, `channel` ou `stop_posts`.',

  noPosts: 'Il n’y a pas d’annonce du matin. Choisis un `channel` pour en recevoir une.',
  posts: (channel, needed) =>
    `L’annonce du matin est publiée dans ${channel}, où il me faut ces permissions : ${listed(needed)}.`,
  channelDeleted:
    '⚠️ Les annonces du matin sont arrêtées, car leur salon a été supprimé. Choisis un autre `channel`.',
  postsRefused: (channel, needed) =>
    `⚠️ Les annonces du matin sont arrêtées, car je n’ai pas le droit de publier dans ${channel}. Accorde-moi ${listed(needed)} dans ce salon, puis choisis \`channel\` à nouveau.`,
  whichZone: (typed, zones) =>
    `J’ai un doute sur le fuseau horaire ${typed}, donc rien n’a changé. Tu voulais dire ${CHOICES.format(zones)} ?`,
  unknownZone: (typed) =>
    `Je ne connais pas le fuseau horaire ${typed}, donc rien n’a changé. Tape une région, comme Europe ou America, et choisis dans la liste.`,
};

const attachments: Catalogue['attachments'] = {
  tooLarge: (megabytes) => `Ce fichier est trop lourd : je lis jusqu’à ${megabytes} Mo.`,
  foreignHost:
    'Je ne récupère que les pièces jointes hébergées par Discord. Joins directement le fichier.',
  failed: 'Je n’ai pas pu télécharger ce fichier depuis Discord. Joins-le à nouveau.',
  message: 'ce message',
  unreadable: (file) => `Je n’arrive pas à lire ${file} comme un labyrinthe.`,
  tooLargeToPlay: (size, cells, tiles) =>
    `Ce labyrinthe fait ${size}, et un plateau est limité à ${cells} cases ou ${tiles} tuiles de côté. \`/solve file:\` peut quand même le résoudre.`,
};

const solutions: Catalogue['solutions'] = {
  title: (game) => `🗺️ Solution pour ${game}`,
  titleFromHere: (game) => `🗺️ Solution pour ${game}, depuis ta position`,
  revealed: (game) => `🗺️ La partie ${game} est fermée : voici le chemin.`,
  noRoute: (file) => `🚧 Aucun chemin ne traverse ${file}. L’image montre ce qui est accessible.`,
  found: (solver, steps, cells) =>
    `${solver} a trouvé un chemin de ${pas(steps)} après avoir visité ${counted(cells, 'case')}.`,
  foundNone: (solver, cells) =>
    `${solver} n’a trouvé aucun chemin après avoir visité ${counted(cells, 'case')}.`,
  forfeit: 'Tu peux encore parcourir ce labyrinthe, mais hors classement.',
  inPlay: (game) =>
    `Ce message n’est visible que par toi, car le même labyrinthe est en jeu ici dans ${game}.`,
  spoilQuestion:
    'Tu n’as pas fini ce labyrinthe. Si tu regardes la solution, tu passes hors classement.',
  plan: (moves, states) =>
    `BFS a trouvé un plan en ${coups(moves)} après avoir visité ${counted(states, 'état')}.`,
  noPlan: (states) => `BFS n’a trouvé aucune issue après avoir visité ${counted(states, 'état')}.`,
  goBack: (undos) =>
    `🚧 De là où tu es, il n’y a plus d’issue. Annule ${figure(undos)} fois, puis suis ce chemin.`,
  alreadyOut: 'Tu es déjà à la sortie : voici donc le chemin depuis le départ.',
};

const reviews: Catalogue['reviews'] = {
  steps: {
    summary: (game, steps, par) =>
      `🔍 Ton parcours dans ${game} : ${pas(steps)}, pour un par de ${par}.`,
    perfect: 'Aucun pas de trop !',
    extra: 'Où sont passés les pas en trop :',
    retraced: (cost) => `allers-retours sur le bon chemin : ${pas(cost)}`,
  },
  moves: {
    summary: (game, moves, par) =>
      `🔍 Ton parcours dans ${game} : ${coups(moves)}, pour un par de ${par}.`,
    perfect: 'Aucun coup de trop !',
    extra: 'Où sont passés les coups en trop :',
    retraced: (cost) => `bons coups rejoués : ${coups(cost)}`,
  },
  atFork: (fork, cost) => `embranchement ${fork} : ${pas(cost)}`,
  atSideTurn: (row, col, cost) => `détour à la ligne ${row}, colonne ${col} : ${pas(cost)}`,
  atMove: (move, row, col, cost) =>
    `coup ${move} du plan, à la ligne ${row}, colonne ${col} : ${coups(cost)}`,
};

const BORDERS = { top: 'supérieur', left: 'gauche', right: 'droit', bottom: 'inférieur' };
const FORMATS = 'Enregistre le labyrinthe en texte, ou en image PNG, JPEG, WebP, GIF ou SVG.';
const inText = ({ line, column }: Spot): string => `la ligne ${line}, colonne ${column}`;

const files: Catalogue['files'] = {
  empty: 'Ce fichier est vide.',
  largeFile: (megabytes) => `Ce fichier dépasse les ${megabytes} Mo que je peux lire.`,
  otherFormat: (name) => `Je ne sais pas lire les fichiers ${name}. ${FORMATS}`,
  archive: `C’est une feuille de calcul, un document ou une archive, et je ne sais pas les lire. ${FORMATS}`,
  webPage: `C’est une page web ou un autre texte à balises, et je ne sais pas les lire. ${FORMATS}`,
  unknownFormat: `Je ne connais pas le format de ce fichier. ${FORMATS}`,

  largePicture: (width, height, mostSide, mostPixels) =>
    `Cette image fait ${figure(width)} × ${figure(height)} pixels, et je lis jusqu’à ` +
    `${figure(mostSide)} de côté et ${figure(mostPixels)} en tout. Essaie avec une copie plus petite.`,
  slowPicture: (seconds) =>
    `Lire cette image prend plus de ${seconds} s. Enregistre le labyrinthe seul dans un PNG plus petit et réessaie.`,
  heavyPicture: (megabytes) =>
    `Lire cette image demande plus de ${megabytes} Mo de mémoire. Enregistre le labyrinthe seul dans un PNG plus petit et réessaie.`,
  damagedPicture: 'Cette image est abîmée ou incomplète. Enregistre-la à nouveau et réessaie.',
  ownPicture:
    'C’est un de mes plateaux, et ceux-là, je ne les résous pas à partir d’une image. Je peux lire ' +
    'un labyrinthe enregistré en texte, en JSON ou en fiche à imprimer.',
  changedWorksheet:
    'Cette fiche a été modifiée après sa création, son dessin ne montre donc peut-être plus son casse-tête. ' +
    'Utilise l’originale ou son JSON.',
  noMazeInPicture:
    'Je ne trouve pas de labyrinthe dans cette image. Il me faut des murs droits sur une grille régulière, ' +
    'dans un mur extérieur complet : je ne lis ni les labyrinthes ronds ni les photos prises de biais.',
  twoPictures:
    'Cette image semble contenir plusieurs labyrinthes. Recadre-la pour n’en garder qu’un.',
  mismatch: (x, y) =>
    `J’ai trouvé un labyrinthe, mais je ne distingue pas le mur du sol à ${counted(x, 'pixel')} du bord gauche et ` +
    `${figure(y)} du haut. Essaie avec une copie plus grande ou plus nette, sans rien de dessiné dessus.`,
  pictureMarks: (count) =>
    `Je vois ${counted(count, 'marque')} dans ce labyrinthe, sans pouvoir repérer le départ et la sortie. Laisse ` +
    'deux ouvertures dans le mur extérieur, ou marque seulement le départ en vert et la sortie en rouge.',
  manyGaps: (count) =>
    `Le mur extérieur a ${counted(count, 'ouverture')} : je ne sais pas où ce labyrinthe commence ni où il finit. ` +
    'Montre-le en entier, ou marque le départ en vert et la sortie en rouge.',
  lightWalls: 'J’ai interprété la couleur claire comme les murs, et la foncée comme le sol.',
  colourIsFloor: 'J’ai interprété tout ce qui est en couleur comme du sol.',
  marksAreFloor: 'J’ai interprété les marques dessinées dans le labyrinthe comme du sol.',
  endsByColour:
    'J’ai pris les deux marques de couleur comme extrémités : vert pour le départ, ou rouge pour la sortie.',
  endsByLetter: 'J’ai pris la marque qui ressemble à un S comme départ, et l’autre comme sortie.',
  endsInOrder:
    'J’ai pris les deux marques comme extrémités, en supposant que celle du haut est le départ.',
  endsGapAndMark: 'J’ai pris l’ouverture du mur extérieur et l’unique marque comme extrémités.',

  flaws: {
    size: (most) => `rows et cols doivent être des entiers de 1 à ${most}.`,
    rows: 'passages doit contenir une chaîne par ligne, avec un caractère par case.',
    cell: 'chaque case doit être un chiffre de 0 à 9, une lettre de a à f, ou #.',
    passages: (row, col) =>
      `dans passages, la case en row ${row}, col ${col} doit concorder avec ses voisines.`,
    goals: (most) => `goals doit être une liste de 1 à ${most} positions.`,
    goalCount: (count) =>
      `dans ce mode, goals doit contenir exactement ${count} positions différentes.`,
    offGrid: (field, lastRow, lastCol) =>
      `${field} doit avoir row entre 0 et ${lastRow}, et col entre 0 et ${lastCol}.`,
    solid: (field) => `${field} doit être une case libre, pas une case pleine.`,
    mode: (modes) => `mode doit valoir ${CHOICES.format(modes)}.`,
    list: (field, most) => `${field} doit être une liste de ${most} positions au plus.`,
    index: (field, list) => `${field} doit être un index de ${list}, à partir de 0.`,
    overlap: (first, second) => `${first} et ${second} ne doivent pas être sur la même case.`,
  },
  flawedJson: (flaw) => `Quelque chose cloche dans ce labyrinthe JSON : ${flaw}`,
  brokenJson: 'Ce JSON est abîmé ou incomplet. Enregistre-le à nouveau et réessaie.',
  largeJson: 'Ce JSON est plus gros que tous les labyrinthes que je peux lire.',
  foreignJson:
    'Il manque à ce JSON le "format": "mazebot" dont j’ai besoin. Essaie un dessin ou une grille de tuiles.',
  jsonVersion:
    'Je lis les versions 1 et 2 du JSON de mazebot, et ce fichier est d’une autre version.',
  jsonMode: (modes) => `Le "mode" de ce labyrinthe JSON doit valoir ${CHOICES.format(modes)}.`,
  modeInVersion1:
    'La version 1 n’a pas de modes, donc j’ai ignoré "mode". Passe à la version 2 pour qu’il compte.',
  wrongMode: (found, asked) =>
    `Ce fichier contient ${modes[found].aMaze}, que je ne peux pas lire comme ${modes[asked].aMaze}. N’indique pas de mode.`,
  tooManyStates: (most) =>
    `Ce casse-tête compte plus de ${figure(most)} positions possibles, trop pour la recherche. Ajoute des murs, réduis-le ou retire une pièce.`,
  tooLargeForMode: (rows, cols, mode, most) =>
    `Ce labyrinthe fait ${figure(rows)} × ${figure(cols)}, et ${modes[mode].aMaze} est limité à ${figure(most)} de côté.`,

  text: {
    notAMaze:
      'Je ne trouve pas de labyrinthe dans ce texte. Dessine les murs avec + - et |, ou fais une grille ' +
      'de tuiles avec # pour un mur et un point pour le sol.',
    allWall: 'Ce labyrinthe n’a que des murs : impossible d’y faire un pas.',
    severalMazes: (line) =>
      `Un deuxième labyrinthe semble commencer à la ligne ${line}. N’en mets qu’un par fichier, sans ligne vide ni texte au milieu.`,

    tooMuchText: (lines, length) =>
      `C’est trop de texte : je lis jusqu’à ${figure(lines)} lignes de ${figure(length)} caractères.`,
    tooLarge: (rows, cols, most) =>
      `Ce labyrinthe fait ${figure(rows)} × ${figure(cols)}, et je lis jusqu’à ${figure(most)} de côté.`,
    tooManyTiles: (most) =>
      `Ce labyrinthe est trop grand : je lis jusqu’à ${figure(most)} tuiles de côté.`,
    tooManyGoals: (most) => `Un labyrinthe peut avoir ${counted(most, 'sortie')} au plus.`,

    stray: (symbol, spot) => `Je ne comprends pas le « ${symbol} » à ${inText(spot)}.`,
    strayText: (spot) => `Je ne comprends pas le texte à ${inText(spot)}.`,
    advice: {
      encoding: 'Enregistre le fichier en UTF-8.',
      drawing: 'Un dessin ne peut contenir que ses murs, S pour le départ et G pour la sortie.',
      grid: 'Une grille ne peut contenir que des murs, des espaces ou des points pour le sol, S pour le départ et G pour la sortie.',
      digits:
        'Cette grille ne peut contenir que 1 pour un mur, 0 pour le sol, S pour le départ et G pour la sortie.',
      oneWall:
        'Utilise le même caractère pour tous les murs, S pour le départ et G pour la sortie.',
      map: 'Un fichier de carte ne contient que . G S @ O T et W.',
    },

    misaligned: {
      slipped: (spot) =>
        `À ${inText(spot)}, un mur est décalé. Cherche un espace en trop ou en moins.`,
      partWall: (spot) =>
        `À ${inText(spot)}, un mur n’est dessiné qu’en partie. Termine-le ou enlève-le.`,
      partCell: (spot) => `À ${inText(spot)}, le dessin s’arrête au milieu d’une case.`,
      missingLine: (spot) =>
        `À ${inText(spot)}, une ligne du dessin semble manquer ou être en double. Les lignes de murs ` +
        'alternent avec les lignes de cases, avec un bord en haut et en bas.',
    },
    misplaced: {
      outside: (symbol, spot) =>
        `Le ${symbol} à ${inText(spot)} est hors du labyrinthe, sans ouverture à côté. Mets-le sur une case libre.`,
      inWall: (symbol, spot) =>
        `Le ${symbol} à ${inText(spot)} est entre deux cases, à la place d’un mur. Mets-le sur une case libre.`,
    },
    map: {
      noSize: (line, field) =>
        `Il manque ${field} dans l’en-tête de ce fichier de carte, à la ligne ${line}.`,
      rows: (line, rows) =>
        `À la ligne ${line}, ce fichier de carte contredit son en-tête, qui annonce ${counted(rows, 'ligne')}.`,
      cols: (line, cols) =>
        `À la ligne ${line}, ce fichier de carte contredit son en-tête, qui annonce ${counted(cols, 'colonne')}.`,
      noDiagonals: 'On avance vers le haut, le bas, la gauche ou la droite, jamais en diagonale.',
    },

    wallAndFloor: (wall, floor) => `J’ai interprété ${wall} comme un mur et ${floor} comme du sol.`,
    wallAmongSpaces: (wall) => `J’ai interprété ${wall} comme un mur et les espaces comme du sol.`,
    starsAreFloor: 'J’ai interprété les astérisques comme du sol.',
    isStart: (symbol, spot) => `J’ai pris comme départ le ${symbol} à ${inText(spot)}.`,
    isGoal: (symbol, spot) => `J’ai pris comme sortie le ${symbol} à ${inText(spot)}.`,
    hiddenWall: (spot) =>
      `La marque à ${inText(spot)} empêche de voir s’il y a un mur en dessous : j’ai supposé que non.`,
    ragged: (line) =>
      `La ligne ${line} n’est pas alignée sur les autres, et je l’ai lue telle quelle.`,
    skipped(numbers, more) {
      const lines = listed([...numbers.map(String), ...(more > 0 ? [counted(more, 'autre')] : [])]);
      return numbers.length > 1
        ? `J’ai ignoré les lignes ${lines}, qui ne font pas partie du labyrinthe.`
        : `J’ai ignoré la ligne ${lines}, qui ne fait pas partie du labyrinthe.`;
    },
    onlyTheList: (line) =>
      `Je n’ai lu que la liste qui commence à la ligne ${line}, et j’ai ignoré le reste.`,
  },
  ends: {
    unclear:
      'Je ne sais pas où ce labyrinthe commence ni où il finit. Marque le départ d’un S et la sortie d’un G.',
    twoStarts: (spot, otherSpot) =>
      `Ce labyrinthe a deux départs : à ${inText(spot)} et à ${inText(otherSpot)}. N’en garde qu’un.`,
    bothPairs: (symbol, spot, otherSymbol) =>
      `Je ne sais pas ce que signifie le ${symbol} à ${inText(spot)}, car il y a aussi une marque ${otherSymbol}. Utilise S avec G, ou A avec B.`,

    assumedBoth: (startGuess, goalGuess) =>
      `Ni le départ ni la sortie ne sont marqués : j’ai pris comme départ ${startGuess}, et comme sortie ${goalGuess}.`,
    assumedStart: (guess) => `Le départ n’est pas marqué : j’ai pris ${guess}.`,
    assumedGoal: (guess) => `La sortie n’est pas marquée : j’ai pris ${guess}.`,
    guesses: {
      topLeft: 'le coin en haut à gauche',
      bottomLeft: 'le coin en bas à gauche',
      bottomRight: 'le coin en bas à droite',
      centre: 'les quatre cases centrales, à la façon des concours de micromouse',
      gap: (side, nth) =>
        `${['l’', 'la première ', 'la seconde '][nth]}ouverture du bord ${BORDERS[side]}`,
    },
    anyGoal: (count) => `Il y a ${counted(count, 'sortie')}, et n’importe laquelle fait l’affaire.`,
  },
};

export const FRENCH: Catalogue = {
  language: { code: 'fr', name: 'Français', locales: ['fr'] },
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
