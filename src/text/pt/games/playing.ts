import { MAX_COUNT } from '../../../game/runs/route.js';
import type { Catalogue } from '../../catalogue.js';
import { counted, duration, MOVES, ordinal } from '../format.js';

export const board: Catalogue['board'] = {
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

export const buttons: Catalogue['buttons'] = {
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

export const routes: Catalogue['routes'] = {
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
