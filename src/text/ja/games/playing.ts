import { MAX_COUNT } from '../../../game/runs/route.js';
import type { Catalogue } from '../../catalogue.js';
import { duration, figure, MOVES, ordinal } from '../format.js';

export const board: Catalogue['board'] = {
  assisted: 'アシストあり',
  caught: '🐂 **つかまりました！** ↩️ で1手戻すか、**最初から**を押してください。',
  arrowsRun: '矢印で次の分かれ道まで進みます。',
  arrowsStep: '矢印で1歩ずつ進みます。',
  undo: '↩️ で1手戻せます。',
  wayBack: (arrow) => `${arrow} でペナルティなしに引き返せます。`,
  tryingIsFree: '何度試しても大丈夫。戻した手は手数に入りません。',
  noWayOut: '🚧 **ここからはゴールできません。** ↩️ で戻すか、**最初から**を押してください。',
  liveOnly: 'このレースはライブ限定です。**ライブでプレイ**を押してください。',
  typingOnly: 'このレースは文字入力限定です。',
  exitOnTheRight: 'ゴールは右端にあります。',
  ends: (when) => `${when}に終了します。`,

  finished: (ms) => `🎉 **${duration(ms)}でゴールしました！**`,
  gaveUp: '🏳️ この迷路はギブアップしました。',
  closed: '⌛ この迷路は終了しました。',
  placeOnFinishing: (place) => `ゴール時点で${ordinal(place)}`,
  placeSoFar: (place) => `現在${ordinal(place)}`,
  place: ordinal,
  tried: (moves) => `試した手は全部で${figure(moves)}手`,
  assistedNoPlace: 'アシストありの挑戦には順位がつきません。',
  streak: (days) => `🔥 ${figure(days)}日連続`,
  tryAnother: 'ルールの違う迷路もどうぞ：',
  sinceOpening: (ms) => `途中からの参加でした。盤面を開いてからのタイムは${duration(ms)}です。`,
  tryChallenge: '`/challenge` なら、タイムを一人ひとり別々に計れます。',
  afterTheRound: 'リプレイ、振り返り、解答はラウンド終了後に見られます。',

  giveUpQuestion: 'ギブアップしますか？ 挑戦は迷路ごとに1回だけなので、この迷路には戻れません。',

  hint: (arrows) => `💡 ヒント：${arrows} を押しましょう`,
  hintMore: 'もう一度ヒントを使うと、押すボタンがわかります。',
  hintTyped: (route) => `文字入力なら ${route} です。`,
  stranded: (undos) =>
    `💡 ヒント：ここからはゴールできません。↩️ で${figure(undos)}手戻すか、**最初から**を押しましょう。`,
  hintCost: 'ヒントを使ったので、この挑戦には順位がつきません。',
};

export const buttons: Catalogue['buttons'] = {
  play: 'プレイ',
  newMaze: '迷路で遊ぶ',
  playLive: 'ライブでプレイ',
  watchLive: 'ライブで観戦',
  anotherMaze: '別の迷路',
  tryAgain: 'もう一度挑戦',
  nextLevel: '次のレベル',
  daily: '今日の迷路',
  share: 'シェア',
  replay: 'リプレイ',
  watch: '観戦',
  challenge: 'みんなに挑戦状',
  review: '振り返り',
  solution: '解答',
  showSolution: '解答を見る',
  reveal: 'みんなに公開して終了',

  singleStepsOn: '1歩ずつ：オン',
  singleStepsOff: '1歩ずつ：オフ',
  restart: '最初から',
  mendRoute: '修正する',
  typeRoute: 'ルート入力',
  giveUp: 'ギブアップ',
  keepGoing: '続ける',

  join: '参加',
  leave: '退出',
  forfeit: '棄権して退出',
  keepRacing: 'レースに戻る',
  start: '開始',
  nextRound: '次のラウンド',
  rematch: '再戦',

  previous: '前へ',
  next: '次へ',

  exportData: 'データを書き出す',
  deleteData: 'データを削除',
  confirmDelete: 'すべて削除する',
  cancel: 'キャンセル',
};

export const routes: Catalogue['routes'] = {
  boxLabel: '現在地からのルートを1マス単位で',
  boxPlaceholder: '例：「右右下」「右2 下3」「右に3マス、下に2マス」',
  moves: MOVES,
  // The points of the compass are in kanji only: the longest word wins, and にし would take the
  // start of にした. から is no word by itself, since 右から means "from the right".
  typedWords: {
    left: '左 ひだり ヒダリ ﾋﾀﾞﾘ レフト 西',
    right: '右 みぎ ミギ ﾐｷﾞ ライト 東',
    up: '上 うえ ウエ ｳｴ アップ 北',
    down: '下 した シタ ｼﾀ ダウン 南',
    wait: '待機 たいき タイキ 待つ まつ マツ 待ち まち 待て まて 待って まって 待ちます 休み 休む やすみ ウェイト',
    fillers:
      'に ニ へ ヘ を マス ます ﾏｽ 升 歩 ほ ぽ 回 かい つ 個 こ コマ 手 ターン だけ 方向 側 ' +
      '進む すすむ 進め すすめ 進みます すすみます 行く いく 行け いけ 行きます いきます ' +
      '移動 いどう 動く うごく 歩く あるく 曲がる まがる 滑る すべる する します ください 下さい',
    separators:
      '・ ･ と そして それから そのあと その後 次に つぎに 次は つぎは して してから ' +
      '進んで すすんで 進んでから すすんでから 進み すすみ 行って いって 行ってから いってから 行き ' +
      '動いて うごいて 歩いて あるいて 曲がって まがって 滑って すべって',
  },

  problems: {
    empty: () => '方向が見つかりませんでした。',
    unreadable: (text) => `${text} は方向として読み取れません。`,
    wasd: (text) => `${text} はWASDのようですが、ここでは \`w\` は西（左）、\`d\` は下の意味です。`,
    mixedLetters: (text) =>
      `${text} には \`u d l r\` と方角の頭文字が混ざっていて、WASDなのか打ち間違いなのか判断できません。`,
    mixedPointers: (text) =>
      `${text} は、方向の間にある矢印が1歩なのか、ただの区切りなのか判断できません。`,
    ambiguousCount: (text) =>
      `${text} は、数字が前後どちらの方向にかかるのか判断できません。「、」で区切ってください。`,
    strayCount: (text) => `${text} に、方向のない数字があります。`,
    badCount: (text) => `${text} は使えません。数は1から${MAX_COUNT}までにしてください。`,
  },
  nothingMoved: '動いていません。',
  example: '`右右下`、`右2 下3`、`右に3マス、下に2マス` のように入力してみてください。',

  typed: (route) => `入力：${route}`,
  hitWall: (made, move) =>
    made === 0
      ? `🧱 1手目（${move}）で壁にぶつかったので、動いていません。`
      : `🧱 ${made + 1}手目（${move}）で壁にぶつかったので、${figure(made)}歩で止まりました。`,
  caught: (made) => `${made}手目でつかまったので、そこで止まりました。`,
  whichMaze: (newer, older) =>
    `まだ動いていません。そのルートは、新しい迷路「${newer}」と、途中の「${older}」のどちらのものですか？`,
  sendAgain: '進めたいほうの迷路を開いて、もう一度ルートを送ってください。',
  spare: (count) => `${figure(count)}歩を残してゴールに着きました。`,
};
