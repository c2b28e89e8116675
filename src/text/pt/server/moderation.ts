import type { Catalogue } from '../../catalogue.js';

export const moderation: Catalogue['moderation'] = {
  voided: (who, game) =>
    `O resultado de ${who} em ${game} não conta mais. \`action:restore\` o traz de volta.`,
  excluded: (who) =>
    `${who} está fora dos rankings, cartões e títulos deste servidor, que se ajustam em instantes. ` +
    'Ainda pode jogar. `action:restore` desfaz isso.',
  restored: (who, game) => `O resultado de ${who} em ${game} não está mais anulado.`,
  readmitted: (who) =>
    `A exclusão de ${who} foi retirada. Rankings, cartões e títulos se ajustam em instantes.`,
  ended: (_, game) => `Fim de ${game}. Quem já tinha terminado mantém o resultado.`,

  alreadyVoid: (who, game) => `O resultado de ${who} em ${game} já está anulado.`,
  alreadyExcluded: (who) => `${who} já tem uma exclusão.`,
  noResult: (who, game) => `${who} não tem resultado em ${game}, então nada mudou.`,
  notVoid: (who, game) => `${who} não tem resultado anulado em ${game}, então nada mudou.`,
  nothingToRestore: (who) =>
    `${who} não tem exclusão nem resultado anulado aqui, então nada mudou.`,
  noGame:
    'Não achei um resultado que sirva, nem no labirinto do dia nem neste canal, então nada mudou.',
  noSuchDaily: 'Este servidor não teve um labirinto do dia com esse `number`, então nada mudou.',
  nothingToEnd: 'Este canal não tem sala, corrida, desafio nem co-op em aberto.',
  otherGame:
    'Para outro labirinto do dia, informe o `number` dele. Para o último jogo deste canal, use `number:0`.',

  needsPlayer: 'Escolha um `player` para isso. Se a pessoa saiu do servidor, cole o ID dela.',
  takesNoNumber:
    'Uma exclusão vale para todos os jogos, então não leva `number`. Para um só resultado, use `action:void`.',
  takesNothing:
    'Isso fecha o jogo deste canal para todo mundo, então não leva `player` nem `number`.',
  notAllowed: 'Só quem pode gerenciar este servidor pode usar `/moderate`.',

  log: {
    title: 'Registro de moderação',
    empty: 'Nada foi moderado ainda.',
    more: 'Para outra página, informe o `number` dela.',
    someone: 'alguém que apagou os próprios dados',
    voided: (name, who, game) => `${name} anulou o resultado de ${who} em ${game}`,
    excluded: (name, who) => `${name} excluiu ${who}`,
    restored: (name, who, game) => `${name} restaurou o resultado de ${who} em ${game}`,
    readmitted: (name, who) => `${name} retirou a exclusão de ${who}`,
    ended: (name, game) => `${name} encerrou ${game}`,
    tooFast: '⚠️ Mais rápido do que uma pessoa consegue',
    tooFastNote: (days) =>
      `Dos últimos ${days} dias. Eles contam até você anulá-los ou excluir quem os fez.`,
  },

  stopped: 'A moderação encerrou este jogo.',
  notCounted: 'A moderação tirou este resultado dos rankings do servidor.',
  logged: 'Também registro o que a moderação decidiu sobre você e o que você moderou.',
  outlastsDeletion:
    'Apagar seus dados não retira uma exclusão: seu ID fica nela e nas suas próprias ações no registro.',
};
