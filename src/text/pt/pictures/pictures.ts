import type { Catalogue } from '../../catalogue.js';
import {
  aMaze,
  at,
  CHOICES,
  counted,
  figure,
  listed,
  MOVES,
  ordinal,
  stride,
  TOWARDS,
} from '../format.js';

export const pictures: Catalogue['pictures'] = {
  dimensions: ({ rows, cols }) => `${rows} × ${cols}`,
  solvers: {
    bfs: { name: 'BFS', method: 'avança como uma onda e acha a rota mais curta' },
    backtrack: { name: 'Backtracking', method: 'testa cada caminho com lápis e migalhas' },
    astar: { name: 'A*', method: 'mira na saída e acha a rota mais curta' },
  },
  board: {
    caughtTitle: 'Te pegou!',
    fogTitle: 'Névoa adentro',
    finishedTitle: 'Você escapou!',
    firstTry: 'De primeira',
    picture: (maze) => `Imagem de ${aMaze(maze)}.`,
    fogPicture: (maze) => `Imagem de ${aMaze(maze)}, com névoa.`,
    start: (start) => `O início fica na ${at(start)}.`,
    exits(count, places) {
      if (count === 0) return 'Nenhuma saída à vista.';
      if (count === 1) return `A saída fica na ${at(places[0])}.`;
      const lead = count > places.length ? ', entre elas' : '';
      return `Há ${counted(count, 'saída')}${lead}: ${places.map(at).join('; ')}.`;
    },
    player: (place, maze) => `Você está na ${at(place)} de ${aMaze(maze)}.`,
    playerInFog: (place, maze) => `Você está na ${at(place)} de ${aMaze(maze)}, com névoa.`,
    finished: (place, maze) => `Você escapou na ${at(place)} de ${aMaze(maze)}.`,
    ways: (ways) =>
      ways.length > 0
        ? `Você pode ir ${CHOICES.format(ways.map((way) => TOWARDS[way]))}.`
        : 'Nenhum caminho está livre.',
    hint(legs, more) {
      const spoken = legs.map(stride);
      return `A dica é: ${listed(more > 0 ? [...spoken, `mais ${counted(more, 'curva')}`] : spoken)}.`;
    },
  },
  plan: {
    title: 'Como sair',
    noWayTitle: 'Sem saída',
    moves: (count) => counted(count, 'jogada'),
    progress: (move, moves) => `jogada ${figure(move)} de ${figure(moves)}`,
    more: (count) => `e mais ${counted(count, 'jogada')}`,
    animated: 'Animação do plano, jogada a jogada.',
    summary(from, maze, moves, legs) {
      const spoken = legs.map((leg) => (leg.count > 1 ? stride(leg) : MOVES[leg.move]));
      const isCut = legs.reduce((sum, { count }) => sum + count, 0) < moves;
      return (
        `Partindo da ${at(from)}, sair de ${aMaze(maze)} leva ${counted(moves, 'jogada')}: ` +
        `${spoken.join(', ')}${isCut ? ' e assim por diante' : ''}.`
      );
    },
  },
  search: {
    comparisonTitle: 'Corrida de buscas',
    noRouteTitle: 'Sem rota',
    chartTitle: 'Casas visitadas',
    searching: 'buscando…',
    result: (steps, visited) =>
      `${steps === null ? 'sem rota' : counted(steps, 'passo')} · ${counted(visited, 'visitada')}`,
    reach: (cells) => `${counted(cells, 'casa')} ao alcance`,
    route: 'Rota',
    visited: 'Visitada',
    notVisited: 'Não visitada',
    reachable: 'Ao alcance',
    outOfReach: 'Sem acesso',
    animated: 'Animação de uma busca.',
    wayOut: (from, maze) => `A rota da ${at(from)} até a saída, em ${aMaze(maze)}.`,
    noRoute: (from, maze, cells) =>
      `Não há rota a partir da ${at(from)} em ${aMaze(maze)}. ` +
      `Só dá para alcançar ${counted(cells, 'casa')}.`,
    found: (solver, visited, steps, exit) =>
      `${solver} visitou ${counted(visited, 'casa')} e achou uma rota de ` +
      `${counted(steps, 'passo')} até a saída na ${at(exit)}.`,
  },
  review: {
    title: 'Sua tentativa',
    perfectTitle: 'Nenhum desvio',
    shortest: 'Mais curta',
    onRoute: 'Na rota',
    offRoute: 'Fora dela',
    wrongTurn: 'Desvio',
    wrongTurns: (count) => `Você errou o caminho ${counted(count, 'vez', 'vezes')}.`,
    perfect: 'Você não errou o caminho nenhuma vez.',
    steps: {
      score: (steps, par) => `${counted(steps, 'passo')} · ideal ${figure(par)}`,
      summary: (maze, steps, par) =>
        `Sua tentativa em ${aMaze(maze)} levou ${counted(steps, 'passo')}, ` +
        `e a rota mais curta leva ${figure(par)}.`,
      cost: (fork, place, steps) =>
        `${fork === null ? 'Um caminho lateral' : `A bifurcação ${fork}`}, na ${at(place)}, ` +
        `custou ${counted(steps, 'passo')}.`,
    },
    moves: {
      score: (moves, par) => `${counted(moves, 'jogada')} · ideal ${figure(par)}`,
      summary: (maze, moves, par) =>
        `Sua tentativa em ${aMaze(maze)} levou ${counted(moves, 'jogada')}, ` +
        `e o plano mais curto leva ${figure(par)}.`,
      cost: (move, place, moves) =>
        `Errar a jogada ${move} do plano, na ${at(place)}, custou ${counted(moves, 'jogada')}.`,
    },
  },
  heat: {
    title: 'Onde nos perdemos',
    nobodyTitle: 'Ninguém se perdeu',
    players: (count) => counted(count, 'pessoa'),
    lost: (range) => `${range} ${range === '1' ? 'errou' : 'erraram'}`,
    summary: (players, maze) =>
      `Mapa de calor de ${counted(players, 'pessoa')} em ${aMaze(maze)}, com a rota.`,
    nobody: 'Ninguém saiu da rota.',
    worst: (place, players) =>
      `A pior armadilha ficava na ${at(place)} e pegou ${counted(players, 'pessoa')}.`,
  },
  replay: {
    title: 'Replay',
    podiumTitle: 'O pódio',
    noWinnerTitle: 'O labirinto venceu',
    racers: (count) => counted(count, 'participante'),
    unnamed: (number) => `Pessoa ${number}`,
    noFinish: 'não chegou',
    assisted: 'com ajuda',
    summary: (racers, maze) =>
      `Replay de ${counted(racers, 'participante')} percorrendo ${aMaze(maze)}.`,
    result: (name, place, result) =>
      place === null ? `${name}, ${result}.` : `${ordinal(place)} lugar: ${name}, ${result}.`,
    others: (count) => `Mais ${counted(count, 'pessoa participou', 'pessoas participaram')}.`,
  },
};
