import type { Catalogue } from '../../catalogue.js';
import { aMaze, figure, listed } from '../format.js';
import { games } from '../games/games.js';

export const solutions: Catalogue['solutions'] = {
  title: (game) => `🗺️ 「${game}」の解答`,
  titleFromHere: (game) => `🗺️ 「${game}」の解答（現在地から）`,
  revealed: (game) => `🗺️ 「${game}」は終了しました。解答はこちらです。`,
  noRoute: (file) =>
    `🚧 ${file}には、ゴールへのルートがありません。画像は行ける範囲を示しています。`,
  found: (solver, steps, cells) =>
    `${solver}は${figure(cells)}マスを調べ、${figure(steps)}歩のルートを見つけました。`,
  traced:
    '正方形のマス目を読み取れなかったため、画像の上で直接ルートをなぞりました。歩数は数えていません。',
  tracedAlt: '投稿された迷路。緑の点から赤い輪まで、ルートが赤い線でなぞられています。',
  foundNone: (solver, cells) =>
    `${solver}は${figure(cells)}マスを調べましたが、ルートは見つかりませんでした。`,
  forfeit: 'この迷路は引き続き遊べますが、順位はつきません。',
  inPlay: (game) => `同じ迷路が「${game}」として進行中のため、あなただけに表示しています。`,
  tracedInPrivate:
    'このサーバーで進行中のゲームがあり、画像がその迷路かもしれないため、あなただけに表示しています。',
  spoilQuestion: 'この迷路はまだゴールしていません。解答を見ると、順位がつかなくなります。',
  plan: (moves, states) =>
    `BFSは${figure(states)}局面を調べ、${figure(moves)}手の手順を見つけました。`,
  noPlan: (states) =>
    `BFSは${figure(states)}局面を調べましたが、ゴールへの手順は見つかりませんでした。`,
  goBack: (undos) =>
    `🚧 今の位置からはゴールできません。${figure(undos)}回戻してから、このルートを進みましょう。`,
  alreadyOut: 'もうゴールにいるので、スタートからのルートを表示します。',
};

export const reviews: Catalogue['reviews'] = {
  steps: {
    summary: (game, steps, par) =>
      `🔍 「${game}」の振り返り：パー${par}のところを${figure(steps)}歩でした。`,
    perfect: '1歩のムダもありません！',
    extra: '歩数をロスしたところ：',
    retraced: (cost) => `ルート上の行ったり来たり：${figure(cost)}歩`,
  },
  moves: {
    summary: (game, moves, par) =>
      `🔍 「${game}」の振り返り：パー${par}のところを${figure(moves)}手でした。`,
    perfect: '1手のムダもありません！',
    extra: '手数をロスしたところ：',
    retraced: (cost) => `正しい手のやり直し：${figure(cost)}手`,
  },
  atFork: (fork, cost) => `分かれ道${fork}：${figure(cost)}歩`,
  atSideTurn: (row, col, cost) => `${row}行目${col}列目の脇道：${figure(cost)}歩`,
  atMove: (move, row, col, cost) => `手順の${move}手目（${row}行目${col}列目）：${figure(cost)}手`,
};

export const attachments: Catalogue['attachments'] = {
  tooLarge: (megabytes) => `ファイルが大きすぎます。読み取れるのは${megabytes} MBまでです。`,
  foreignHost:
    '取得できるのはDiscordに添付されたファイルだけです。ファイルを直接添付してください。',
  failed: 'Discordからファイルをダウンロードできませんでした。もう一度添付してください。',
  message: 'そのメッセージ',
  unreadable: (file) => `${file}は迷路として読み取れません。`,
  tracedOnly: (file) =>
    `${file}からは正方形のマス目を読み取れないため、遊べません。\`/solve file:\` ならルートをなぞれます。`,
  tooLargeToPlay: (size, cells, tiles) =>
    `その迷路は${size}ですが、盤面に収まるのは1辺${cells}マス（タイルなら${tiles}枚）までです。解くだけなら \`/solve file:\` でできます。`,
};

const theExit = (steps: number): string => `ここがゴールで、スタートから${figure(steps)}歩です`;
const stackGauge = (count: number): string => `スタック：${figure(count)}`;

export const teaching: Catalogue['teaching'] = {
  frontiers: {
    queue: {
      gauge: (count) => `キュー：${figure(count)}`,
      order: '先入れ先出し · 左が先頭',
      member: 'キュー内',
      contents: (cells) =>
        cells.length > 0 ? `キュー（先頭から）：${listed(cells)}。` : 'キューは空です。',
      start: (cell) => `スタートの${cell}をキューに入れました。`,
      take: (cell, added) =>
        added.length > 0
          ? `キューから${cell}を取り出し、${listed(added)}を追加しました。`
          : `キューから${cell}を取り出しました。新しく追加するマスはありません。`,
      found: (cell, steps) => `キューから${cell}を取り出しました。${theExit(steps)}。`,
      noRoute: (cell) => `最後の${cell}を取り出してキューが空になったので、ルートはありません。`,
    },
    stack: {
      gauge: stackGauge,
      order: '後入れ先出し · 左が一番上',
      member: 'スタック内',
      contents: (cells) =>
        cells.length > 0 ? `スタック（上から）：${listed(cells)}。` : 'スタックは空です。',
      start: (cell) => `スタートの${cell}をスタックに積みました。`,
      push: (cell, from) => `${from}から進み、${cell}をスタックに積みました。`,
      pop: (cell, back) =>
        `${cell}の先に新しい道がないので、スタックから取り出して${back}に戻りました。`,
      found: (cell, steps) => `${cell}をスタックに積みました。${theExit(steps)}。`,
      noRoute: (cell) => `最後の${cell}を取り出してスタックが空になったので、ルートはありません。`,
    },
    openList: {
      gauge: (count) => `オープンリスト：${figure(count)}`,
      order: 'コストの低い順 · 下がコスト',
      member: 'リスト内',
      contents: (cells) =>
        cells.length > 0
          ? `オープンリスト（ここまでの歩数と残りの最小歩数の合計順）：${listed(cells)}。`
          : 'オープンリストは空です。',
      start: (cell) => `スタートの${cell}をオープンリストに入れました。`,
      take: (cell, added) =>
        added.length > 0
          ? `オープンリストからコスト最小の${cell}を取り出し、${listed(added)}を追加しました。`
          : `オープンリストからコスト最小の${cell}を取り出しました。新しく追加するマスはありません。`,
      found: (cell, steps) => `オープンリストから${cell}を取り出しました。${theExit(steps)}。`,
      noRoute: (cell) =>
        `最後の${cell}を取り出してオープンリストが空になったので、ルートはありません。`,
    },
  },
  steps: {
    title: (solver, game, step, count) => `👣 ${solver}で解く「${game}」：ステップ${step}/${count}`,
    position: (step, count) => `ステップ${step}/${count}`,
    withCost: (cell, cost) => `${cell}（${cost}）`,
    alt: (solver, step, count, visited) =>
      `${solver}の全${count}ステップ中${step}ステップ目で、${figure(visited)}マスを探索済みです。` +
      '列はアルファベット、行は数字で表します。',
  },
  carving: {
    button: '迷路ができるまで',
    title: (game, generator) => `⛏️ ${generator}で「${game}」ができるまで`,
    alt: (generator, maze) => `${generator}で${aMaze(maze)}を掘っていくアニメーションです。`,
    generators: {
      backtracker: {
        name: games.algorithms.backtracker,
        method:
          '壁を壊してまだ掘っていないマスへ進み、そのマスをスタックに積みます。行き止まりに来たら、取り出して戻ります。',
        gauge: stackGauge,
      },
      prim: {
        name: games.algorithms.prim,
        method:
          '候補のマスをランダムに1つ選んで迷路につなぎ、その隣のまだ掘っていないマスを候補に加えます。',
        gauge: (count) => `候補：${figure(count)}`,
      },
      kruskal: {
        name: games.algorithms.kruskal,
        method: '壁をランダムな順に調べ、別々の領域を隔てている壁なら壊します。',
        gauge: (count) => `領域の数：${figure(count)}`,
      },
      wilson: {
        name: games.algorithms.wilson,
        method:
          'ループができるたびに消しながらランダムに歩き、迷路にたどり着いたら、その足あとを道にします。',
        gauge: (count) => `足あと：${figure(count)}`,
      },
    },
  },
  legend: {
    start: 'スタート',
    exit: 'ゴール',
    order: '探索順',
    thisStep: '今回',
    frontier: '候補',
    waiting: 'キュー/リスト',
    topOfStack: '一番上',
    popped: '取り出し済み',
    carved: '掘削済み',
    uncarved: '未掘削',
    justJoined: '今回接続',
    joining: '接続',
    joinedAlready: '接続済み',
    startsPart: 'スタート側',
    otherParts: 'ほかの領域',
    randomWalk: '足あと',
    walker: '先頭',
    loop: 'ループ',
  },
  conflicts: {
    file: '自作の迷路をステップ表示するには、`/maze file:` で開いてから `/solve steps:true` を使ってください。',
    compare:
      'ステップ表示できる探索方法は一度に1つです。BFS、バックトラック、A\\*から選んでください。',
    animate:
      '`steps` か `animate` のどちらかを選んでください。ステップ表示は自分のペースで、アニメーションは自動で進みます。',
  },
};
