import type { Catalogue } from '../../catalogue.js';
import { CHOICES, listed } from '../format.js';

export const posting: Catalogue['posting'] = {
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
    'A corrida funciona mesmo assim, mas o Discord só me deixa postar por 15 minutos ' +
    'depois de cada toque em um botão, então uma rodada longa pode ficar sem replay.',
  settingsUnchanged: 'Nada mudou, então escolha o `channel` de novo depois.',
  howToChangeWithoutPosts: 'Para mudar isso, use `/settings` com `timezone` ou `hour`.',

  uploadsLimited:
    '⚠️ O Discord limitou o envio de arquivos neste servidor, então não posso ' +
    'mostrar imagens nem arquivos aqui. Na minha DM, eles continuam funcionando.',

  trialCard: 'Só testando se consigo postar aqui. Esta mensagem já vai sumir.',
  trialCardEdited: 'Só testando se consigo editar aqui. Esta mensagem já vai sumir.',
  trialButton: 'Teste',
};

export const settings: Catalogue['settings'] = {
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
    `⚠️ Os posts da manhã pararam porque não tenho permissão para postar em ${channel}. ` +
    `Libere ${listed(needed)} para mim lá e escolha o \`channel\` de novo.`,
  whichZone: (typed, zones) =>
    `Não sei bem qual fuso é ${typed}, então nada mudou. Você quis dizer ${CHOICES.format(zones)}?`,
  unknownZone: (typed) =>
    `Não conheço o fuso ${typed}, então nada mudou. Digite uma região em inglês, como America ou Europe, e escolha na lista.`,
};
