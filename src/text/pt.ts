// Brazilian Portuguese. This translation is model-written.

import { MAX_OPEN_GAMES } from '../game/game.js';
import { MAX_RACERS } from '../game/kinds/race.js';
import { MAX_COUNT, type Stride } from '../game/runs/route.js';
import type { ArrowPath } from '../game/seeing/description.js';
import type { Position } from '../maze/maze.js';
import { gapMade } from '../maze/modes/twins.js';
import type { Move } from '../maze/rule.js';
import { MAX_LESSON_SIDE } from '../maze/solvers/lesson.js';
import type { Catalogue } from './catalogue.js';
import type { Extent } from './en/pictures.js';
import type { Spot } from './en/text-files.js';

const NUMBERS = new Intl.NumberFormat('pt-BR');
const LISTS = new Intl.ListFormat('pt-BR');
const CHOICES = new Intl.ListFormat('pt-BR', { type: 'disjunction' });
const DATES = new Intl.DateTimeFormat('pt-BR', {
  day: '2-digit',
  month: '2-digit',
  timeZone: 'UTC',
});

const figure = (count: number): string => (count < 1000 ? String(count) : NUMBERS.format(count));
/** Not `Intl.PluralRules`, which would say "0 passo". */
const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;
const listed = (items: readonly string[]): string => LISTS.format(items);
const ordinal = (place: number): string => `${place}º`;
const date = (day: string): string => DATES.format(new Date(day));

function duration(ms: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hundredths = pad(Math.floor((ms % 1000) / 10));
  if (minutes === 0) return `${seconds},${hundredths} s`;
  if (minutes < 60) return `${minutes}:${pad(seconds % 60)},${hundredths}`;
  return `${Math.floor(minutes / 60)} h ${pad(minutes % 60)} min ${pad(seconds % 60)} s`;
}

const KEY_SHAPES = ['redonda', 'de estrela', 'quadrada'];
const MOVES = { left: 'esquerda', right: 'direita', up: 'cima', down: 'baixo', wait: 'esperar' };
const ARROWS = { left: 'Esquerda', right: 'Direita', up: 'Cima', down: 'Baixo', wait: 'Esperar' };
const TOWARDS: Record<Move, string> = {
  left: 'para a esquerda',
  right: 'para a direita',
  up: 'para cima',
  down: 'para baixo',
  wait: 'sem sair do lugar',
};

const at = ({ row, col }: Position): string => `linha ${row + 1}, coluna ${col + 1}`;
const aMaze = ({ rows, cols }: Extent): string =>
  `um labirinto de ${counted(rows, 'linha')} e ${counted(cols, 'coluna')}`;
const columns = (cols: readonly number[]): string =>
  `${cols.length > 1 ? 'nas colunas' : 'na coluna'} ${listed(cols.map((col) => String(col + 1)))}`;
const stride = ({ move, count }: Stride): string => `${MOVES[move]} ${count}`;
const spelled = (strides: readonly Stride[], isCut: boolean): string =>
  strides.map(stride).join(', ') + (isCut ? ' e assim por diante' : '');
const visitedCells = (count: number): string => counted(count, 'casa visitada', 'casas visitadas');
const daysWon = (count: number): string => counted(count, 'dia vencido', 'dias vencidos');
const weeksWon = (count: number): string => counted(count, 'semana vencida', 'semanas vencidas');
const theExit = (steps: number): string => `é a saída, a ${counted(steps, 'passo')} do início`;

const modes: Catalogue['modes'] = {
  classic: {
    name: 'Clássico',
    choice: 'Clássico: ache o caminho até a saída',
    title: 'Ache a saída',
    aMaze: 'um labirinto clássico',
    map: 'Cada item é um cruzamento ou o lugar onde você está.',
    pieces: {},
  },
  ice: {
    name: 'Gelo',
    choice: 'Gelo: você desliza até bater em uma parede',
    title: 'Deslize até a saída',
    aMaze: 'um labirinto de gelo',
    rule: 'Você desliza até bater em uma parede. Deslize até a saída.',
    racers: 'O chão é de gelo.',
    map: 'Cada item é um lugar onde dá para parar, e diz para onde se desliza dali.',
    floor: 'O chão é de gelo.',
    slid: (direction, cells) => `Você deslizou ${counted(cells, 'casa')} ${TOWARDS[direction]}.`,
    idea: ([stop]) => `Descubra como parar na ${at(stop.to)}.`,
    pieces: {},
  },
  keys: {
    name: 'Chaves',
    choice: 'Chaves: cada porta só abre com a chave certa',
    title: 'Destranque a saída',
    aMaze: 'um labirinto com chaves',
    rule: 'Cada porta só abre com a chave do mesmo formato. Pegue as chaves de que precisar.',
    racers: 'Cada participante busca as próprias chaves.',
    map: 'Cada item é um cruzamento, uma chave, uma porta trancada ou o lugar onde você está.',
    keyRing: 'Suas chaves',
    blocked: (made, move) =>
      `🔒 A jogada ${made + 1} (${move}) deu em uma porta e você não tem a chave, então parou ali.`,
    idea: ([key]) => `Pegue agora a chave ${KEY_SHAPES[key.index]}, na ${at(key.to)}.`,
    pieces: {
      key: {
        taken: (key) => `🔑 Você pegou a chave ${KEY_SHAPES[key]}.`,
        at: (key, place) => `A chave ${KEY_SHAPES[key]} está na ${at(place)}.`,
        gone: (key) => `Você tem a chave ${KEY_SHAPES[key]}.`,
        to: (key) => `a chave ${KEY_SHAPES[key]}`,
        from: (key) => `Da chave ${KEY_SHAPES[key]}`,
      },
      door: {
        bars: (key) => `🔒 Esta porta precisa da chave ${KEY_SHAPES[key]}.`,
        at: (key, place) => `Há uma porta ${KEY_SHAPES[key]} trancada na ${at(place)}.`,
        to: (key) => `uma porta ${KEY_SHAPES[key]} trancada`,
        from: (key) => `Da porta ${KEY_SHAPES[key]}`,
      },
    },
  },
  minotaur: {
    name: 'Minotauro',
    choice: 'Minotauro: ele dá dois passos para cada um seu',
    title: 'Fuja do Minotauro',
    aMaze: 'um labirinto com Minotauro',
    rule: 'A cada jogada sua, ele dá dois passos na sua direção, primeiro para os lados. Prenda-o atrás das paredes.',
    racers: 'Cada participante tem o próprio Minotauro.',
    map: 'Cada item é uma linha, com suas paredes internas. A cada passo, ele vem na sua direção: para o lado, se puder; se não, para cima ou para baixo; se nem isso der, fica parado.',
    caught: 'Ele pegou você.',
    idea: ([trap, lure]) =>
      `Prenda-o na ${at(trap.to)}. Ele deve chegar lá quando você chegar à ${at(lure.to)}.`,
    pieces: {
      minotaur: {
        at: (_, place, steps) =>
          steps.length > 0
            ? `O Minotauro foi ${steps.map((step) => TOWARDS[step]).join(' e depois ')}, até a ${at(place)}.`
            : `O Minotauro está na ${at(place)}.`,
      },
    },
  },
  twins: {
    name: 'Gêmeos',
    choice: 'Gêmeos: uma seta move dois robôs',
    title: 'Os dois nas bandeiras',
    aMaze: 'um labirinto de gêmeos',
    rule: 'Uma seta move os dois robôs, mas uma parede pode segurar um deles. Ponha os dois nas bandeiras ao mesmo tempo.',
    racers: 'Cada participante tem o próprio gêmeo.',
    map: 'Cada item é uma linha, com suas paredes internas. Uma parede só segura o robô que está diante dela, e os dois nunca ficam na mesma casa.',
    watching: (name) => `Ao vivo: ${name} e seu gêmeo`,
    blocked: (made, move) =>
      `🧱 Na jogada ${made + 1} (${move}), uma parede segurou seu gêmeo, e ele segurou você, então a rota parou ali.`,
    hitWall: (made, move) =>
      `🧱 Na jogada ${made + 1} (${move}), nenhum robô conseguiu andar, então a rota parou ali.`,
    goals: (places) =>
      `Você precisa das duas bandeiras ao mesmo tempo: ${places.map(at).join('; ')}.`,
    idea(aims) {
      const [held, free] = aims;
      const { isAcross, size } = gapMade(aims);
      const line = isAcross ? 'coluna' : 'linha';
      const gap =
        size === 0
          ? `Ponha os robôs na mesma ${line}`
          : `Deixe os robôs a ${counted(size, line)} de distância`;
      return held.kind === 'player'
        ? `${gap}: faça uma parede segurar você na ${at(held.to)} até seu gêmeo chegar à ${at(free.to)}.`
        : `${gap}: faça uma parede segurar seu gêmeo na ${at(held.to)} até você chegar à ${at(free.to)}.`;
    },
    pieces: {
      twin: {
        at: (_, place) => `Seu gêmeo está na ${at(place)}.`,
        along: (_, place, isHeld) =>
          isHeld ? `Seu gêmeo fica na ${at(place)}.` : `Seu gêmeo vai para a ${at(place)}.`,
      },
    },
  },
  crates: {
    name: 'Caixas',
    choice: 'Caixas: empurre-as nos buracos para abrir caminho',
    title: 'Tape os buracos e saia',
    aMaze: 'um labirinto com caixas',
    rule: 'Empurre caixas nos buracos para abrir caminho até a saída. Não dá para puxá-las nem colocá-las sobre a saída.',
    racers: 'Cada participante tem as próprias caixas.',
    map: 'Cada item é uma linha, com suas paredes internas. Andar contra uma caixa a empurra uma casa, a menos que atrás haja uma parede, outra caixa ou uma saída. Você só pisa em um buraco depois que uma caixa o tapa.',
    watching: (name) => `Ao vivo: as caixas de ${name}`,
    blocked: (made, move) =>
      `📦 A jogada ${made + 1} (${move}) deu em um buraco aberto ou em uma caixa travada, então você parou ali.`,
    idea: ([crate]) => `Leve a caixa da ${at(crate.from)} até a ${at(crate.to)}.`,
    pieces: {
      crate: {
        at: (_, place) => `Há uma caixa na ${at(place)}.`,
        along: (_, place) => `Isso empurra uma caixa para a ${at(place)}.`,
      },
      pit: {
        at: (pit, place) => `O buraco ${pit + 1} está aberto na ${at(place)}.`,
        gone: (pit) => `O buraco ${pit + 1} está tapado.`,
      },
    },
  },
};

const challenges: Catalogue['challenges'] = {
  named: (who) => `${who}, tem desafio para você!`,
  rules:
    'O labirinto fica oculto até você apertar **Jogar** e disparar seu cronômetro. Uma tentativa por pessoa.',
  over: 'Este desafio acabou. Lance outro com `/challenge`.',
  headToHead: (game) => `🎬 Você contra a melhor tentativa rival em ${game}`,
  duel: {
    over: (who, game) => `${who}, seu duelo em ${game} terminou.`,
    won: (who) => `🏆 ${who} venceu o duelo!`,
    unsolved: 'Nenhum de vocês chegou à saída.',
    unanswered: 'O tempo acabou sem um resultado de quem você desafiou.',
    didNotPlay: 'não jogou',
    stillOpen: 'As outras pessoas ainda podem jogar pelo cartão.',
  },
};

const coop: Catalogue['coop'] = {
  team: 'A equipe',
  anyone: 'Uma peça só para o canal inteiro. Qualquer pessoa pode apertar as setas!',
  lastMove: (who) => `${who} jogou por último. Quem vai agora?`,
  turns: 'Duas pessoas se revezam; com três ou mais, duas precisam apertar a mesma jogada.',
  proposes: (who, arrow) => `${who} propõe ${arrow}`,
  whoAgrees: 'Quem concorda? Se mais alguém apertar, a jogada vale.',
  noWayOut: '🚧 **Daqui não tem saída.** Alguém aperte ↩️.',
  undo: '↩️ funciona quando não há mais saída.',
  caught: '🐂 **Ele pegou vocês!** Alguém aperte ↩️.',
  out: {
    steps: (steps, par) => `🎉 A equipe saiu em ${counted(steps, 'passo')}! O ideal era ${par}.`,
    moves: (moves, par) => `🎉 A equipe saiu em ${counted(moves, 'jogada')}! O ideal era ${par}.`,
  },
  gains: (count) => counted(count, 'avanço'),
};

const watching: Catalogue['watching'] = {
  title: (race) => `👀 Ao vivo: ${race}`,
  until: (time) => `A imagem se atualiza sozinha até ${time}. Depois, aperte **Assistir** de novo.`,
  over: 'A rodada acabou.',
};

const pictures: Catalogue['pictures'] = {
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

const playerPictures: Catalogue['playerPictures'] = {
  namesake: (name, number) => `${name} (${number})`,
  stats: {
    unnamed: 'Fã de labirintos',
    period: (first, last) => `${date(first)} – ${date(last)}`,
    weekdays: ['S', 'T', 'Q', 'Q', 'S', 'S', 'D'],
    results: {
      gold: 'Ouro',
      silver: 'Prata',
      bronze: 'Bronze',
      solved: 'Resolveu',
      unsolved: 'Tentou',
    },
    won: 'Venceu',
    streak: 'Sequência',
    bestStreak: 'Recorde',
    daysWon: 'Dias vencidos',
    weeksWon: 'Sem. vencidas',
    level: (level) => `Nível ${level}`,
    invitation: 'Jogue /daily e ganhe medalhas',
    noBest: 'Sem marca',

    summary: (name) => `O histórico de ${name} nos labirintos.`,
    streaks: (current, best) =>
      `A sequência é de ${counted(current, 'dia')}, e o recorde é de ${figure(best)}.`,
    wins: (days, weeks) => `${daysWon(days)} e ${weeksWon(weeks)}.`,
    best: (mode, level, ms) => `${mode}: ${duration(ms)} no nível ${level}.`,
    noDailies: (since) => `Nenhum labirinto do dia jogado desde ${date(since)}.`,
    days: (label, days) => `${label}: ${listed(days.map(date))}.`,
  },
  race: {
    title: 'Ao vivo',
    tally: (out, racers) => `${figure(out)} de ${figure(racers)} ${out === 1 ? 'saiu' : 'saíram'}`,
    caught: 'captura',
    crowd: (racers) => `×${racers}`,
    hunting: (name) => `Ao vivo: ele caça ${name}`,

    summary: (racers, out, maze) =>
      `Imagem ao vivo de ${counted(racers, 'participante')} em ${aMaze(maze)}. ` +
      (out === 0 ? 'Ninguém saiu ainda.' : `${counted(out, 'já saiu', 'já saíram')}.`),
    isOut: (name, ms) => `${name} saiu em ${duration(ms)}.`,
    isAt: (name, place) => `${name} está na ${at(place)}.`,
    isCaught: (name, place) => `O Minotauro pegou ${name} na ${at(place)}.`,
    more: (count) => `A imagem mostra mais ${figure(count)}.`,
  },
};

const teaching: Catalogue['teaching'] = {
  frontiers: {
    queue: {
      gauge: (count) => `Fila: ${figure(count)}`,
      order: 'sai a mais antiga · frente à esquerda',
      member: 'Na fila',
      contents: (cells) =>
        cells.length > 0 ? `Fila, a partir da frente: ${cells.join(', ')}.` : 'A fila está vazia.',
      start: (cell) => `Pôs o início, ${cell}, na fila.`,
      take: (cell, added) =>
        added.length > 0
          ? `Tirou ${cell} da fila e adicionou ${listed(added)}.`
          : `Tirou ${cell} da fila e não achou nada novo para adicionar.`,
      found: (cell, steps) => `Tirou ${cell} da fila: ${theExit(steps)}.`,
      noRoute: (cell) => `Tirou ${cell}, a última da fila, então não há rota.`,
    },
    stack: {
      gauge: (count) => `Pilha: ${figure(count)}`,
      order: 'sai a mais nova · topo à esquerda',
      member: 'Na pilha',
      contents: (cells) =>
        cells.length > 0 ? `Pilha, a partir do topo: ${cells.join(', ')}.` : 'A pilha está vazia.',
      start: (cell) => `Empilhou o início, ${cell}.`,
      push: (cell, from) => `Avançou de ${from} e empilhou ${cell}.`,
      pop: (cell, back) => `Desempilhou ${cell}, que não leva a nada novo, e voltou para ${back}.`,
      found: (cell, steps) => `Empilhou ${cell}: ${theExit(steps)}.`,
      noRoute: (cell) => `Desempilhou ${cell}, a última da pilha, então não há rota.`,
    },
    openList: {
      gauge: (count) => `Lista aberta: ${figure(count)}`,
      order: 'sai a mais barata · custos abaixo',
      member: 'Na lista aberta',
      contents: (cells) =>
        cells.length > 0
          ? `Lista aberta, pela soma dos passos dados com o mínimo que falta: ${cells.join(', ')}.`
          : 'A lista aberta está vazia.',
      start: (cell) => `Pôs o início, ${cell}, na lista aberta.`,
      take: (cell, added) =>
        added.length > 0
          ? `Tirou ${cell}, a mais barata da lista aberta, e adicionou ${listed(added)}.`
          : `Tirou ${cell}, a mais barata da lista aberta, e não achou nada novo para adicionar.`,
      found: (cell, steps) => `Tirou ${cell} da lista aberta: ${theExit(steps)}.`,
      noRoute: (cell) => `Tirou ${cell}, a última da lista aberta, então não há rota.`,
    },
  },
  steps: {
    title: (solver, game, step, count) => `👣 ${solver} em ${game}: etapa ${step} de ${count}`,
    position: (step, count) => `Etapa ${step} de ${count}`,
    withCost: (cell, cost) => `${cell} (${cost})`,
    alt: (solver, step, count, visited) =>
      `${solver} na etapa ${step} de ${count}, com ${visitedCells(visited)}. ` +
      'As colunas têm letras, e as linhas, números.',
  },
  carving: {
    button: 'Como foi escavado',
    title: (game, generator) => `⛏️ Como o gerador ${generator} escavou ${game}`,
    alt: (generator, maze) => `Animação do gerador ${generator} escavando ${aMaze(maze)}.`,
    generators: {
      backtracker: {
        name: 'Backtracker',
        method:
          'Derruba a parede que dá para uma casa intacta e empilha essa casa. Em um beco sem saída, desempilha.',
        gauge: (count) => `Pilha: ${figure(count)}`,
      },
      prim: {
        name: 'Prim',
        method:
          'Liga ao labirinto uma casa sorteada da fronteira e põe na fronteira as vizinhas ainda intactas.',
        gauge: (count) => `Fronteira: ${figure(count)}`,
      },
      kruskal: {
        name: 'Kruskal',
        method:
          'Passa pelas paredes em ordem aleatória e derruba as que ficam entre duas partes separadas.',
        gauge: (count) => `Partes separadas: ${figure(count)}`,
      },
      wilson: {
        name: 'Wilson',
        method:
          'Passeia ao acaso, apagando cada ciclo que forma, e escava o trajeto assim que encontra o labirinto.',
        gauge: (count) => `Passeio: ${figure(count)}`,
      },
    },
  },
  legend: {
    start: 'Início',
    exit: 'Saída',
    order: 'Ordem de visita',
    thisStep: 'Esta etapa',
    frontier: 'Fronteira',
    waiting: 'Fila, lista aberta',
    topOfStack: 'Topo',
    popped: 'Desempilhada',
    carved: 'Escavada',
    uncarved: 'Intacta',
    justJoined: 'Recém-ligada',
    joining: 'Ligação',
    joinedAlready: 'Já ligadas',
    startsPart: 'Parte do início',
    otherParts: 'Outras partes',
    randomWalk: 'Passeio',
    walker: 'Ponta',
    loop: 'Ciclo',
  },
  conflicts: {
    file: 'Para ver a busca no seu labirinto etapa por etapa, abra-o com `/maze file:` e depois use `/solve steps:true`.',
    compare: 'As etapas seguem uma busca de cada vez. Escolha BFS, Backtracking ou A\\*.',
    animate: 'Escolha `steps` ou `animate`: as etapas vão no seu ritmo, e a animação vai no dela.',
  },
};

const board: Catalogue['board'] = {
  assisted: 'Com ajuda',
  caught: '🐂 **Ele pegou você!** Aperte ↩️ para desfazer a jogada, ou **Reiniciar**.',
  arrowsRun: 'As setas levam ao próximo cruzamento.',
  arrowsStep: 'As setas dão um passo por vez.',
  undo: '↩️ desfaz uma jogada.',
  wayBack: (arrow) => `${arrow} leva de volta, sem custo.`,
  tryingIsFree: 'Tentar é de graça: jogadas desfeitas não contam.',
  noWayOut: '🚧 **Daqui não tem saída.** Volte com ↩️ ou aperte **Reiniciar**.',
  liveOnly: 'Esta corrida é jogada ao vivo. Aperte **Jogar ao vivo**.',
  typingOnly: 'Nesta corrida só vale digitar.',
  exitOnTheRight: 'A saída fica na borda direita.',
  ends: (when) => `Termina ${when}.`,

  finished: (ms) => `🎉 **Você escapou em ${duration(ms)}!**`,
  gaveUp: '🏳️ Você desistiu deste labirinto.',
  closed: '⌛ Este labirinto fechou.',
  placeOnFinishing: (place) => `${ordinal(place)} lugar na hora da chegada`,
  placeSoFar: (place) => `${ordinal(place)} lugar no momento`,
  place: (place) => `${ordinal(place)} lugar`,
  tried: (moves) => `${counted(moves, 'jogada')} contando os testes`,
  assistedNoPlace: 'Tentativa com ajuda não vale colocação.',
  streak: (days) => `🔥 ${counted(days, 'dia', 'dias seguidos')}`,
  tryAnother: 'Ou experimente um labirinto com outra regra:',
  sinceOpening: (ms) => `Você entrou depois: desde que abriu seu tabuleiro, levou ${duration(ms)}.`,
  tryChallenge: 'Com `/challenge`, cada pessoa tem o próprio cronômetro.',
  afterTheRound: 'O replay, a análise e a solução saem no fim da rodada.',

  giveUpQuestion:
    'Desistir deste labirinto? É só uma tentativa por labirinto, então não dá para voltar.',

  hint: (arrows) => `💡 Dica: aperte ${arrows}`,
  hintMore: 'Peça outra dica para saber o que apertar.',
  hintTyped: (route) => `Digitando, fica ${route}.`,
  stranded: (undos) =>
    `💡 Dica: daqui não tem saída. Volte ${counted(undos, 'jogada')} com ↩️ ou aperte **Reiniciar**.`,
  hintCost: 'Com dica, esta tentativa fica fora do ranking: não vale colocação.',
};

function way({ direction, steps, end, leadsTo }: ArrowPath, piece: string): string {
  const far = `${ARROWS[direction]}: ${counted(steps.length, 'passo')} até`;
  switch (leadsTo.kind) {
    case 'cell':
      return `${far} a ${at(end)}.`;
    case 'junction':
      return `${far} um cruzamento na ${at(end)}.`;
    case 'deadEnd':
      return `${far} um beco sem saída.`;
    case 'exit':
      return `${far} a saída na ${at(end)}.`;
    case 'piece':
      return `${far} ${piece} na ${at(end)}.`;
    case 'fog':
      return steps.length > 0
        ? `${far} a ${at(end)}, depois some na névoa.`
        : `${ARROWS[direction]}: some na névoa.`;
  }
}

const boardText: Catalogue['boardText'] = {
  turnedOn:
    'Agora seus tabuleiros também vêm em texto, em todos os servidores. Para desativar, use `/board text:false`.',
  turnedOff: 'Seus tabuleiros não vêm mais em texto.',
  arrows: ARROWS,
  undoButton: 'Desfazer',
  mapButton: 'Mapa',
  asTextButton: 'Em texto',
  refreshButton: 'Atualizar',
  myRowButton: 'Da minha linha',

  arrowsRun: 'Um toque leva você até o fim do caminho, com curvas e tudo.',
  mapTip: '**Mapa** descreve o labirinto inteiro.',
  caught: '**Ele pegou você!** Aperte **Desfazer** ou **Reiniciar**.',
  noWayOut: '**Daqui não tem saída.** Aperte **Desfazer** ou **Reiniciar**.',
  teamNoWayOut: '**Daqui não tem saída.** Aperte **Desfazer**.',
  teamCaught: '**Ele pegou vocês!** Aperte **Desfazer**.',
  movedLast: (who) => `${who} jogou por último.`,

  position: (place) => `Você está na ${at(place)}.`,
  arrivals: {
    left: 'Você veio da direita.',
    right: 'Você veio da esquerda.',
    up: 'Você veio de baixo.',
    down: 'Você veio de cima.',
    wait: 'Você esperou.',
  },
  way,
  stayed: 'Você ficou onde estava.',
  stay: (direction) => `${ARROWS[direction]}: você não sai do lugar.`,
  bends: (strides, isCut) => `Trajeto: ${spelled(strides, isCut)}.`,
  back: 'É o caminho de volta.',
  visited: 'Já visitado.',
  typed: (strides, isCut) => `Você digitou ${spelled(strides, isCut)}.`,
  hint(strides) {
    const presses = strides.map(({ move, count }) =>
      count > 1 ? `${ARROWS[move]} ${count} vezes` : ARROWS[move],
    );
    return `Dica: aperte ${presses.join(', depois ')}.`;
  },
  stranded: (undos) =>
    `Dica: daqui não tem saída. Aperte **Desfazer** ${counted(undos, 'vez', 'vezes')}, ou **Reiniciar**.`,

  solution: (strides, isCut) => `As jogadas: ${spelled(strides, isCut)}.`,
  mapTitle: (rows, cols) =>
    `Mapa de ${counted(rows, 'linha')} e ${counted(cols, 'coluna')}, contadas a partir do canto superior esquerdo.`,
  place: (position) => `Da ${at(position)}.`,
  placeOfPiece: (position, piece) => `${piece} na ${at(position)}.`,
  wallRow: ({ row, wallsRight, wallsBelow, exits }) =>
    `Linha ${row + 1}: ` +
    (wallsRight.length > 0 ? `parede à direita ${columns(wallsRight)}; ` : '') +
    (wallsBelow.length > 0 ? `parede embaixo ${columns(wallsBelow)}; ` : '') +
    (exits.length > 0 ? `saída ${columns(exits)}; ` : '') +
    (wallsRight.length + wallsBelow.length + exits.length > 0 ? 'o resto é livre.' : 'tudo livre.'),
  mapPart: (first, last, all) => `Itens ${first} a ${last} de ${all}.`,
};

const page: Catalogue['page'] = {
  board: 'Labirinto',
  zoomIn: 'Aproximar',
  zoomOut: 'Afastar',
  swipe: 'Deslize o dedo para se mover.',
  swipeOrDrag: 'Deslize para ir ao próximo cruzamento, ou arraste o robô.',
  keys: 'As **setas** ou **WASD** movem, **Z** desfaz e **R** reinicia.',
  spaceWaits: '**Espaço** espera.',

  connecting: 'Conectando…',
  saved: 'Salvo',
  saving: 'Salvando…',
  offline: 'Sem conexão',
  keepPlaying:
    'Você está sem conexão. Deixe a página aberta, e suas jogadas serão salvas na volta.',

  lobby: 'Esperando a corrida começar',
  countdown: 'Prepare-se!',
  watching: 'Toque em um nome para acompanhar',
  backToDiscord: 'Há mais labirintos no Discord.',
  goodbyes: {
    badLink: 'Este link não funciona. No Discord, `/board` dá um novo.',
    linkExpired: 'Este link expirou. No Discord, `/board` dá um novo.',
    linkEnded: 'Este link não vale mais. No Discord, `/maze` começa outro jogo.',
    replaced: 'Este jogo está aberto em abas mais recentes. Continue em uma delas.',
  },
};

const buttons: Catalogue['buttons'] = {
  play: 'Jogar',
  newMaze: 'Novo labirinto',
  playLive: 'Jogar ao vivo',
  watchLive: 'Assistir ao vivo',
  anotherMaze: 'Mais um',
  tryAgain: 'Tentar de novo',
  nextLevel: 'Próx. nível',
  daily: 'Labirinto do dia',
  share: 'Postar',
  replay: 'Replay',
  watch: 'Assistir',
  challenge: 'Desafiar o canal',
  review: 'Análise',
  solution: 'Solução',
  showSolution: 'Ver a solução',
  reveal: 'Revelar ao canal e fechar',

  singleStepsOn: 'Passo a passo: sim',
  singleStepsOff: 'Passo a passo: não',
  restart: 'Reiniciar',
  mendRoute: 'Corrigir',
  typeRoute: 'Digitar rota',
  giveUp: 'Desistir',
  keepGoing: 'Continuar',

  join: 'Entrar',
  leave: 'Sair',
  forfeit: 'Sair e desistir',
  keepRacing: 'Continuar',
  start: 'Iniciar',
  nextRound: 'Próx. rodada',
  rematch: 'Revanche',

  previous: 'Voltar',
  next: 'Avançar',

  exportData: 'Exportar dados',
  deleteData: 'Apagar dados',
  confirmDelete: 'Sim, apagar tudo',
  cancel: 'Cancelar',
};

const cards: Catalogue['cards'] = {
  firstWins: 'Quem sair primeiro vence! Aperte **Jogar** ou digite uma rota com `/move`.',
  stillOpen: 'Ainda dá para terminar! Aperte **Jogar** ou digite uma rota com `/move`.',
  closedIdle: 'Fechado após um dia sem jogadas.',
  closedRevealed: 'Fechado: a solução foi revelada.',
  winner: (who, ms) => `🏆 ${who} saiu primeiro, em ${duration(ms)}!`,
  wonWith: (who, result) => `🏆 ${who} venceu, com ${result}!`,
  toBeat: (who, result) => `🎯 Marca a bater: **${result}**, de ${who}`,
  nobodyYet: '🎯 Ninguém terminou ainda. Faça a primeira marca!',
  movesIn: (moves, ms) => `${counted(moves, 'jogada')} em ${duration(ms)}`,
  replay: (game) => `🎬 Replay: ${game}`,

  racers: (count) => `Participantes (${count})`,
  standings: 'Classificação',
  results: 'Resultados',
  tie: 'Com tempos iguais, o desempate é por milésimos de segundo, depois por menos passos e, por fim, pelo ID do Discord.',
  fewestMovesWin: 'Vence quem fizer menos jogadas, sem contar as desfeitas. O tempo desempata.',
  host: 'organiza',
  assisted: 'com ajuda',
  inputs: { buttons: 'botões', typing: 'digitação', live: 'ao vivo', both: 'misto' },
  thinking: 'pensando',
  running: 'correndo',
  left: 'abandonou',
  gaveUp: 'desistiu',
  unfinished: 'não terminou',
};

const commands: Catalogue['commands'] = {
  level: 'De 1, o mais fácil, a 5; padrão: 2',
  mode: 'Uma regra que faz dele um quebra-cabeça; padrão: clássico',
  fog: 'Cada pessoa só vê o que já avistou',

  maze: {
    about: 'Poste um labirinto: quem sair primeiro vence',
    rows: 'Altura personalizada, em casas',
    cols: 'Largura personalizada, em casas',
    seed: 'Qualquer texto: a mesma semente, no mesmo nível, sempre gera o mesmo labirinto',
    private: 'Jogue sem mais ninguém; é o padrão nas DMs',
    algorithm: 'O tipo de labirinto',
    algorithms: {
      backtracker: 'Backtracker: corredores longos e sinuosos; poucas escolhas, mas errar sai caro',
      prim: 'Prim: uma rota direta entre muitos becos curtos',
      kruskal: 'Kruskal: uma escolha a cada esquina, fácil de desfazer',
      wilson: 'Wilson: nenhum padrão para decorar, tudo pode acontecer',
    },
    shape: 'Recorte um labirinto clássico em um formato',
    loops: 'Porcentagem de becos a abrir, para haver várias rotas',
    file: 'Jogue seu próprio labirinto: imagem, desenho em texto ou grade de blocos',
  },
  move: {
    about: 'Digite uma rota e ande a partir de onde você está',
    path: 'Como "direita 3, baixo 2", "rrdd" ou "r2 d3" (r = direita, d = baixo)',
  },
  board: {
    about: 'Traga seu tabuleiro de volta',
    text: 'Receba seus tabuleiros descritos em texto de agora em diante, para leitores de tela',
  },
  hint: { about: 'Veja o que tentar agora, ou o que apertar (sua tentativa fica fora do ranking)' },
  solve: {
    about: 'Veja a solução (uma tentativa em andamento deixa de valer colocação)',
    solver: 'Como buscar; padrão: BFS',
    solvers: {
      bfs: 'BFS: avança como uma onda e acha a rota mais curta',
      backtrack: 'Backtracking: testa cada caminho com lápis e migalhas',
      astar: 'A*: mira na saída e acha a rota mais curta',
      compare: 'Comparar: todas as buscas lado a lado',
    },
    animate: 'Veja a busca acontecer',
    steps: 'Acompanhe a busca etapa por etapa, com a fila ou a pilha',
    private: 'Mostrar a resposta só para você',
    from: 'Onde a busca começa',
    origins: { start: 'No início', here: 'Onde estou' },
    file: 'Resolva seu próprio labirinto: imagem, desenho em texto ou grade de blocos',
  },
  race: {
    about: 'Organize uma corrida: todo mundo larga junto, e no fim tem replay',
    rounds: 'Quantos labirintos a partida tem; padrão: 1',
    minutes: 'Tempo para cada labirinto; padrão: 5',
    input: 'Como vale se mover; digitar a rota inteira é mais rápido',
    file: 'Corra no seu próprio labirinto: imagem, desenho em texto ou grade de blocos',
  },
  challenge: {
    about: 'Poste um labirinto oculto: cada pessoa tem seu cronômetro, uma tentativa e um dia',
    player: 'Quem desafiar; a pessoa recebe uma menção, e as outras também podem jogar',
  },
  coop: {
    about: 'Resolvam um labirinto em equipe, com uma só peça que qualquer pessoa move',
    fog: 'Ver só o que a equipe já avistou; é o padrão no labirinto clássico',
  },
  daily: { about: 'O labirinto do dia: igual para todo mundo daqui, uma tentativa por pessoa' },
  leaderboard: {
    about: 'Veja quem lidera neste servidor',
    board: 'O critério do ranking; padrão: o que este servidor mais joga',
    boards: { wins: 'Vitórias', daily: 'Labirinto do dia', fastest: 'Melhores tempos' },
    period: 'O período que conta; padrão: desde sempre',
    mode: 'Padrão: todos os modos',
    level: 'De 1 a 5; padrão: todos ou, nos melhores tempos, o mais jogado',
  },
  stats: {
    about: 'Veja os jogos, vitórias, melhores tempos e sequências de alguém daqui',
    player: 'De quem; padrão: você',
  },
  settings: {
    about: 'Veja ou ajuste o idioma e o horário, os modos e os posts do labirinto do dia',
    timezone: 'Como America/Sao_Paulo; digite uma região ou capital para buscar',
    hour: 'A hora em que sai um labirinto novo',
    channel: 'Onde postar toda manhã',
    daily: 'Quais labirintos a semana tem, a partir do próximo',
    dailies: {
      mixed: 'Variado: clássico, névoa, gelo, gêmeos, caixas e Minotauro',
      classic: 'Só clássico',
    },
    dailyCard: 'Postar um cartão de resultados quando a primeira pessoa do dia terminar',
    language: 'Para as mensagens públicas; as privadas seguem o idioma de cada pessoa',
    serversOwn: 'O do servidor',
    stopPosts: 'Parar os posts da manhã',
  },
  privacy: { about: 'Veja, exporte ou apague o que fica guardado sobre você' },
  help: { about: 'Como jogar' },
  solveThisMaze: 'Resolver este labirinto',
  playThisMaze: 'Jogar este labirinto',
};

const help: Catalogue['help'] = `### 🧩 Quem sair primeiro vence
\`/maze\` posta um labirinto. Aperte **Jogar** e use as setas ou \`/move\`. Para um quebra-cabeça, adicione \`mode:\` ou experimente um aqui embaixo.

\`/daily\` é um labirinto por dia para todo mundo.
\`/challenge\` dá um cronômetro a cada pessoa.
\`/race\` tem largada única, e quem está de fora pode **Assistir**.
\`/coop\` tem uma peça só para o canal.

\`/board\` traz seu tabuleiro de volta. Com leitor de tela, adicione \`text:true\`.
\`/hint\` e \`/solve\` mostram o caminho, mas custam sua colocação.
Num quebra-cabeça, tentar é de graça: só conta a sequência que leva você à saída.
-# Faça o ideal, a rota mais curta, e ganhe 🥇. Veja também \`/leaderboard\`, \`/stats\`, \`/settings\` e \`/privacy\`.`;

const daily: Catalogue['daily'] = {
  invitation:
    'Todo mundo aqui tem o mesmo labirinto e uma só tentativa. **Jogar** revela o labirinto e dispara seu cronômetro.',
  yourStreak: (days) => `🔥 Sua sequência: ${counted(days, 'dia')}`,
  theirStreak: (days) => `🔥 Sequência: ${counted(days, 'dia')}`,
  serverStreak: (days) => `🔥 Sequência do servidor: ${counted(days, 'dia')}`,

  solved: (who, game) => `☀️ ${who} resolveu o ${game}`,
  noMedal: 'Sem medalha',
  squares: {
    forks: (right, all) => `${right} de ${counted(all, 'bifurcação', 'bifurcações')} sem errar`,
    stretches: (right, all) => `${right} de ${counted(all, 'trecho')} sem errar`,
  },

  ready: (game) => `Saiu o ${game}`,
  lastWinner: (who, result) => `🏆 ${who} venceu o anterior, com ${result}.`,
  lastWinnerGone: 'O anterior foi resolvido, mas quem venceu apagou os próprios dados.',
  lastUnsolved: 'Ninguém resolveu o anterior. O de hoje pode ser seu!',
  players: (game, count) => `${game}: ${counted(count, 'participante')}`,
  heatMap: (game) => `O mapa mostra onde o pessoal se perdeu no ${game}.`,
  unsolved: 'Ninguém resolveu este.',
  winnerGone: 'Este foi resolvido, mas quem venceu apagou os próprios dados.',
  champion: (who, points) =>
    `👑 ${who} levou o título da semana passada, com ${counted(points, 'ponto')}!`,
};

const games: Catalogue['games'] = {
  // Phrases with "de", which agree with any place.
  adjectives: (
    'de Âmbar,de Outrora,de Latão,de Cobalto,de Cobre,de Rubi,do Zigue-Zague,de Cristal,' +
    'do Crepúsculo,dos Ecos,de Esmeralda,da Geada,de Ouro,dos Segredos,do Vazio,de Marfim,' +
    'de Jade,da Lua,de Mármore,da Meia-Noite,do Musgo,do Silêncio,da Ferrugem,de Areia,' +
    'de Prata,do Sono,da Tormenta,das Profundezas,dos Nós,de Veludo,dos Sussurros,das Mil Voltas'
  ).split(','),
  places: (
    'Abadia Viela Arquivo Bazar Toca Cânion Castelo Caverna Adega Cidadela Claustro Cripta Covil ' +
    'Masmorra Floresta Galeria Jardim Gruta Bosque Porto Sebe Torre Biblioteca Mansão Mina Pomar ' +
    'Palácio Pedreira Ruínas Templo Câmara Túneis'
  ).split(' '),
  name: (adjective, place) => `${place} ${adjective}`,
  daily: (number) => `Labirinto do dia #${number}`,
  race: (name) => `Corrida ${name}`,
  challenge: (name) => `Desafio ${name}`,
  practice: (name) => `Treino ${name}`,
  coop: (name) => `Co-op ${name}`,
  round: (name, round, rounds) => `Corrida ${name} (rodada ${round} de ${rounds})`,

  level: (level) => `Nível ${level}`,
  difficulty: (stars) => `Dificuldade ${stars}`,
  par: (par) => `Ideal: ${par}`,
  steps: (count) => counted(count, 'passo'),
  moves: (count) => counted(count, 'jogada'),
  shapes: { circle: 'Círculo', diamond: 'Losango', heart: 'Coração', star: 'Estrela' },
  loops: (percent) => `${percent}% de ciclos`,
  fog: '🌫️ Névoa',
  firstTry: '✨ De primeira',
  unranked: 'Fora do ranking',
  seed: (seed) => `Semente ${seed}`,
  ends: (when) => `Termina ${when}`,
  algorithms: { backtracker: 'Backtracker', prim: 'Prim', kruskal: 'Kruskal', wilson: 'Wilson' },
  medals: { gold: '🥇 Ouro', silver: '🥈 Prata', bronze: '🥉 Bronze' },
  nameless: 'Alguém',
  andMore: (count) => `…e mais ${count}`,
};

const posting: Catalogue['posting'] = {
  permissions: {
    ViewChannel: 'Ver canal',
    Connect: 'Conectar',
    SendMessages: 'Enviar mensagens',
    SendMessagesInThreads: 'Enviar mensagens em tópicos',
    EmbedLinks: 'Inserir links',
    AttachFiles: 'Anexar arquivos',
  },

  lacking: (permissions, channel) =>
    `Não tenho permissão para ${listed(permissions)} em ${channel}. Peça à moderação para liberar.`,
  privateThread:
    'Este tópico é privado, então só posso postar por conta própria depois que alguém me mencionar aqui.',
  lockedThread:
    'Este tópico está trancado, então só posso postar por conta própria quando ele for destrancado.',
  raceMayFallBehind:
    'A corrida funciona mesmo assim, mas o Discord só me deixa postar por 15 minutos depois de cada toque em um botão, então uma rodada longa pode ficar sem replay.',
  settingsUnchanged: 'Nada mudou, então escolha o `channel` de novo depois.',
  howToChangeWithoutPosts: 'Para mudar isso, use `/settings` com `timezone` ou `hour`.',

  uploadsLimited:
    '⚠️ O Discord limitou o envio de arquivos neste servidor, então não posso mostrar imagens nem arquivos aqui. Na minha DM, eles continuam funcionando.',

  trialCard: 'Só testando se consigo postar aqui. Esta mensagem já vai sumir.',
  trialCardEdited: 'Só testando se consigo editar aqui. Esta mensagem já vai sumir.',
  trialButton: 'Teste',
};

const privacy: Catalogue['privacy'] = {
  title: 'O que eu guardo sobre você',
  stored: (logDays) => [
    'Seu ID e nome de exibição no Discord, além do servidor e do canal de cada labirinto que você joga.',
    'O resultado de cada tentativa: tempo, passos, jogadas testadas, colocação e se você usou botões ou digitação. No co-op, seu número de turnos.',
    `As jogadas de cada tentativa, até ${counted(logDays, 'dia')} depois de o jogo fechar.`,
    'Os labirintos que você cria ou recebe como desafio, com a semente que escolheu ou o labirinto que anexou, se houver.',
    'Se você quer seus tabuleiros em texto.',
  ],
  rights:
    'Só leio uma mensagem quando alguém escolhe **Resolver este labirinto** ou **Jogar este labirinto** nela, e dela só guardo o labirinto, caso seja jogado. Você pode exportar ou apagar seus dados de todos os servidores. Os labirintos que você compartilhou ficam, sem o seu ID.',
  live: 'Os movimentos na página ao vivo são guardados como os outros. A página não usa cookies, e eu não guardo seu endereço IP. Apagar seus dados encerra seus links para ela.',
  marker:
    'Em um jogo ainda aberto, fica um registro só com o seu ID até o jogo fechar, para ninguém ganhar uma segunda tentativa.',
  policy: (link) => `Leia a política de privacidade completa: ${link}`,
  contact: (contact) =>
    `Para tirar dúvidas ou relatar um problema, fale com quem administra este bot: ${contact}`,

  exported: 'Aqui está tudo o que eu guardo sobre você, menos os labirintos em si.',
  exportDescription: 'Seus dados do mazebot, em JSON',

  deleteQuestion:
    'Apagar suas tentativas, resultados e sequências em **todos os servidores**? Isso não pode ser desfeito e encerra qualquer tentativa em andamento.',
  whatStays: 'Os resultados das outras pessoas ficam, assim como as mensagens já postadas.',
  deleted: 'Seus dados foram apagados.',
  markersLeft: (games) =>
    `Um registro da sua tentativa, só com o seu ID, fica em ${counted(games, 'jogo aberto', 'jogos abertos')} até ${games === 1 ? 'ele fechar' : 'eles fecharem'}.`,
};

const races: Catalogue['races'] = {
  minutes: (count) => counted(count, 'minuto'),
  inputs: {
    any: 'De qualquer jeito',
    buttons: 'Só botões',
    typing: 'Só digitação',
    live: 'Só ao vivo',
  },

  lobby: 'Aperte **Entrar** para correr. Quem organiza aperta **Iniciar**.',
  countdown: (seconds, time) =>
    `⏱️ Prepare-se! O labirinto aparece em até ${counted(seconds, 'segundo')}, às ${time}.`,
  go: '**Valendo!** Aperte **Jogar** ou digite uma rota com `/move`.',
  goWithButtons: '**Valendo!** Aperte **Jogar**.',
  limit: (time) => `O tempo acaba às ${time}.`,
  timeUp: 'Acabou o tempo.',
  allDone: 'Todo mundo terminou.',
  nextBelow: 'A próxima rodada está logo abaixo.',
  nobodyStayed: 'Ninguém ficou, então a partida acaba aqui.',
  allLeft: 'Todo mundo foi embora, então a partida acaba aqui. Organize outra com `/race`.',
  calledOff: 'Esta corrida foi cancelada. Organize outra com `/race`.',

  champion: (who, points) => `👑 ${who} venceu a partida com ${counted(points, 'ponto')}!`,
  points: (count) => counted(count, 'ponto'),
  tie: 'Com pontos iguais, o desempate é por rodadas vencidas e depois pelo tempo total.',
  finalTable: 'Classificação final',
  pointsSoFar: 'Pontos até agora',

  joined: (race) =>
    `Você entrou na ${race}! Quando o labirinto aparecer, aperte **Jogar** aqui ou no cartão.`,
  openEarly: 'Abra **Jogar ao vivo** agora: lá o labirinto aparece para todos ao mesmo tempo.',
  leaveQuestion: 'Sair agora? Você perde esta rodada e só pode voltar na próxima.',
  left: (race) => `Você saiu da ${race}. Dá para voltar antes do começo de uma rodada.`,
};

const notices: Catalogue['notices'] = {
  outdated: 'Não conheço esse botão ou comando. Use `/help` para ver o que eu sei fazer.',
  notYourBoard: 'Esse tabuleiro é de outra pessoa. Use `/board` para abrir o seu.',
  slowDown: 'Opa, muita coisa de uma vez! Espere uns segundos e tente de novo.',
  busy: 'Não estou dando conta de tudo agora, então essa não valeu. Tente de novo daqui a pouco.',
  workerFull: 'Tenho muitos labirintos para desenhar agora. Tente de novo daqui a pouco.',
  fault:
    'Algo deu errado do meu lado, mas suas jogadas anteriores estão salvas. Use `/board` para ver onde você está e tente de novo.',
  databaseAway:
    'Estou sem acesso ao meu banco de dados, mas suas jogadas anteriores estão salvas. Daqui a pouco, use `/board` para ver onde você está.',
  nothingInMessage:
    'Essa mensagem não tem imagem, arquivo nem texto que eu possa ler como labirinto.',
  ownMessage:
    'Essa mensagem é minha, e as minhas eu não leio. Para um labirinto meu, use os botões dele ou `/solve`.',
  channelAndStop:
    '`channel` ativa os posts da manhã e `stop_posts` desativa, então nada mudou. Use só um dos dois.',
  botOpponent:
    'Bots não conseguem apertar **Jogar**. Escolha uma pessoa ou tire `player` para desafiar todo mundo.',
  nothingToWalk:
    'Esse labirinto já começa na saída, então não há o que percorrer. Marque o início e a saída em lugares diferentes.',
  fileWithRecipe:
    'O arquivo já é o labirinto inteiro, então não combina com nível, tamanho, semente, algoritmo, ciclos nem formato. Tire o arquivo ou essas opções.',
  fileWithRounds:
    'Um arquivo tem um labirinto só, então rende uma rodada só. Tire `rounds` ou `file`.',
  noLivePage:
    'Este bot não tem página ao vivo, então uma corrida não pode ser só ao vivo. Deixe `input` de fora ou fale com quem mantém o bot.',
  raceNeedsServer:
    'Para uma corrida, preciso ser adicionado a um servidor, para postar a contagem regressiva e os resultados. Com `/maze private:false`, todo mundo aqui ainda pode competir.',
  postsNeedServer:
    'Para os posts da manhã, preciso ser adicionado a um servidor, então nada mudou. Você ainda pode ajustar `timezone` e `hour`.',
  notManager: 'Só quem pode gerenciar este servidor pode usar `/settings`.',
};

const refusals: Catalogue['refusals'] = {
  noMaze: () => 'Ainda não tem labirinto aqui. Crie um com `/maze`.',
  unknownGame: () => 'Não encontro mais esse labirinto aqui. Crie outro com `/maze`.',
  duplicate: () => 'Essa eu já recebi, e contou uma vez só. `/board` mostra onde você está.',
  tooManyGames: () =>
    `Você tem ${MAX_OPEN_GAMES} labirintos por terminar. Use \`/board\` para terminar um ou desistir dele, ou espere: labirinto parado fecha depois de um dia.`,
  notStarted: (name) =>
    `${name} ainda não começou. O labirinto é segredo até quem organiza apertar **Iniciar**.`,
  countingDown: (name, seconds) =>
    `${name} começa em ${counted(seconds, 'segundo')}. Aperte **Jogar** na largada.`,
  neverStarted: (name) => `A ${name} foi cancelada antes da largada. Organize outra com \`/race\`.`,
  closed: (name) => `O jogo ${name} já fechou.`,
  stale: () => 'Esse botão era de um tabuleiro antigo, então nada se moveu. Você está aqui.',
  finished: (name) =>
    `Você já chegou à saída em ${name}. Para outro labirinto deste canal, aperte **Jogar** no cartão dele.`,
  gaveUp: (name) =>
    `Você desistiu de ${name}, e é só uma tentativa por labirinto. Crie outro com \`/maze\`.`,
  erased: (name) =>
    `Você apagou sua tentativa em ${name}, e é só uma por labirinto. Crie outro com \`/maze\`.`,
  nothingToUndo: () => 'Ainda não há jogada para desfazer.',
  atTheStart: () => 'Você já está no início.',
  caught: () => 'Nada se moveu.',
  tooLargeForSteps: () =>
    `As etapas só cabem em labirintos de até ${MAX_LESSON_SIDE} × ${MAX_LESSON_SIDE} casas, como os do nível 3. Para este, tente \`/solve animate:true\`.`,
  notCarved: () => 'Só dá para mostrar a escavação de um labirinto clássico gerado por semente.',
  classicOnly: () =>
    'Isso é para labirintos clássicos. Nos outros modos, uma posição é mais do que uma casa, então `/solve`, sem opções, busca entre os estados com BFS.',
  notBegun: (name) =>
    `Você ainda não começou ${name}. **Jogar** revela o labirinto e dispara seu cronômetro.`,
  playedOnCard: (name) =>
    `${name} se joga em equipe, com as setas do cartão. Não tem dicas, e a solução sai no fim.`,
  notYourTurn: (_, seconds) =>
    `Você jogou por último, então é a vez de outra pessoa. Se ninguém jogar, a vez volta para você em ${counted(seconds, 'segundo')}.`,
  needsBacking: (_, seconds) =>
    `Mais alguém precisa apertar esta jogada. Se os outros saíram, você pode seguir por conta própria em ${counted(seconds, 'segundo')}.`,
  beatenToIt: () => 'Alguém apertou um instante antes, então sua jogada não valeu.',
  stillAWayOut: () => 'A equipe ainda consegue sair daqui, então não há o que desfazer.',
  alreadyShared: (name) => `Você já postou seu resultado em ${name}.`,
  alreadyChallenged: (name) => `Você já desafiou o canal com ${name}.`,
  nobodyElse: (name) =>
    `Ainda não há ninguém para mostrar ao seu lado em ${name}. Tente de novo quando alguém terminar.`,
  stillRacing: () => 'Você está na corrida! Quando terminar, pode assistir ao resto do pessoal.',
  foggedToWatchers: (name) => `${name} tem névoa, então só quem já terminou pode assistir.`,
  tooManyWatchers: (name) =>
    `${name} já está com a plateia lotada. Dá para acompanhar pelo cartão.`,
  noWaiting: () => 'Esperar só vale contra o Minotauro, então nada se moveu.',
  channelBusy: () =>
    'Este canal acabou de receber muitos labirintos. Espere uns segundos ou jogue no privado, com `/maze private:true`.',
  racingElsewhere: (name) =>
    `Esse é o labirinto de ${name}, que você está disputando. Ele será liberado para você no fim da corrida.`,
  runTooLong: () =>
    'Assim a tentativa ficaria longa demais para guardar. Desista e tente um labirinto novo.',
  liveOnly: () =>
    'Esta corrida é jogada ao vivo, então nada se moveu. Aperte **Jogar ao vivo** no seu tabuleiro.',
  buttonsOnly: () => 'Nesta corrida só valem os botões, então nada se moveu. Use as setas.',
  typingOnly: () => 'Nesta corrida só vale digitar. Aperte **Digitar rota** ou use `/move`.',
  notRacing: (name) =>
    `Você não está disputando ${name}. Dá para entrar antes do começo de uma rodada.`,
  notJoined: (name) => `Você ainda não está na ${name}. Aperte **Entrar** antes da largada.`,
  leavingTooSoon: () =>
    'Seu resultado continua valendo. Para deixar a partida, aperte **Sair** no cartão da próxima rodada.',
  racersRematch: (name) =>
    `Quem disputou a ${name} tem prioridade para pedir revanche. Organize a sua com \`/race\`.`,
  raceLocked: (name) => `${name} ainda está rolando. Soluções, dicas e análises só saem no fim.`,
  roundStillOn: (name) =>
    `Ainda tem gente disputando a ${name}. A próxima rodada vem depois do replay.`,
  raceFull: (name) =>
    `${name} lotou, com ${MAX_RACERS} participantes. Organize outra com \`/race\`.`,
  raceUnderWay: (name) =>
    `${name} já começou. Fique de olho no cartão para saber o que vem depois.`,
  alreadyJoined: (name) => `Você já está na ${name}. Fique de olho no cartão para ver a largada.`,
  rematchExists: () => 'Já pediram revanche. Procure o cartão aqui embaixo.',
  dailyLocked: (name) => `A solução de ${name} é liberada quando você termina ou desiste.`,
  dailyHint: () => 'Este labirinto não tem dicas, para a disputa ser igual para todo mundo.',
  notHost: (name) =>
    `Só quem organiza pode iniciar a ${name}. Se você ainda não entrou, aperte **Entrar** para correr.`,
  notYourMaze: (name) => `Só quem criou ${name} pode fazer isso.`,
  othersRunning: (name) =>
    `Ainda tem alguém jogando ${name}. Tente de novo quando a pessoa terminar, desistir ou sumir por dez minutos.`,
  notFinished: (name) => `Isso é para quem já chegou à saída em ${name}.`,
  logPruned: (name) =>
    `As jogadas de ${name} não estão mais guardadas. Seu resultado continua valendo.`,
};

const conflicts: Catalogue['conflicts'] = {
  mode: {
    rows: 'Nesse modo, o tamanho depende do nível, então não dá para usar `rows`. Escolha um `level`.',
    cols: 'Nesse modo, o tamanho depende do nível, então não dá para usar `cols`. Escolha um `level`.',
    algorithm:
      'Nesse modo, as paredes são feitas sob medida para a regra, então não dá para usar `algorithm`.',
    loops:
      'Nesse modo, as paredes são feitas sob medida para a regra, então não dá para usar `loops`.',
    shape: 'Nesse modo, o tabuleiro é quadrado, então não dá para usar `shape`.',
    fog: 'Nesse modo, a graça é planejar, e com `fog` ninguém planeja nada. Tire um dos dois.',
  },
  shapeTooSmall: (least) =>
    `Esse formato precisa de pelo menos ${least} em \`rows\` e \`cols\` para ficar reconhecível. Aumente os valores ou tire essas opções.`,
  shapeStretched: (times) =>
    `Em um formato, um lado pode ter no máximo ${times} vezes o tamanho do outro. Use valores mais próximos em \`rows\` e \`cols\`.`,
};

const routes: Catalogue['routes'] = {
  boxLabel: 'A partir de onde você está, casa por casa',
  boxPlaceholder: 'direita 3, baixo 2 ou rrdd ou r2 d3 (r = direita, d = baixo)',
  moves: MOVES,
  typedWords: {
    left: 'esquerda esquerdas esq oeste',
    right: 'direita direitas dir leste',
    up: 'cima acima sobe suba subir norte',
    down: 'baixo abaixo embaixo desce desça desca descer sul',
    wait: 'esperar espera espere aguardar aguarda aguarde',
    fillers:
      'vá va vai ir anda ande andar segue siga seguir vira vire virar mova mover ' +
      'para pra pro a à o ao em por passo passos casa casas vez vezes',
    separators: 'e depois então entao aí daí dai seguida',
  },

  problems: {
    empty: () => 'Não achei nenhuma direção aí.',
    unreadable: (text) => `Não entendi ${text} como direção.`,
    wasd: (text) => `${text} parece WASD, mas aqui \`w\` é oeste e \`d\` é para baixo.`,
    mixedLetters: (text) =>
      `${text} ficou ambíguo: mistura \`u d l r\` com letras da bússola (\`e\` é leste), então pode ser WASD ou erro de digitação.`,
    mixedPointers: (text) =>
      `${text} ficou ambíguo: uma seta entre outras direções pode ser um passo ou só um separador.`,
    ambiguousCount: (text) =>
      `${text} ficou ambíguo: um número pode ser da direção de antes ou da de depois. Separe com vírgula.`,
    strayCount: (text) => `Em ${text}, tem um número sem direção.`,
    badCount: (text) => `O número precisa ser de 1 a ${MAX_COUNT}, não ${text}.`,
  },
  nothingMoved: 'Nada se moveu.',
  example: 'Tente algo como `direita 3, baixo 2`, `rrdd` ou `r2 d3` (r = direita, d = baixo).',

  typed: (route) => `Você digitou ${route}`,
  hitWall: (made, move) =>
    made === 0
      ? `🧱 A jogada 1 (${move}) deu na parede, então você não saiu do lugar.`
      : `🧱 A jogada ${made + 1} (${move}) deu na parede, então você parou depois de ${counted(made, 'passo')}.`,
  caught: (made) => `Ele pegou você na jogada ${made}, então a rota parou ali.`,
  whichMaze: (newer, older) =>
    `Nada se moveu ainda. Essa rota é para o labirinto novo, ${newer}, ou para ${older}, que você não terminou?`,
  sendAgain: 'Abra o que você quer jogar e envie a rota de novo.',
  spare: (count) => `Você chegou à saída com ${counted(count, 'passo')} de sobra.`,
};

const scores: Catalogue['scores'] = {
  boards: {
    wins: {
      title: 'Mais vitórias',
      counts:
        'Primeiros lugares em labirintos, corridas e desafios ranqueados em que mais alguém jogou.',
      score: (wins) => counted(wins, 'vitória'),
      empty:
        'Nenhuma vitória ainda. Chegue à saída antes de alguém em `/maze`, `/race` ou `/challenge`.',
    },
    daily: {
      title: 'Labirinto do dia',
      counts: 'Ouro vale 3 pontos, prata, 2 e bronze, 1.',
      score: (points, days) => `${counted(points, 'ponto')} em ${counted(days, 'dia')}`,
      empty: 'Nenhum resultado ainda. Jogue `/daily`: ouro vale 3 pontos, prata, 2 e bronze, 1.',
    },
    fastest: {
      title: 'Melhores tempos',
      counts: 'O melhor tempo de cada pessoa em um labirinto ranqueado.',
      score: (ms) => duration(ms),
      empty: 'Nenhum tempo neste nível ainda. Termine um `/maze` ou escolha outro `level`.',
    },
  },
  periods: { week: 'Esta semana', month: 'Este mês', all: 'Desde sempre' },
  inputs: { buttons: 'Botões', typing: 'Digitação', live: 'Ao vivo' },
  allModes: 'Todos os modos',
  allLevels: 'Todos os níveis',
  otherBoards: 'Para ver outro ranking, use `/leaderboard board:`.',
  dailyTie: 'Com pontos iguais, o desempate é por dias resolvidos e depois pelo tempo total.',
  page: (page, pages) => `Página ${page} de ${pages}`,
  ownPlace: (who, place, players) => `${who} está em ${ordinal(place)} lugar entre ${players}`,
  absent: (who) => `${who} ainda não está neste ranking.`,

  statsTitle: (who) => `📊 Os labirintos de ${who} por aqui`,
  neverPlayed: (who) => `${who} ainda não jogou nenhum labirinto aqui.`,
  games: (count) => counted(count, 'jogo'),
  finishes: (count) => counted(count, 'concluído'),
  wins: (count) => counted(count, 'vitória'),
  firstTries: (count) => `✨ ${count} de primeira`,
  efficiency: (percent) =>
    `Eficiência da rota: ${percent}% (o ideal dividido pelos passos e jogadas que contaram)`,
  streak: (days, best) => `Sequência: ${counted(days, 'dia')} (recorde: ${best})`,
  daysWon,
  weeksWon,
  recentMedals: (weeks, medals) => `Nas últimas ${weeks} semanas: ${medals}`,
  bestTimes: 'Melhores tempos',
  playedLive: (ms) => `${duration(ms)} ao vivo`,
  withButtons: (ms) => `${duration(ms)} com botões`,
  byTyping: (ms) => `${duration(ms)} digitando`,
};

const settings: Catalogue['settings'] = {
  title: 'Configurações do labirinto do dia',
  turn: (time, zone) => `Sai um labirinto novo às **${time}**, no fuso ${zone}.`,
  next: (date, when) => `O próximo sai ${when}: ${date}.`,
  weeks: {
    mixed: 'A semana passa por labirintos clássicos, névoa, gelo, gêmeos, caixas e Minotauro.',
    classic:
      'Todo dia é um labirinto clássico. `daily:mixed` adiciona névoa, gelo, gêmeos, caixas e Minotauro.',
  },
  cardOn:
    'Quando a primeira pessoa do dia termina, eu posto um cartão com os resultados de todo mundo.',
  cardOff: 'O cartão de resultados do dia está desativado. `daily_card:true` o reativa.',
  language: (name) => `Idioma das mensagens públicas: ${name}.`,
  howToChange:
    'Para mudar isso, use `/settings` com `timezone`, `hour`, `daily`, `daily_card`, `language`, `channel` ou `stop_posts`.',

  noPosts: 'Não há post da manhã. Escolha um `channel` para ativar.',
  posts: (channel, needed) =>
    `O post da manhã vai para ${channel}, onde preciso de permissão para ${listed(needed)}.`,
  channelDeleted:
    '⚠️ Os posts da manhã pararam porque o canal deles foi excluído. Escolha outro `channel`.',
  postsRefused: (channel, needed) =>
    `⚠️ Os posts da manhã pararam porque não tenho permissão para postar em ${channel}. Libere ${listed(needed)} para mim lá e escolha o \`channel\` de novo.`,
  whichZone: (typed, zones) =>
    `Não sei bem qual fuso é ${typed}, então nada mudou. Você quis dizer ${CHOICES.format(zones)}?`,
  unknownZone: (typed) =>
    `Não conheço o fuso ${typed}, então nada mudou. Digite uma região em inglês, como America ou Europe, e escolha na lista.`,
};

const attachments: Catalogue['attachments'] = {
  tooLarge: (megabytes) => `Esse arquivo é grande demais: eu leio até ${figure(megabytes)} MB.`,
  foreignHost: 'Só baixo arquivos anexados no próprio Discord. Anexe o arquivo em si.',
  failed: 'Não consegui baixar esse arquivo do Discord. Anexe de novo, por favor.',
  message: 'essa mensagem',
  unreadable: (file) => `Não consigo ler ${file} como labirinto.`,
  tooLargeToPlay: (size, cells, tiles) =>
    `Esse labirinto mede ${size}, e o tabuleiro comporta até ${cells} casas ou ${tiles} blocos de lado. Ainda dá para resolver com \`/solve file:\`.`,
};

const solutions: Catalogue['solutions'] = {
  title: (game) => `🗺️ Solução para ${game}`,
  titleFromHere: (game) => `🗺️ Solução para ${game}, a partir de onde você está`,
  revealed: (game) => `🗺️ O jogo ${game} fechou, e este é o caminho até a saída.`,
  noRoute: (file) => `🚧 Nenhuma rota atravessa ${file}. A imagem mostra até onde dá para chegar.`,
  found: (solver, steps, cells) =>
    `${solver} achou uma rota de ${counted(steps, 'passo')} depois de visitar ${counted(cells, 'casa')}.`,
  foundNone: (solver, cells) =>
    `${solver} visitou ${counted(cells, 'casa')} e não achou nenhuma rota.`,
  forfeit: 'Você ainda pode percorrer este labirinto, mas agora sem valer colocação.',
  inPlay: (game) => `Só você vê isto, porque o mesmo labirinto está aberto aqui como ${game}.`,
  spoilQuestion:
    'Você não terminou este labirinto. Se vir a solução, sua tentativa deixa de valer colocação.',
  plan: (moves, states) =>
    `BFS achou um plano de ${counted(moves, 'jogada')} depois de visitar ${counted(states, 'estado')}.`,
  noPlan: (states) => `BFS visitou ${counted(states, 'estado')} e não achou saída.`,
  goBack: (undos) =>
    `🚧 De onde você está não tem saída. Desfaça ${counted(undos, 'vez', 'vezes')} e depois siga este caminho.`,
  alreadyOut: 'Você já está na saída, então este é o caminho desde o início.',
};

const reviews: Catalogue['reviews'] = {
  steps: {
    summary: (game, steps, par) =>
      `🔍 Sua tentativa em ${game}: ${counted(steps, 'passo')}, e o ideal era ${par}.`,
    perfect: 'Nenhum passo desperdiçado!',
    extra: 'Onde você gastou passos a mais:',
    retraced: (cost) => `refazendo trechos da rota: ${counted(cost, 'passo')}`,
  },
  moves: {
    summary: (game, moves, par) =>
      `🔍 Sua tentativa em ${game}: ${counted(moves, 'jogada')}, e o ideal era ${par}.`,
    perfect: 'Nenhuma jogada desperdiçada!',
    extra: 'Onde você gastou jogadas a mais:',
    retraced: (cost) => `refazendo as jogadas certas: ${counted(cost, 'jogada')}`,
  },
  atFork: (fork, cost) => `bifurcação ${fork}: ${counted(cost, 'passo')}`,
  atSideTurn: (row, col, cost) =>
    `caminho lateral na linha ${row}, coluna ${col}: ${counted(cost, 'passo')}`,
  atMove: (move, row, col, cost) =>
    `jogada ${move} do plano, na linha ${row}, coluna ${col}: ${counted(cost, 'jogada')}`,
};

const BORDERS = { top: 'de cima', left: 'esquerda', right: 'direita', bottom: 'de baixo' };
const FORMATS = 'Salve o labirinto como texto ou como imagem PNG, JPEG, WebP, GIF ou SVG.';
const inText = ({ line, column }: Spot): string => `linha ${line}, coluna ${column}`;

const files: Catalogue['files'] = {
  empty: 'Este arquivo está vazio.',
  largeFile: (megabytes) => `Este arquivo passa dos ${figure(megabytes)} MB que eu consigo ler.`,
  otherFormat: (name) => `Não consigo ler arquivos ${name}. ${FORMATS}`,
  archive: `Isto é uma planilha, um documento ou um arquivo compactado, que eu não consigo ler. ${FORMATS}`,
  webPage: `Isto é uma página da web ou outro texto com tags, que eu não consigo ler. ${FORMATS}`,
  unknownFormat: `Não conheço o formato deste arquivo. ${FORMATS}`,

  largePicture: (width, height, mostSide, mostPixels) =>
    `Esta imagem tem ${figure(width)} × ${figure(height)} pixels, e eu leio até ` +
    `${figure(mostSide)} de lado e ${figure(mostPixels)} no total. Tente uma cópia menor.`,
  slowPicture: (seconds) =>
    `Ler esta imagem leva mais de ${seconds} s. Salve só o labirinto em um PNG menor e tente de novo.`,
  heavyPicture: (megabytes) =>
    `Ler esta imagem exige mais de ${megabytes} MB de memória. Salve só o labirinto em um PNG menor e tente de novo.`,
  damagedPicture: 'Esta imagem está corrompida ou incompleta. Salve outra vez e tente de novo.',
  ownPicture:
    'Este tabuleiro é um dos meus, e esses eu não resolvo por imagem. Consigo ler um labirinto ' +
    'salvo como texto, JSON ou folha para imprimir.',
  changedWorksheet:
    'Esta folha foi alterada depois de criada, então o desenho pode não mostrar mais o mesmo quebra-cabeça. ' +
    'Use a original ou o JSON dela.',
  noMazeInPicture:
    'Não achei nenhum labirinto nesta imagem. Preciso de paredes retas em uma grade regular, com a ' +
    'parede externa inteira, então não leio labirintos redondos nem fotos inclinadas.',
  twoPictures: 'Parece que esta imagem tem mais de um labirinto. Recorte para deixar só um.',
  mismatch: (x, y) =>
    `Achei um labirinto, mas não sei o que é parede e o que é chão a ${counted(x, 'pixel')} da esquerda e ` +
    `${figure(y)} do topo. Tente uma cópia maior ou mais nítida, sem nada desenhado por cima.`,
  pictureMarks: (count) =>
    `Vejo ${counted(count, 'marca')} neste labirinto, e não sei qual é o início nem qual é a saída. Deixe ` +
    'duas aberturas na parede externa ou marque só o início em verde e a saída em vermelho.',
  manyGaps: (count) =>
    `A parede externa tem ${counted(count, 'abertura')}, então não sei onde o labirinto começa e termina. ` +
    'Mostre o labirinto inteiro ou marque o início em verde e a saída em vermelho.',
  lightWalls: 'Entendi a cor mais clara como parede e a mais escura como chão.',
  colourIsFloor: 'Entendi tudo o que é colorido como chão.',
  marksAreFloor: 'Entendi as marcas desenhadas no labirinto como chão.',
  endsByColour:
    'Entendi as duas marcas coloridas como as pontas do caminho: verde para o início ou vermelho para a saída.',
  endsByLetter: 'Entendi a marca que parece um S como o início, e a outra como a saída.',
  endsInOrder:
    'Entendi as duas marcas como as pontas do caminho, e supus que a de cima é o início.',
  endsGapAndMark: 'Entendi a abertura na parede externa e a única marca como as pontas do caminho.',

  flaws: {
    size: (most) => `rows e cols precisam ser números inteiros de 1 a ${most}.`,
    rows: 'passages precisa ter uma string por linha, com um caractere por casa.',
    cell: 'cada casa precisa ser um dígito de 0 a 9, uma letra de a até f, ou #.',
    passages: (row, col) =>
      `em passages, a casa em row ${row}, col ${col} precisa bater com as vizinhas.`,
    goals: (most) => `goals precisa ser uma lista de 1 a ${most} posições.`,
    goalCount: (count) => `neste modo, goals deve ter exatamente ${count} posições diferentes.`,
    offGrid: (field, lastRow, lastCol) =>
      `${field} precisa ter row de 0 a ${lastRow} e col de 0 a ${lastCol}.`,
    solid: (field) => `${field} precisa ser uma casa livre, não uma maciça.`,
    mode: (modes) => `mode precisa ser ${CHOICES.format(modes)}.`,
    list: (field, most) => `${field} precisa ser uma lista de no máximo ${most} posições.`,
    index: (field, list) => `${field} precisa ser um índice de ${list}, a partir de 0.`,
    overlap: (first, second) => `${first} e ${second} não podem ficar na mesma casa.`,
  },
  flawedJson: (flaw) => `Tem algo errado neste labirinto JSON: ${flaw}`,
  brokenJson: 'Este JSON está corrompido ou incompleto. Salve outra vez e tente de novo.',
  largeJson: 'Este JSON é maior que qualquer labirinto que eu consiga ler.',
  foreignJson:
    'Falta neste JSON o "format": "mazebot" de que eu preciso. Tente um desenho ou uma grade de blocos.',
  jsonVersion: 'Eu leio as versões 1 e 2 do JSON do mazebot, e este arquivo é de outra.',
  jsonMode: (modes) => `O "mode" deste labirinto JSON precisa ser ${CHOICES.format(modes)}.`,
  modeInVersion1: 'A versão 1 não tem modos, então ignorei "mode". Use a versão 2 para ele valer.',
  wrongMode: (found, asked) =>
    `Este arquivo tem ${modes[found].aMaze}, que não dá para ler como ${modes[asked].aMaze}. Deixe o modo em branco.`,
  tooManyStates: (most) =>
    `Este quebra-cabeça tem mais de ${figure(most)} posições possíveis, demais para a busca. Adicione paredes, diminua o tamanho ou tire uma peça.`,
  tooLargeForMode: (rows, cols, mode, most) =>
    `Este labirinto mede ${figure(rows)} × ${figure(cols)}, e ${modes[mode].aMaze} pode ter até ${figure(most)} de lado.`,

  text: {
    notAMaze:
      'Não achei nenhum labirinto neste texto. Desenhe as paredes com + - e |, ou monte uma grade ' +
      'de blocos com # para parede e ponto para chão.',
    allWall: 'Este labirinto é só parede: não tem por onde andar.',
    severalMazes: (line) =>
      `Parece que outro labirinto começa na linha ${line}. Deixe só um por arquivo, sem linhas vazias nem texto no meio.`,

    tooMuchText: (lines, length) =>
      `É texto demais: eu leio até ${figure(lines)} linhas de ${figure(length)} caracteres.`,
    tooLarge: (rows, cols, most) =>
      `Este labirinto mede ${figure(rows)} × ${figure(cols)}, e eu leio até ${figure(most)} de lado.`,
    tooManyTiles: (most) =>
      `Este labirinto é grande demais: eu leio até ${figure(most)} blocos de lado.`,
    tooManyGoals: (most) => `Um labirinto pode ter até ${counted(most, 'saída')}.`,

    stray: (symbol, spot) => `Não entendi o “${symbol}” na ${inText(spot)}.`,
    strayText: (spot) => `Não entendi o texto na ${inText(spot)}.`,
    advice: {
      encoding: 'Salve o arquivo como UTF-8.',
      drawing: 'Um desenho só pode ter as paredes, S para o início e G para a saída.',
      grid: 'Uma grade só pode ter paredes, espaços ou pontos para o chão, S para o início e G para a saída.',
      digits:
        'Esta grade só pode ter 1 para parede, 0 para chão, S para o início e G para a saída.',
      oneWall: 'Use o mesmo caractere para todas as paredes, S para o início e G para a saída.',
      map: 'Um mapa só pode ter . G S @ O T e W.',
    },

    misaligned: {
      slipped: (spot) =>
        `Na ${inText(spot)}, tem uma parede desalinhada. Veja se falta ou sobra um espaço.`,
      partWall: (spot) => `Na ${inText(spot)}, tem uma parede pela metade. Complete ou apague.`,
      partCell: (spot) => `Na ${inText(spot)}, o desenho acaba no meio de uma casa.`,
      missingLine: (spot) =>
        `Na ${inText(spot)}, parece que uma linha do desenho está faltando ou repetida. Linhas de paredes ` +
        'e linhas de casas se alternam, com uma borda em cima e outra embaixo.',
    },
    misplaced: {
      outside: (symbol, spot) =>
        `O ${symbol} na ${inText(spot)} está fora do labirinto, sem abertura ao lado. Mova para uma casa livre.`,
      inWall: (symbol, spot) =>
        `O ${symbol} na ${inText(spot)} está entre casas, no lugar de uma parede. Mova para uma casa livre.`,
    },
    map: {
      noSize: (line, field) => `Falta ${field} no cabeçalho deste mapa, na linha ${line}.`,
      rows: (line, rows) =>
        `Na linha ${line}, o mapa não bate com o cabeçalho, que indica ${counted(rows, 'linha')}.`,
      cols: (line, cols) =>
        `Na linha ${line}, o mapa não bate com o cabeçalho, que indica ${counted(cols, 'coluna')}.`,
      noDiagonals:
        'Os passos vão para cima, para baixo, para a esquerda e para a direita, nunca na diagonal.',
    },

    wallAndFloor: (wall, floor) => `Entendi ${wall} como parede e ${floor} como chão.`,
    wallAmongSpaces: (wall) => `Entendi ${wall} como parede e os espaços como chão.`,
    starsAreFloor: 'Entendi os asteriscos como chão.',
    isStart: (symbol, spot) => `Entendi o ${symbol} na ${inText(spot)} como o início.`,
    isGoal: (symbol, spot) => `Entendi o ${symbol} na ${inText(spot)} como a saída.`,
    hiddenWall: (spot) =>
      `A marca na ${inText(spot)} não deixa ver se há parede embaixo, então supus que não.`,
    ragged: (line) => `A linha ${line} não está alinhada com as outras, e eu li do jeito que está.`,
    skipped(numbers, more) {
      const lines = listed([...numbers.map(String), ...(more > 0 ? [`mais ${figure(more)}`] : [])]);
      return numbers.length > 1
        ? `Pulei as linhas ${lines}, que não fazem parte do labirinto.`
        : `Pulei a linha ${lines}, que não faz parte do labirinto.`;
    },
    onlyTheList: (line) => `Li só a lista que começa na linha ${line} e pulei o resto.`,
  },
  ends: {
    unclear: 'Não sei onde este labirinto começa e termina. Marque o início com S e a saída com G.',
    twoStarts: (spot, otherSpot) =>
      `Este labirinto tem dois inícios: na ${inText(spot)} e na ${inText(otherSpot)}. Deixe só um.`,
    bothPairs: (symbol, spot, otherSymbol) =>
      `Não sei o que significa o ${symbol} na ${inText(spot)}, porque também tem uma marca ${otherSymbol}. Use S com G, ou A com B.`,

    assumedBoth: (startGuess, goalGuess) =>
      `Não há início nem saída marcados, então supus que o caminho vai desde ${startGuess} até ${goalGuess}.`,
    assumedStart: (guess) => `O início não está marcado, então escolhi ${guess}.`,
    assumedGoal: (guess) => `A saída não está marcada, então escolhi ${guess}.`,
    guesses: {
      topLeft: 'o canto superior esquerdo',
      bottomLeft: 'o canto inferior esquerdo',
      bottomRight: 'o canto inferior direito',
      centre: 'as quatro casas centrais, como em uma competição de micromouse',
      gap: (side, nth) =>
        `a ${['', 'primeira ', 'segunda '][nth]}abertura da borda ${BORDERS[side]}`,
    },
    anyGoal: (count) => `Há ${counted(count, 'saída')}, e qualquer uma vale.`,
  },
};

export const PORTUGUESE: Catalogue = {
  language: { code: 'pt', name: 'Português', locales: ['pt-BR'] },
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
