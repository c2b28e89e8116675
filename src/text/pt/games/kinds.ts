import type { Catalogue } from '../../catalogue.js';
import { counted } from '../format.js';

export const challenges: Catalogue['challenges'] = {
  named: (who) => `${who}, tem desafio para você!`,
  rules:
    'O labirinto fica oculto até você apertar **Jogar** e disparar seu cronômetro. Uma tentativa por pessoa.',
  over: 'Este desafio acabou. Lance outro com `/challenge`.',
  author: (who) => `✏️ Criado por ${who}, que não concorre.`,
  yours:
    'Seu labirinto tem saída e já está no canal. Você também pode percorrê-lo, mas sem colocação.',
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

export const coop: Catalogue['coop'] = {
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

export const watching: Catalogue['watching'] = {
  title: (race) => `👀 Ao vivo: ${race}`,
  until: (time) => `A imagem se atualiza sozinha até ${time}. Depois, aperte **Assistir** de novo.`,
  over: 'A rodada acabou.',
};

export const daily: Catalogue['daily'] = {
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
};

export const races: Catalogue['races'] = {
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
