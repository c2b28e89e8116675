import { MAX_OPEN_GAMES } from '../../game/game.js';
import { MAX_RACERS } from '../../game/kinds/race.js';
import { MAX_LESSON_SIDE } from '../../maze/solvers/lesson.js';
import type { Catalogue } from '../catalogue.js';
import { counted } from './format.js';

export const notices: Catalogue['notices'] = {
  outdated: 'Não conheço esse botão ou comando. Use `/help` para ver o que eu sei fazer.',
  notYourBoard: 'Esse tabuleiro é de outra pessoa. Use `/board` para abrir o seu.',
  slowDown: 'Opa, muita coisa de uma vez! Espere uns segundos e tente de novo.',
  busy: 'Não estou dando conta de tudo agora, então essa não valeu. Tente de novo daqui a pouco.',
  workerFull: 'Tenho muitos labirintos para desenhar agora. Tente de novo daqui a pouco.',
  fault:
    'Algo deu errado do meu lado, mas suas jogadas anteriores estão salvas. Use `/board` para ver onde você está e tente de novo.',
  databaseAway:
    'Estou sem acesso ao meu banco de dados, mas suas jogadas anteriores estão salvas. ' +
    'Daqui a pouco, use `/board` para ver onde você está.',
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
    'O arquivo já é o labirinto inteiro, então não combina com nível, tamanho, ' +
    'semente, algoritmo, ciclos, formato nem palavra. Tire o arquivo ou essas opções.',
  fileWithRounds:
    'Um arquivo tem um labirinto só, então rende uma rodada só. Tire `rounds` ou `file`.',
  noLivePage:
    'Este bot não tem página ao vivo, então uma corrida não pode ser só ao vivo. ' +
    'Deixe `input` de fora ou fale com quem mantém o bot.',
  raceNeedsServer:
    'Para uma corrida, preciso ser adicionado a um servidor, para postar a contagem regressiva e os resultados. ' +
    'Com `/maze private:false`, todo mundo aqui ainda pode competir.',
  postsNeedServer:
    'Para os posts da manhã, preciso ser adicionado a um servidor, então nada mudou. Você ainda pode ajustar `timezone` e `hour`.',
  notManager: 'Só quem pode gerenciar este servidor pode usar `/settings`.',
};

export const refusals: Catalogue['refusals'] = {
  noMaze: () => 'Ainda não tem labirinto aqui. Crie um com `/maze`.',
  unknownGame: () => 'Não encontro mais esse labirinto aqui. Crie outro com `/maze`.',
  duplicate: () => 'Essa eu já recebi, e contou uma vez só. `/board` mostra onde você está.',
  tooManyGames: () =>
    `Você tem ${MAX_OPEN_GAMES} labirintos por terminar. Use \`/board\` para ` +
    'terminar um ou desistir dele, ou espere: labirinto parado fecha depois de um dia.',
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
    `As etapas só cabem em labirintos de até ${MAX_LESSON_SIDE} × ${MAX_LESSON_SIDE} ` +
    'casas, como os do nível 3. Para este, tente `/solve animate:true`.',
  notCarved: () => 'Só dá para mostrar a escavação de um labirinto clássico gerado por semente.',
  classicOnly: () =>
    'Isso é para labirintos clássicos. Nos outros modos, uma posição é mais do ' +
    'que uma casa, então `/solve`, sem opções, busca entre os estados com BFS.',
  notBegun: (name) =>
    `Você ainda não começou ${name}. **Jogar** revela o labirinto e dispara seu cronômetro.`,
  playedOnCard: (name) =>
    `${name} se joga em equipe, com as setas do cartão. Não tem dicas, e a solução sai no fim.`,
  notYourTurn: (_, seconds) =>
    'Você jogou por último, então é a vez de outra pessoa. ' +
    `Se ninguém jogar, a vez volta para você em ${counted(seconds, 'segundo')}.`,
  needsBacking: (_, seconds) =>
    'Mais alguém precisa apertar esta jogada. Se os outros saíram, ' +
    `você pode seguir por conta própria em ${counted(seconds, 'segundo')}.`,
  beatenToIt: () => 'Alguém apertou um instante antes, então sua jogada não valeu.',
  stillAWayOut: () => 'A equipe ainda consegue sair daqui, então não há o que desfazer.',
  alreadyShared: (name) => `Você já postou seu resultado em ${name}.`,
  notCounted: (name) =>
    `A moderação tirou dos rankings seu resultado em ${name}, então não dá para postá-lo.`,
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
  clockRunning: (name) =>
    `Seu relógio está correndo em ${name}, então agora não leio imagens para você. Termine ou desista e tente de novo.`,
  copyOfOpenGame: (name) =>
    `Esse é o labirinto de ${name}, que ainda está aberto. Jogue por lá e tente isto de novo quando fechar.`,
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
  noSuchDay: (name) => `Esse dia ainda não chegou. O mais recente é ${name}.`,
  notHost: (name) =>
    `Só quem organiza pode iniciar a ${name}. Se você ainda não entrou, aperte **Entrar** para correr.`,
  notYourMaze: (name) => `Só quem criou ${name} pode fazer isso.`,
  othersRunning: (name) =>
    `Ainda tem alguém jogando ${name}. Tente de novo quando a pessoa terminar, desistir ou sumir por dez minutos.`,
  notFinished: (name) => `Isso é para quem já chegou à saída em ${name}.`,
  logPruned: (name) =>
    `As jogadas de ${name} não estão mais guardadas. Seu resultado continua valendo.`,
};

export const conflicts: Catalogue['conflicts'] = {
  mode: {
    rows: 'Nesse modo, o tamanho depende do nível, então não dá para usar `rows`. Escolha um `level`.',
    cols: 'Nesse modo, o tamanho depende do nível, então não dá para usar `cols`. Escolha um `level`.',
    algorithm:
      'Nesse modo, as paredes são feitas sob medida para a regra, então não dá para usar `algorithm`.',
    loops:
      'Nesse modo, as paredes são feitas sob medida para a regra, então não dá para usar `loops`.',
    shape: 'Nesse modo, o tabuleiro é quadrado, então não dá para usar `shape`.',
    word: 'Nesse modo, o tabuleiro é quadrado, então não dá para usar `word`.',
    fog: 'Nesse modo, a graça é planejar, e com `fog` ninguém planeja nada. Tire um dos dois.',
  },
  word: {
    takesNo: (name) =>
      `Com \`word\`, a palavra define o formato e o tamanho e precisa aparecer, então não dá para usar ${name}. Tire um dos dois.`,
    length: (most) => `\`word\` aceita de 1 a ${most} caracteres, contando os espaços.`,
    undrawable: (text) =>
      `Não sei desenhar ${text}. \`word\` aceita as letras de A a Z, os acentos comuns, algarismos e espaços.`,
  },
  shapeTooSmall: (least) =>
    `Esse formato precisa de pelo menos ${least} em \`rows\` e \`cols\` ` +
    'para ficar reconhecível. Aumente os valores ou tire essas opções.',
  shapeStretched: (times) =>
    `Em um formato, um lado pode ter no máximo ${times} vezes o tamanho do outro. Use valores mais próximos em \`rows\` e \`cols\`.`,
};
