import type { Catalogue } from '../../catalogue.js';

export const page: Catalogue['page'] = {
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
  waitToPlay: 'Você está sem conexão. Um enigma que vale pontos espera você voltar.',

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
