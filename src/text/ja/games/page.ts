import type { Catalogue } from '../../catalogue.js';

export const page: Catalogue['page'] = {
  board: '迷路',
  zoomIn: '拡大',
  zoomOut: '縮小',
  swipe: 'スワイプで動きます。',
  swipeOrDrag: 'スワイプで次の分かれ道まで進みます。ロボットのドラッグもできます。',
  keys: '**矢印キー**か**WASD**で移動、**Z**で戻す、**R**で最初から。',
  spaceWaits: '**スペース**で待機。',

  connecting: '接続中…',
  saved: '保存済み',
  saving: '保存中…',
  offline: 'オフライン',
  keepPlaying: 'オフラインです。このページを開いたままにすると、接続が戻ったときに保存されます。',
  waitToPlay: 'オフラインです。レーティング対象のパズルは、接続が戻ってから続けられます。',

  lobby: 'ホストの開始を待っています',
  countdown: 'まもなくスタート！',
  watching: '名前をタップすると追いかけます',
  backToDiscord: 'ほかの迷路は Discord で遊べます。',
  goodbyes: {
    badLink: 'このリンクは使えません。Discord の `/board` で新しいリンクを受け取れます。',
    linkExpired: 'このリンクは期限切れです。Discord の `/board` で新しいリンクを受け取れます。',
    linkEnded: 'このリンクは無効になりました。Discord の `/maze` で新しいゲームを始められます。',
    replaced: 'このゲームは新しいタブで開いています。そちらで続けてください。',
  },
};
