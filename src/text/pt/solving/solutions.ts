import type { Catalogue } from '../../catalogue.js';
import { aMaze, counted, figure, listed } from '../format.js';

const visitedCells = (count: number): string => counted(count, 'casa visitada', 'casas visitadas');
const theExit = (steps: number): string => `é a saída, a ${counted(steps, 'passo')} do início`;

export const teaching: Catalogue['teaching'] = {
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

export const attachments: Catalogue['attachments'] = {
  tooLarge: (megabytes) => `Esse arquivo é grande demais: eu leio até ${figure(megabytes)} MB.`,
  foreignHost: 'Só baixo arquivos anexados no próprio Discord. Anexe o arquivo em si.',
  failed: 'Não consegui baixar esse arquivo do Discord. Anexe de novo, por favor.',
  message: 'essa mensagem',
  unreadable: (file) => `Não consigo ler ${file} como labirinto.`,
  tracedOnly: (file) =>
    `Não reconheço uma grade quadrada em ${file}, então não há casas para jogar. \`/solve file:\` ainda pode traçar o caminho.`,
  tooLargeToPlay: (size, cells, tiles) =>
    `Esse labirinto mede ${size}, e o tabuleiro comporta até ${cells} casas ` +
    `ou ${tiles} blocos de lado. Ainda dá para resolver com \`/solve file:\`.`,
};

export const solutions: Catalogue['solutions'] = {
  title: (game) => `🗺️ Solução para ${game}`,
  titleFromHere: (game) => `🗺️ Solução para ${game}, a partir de onde você está`,
  revealed: (game) => `🗺️ O jogo ${game} fechou, e este é o caminho até a saída.`,
  noRoute: (file) => `🚧 Nenhuma rota atravessa ${file}. A imagem mostra até onde dá para chegar.`,
  found: (solver, steps, cells) =>
    `${solver} achou uma rota de ${counted(steps, 'passo')} depois de visitar ${counted(cells, 'casa')}.`,
  traced:
    'Não reconheci uma grade quadrada, então tracei o caminho na própria imagem, sem contar passos.',
  tracedAlt:
    'O labirinto postado, com o caminho traçado em vermelho, de um ponto verde até um anel vermelho.',
  foundNone: (solver, cells) =>
    `${solver} visitou ${counted(cells, 'casa')} e não achou nenhuma rota.`,
  forfeit: 'Você ainda pode percorrer este labirinto, mas agora sem valer colocação.',
  inPlay: (game) => `Só você vê isto, porque o mesmo labirinto está aberto como ${game}.`,
  tracedInPrivate:
    'Só você vê isto, porque há um jogo aberto neste servidor e uma imagem traçada pode ser o labirinto dele.',
  spoilQuestion:
    'Você não terminou este labirinto. Se vir a solução, sua tentativa deixa de valer colocação.',
  plan: (moves, states) =>
    `BFS achou um plano de ${counted(moves, 'jogada')} depois de visitar ${counted(states, 'estado')}.`,
  noPlan: (states) => `BFS visitou ${counted(states, 'estado')} e não achou saída.`,
  goBack: (undos) =>
    `🚧 De onde você está não tem saída. Desfaça ${counted(undos, 'vez', 'vezes')} e depois siga este caminho.`,
  alreadyOut: 'Você já está na saída, então este é o caminho desde o início.',
};

export const reviews: Catalogue['reviews'] = {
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
