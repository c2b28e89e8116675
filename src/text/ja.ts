// Japanese. This translation is model-written.

import { MAX_OPEN_GAMES } from '../game/game.js';
import { MAX_RACERS } from '../game/kinds/race.js';
import { MAX_COUNT, type Stride } from '../game/runs/route.js';
import type { Position } from '../maze/maze.js';
import { gapMade } from '../maze/modes/twins.js';
import type { Move } from '../maze/rule.js';
import { MAX_LESSON_SIDE } from '../maze/solvers/lesson.js';
import type { Catalogue } from './catalogue.js';
import type { Extent } from './en/pictures.js';
import type { Spot } from './en/text-files.js';

const NUMBERS = new Intl.NumberFormat('ja');
const LISTS = new Intl.ListFormat('ja');
const CHOICES = new Intl.ListFormat('ja', { type: 'disjunction' });
const DATES = new Intl.DateTimeFormat('ja', { day: 'numeric', month: 'short', timeZone: 'UTC' });

const MOVES = { left: '左', right: '右', up: '上', down: '下', wait: '待機' };
const KEY_SHAPES = ['丸', '星', '四角'];

const figure = (count: number): string => (count < 1000 ? String(count) : NUMBERS.format(count));
const listed = (items: readonly string[]): string => LISTS.format(items);
const bracketed = (names: readonly string[]): string => names.map((name) => `「${name}」`).join('');
const ordinal = (place: number): string => `${place}位`;
const date = (day: string): string => DATES.format(new Date(day));
const at = ({ row, col }: Position): string => `${row + 1}行目${col + 1}列目`;
const aMaze = ({ rows, cols }: Extent): string => `縦${rows}マス、横${cols}マスの迷路`;
const aKey = (key: number): string => `${KEY_SHAPES[key]}のカギ`;
const aDoor = (key: number): string => `${KEY_SHAPES[key]}の扉`;
const columns = (cols: readonly number[]): string => listed(cols.map((col) => `${col + 1}列目`));
const named = (moves: readonly Move[]): string => listed(moves.map((move) => MOVES[move]));

/** Without a counter, since a stride counts cells in most mazes but slides on ice. */
function spelled(strides: readonly Stride[], isCut: boolean): string {
  const spoken = strides.map(({ move, count }) =>
    move === 'wait' ? `待機${count}回` : `${MOVES[move]}に${count}`,
  );
  return listed(isCut ? [...spoken, '以下省略'] : spoken);
}

function duration(ms: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hundredths = pad(Math.floor((ms % 1000) / 10));
  if (minutes === 0) return `${seconds}.${hundredths}秒`;
  if (minutes < 60) return `${minutes}分${pad(seconds % 60)}.${hundredths}秒`;
  return `${Math.floor(minutes / 60)}時間${pad(minutes % 60)}分${pad(seconds % 60)}秒`;
}

const modes: Catalogue['modes'] = {
  classic: {
    name: 'クラシック',
    choice: 'クラシック：ゴールへの道を探します',
    title: 'ゴールを目指そう',
    aMaze: '「クラシック」の迷路',
    map: '各項目は、分かれ道か現在地です。',
    pieces: {},
  },
  ice: {
    name: '氷',
    choice: '氷：壁に当たるまで滑ります',
    title: '滑ってゴールへ',
    aMaze: '「氷」の迷路',
    rule: '壁に当たるまで止まれません。うまく滑ってゴールを目指しましょう。',
    racers: '床は氷です。',
    map: '各項目は、止まれる場所と、そこから滑っていける先です。',
    floor: '床は氷です。',
    slid: (direction, cells) => `${MOVES[direction]}に${figure(cells)}マス滑りました。`,
    idea: ([stop]) => `${at(stop.to)}で止まる方法を探しましょう。`,
    pieces: {},
  },
  keys: {
    name: 'カギ',
    choice: 'カギ：扉は合うカギでしか開きません',
    title: '扉を開けてゴールへ',
    aMaze: '「カギ」の迷路',
    rule: '扉は同じ形のカギでしか開きません。必要なカギを集めましょう。',
    racers: 'カギは参加者がそれぞれ自分で集めます。',
    map: '各項目は、分かれ道、カギ、閉じた扉、現在地のどれかです。',
    keyRing: '手持ちのカギ',
    blocked: (made, move) =>
      `🔒 ${made + 1}手目（${move}）に扉があり、合うカギがないので止まりました。`,
    idea: ([key]) => `次は${at(key.to)}にある${aKey(key.index)}を取りましょう。`,
    pieces: {
      key: {
        taken: (key) => `🔑 ${aKey(key)}を手に入れました。`,
        at: (key, place) => `${aKey(key)}は${at(place)}にあります。`,
        gone: (key) => `${aKey(key)}を持っています。`,
        to: (key) => aKey(key),
        from: (key) => aKey(key),
      },
      door: {
        bars: (key) => `🔒 この扉には${aKey(key)}が必要です。`,
        at: (key, place) => `閉じた${aDoor(key)}が${at(place)}にあります。`,
        to: (key) => `閉じた${aDoor(key)}`,
        from: (key) => aDoor(key),
      },
    },
  },
  minotaur: {
    name: 'ミノタウロス',
    choice: 'ミノタウロス：1手ごとに2歩迫ってきます',
    title: 'ミノタウロスから逃げよう',
    aMaze: '「ミノタウロス」の迷路',
    rule: '1手動くたびに、ミノタウロスが横方向を優先して2歩迫ってきます。壁で足止めしましょう。',
    racers: 'ミノタウロスは参加者ごとに1体ずついます。',
    map: '各項目は、迷路の1行とその内側の壁です。ミノタウロスは1歩ごとに、横に近づけるなら横へ、だめなら縦に近づき、どちらもだめなら動きません。',
    caught: 'つかまってしまいました。',
    idea: ([trap, lure]) =>
      `ミノタウロスを${at(trap.to)}で足止めしましょう。自分が${at(lure.to)}に着くときに、そこへ誘い込みます。`,
    pieces: {
      minotaur: {
        at: (_, place, steps) =>
          steps.length > 0
            ? `ミノタウロスは${named(steps)}に動き、${at(place)}に来ました。`
            : `ミノタウロスは${at(place)}にいます。`,
      },
    },
  },
  twins: {
    name: 'ふたご',
    choice: 'ふたご：1つの矢印で2体のロボットが動きます',
    title: '2体とも旗に乗せよう',
    aMaze: '「ふたご」の迷路',
    rule: '矢印で2体が同時に動きますが、壁に当たった方は止まります。2体を同時に2つの旗に乗せましょう。',
    racers: '相棒は参加者ごとに1体ずついます。',
    map: '各項目は、迷路の1行とその内側の壁です。壁で止まるのはその壁に当たったロボットだけで、2体が同じマスに入ることはありません。',
    watching: (name) => `ライブ：${name}と相棒`,
    blocked: (made, move) =>
      `🧱 ${made + 1}手目（${move}）は相棒が壁で止まり、道をふさいだので、そこで止まりました。`,
    hitWall: (made, move) =>
      `🧱 ${made + 1}手目（${move}）はどちらのロボットも動けなかったので、そこで止まりました。`,
    goals: (places) => `同時に乗る旗は${listed(places.map(at))}です。`,
    idea(aims) {
      const [held, free] = aims;
      const { isAcross, size } = gapMade(aims);
      const line = isAcross ? '列' : '行';
      const gap =
        size === 0 ? `2体を同じ${line}にそろえましょう` : `2体を${size}${line}ずらしましょう`;
      return held.kind === 'player'
        ? `${gap}。あなたが${at(held.to)}で壁に止められている間に、相棒を${at(free.to)}まで進めます。`
        : `${gap}。相棒が${at(held.to)}で壁に止められている間に、あなたが${at(free.to)}まで進みます。`;
    },
    pieces: {
      twin: {
        at: (_, place) => `相棒は${at(place)}にいます。`,
        along: (_, place, isHeld) =>
          isHeld ? `相棒は${at(place)}のままです。` : `相棒は${at(place)}へ進みます。`,
      },
    },
  },
  crates: {
    name: '木箱',
    choice: '木箱：穴に落として道を作ります',
    title: '穴をうめて脱出しよう',
    aMaze: '「木箱」の迷路',
    rule: '木箱を押して穴をうめ、出口への道を作りましょう。木箱は引けず、出口の上にも押せません。',
    racers: '木箱は参加者ごとに別々です。',
    map: '各項目は、迷路の1行とその内側の壁です。木箱に向かって進むと1マス押せますが、その先が壁、木箱、出口のときは押せません。穴は木箱でうめるまで通れません。',
    watching: (name) => `ライブ：${name}の木箱`,
    blocked: (made, move) =>
      `📦 ${made + 1}手目（${move}）に穴か、押せない木箱があったので止まりました。`,
    idea: ([crate]) => `${at(crate.from)}の木箱を${at(crate.to)}まで運びましょう。`,
    pieces: {
      crate: {
        at: (_, place) => `木箱が${at(place)}にあります。`,
        along: (_, place) => `木箱を${at(place)}へ押します。`,
      },
      pit: {
        at: (pit, place) => `穴${pit + 1}が${at(place)}にあいています。`,
        gone: (pit) => `穴${pit + 1}はうまっています。`,
      },
    },
  },
};

const board: Catalogue['board'] = {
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

const page: Catalogue['page'] = {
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

const buttons: Catalogue['buttons'] = {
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

const cards: Catalogue['cards'] = {
  firstWins: '最初にゴールした人の勝ち！ **プレイ**を押すか、`/move` でルートを入力しましょう。',
  stillOpen: 'まだ挑戦できます！ **プレイ**を押すか、`/move` でルートを入力しましょう。',
  closedIdle: '丸1日動きがなかったため、終了しました。',
  closedRevealed: '解答が公開されたため、終了しました。',
  winner: (who, ms) => `🏆 ${who}さんが${duration(ms)}で一番乗り！`,
  wonWith: (who, result) => `🏆 ${who}さんが${result}で勝利！`,
  toBeat: (who, result) => `🎯 目標は${who}さんの **${result}**`,
  nobodyYet: '🎯 まだ誰もゴールしていません。最初の記録を作りましょう！',
  movesIn: (moves, ms) => `${figure(moves)}手（${duration(ms)}）`,
  replay: (game) => `🎬 「${game}」のリプレイ`,

  racers: (count) => `参加者（${count}人）`,
  standings: '順位',
  results: '結果',
  tie: '同タイムのときは、1000分の1秒の差、歩数の少なさ、Discord IDの順で決まります。',
  fewestMovesWin:
    '手数の少ない人の勝ちです（戻した手は数えません）。同じ手数ならタイムで決まります。',
  host: 'ホスト',
  assisted: 'アシストあり',
  inputs: { buttons: 'ボタン', typing: '文字入力', live: 'ライブ', both: '併用' },
  thinking: '考え中',
  running: '挑戦中',
  left: '退出',
  gaveUp: 'ギブアップ',
  unfinished: '未ゴール',
};

const commands: Catalogue['commands'] = {
  level: '1（いちばん簡単）から5まで。省略すると2',
  mode: 'ルールを加えてパズルにします。省略するとクラシック',
  fog: '迷路を霧で覆い、一度視界に入った場所だけを表示します',

  maze: {
    about: '迷路を投稿します。最初にゴールした人の勝ち！',
    rows: '縦のマス数',
    cols: '横のマス数',
    seed: '好きな文字列。シードとレベルが同じなら、いつも同じ迷路になります',
    private: 'ひとりで遊びます。DMでは省略するとオン',
    algorithm: '迷路の種類',
    algorithms: {
      backtracker: '穴掘り法：長く曲がりくねった道。分かれ道は少なめでも、間違えると大変',
      prim: 'プリム法：素直なルートと、たくさんの短い行き止まり',
      kruskal: 'クラスカル法：分かれ道だらけ。間違えてもすぐ戻れます',
      wilson: 'ウィルソン法：クセがなく、何が出るかはお楽しみ',
    },
    shape: 'クラシック迷路を好きな形に切り抜きます',
    loops: '行き止まりを開通させる割合（%）。ルートが複数になります',
    file: '自作の迷路で遊びます（画像、アスキーアート、タイルマップ）',
  },
  move: {
    about: '現在地から、入力したルートのとおりに進みます',
    path: '例：「右右下」「右2 下3」「右に3マス、下に2マス」',
  },
  board: {
    about: '自分の盤面をもう一度表示します',
    text: 'スクリーンリーダー向けに、これからは盤面を文章でも説明します',
  },
  hint: { about: '次の狙いや押すボタンを見ます（この挑戦には順位がつかなくなります）' },
  solve: {
    about: '解答を見ます（ゴール前に見ると順位がつかなくなります）',
    solver: '探索の方法。省略するとBFS',
    solvers: {
      bfs: 'BFS：波のように広がり、最短ルートを見つけます',
      backtrack: 'バックトラック：鉛筆とパンくずを頼りに、道を1本ずつ試します',
      astar: 'A*：ゴールの方角へ向かい、最短ルートを見つけます',
      compare: '比較：すべての方法を並べて比べます',
    },
    animate: '探索の様子をアニメーションで見ます',
    steps: 'キューやスタックを見ながら、探索を1ステップずつ進めます',
    private: '解答を自分だけに表示します',
    from: '探索を始める場所',
    origins: { start: 'スタート', here: '現在地' },
    file: '自作の迷路を解きます（画像、アスキーアート、タイルマップ）',
  },
  race: {
    about: 'レースを開催します。全員で一斉にスタートし、終わったらリプレイが流れます',
    rounds: '1試合の迷路の数。省略すると1',
    minutes: '迷路ごとの制限時間（分）。省略すると5',
    input: '使える操作方法。ルートをまとめて文字入力するほうが速く進めます',
    file: '自作の迷路でレースをします（画像、アスキーアート、タイルマップ）',
  },
  challenge: {
    about: '迷路を伏せて投稿します。タイムは各自で計測、挑戦は1回、期限は1日です',
    player: '挑戦状を送る相手。その人に通知が届き、ほかの人も参加できます',
  },
  coop: {
    about: '1つのコマをみんなで動かして、協力して迷路を解きます',
    fog: 'チームの視界に入った場所だけを表示します。クラシックでは省略するとオン',
  },
  daily: { about: '今日の迷路で遊びます。ここの全員が同じ迷路に、1回だけ挑戦できます' },
  leaderboard: {
    about: 'このサーバーのランキングを見ます',
    board: 'ランキングの種類。省略するとこのサーバーでよく遊ばれているもの',
    boards: { wins: '勝利数', daily: 'デイリー迷路', fastest: '最速タイム' },
    period: '集計する期間。省略すると全期間',
    mode: '省略すると全モード',
    level: '1から5まで。省略すると全レベル（最速タイムでは最もよく遊ばれているレベル）',
  },
  stats: {
    about: 'ここでのプレイ数、勝利数、ベストタイム、連続記録を見ます',
    player: '省略すると自分',
  },
  settings: {
    about: 'デイリー迷路の時刻、内容、投稿と、言語の設定を確認・変更します',
    timezone: '例：Asia/Tokyo。地域名や首都名を英語で入力すると検索できます',
    hour: '新しい迷路に切り替わる時刻（時）',
    channel: '毎朝投稿するチャンネル',
    daily: '1週間に出る迷路の種類。次回から反映されます',
    dailies: {
      mixed: 'ミックス：クラシック、霧、氷、ふたご、木箱、ミノタウロス',
      classic: 'クラシックのみ',
    },
    dailyCard: 'その日最初のゴールで、結果カードを投稿するかどうか',
    language: '公開メッセージの言語。本人だけに見えるメッセージは各自の言語になります',
    serversOwn: 'サーバーの言語',
    stopPosts: '朝の投稿を停止します',
  },
  privacy: { about: '保存されている自分のデータの確認、書き出し、削除ができます' },
  help: { about: '遊び方を見ます' },
  solveThisMaze: 'この迷路を解く',
  playThisMaze: 'この迷路で遊ぶ',
};

const help = `### 🧩 最初にゴールした人の勝ち！
\`/maze\` で迷路を投稿します。**プレイ**を押して、矢印か \`/move\` で進みましょう。\`mode:\` を付けるとパズルになります。下のボタンからも試せます。

\`/daily\` は1日1問、みんなで同じ迷路に挑戦します。
\`/challenge\` は一人ひとり別々にタイムを計ります。
\`/race\` は全員で一斉にスタート。ほかの人は**観戦**できます。
\`/coop\` はチャンネルのみんなで1つのコマを動かします。

\`/board\` で盤面をもう一度表示できます。スクリーンリーダーをお使いなら \`text:true\` を付けてください。
\`/hint\` と \`/solve\` で道がわかりますが、順位はつかなくなります。
パズルは何度試しても大丈夫。ゴールした手順だけが手数になります。
-# パー（最短ルート）でゴールすると🥇です。\`/leaderboard\`、\`/stats\`、\`/settings\`、\`/privacy\` もどうぞ。`;

const challenges: Catalogue['challenges'] = {
  named: (who) => `${who}さん、挑戦状が届きました！`,
  rules: '**プレイ**を押すと迷路が現れ、あなたのタイム計測が始まります。挑戦は1人1回です。',
  over: 'このチャレンジは終了しました。`/challenge` でまた出題できます。',
  headToHead: (game) => `🎬 「${game}」での最強ライバルとの対決`,
  duel: {
    over: (who, game) => `${who}さん、「${game}」での対決が終わりました。`,
    won: (who) => `🏆 対決は${who}さんの勝ちです！`,
    unsolved: 'どちらもゴールできませんでした。',
    unanswered: '相手の結果が出ないまま、時間切れになりました。',
    didNotPlay: '未プレイ',
    stillOpen: 'ほかの人は、まだカードから挑戦できます。',
  },
};

const coop: Catalogue['coop'] = {
  team: 'チーム',
  anyone: 'コマはチャンネルのみんなで1つ。誰でも矢印を押せます！',
  lastMove: (who) => `${who}さんが動かしました。次は誰の番？`,
  turns: '2人なら交代で動かし、3人以上なら2人が同じボタンを押すと動きます。',
  proposes: (who, arrow) => `${who} の提案：${arrow}`,
  whoAgrees: '賛成の人はいますか？もう1人が押すと動きます。',
  noWayOut: '🚧 **ここからはゴールできません。** 誰か ↩️ を押してください。',
  undo: '↩️ はゴールできなくなったときに使えます。',
  caught: '🐂 **つかまりました！** 誰か ↩️ を押してください。',
  out: {
    steps: (steps, par) => `🎉 みんなでゴール！ パー${par}のところを${figure(steps)}歩でした！`,
    moves: (moves, par) => `🎉 みんなでゴール！ パー${par}のところを${figure(moves)}手でした！`,
  },
  gains: (count) => `${figure(count)}手前進`,
};

const watching: Catalogue['watching'] = {
  title: (race) => `👀 「${race}」を観戦中`,
  until: (time) => `${time}まで自動で更新されます。そのあとは、もう一度**観戦**を押してください。`,
  over: 'ラウンドが終了しました。',
};

const daily: Catalogue['daily'] = {
  invitation:
    'ここの全員が同じ迷路に、1回だけ挑戦できます。**プレイ**を押すと迷路が現れ、タイム計測が始まります。',
  yourStreak: (days) => `🔥 あなたの連続記録：${figure(days)}日`,
  theirStreak: (days) => `🔥 連続記録：${figure(days)}日`,
  serverStreak: (days) => `🔥 サーバーの連続記録：${figure(days)}日`,

  solved: (who, game) => `☀️ ${who}さんが「${game}」をクリア`,
  noMedal: 'メダルなし',
  squares: {
    forks: (right, all) => `分かれ道${figure(all)}か所のうち${right}か所でノーミス`,
    stretches: (right, all) => `${figure(all)}区間のうち${right}区間でノーミス`,
  },

  ready: (game) => `「${game}」が届きました`,
  lastWinner: (who, result) => `🏆 前回は${who}さんが${result}で勝利しました。`,
  lastWinnerGone: '前回はクリアされましたが、勝者はその後データを削除しました。',
  lastUnsolved: '前回は誰もクリアできませんでした。今日はチャンスです！',
  players: (game, count) => `${game}：${figure(count)}人が挑戦`,
  heatMap: (game) => `「${game}」でみんなが迷った場所のマップです。`,
  unsolved: 'この迷路は誰もクリアできませんでした。',
  winnerGone: 'この迷路はクリアされましたが、勝者はその後データを削除しました。',
  champion: (who, points) => `👑 先週のチャンピオンは、${figure(points)}点の${who}さんです！`,
};

const games: Catalogue['games'] = {
  // Each ends as it must before a noun, so a name needs nothing in between.
  adjectives: (
    '琥珀の いにしえの 真鍮の 瑠璃色の あかがねの 真紅の ゆがんだ 水晶の たそがれの こだまの 翠玉の 凍てつく ' +
    '黄金の 隠された うつろな 象牙の 翡翠の 月夜の 大理石の 真夜中の 苔むした 静かな 錆びた 砂の 白銀の まどろみの ' +
    '嵐の 沈んだ もつれた ビロードの ささやきの うねる'
  ).split(' '),
  places: (
    '修道院 路地 書庫 バザール 巣穴 峡谷 城 洞窟 地下室 城塞 回廊 地下聖堂 隠れ家 ' +
    'ダンジョン 森 画廊 庭園 岩屋 木立 港 生け垣 天守 図書館 館 鉱山 果樹園 ' +
    '宮殿 石切り場 遺跡 神殿 宝物庫 迷宮'
  ).split(' '),
  name: (adjective, place) => `${adjective}${place}`,
  daily: (number) => `デイリー迷路 #${number}`,
  race: (name) => `${name}レース`,
  challenge: (name) => `${name}チャレンジ`,
  practice: (name) => `${name}（練習）`,
  coop: (name) => `${name}（協力プレイ）`,
  round: (name, round, rounds) => `${name}レース ラウンド${round}/${rounds}`,

  level: (level) => `レベル${level}`,
  difficulty: (stars) => `難易度 ${stars}`,
  par: (par) => `パー${par}`,
  steps: (count) => `${figure(count)}歩`,
  moves: (count) => `${figure(count)}手`,
  shapes: { circle: '丸', diamond: 'ひし形', heart: 'ハート', star: '星' },
  loops: (percent) => `ループ${percent}%`,
  fog: '🌫️ 霧',
  firstTry: '✨ 一発クリア',
  unranked: 'ランキング対象外',
  seed: (seed) => `シード ${seed}`,
  ends: (when) => `${when}に終了`,
  algorithms: {
    backtracker: '穴掘り法',
    prim: 'プリム法',
    kruskal: 'クラスカル法',
    wilson: 'ウィルソン法',
  },
  medals: { gold: '🥇 金メダル', silver: '🥈 銀メダル', bronze: '🥉 銅メダル' },
  nameless: 'プレイヤー',
  andMore: (count) => `…ほか${count}件`,
};

const pictures: Catalogue['pictures'] = {
  dimensions: ({ rows, cols }) => `${rows} × ${cols}`,
  solvers: {
    bfs: { name: 'BFS', method: '波のように広がって最短ルートを発見' },
    backtrack: { name: 'バックトラック', method: '鉛筆とパンくずで道を1本ずつ探索' },
    astar: { name: 'A*', method: 'ゴールを目指して最短ルートを発見' },
  },
  board: {
    caughtTitle: 'つかまった！',
    fogTitle: '霧の中へ',
    finishedTitle: 'ゴール！',
    firstTry: '一発クリア',
    picture: (maze) => `${aMaze(maze)}の画像です。`,
    fogPicture: (maze) => `霧に包まれた、${aMaze(maze)}の画像です。`,
    start: (start) => `スタートは${at(start)}です。`,
    exits(count, places) {
      if (count === 0) return 'ゴールは見えていません。';
      if (count === 1) return `ゴールは${at(places[0])}です。`;
      const others = count > places.length ? 'など' : '';
      return `ゴールは${listed(places.map(at))}${others}の${figure(count)}か所です。`;
    },
    player: (place, maze) => `${aMaze(maze)}の${at(place)}にいます。`,
    playerInFog: (place, maze) => `霧の中、${aMaze(maze)}の${at(place)}にいます。`,
    finished: (place, maze) => `${aMaze(maze)}で、${at(place)}のゴールに着きました。`,
    ways: (ways) => (ways.length > 0 ? `${named(ways)}に進めます。` : '進める道がありません。'),
    hint: (legs, more) =>
      `ヒントは${spelled(legs, false)}です。` +
      (more > 0 ? `その先で、あと${figure(more)}回曲がります。` : ''),
  },
  plan: {
    title: 'ゴールへの手順',
    noWayTitle: 'ゴールできません',
    moves: (count) => `${figure(count)}手`,
    progress: (move, moves) => `${figure(move)}手目 / 全${figure(moves)}手`,
    more: (count) => `ほか${figure(count)}手`,
    animated: '手順を再生するアニメーションです。',
    summary(from, maze, moves, legs) {
      const isCut = legs.reduce((sum, { count }) => sum + count, 0) < moves;
      return (
        `${aMaze(maze)}で、${at(from)}からゴールまでは${figure(moves)}手です。` +
        `手順：${spelled(legs, isCut)}。`
      );
    },
  },
  search: {
    comparisonTitle: '探索レース',
    noRouteTitle: 'ルートなし',
    chartTitle: '調べたマスの数',
    searching: '探索中…',
    result: (steps, visited) =>
      `${steps === null ? 'ルートなし' : `${figure(steps)}歩`} · ${figure(visited)}マス探索`,
    reach: (cells) => `行けるのは${figure(cells)}マス`,
    route: 'ルート',
    visited: '探索済み',
    notVisited: '未探索',
    reachable: '行ける',
    outOfReach: '行けない',
    animated: '探索のアニメーションです。',
    wayOut: (from, maze) => `${aMaze(maze)}の、${at(from)}からゴールまでのルートです。`,
    noRoute: (from, maze, cells) =>
      `${aMaze(maze)}には、${at(from)}からゴールへのルートがありません。` +
      `行けるのは${figure(cells)}マスだけです。`,
    found: (solver, visited, steps, exit) =>
      `${solver}は${figure(visited)}マスを調べ、${at(exit)}のゴールまで${figure(steps)}歩のルートを見つけました。`,
  },
  review: {
    title: 'あなたの足あと',
    perfectTitle: 'ノーミス！',
    shortest: '最短',
    onRoute: 'ルート上',
    offRoute: '寄り道',
    wrongTurn: 'ミス',
    wrongTurns: (count) => `${figure(count)}回、道を間違えました。`,
    perfect: '一度も道を間違えませんでした。',
    steps: {
      score: (steps, par) => `${figure(steps)}歩 · パー${figure(par)}`,
      summary: (maze, steps, par) =>
        `${aMaze(maze)}で${figure(steps)}歩かかりました。最短ルートは${figure(par)}歩です。`,
      cost: (fork, place, steps) =>
        `${at(place)}の${fork === null ? '脇道' : `分かれ道${fork}`}で、${figure(steps)}歩のロスです。`,
    },
    moves: {
      score: (moves, par) => `${figure(moves)}手 · パー${figure(par)}`,
      summary: (maze, moves, par) =>
        `${aMaze(maze)}で${figure(moves)}手かかりました。最短の手順は${figure(par)}手です。`,
      cost: (move, place, moves) =>
        `手順の${move}手目（${at(place)}）で間違えて、${figure(moves)}手のロスです。`,
    },
  },
  heat: {
    title: 'みんなが迷った場所',
    nobodyTitle: '迷子ゼロ！',
    players: (count) => `${figure(count)}人`,
    lost: (range) => `${range}人が迷子`,
    summary: (players, maze) =>
      `${aMaze(maze)}に挑戦した${figure(players)}人のヒートマップと、正解のルートです。`,
    nobody: '誰もルートを外れませんでした。',
    worst: (place, players) => `最大の難所は${at(place)}で、${figure(players)}人が迷い込みました。`,
  },
  replay: {
    title: 'リプレイ',
    podiumTitle: '表彰台',
    noWinnerTitle: '迷路の勝ち',
    racers: (count) => `${figure(count)}人参加`,
    unnamed: (number) => `プレイヤー${number}`,
    noFinish: '未ゴール',
    assisted: 'アシスト',
    summary: (racers, maze) => `${aMaze(maze)}を${figure(racers)}人が進むリプレイです。`,
    result: (name, place, result) =>
      place === null ? `${name}、${result}。` : `${ordinal(place)}：${name}、${result}。`,
    others: (count) => `ほかに${figure(count)}人が参加しました。`,
  },
};

const playerPictures: Catalogue['playerPictures'] = {
  namesake: (name, number) => `${name} (${number})`,
  stats: {
    unnamed: '迷路の冒険者',
    period: (first, last) => `${date(first)} – ${date(last)}`,
    weekdays: ['月', '火', '水', '木', '金', '土', '日'],
    results: { gold: '金', silver: '銀', bronze: '銅', solved: 'クリア', unsolved: '挑戦' },
    won: '勝利',
    streak: '連続日数',
    bestStreak: '最長記録',
    daysWon: '日間1位',
    weeksWon: '週間1位',
    level: (level) => `レベル${level}`,
    invitation: '/daily でメダルをねらおう',
    noBest: '記録なし',

    summary: (name) => `${name}さんの迷路の成績です。`,
    streaks: (current, best) =>
      `デイリー迷路の連続記録は${figure(current)}日、最長は${figure(best)}日です。`,
    wins: (days, weeks) => `日間1位は${figure(days)}回、週間1位は${figure(weeks)}回です。`,
    best: (mode, level, ms) => `${mode}：レベル${level}で${duration(ms)}。`,
    noDailies: (since) => `${date(since)}以降、デイリー迷路をプレイしていません。`,
    days: (label, days) => `${label}：${listed(days.map(date))}。`,
  },
  race: {
    title: 'ライブ',
    tally: (out, racers) => `${figure(racers)}人中${figure(out)}人ゴール`,
    caught: 'つかまった',
    crowd: (racers) => `×${racers}`,
    hunting: (name) => `ライブ：標的は${name}`,

    summary: (racers, out, maze) =>
      `${aMaze(maze)}のライブ中継です。${figure(racers)}人中${figure(out)}人がゴールしています。`,
    isOut: (name, ms) => `${name}さんは${duration(ms)}でゴールしました。`,
    isAt: (name, place) => `${name}さんは${at(place)}にいます。`,
    isCaught: (name, place) => `${name}さんは${at(place)}でつかまっています。`,
    more: (count) => `画像には、ほかに${figure(count)}人います。`,
  },
};

const posting: Catalogue['posting'] = {
  permissions: {
    ViewChannel: 'チャンネルを見る',
    Connect: '接続',
    SendMessages: 'メッセージを送信',
    SendMessagesInThreads: 'スレッドでメッセージを送信',
    EmbedLinks: '埋め込みリンク',
    AttachFiles: 'ファイルを添付',
  },

  lacking: (permissions, channel) =>
    `${channel} では、ボットに${bracketed(permissions)}の権限がありません。モデレーターに頼んで許可してもらってください。`,
  privateThread:
    'プライベートスレッドなので、誰かがここでボットをメンションするまで、こちらからは投稿できません。',
  lockedThread: 'スレッドがロックされているので、解除されるまで、こちらからは投稿できません。',
  raceMayFallBehind:
    'このままでもレースはできますが、Discordの制限でボタンが押されてから15分間しか投稿できないため、長いラウンドではリプレイが出ないことがあります。',
  settingsUnchanged: '設定は変更していません。解決したら、もう一度 `channel` を選んでください。',
  howToChangeWithoutPosts: '変更するには、`/settings` で `timezone` か `hour` を指定してください。',

  uploadsLimited:
    '⚠️ Discordがこのサーバーのアップロードを制限しているため、ここでは画像やファイルを表示できません。ボットとのDMなら表示できます。',

  trialCard: '投稿のテストです。すぐに消えます。',
  trialCardEdited: '編集のテストです。すぐに消えます。',
  trialButton: 'テスト',
};

const privacy: Catalogue['privacy'] = {
  title: '保存しているあなたのデータ',
  stored: (logDays) => [
    'Discord IDと表示名、プレイした各迷路のサーバーとチャンネル。',
    '各挑戦の結果（タイム、歩数、試した手数、順位、ボタンと文字入力のどちらを使ったか）。協力プレイでは、動かしたターン数。',
    `各挑戦の移動の記録（ゲーム終了の${logDays}日後まで）。`,
    'あなたが始めた迷路と挑戦状を受けた迷路。指定したシードや添付した迷路も含みます。',
    '盤面を文章で表示するかどうかの設定。',
  ],
  rights:
    'メッセージを読むのは、誰かがそのメッセージで **この迷路を解く** か **この迷路で遊ぶ** を選んだときだけです。そこから保存するのは、実際にプレイされた迷路だけです。データは全サーバー分をまとめて書き出したり、削除したりできます。シェアした迷路は、あなたのIDを消したうえで残ります。',
  live: 'ライブページでの手も、ほかの手と同じように保存します。ページはCookieを使わず、IPアドレスも保存しません。データを削除すると、ページへのリンクも無効になります。',
  marker: '進行中のゲームには、再挑戦を防ぐため、IDだけの目印が終了まで残ります。',
  policy: (link) => `プライバシーポリシーの全文はこちらです：${link}`,
  contact: (contact) => `ご質問や問題の報告は、このボットの運営者までお願いします：${contact}`,

  exported: '保存しているあなたのデータは、これですべてです。迷路そのものは含まれません。',
  exportDescription: 'あなたのmazebotのデータ（JSON形式）',

  deleteQuestion:
    '**すべてのサーバー**での挑戦、結果、連続記録を削除しますか？ 元には戻せず、進行中の挑戦も終了します。',
  whatStays: 'ほかのプレイヤーの結果と、投稿済みのメッセージは残ります。',
  deleted: 'データを削除しました。',
  markersLeft: (games) =>
    `進行中のゲーム${figure(games)}件には、挑戦済みを示すIDだけの目印が終了まで残ります。`,
};

const races: Catalogue['races'] = {
  minutes: (count) => `${figure(count)}分`,
  inputs: {
    any: 'どの方法でも可',
    buttons: 'ボタン限定',
    typing: '文字入力限定',
    live: 'ライブ限定',
  },

  lobby: '**参加**を押してエントリーしましょう。ホストが**開始**を押すと始まります。',
  countdown: (seconds, time) =>
    `⏱️ 位置について！ ${figure(seconds)}秒以内（${time}）に迷路が現れます。`,
  go: '**スタート！** **プレイ**を押すか、`/move` でルートを入力しましょう。',
  goWithButtons: '**スタート！** **プレイ**を押しましょう。',
  limit: (time) => `制限時間は${time}までです。`,
  timeUp: '時間切れです。',
  allDone: '全員の挑戦が終わりました。',
  nextBelow: '次のラウンドは下にあります。',
  nobodyStayed: '誰も残っていないので、試合はここで終了です。',
  allLeft: '全員が退出したので、試合はここで終了です。`/race` でまた開催できます。',
  calledOff: 'このレースは中止になりました。`/race` でまた開催できます。',

  champion: (who, points) => `👑 ${who}さんが${figure(points)}点で優勝！`,
  points: (count) => `${figure(count)}点`,
  tie: '同点のときは、勝ったラウンド数、合計タイムの順で決まります。',
  finalTable: '最終結果',
  pointsSoFar: 'ここまでの得点',

  joined: (race) =>
    `「${race}」に参加しました！ 迷路が現れたら、ここかカードの**プレイ**を押してください。`,
  openEarly: '今のうちに**ライブでプレイ**を開いておくと、迷路が全員に同時に表示されます。',
  leaveQuestion: '退出しますか？ このラウンドは棄権となり、次のラウンドまで参加できません。',
  left: (race) => `「${race}」から退出しました。ラウンドの開始前なら、また参加できます。`,
};

const boardText: Catalogue['boardText'] = {
  turnedOn:
    'これからは、どのサーバーでも盤面を文章でも表示します。`/board text:false` でオフにできます。',
  turnedOff: '盤面の文章表示をオフにしました。',
  arrows: MOVES,
  undoButton: '戻す',
  mapButton: 'マップ',
  asTextButton: '文章で表示',
  refreshButton: '更新',
  myRowButton: '現在の行から',

  arrowsRun: '1回押すと、曲がり角も通って道の終わりまで進みます。',
  mapTip: '**マップ**で迷路全体を確認できます。',
  caught: '**つかまりました！** **戻す**か**最初から**を押してください。',
  noWayOut: '**ここからはゴールできません。** **戻す**か**最初から**を押してください。',
  teamNoWayOut: '**ここからはゴールできません。** **戻す**を押してください。',
  teamCaught: '**つかまりました！** **戻す**を押してください。',
  movedLast: (who) => `${who}さんが動かしました。`,

  position: (place) => `現在地は${at(place)}です。`,
  arrivals: {
    left: '右から来ました。',
    right: '左から来ました。',
    up: '下から来ました。',
    down: '上から来ました。',
    wait: '待機しました。',
  },
  way({ direction, steps, end, leadsTo }, piece) {
    const far = `${MOVES[direction]}：${figure(steps.length)}歩で`;
    switch (leadsTo.kind) {
      case 'cell':
        return `${far}${at(end)}。`;
      case 'junction':
        return `${far}${at(end)}の分かれ道。`;
      case 'deadEnd':
        return `${far}行き止まり。`;
      case 'exit':
        return `${far}${at(end)}のゴール。`;
      case 'piece':
        return `${far}${at(end)}の${piece}。`;
      case 'fog':
        return steps.length > 0
          ? `${far}${at(end)}、その先は見えません。`
          : `${MOVES[direction]}：先は見えません。`;
    }
  },
  stayed: 'あなたは動きませんでした。',
  stay: (direction) => `${MOVES[direction]}：あなたは動きません。`,
  bends: (strides, isCut) => `道順：${spelled(strides, isCut)}。`,
  back: '来た道です。',
  visited: '通ったことがあります。',
  typed: (strides, isCut) => `入力：${spelled(strides, isCut)}。`,
  hint(strides) {
    const presses = strides.map(({ move, count }) => `${MOVES[move]}を${count}回`);
    return `ヒント：${listed(presses)}押しましょう。`;
  },
  stranded: (undos) =>
    `ヒント：ここからはゴールできません。**戻す**を${figure(undos)}回押すか、**最初から**を押しましょう。`,

  solution: (strides, isCut) => `手順：${spelled(strides, isCut)}。`,
  mapTitle: (rows, cols) => `縦${rows}マス、横${cols}マスのマップです。行と列は左上から数えます。`,
  place: (position) => `${at(position)}から。`,
  placeOfPiece: (position, piece) => `${at(position)}の${piece}から。`,
  wallRow: ({ row, wallsRight, wallsBelow, exits }) =>
    `${row + 1}行目：` +
    (wallsRight.length > 0 ? `${columns(wallsRight)}の右に壁。` : '') +
    (wallsBelow.length > 0 ? `${columns(wallsBelow)}の下に壁。` : '') +
    (exits.length > 0 ? `${columns(exits)}にゴール。` : '') +
    (wallsRight.length + wallsBelow.length > 0 ? 'ほかに壁はありません。' : '壁はありません。'),
  mapPart: (first, last, all) => `全${all}項目のうち、${first}番目から${last}番目です。`,
};

const refusals: Catalogue['refusals'] = {
  noMaze: () => 'ここにはまだ迷路がありません。`/maze` で始めましょう。',
  unknownGame: () => 'その迷路はもう見つかりません。`/maze` で新しく始めましょう。',
  duplicate: () =>
    'その操作は受付済みで、1回分として数えました。現在地は `/board` で確認できます。',
  tooManyGames: () =>
    `途中の迷路が${MAX_OPEN_GAMES}個あります。\`/board\` でどれかをゴールするか、ギブアップしてください。動きのない迷路は、1日待てば終了します。`,
  notStarted: (name) =>
    `「${name}」はまだ始まっていません。ホストが**開始**を押すまで、迷路は秘密です。`,
  countingDown: (name, seconds) =>
    `「${name}」はあと${figure(seconds)}秒で始まります。始まったら**プレイ**を押してください。`,
  neverStarted: (name) => `「${name}」は始まる前に中止になりました。\`/race\` でまた開催できます。`,
  closed: (name) => `「${name}」は終了しました。`,
  stale: () => '古い盤面のボタンだったので、動いていません。現在地はこちらです。',
  finished: (name) =>
    `「${name}」はもうゴールしています。このチャンネルの別の迷路で遊ぶには、そのカードの**プレイ**を押してください。`,
  gaveUp: (name) =>
    `「${name}」はギブアップ済みです。挑戦は迷路ごとに1回だけなので、\`/maze\` で次の迷路をどうぞ。`,
  erased: (name) =>
    `「${name}」の挑戦の記録は削除済みです。挑戦は迷路ごとに1回だけなので、\`/maze\` で次の迷路をどうぞ。`,
  nothingToUndo: () => 'まだ戻せる手がありません。',
  atTheStart: () => 'もうスタート地点にいます。',
  caught: () => '動いていません。',
  tooLargeForSteps: () =>
    `ステップ表示ができるのは、レベル3など${MAX_LESSON_SIDE} × ${MAX_LESSON_SIDE}マスまでの迷路です。この迷路には \`/solve animate:true\` をお試しください。`,
  notCarved: () => 'できるまでの様子を見られるのは、シードから作られたクラシック迷路だけです。',
  classicOnly: () =>
    'それはクラシック迷路専用です。ほかのモードの局面はマスだけでは決まらないため、オプションなしの `/solve` で局面をBFS探索します。',
  notBegun: (name) =>
    `「${name}」にはまだ挑戦していません。**プレイ**を押すと迷路が現れ、タイム計測が始まります。`,
  playedOnCard: (name) =>
    `「${name}」は、カードの矢印を使ってみんなで遊びます。ヒントはなく、解答は終了後に見られます。`,
  notYourTurn: (_, seconds) =>
    `いま動かしたばかりなので、次はほかの人の番です。誰も動かさなければ、${figure(seconds)}秒後にまた動かせます。`,
  needsBacking: (_, seconds) =>
    `この手は、ほかの人も押すと動きます。ほかの人がいなくなっていれば、${figure(seconds)}秒後にひとりで続けられます。`,
  beatenToIt: () => 'ほかの人がひと足早かったので、今の操作は無効になりました。',
  stillAWayOut: () => 'ここからでもまだゴールできるので、戻す必要はありません。',
  alreadyShared: (name) => `「${name}」の結果は、もうシェアしています。`,
  alreadyChallenged: (name) => `「${name}」の挑戦状は、もうチャンネルに出しています。`,
  nobodyElse: (name) =>
    `「${name}」には、まだ比べる相手がいません。誰かがゴールしたら、もう一度お試しください。`,
  stillRacing: () => 'あなたはレース中です！ ゴールしたら、ほかの人を観戦できます。',
  foggedToWatchers: (name) => `「${name}」は霧の中なので、観戦できるのはゴールした人だけです。`,
  tooManyWatchers: (name) => `「${name}」の観戦席は満員です。経過はカードで確認できます。`,
  noWaiting: () => '待機が使えるのはミノタウロスの迷路だけなので、動いていません。',
  channelBusy: () =>
    'このチャンネルでは新しい迷路が立て続けに作られています。数秒待つか、`/maze private:true` でひとりで遊びましょう。',
  racingElsewhere: (name) =>
    `それは、あなたが参加中の「${name}」の迷路です。レースが終わると使えるようになります。`,
  runTooLong: () =>
    'これ以上進むと、長すぎて挑戦を記録できません。ギブアップして、新しい迷路で遊びましょう。',
  liveOnly: () =>
    'このレースはライブ限定なので、動いていません。ボードの**ライブでプレイ**を押してください。',
  buttonsOnly: () => 'このレースはボタン限定なので、動いていません。矢印を使ってください。',
  typingOnly: () =>
    'このレースは文字入力限定です。**ルート入力**を押すか、`/move` を使ってください。',
  notRacing: (name) => `「${name}」には参加していません。ラウンドの開始前なら参加できます。`,
  notJoined: (name) => `「${name}」にはまだ参加していません。始まる前に**参加**を押してください。`,
  leavingTooSoon: () =>
    '今回の結果は確定しています。試合を抜けるには、次のラウンドのカードで**退出**を押してください。',
  racersRematch: (name) =>
    `再戦は「${name}」の参加者が優先です。\`/race\` で自分のレースを開催できます。`,
  raceLocked: (name) => `「${name}」はまだ進行中です。解答、ヒント、振り返りは終了後に見られます。`,
  roundStillOn: (name) =>
    `「${name}」では、まだレース中の人がいます。次のラウンドはリプレイのあとです。`,
  raceFull: (name) =>
    `「${name}」は満員（${MAX_RACERS}人）です。\`/race\` で別のレースを開催できます。`,
  raceUnderWay: (name) => `「${name}」はもう始まっています。このあとの流れはカードをご覧ください。`,
  alreadyJoined: (name) =>
    `「${name}」にはもう参加しています。カードを見ながら開始を待ちましょう。`,
  rematchExists: () => '再戦はもう募集されています。下にあるカードをご覧ください。',
  dailyLocked: (name) => `「${name}」の解答は、ゴールするかギブアップすると見られます。`,
  dailyHint: () => '全員が同じ条件で挑戦できるよう、この迷路にはヒントがありません。',
  notHost: (name) =>
    `「${name}」を開始できるのはホストだけです。エントリーがまだなら、**参加**を押してください。`,
  notYourMaze: (name) => `それができるのは、「${name}」を始めた人だけです。`,
  othersRunning: (name) =>
    `「${name}」には、まだ挑戦中の人がいます。その人がゴールかギブアップをするか、10分間動きがなくなってから、もう一度お試しください。`,
  notFinished: (name) => `それが使えるのは、「${name}」でゴールした人だけです。`,
  logPruned: (name) =>
    `「${name}」の移動の記録は、保存期間を過ぎました。結果はそのまま残っています。`,
};

const notices: Catalogue['notices'] = {
  outdated: 'そのボタンやコマンドには対応していません。できることは `/help` で確認できます。',
  notYourBoard: 'それはほかの人の盤面です。自分の盤面は `/board` で開けます。',
  slowDown: '操作が速すぎます！ 数秒待ってから、もう一度どうぞ。',
  busy: '混み合っていて、今の操作を受け付けられませんでした。少し待ってから、もう一度お試しください。',
  workerFull:
    'ただいま迷路をたくさん描いているところです。少し待ってから、もう一度お試しください。',
  fault:
    'こちらで問題が発生しましたが、ここまでの移動は保存されています。`/board` で現在地を確認して、もう一度お試しください。',
  databaseAway:
    'いまデータベースに接続できませんが、ここまでの移動は保存されています。少し待ってから、`/board` で現在地を確認してください。',
  nothingInMessage:
    'そのメッセージには、迷路として読み取れる画像、ファイル、テキストがありません。',
  ownMessage:
    'このボット自身のメッセージは読み取りません。ボットが出した迷路には、そのボタンか `/solve` を使ってください。',
  channelAndStop:
    '`channel` は朝の投稿の開始、`stop_posts` は停止の指定なので、設定は変更していません。どちらか一方にしてください。',
  botOpponent:
    'ボットは**プレイ**を押せません。人を指定するか、`player` を省略してみんなに挑戦状を出しましょう。',
  nothingToWalk:
    'その迷路はスタートとゴールが同じ場所なので、進む道がありません。別々の場所に印を付けてください。',
  fileWithRecipe:
    'ファイルだけで迷路が決まるので、レベル、サイズ、シード、アルゴリズム、ループ、形とは一緒に指定できません。どちらかを外してください。',
  fileWithRounds:
    'ファイルの迷路は1つなので、1ラウンドしかできません。`rounds` か `file` を外してください。',
  noLivePage:
    'このボットにはライブページがないため、ライブ限定のレースは開けません。`input` を外すか、ボットの運営者に相談してください。',
  raceNeedsServer:
    'レースをするには、カウントダウンや結果を投稿できるよう、ボットをサーバーに追加する必要があります。`/maze private:false` なら、ここでもみんなで競えます。',
  postsNeedServer:
    '朝の投稿にはボットをサーバーに追加する必要があるため、設定は変更していません。`timezone` と `hour` はこのままでも設定できます。',
  notManager: '`/settings` を使えるのは、「サーバー管理」の権限があるメンバーだけです。',
};

const conflicts: Catalogue['conflicts'] = {
  mode: {
    rows: 'このモードのパズルはレベルに合わせて作るので、`rows` は指定できません。`level` を選んでください。',
    cols: 'このモードのパズルはレベルに合わせて作るので、`cols` は指定できません。`level` を選んでください。',
    algorithm: 'このモードの壁はルールに合わせて配置するので、`algorithm` は指定できません。',
    loops: 'このモードの壁はルールに合わせて配置するので、`loops` は指定できません。',
    shape: 'このモードは正方形の盤面で遊ぶので、`shape` は指定できません。',
    fog: 'このモードは先読みが肝心ですが、`fog` があると先が読めません。どちらかを外してください。',
  },
  shapeTooSmall: (least) =>
    `その形に見えるようにするには、\`rows\` と \`cols\` がどちらも${least}以上必要です。大きくするか、指定を外してください。`,
  shapeStretched: (times) =>
    `形の縦横比は${times}倍までです。\`rows\` と \`cols\` の差を小さくしてください。`,
};

const routes: Catalogue['routes'] = {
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

const scores: Catalogue['scores'] = {
  boards: {
    wins: {
      title: '勝利数ランキング',
      counts: 'ライバルも参加したランク対象の迷路、レース、チャレンジで1位になった回数です。',
      score: (wins) => `${figure(wins)}勝`,
      empty:
        'まだ勝者がいません。`/maze`、`/race`、`/challenge` でライバルより速くゴールしましょう。',
    },
    daily: {
      title: 'デイリー迷路',
      counts: '金メダルは3点、銀は2点、銅は1点です。',
      score: (points, days) => `${figure(points)}点（${figure(days)}日分）`,
      empty: 'まだ結果がありません。`/daily` で遊びましょう。金メダルは3点、銀は2点、銅は1点です。',
    },
    fastest: {
      title: '最速タイム',
      counts: 'ランク対象の迷路での各プレイヤーのベストタイムです。',
      score: duration,
      empty:
        'このレベルの記録はまだありません。`/maze` でゴールするか、別の `level` を選んでください。',
    },
  },
  periods: { week: '今週', month: '今月', all: '全期間' },
  inputs: { buttons: 'ボタン', typing: '文字入力', live: 'ライブ' },
  allModes: '全モード',
  allLevels: '全レベル',
  otherBoards: 'ほかのランキングは `/leaderboard board:` で見られます。',
  dailyTie: '同点のときは、クリアした日数、合計タイムの順で決まります。',
  page: (page, pages) => `${page} / ${pages}ページ`,
  ownPlace: (who, place, players) => `${who}さんは${players}人中${ordinal(place)}`,
  absent: (who) => `${who}さんは、まだこのランキングに載っていません。`,

  statsTitle: (who) => `📊 ${who}さんのここでの成績`,
  neverPlayed: (who) => `${who}さんは、ここではまだ迷路をプレイしていません。`,
  games: (count) => `プレイ${figure(count)}回`,
  finishes: (count) => `ゴール${figure(count)}回`,
  wins: (count) => `${figure(count)}勝`,
  firstTries: (count) => `✨ 一発クリア${figure(count)}回`,
  efficiency: (percent) => `ルート効率：${percent}%（パー ÷ 記録された歩数と手数）`,
  streak: (days, best) => `デイリー連続記録：${figure(days)}日（最長${best}日）`,
  daysWon: (count) => `日間1位 ${figure(count)}回`,
  weeksWon: (count) => `週間1位 ${figure(count)}回`,
  recentMedals: (weeks, medals) => `直近${weeks}週間：${medals}`,
  bestTimes: 'ベストタイム',
  playedLive: (ms) => `ライブで${duration(ms)}`,
  withButtons: (ms) => `ボタンで${duration(ms)}`,
  byTyping: (ms) => `文字入力で${duration(ms)}`,
};

const settings: Catalogue['settings'] = {
  title: 'デイリー迷路の設定',
  turn: (time, zone) => `新しい迷路は毎日 **${time}**（タイムゾーン：${zone}）に届きます。`,
  next: (date, when) => `次回は${date}（${when}）です。`,
  weeks: {
    mixed: '1週間で、クラシック、霧、氷、ふたご、木箱、ミノタウロスの迷路が登場します。',
    classic:
      '毎日クラシック迷路です。`daily:mixed` にすると、霧、氷、ふたご、木箱、ミノタウロスが加わります。',
  },
  cardOn: 'その日最初のゴールで、みんなの結果をまとめたカードを投稿します。',
  cardOff: 'その日の結果カードは投稿しません。`daily_card:true` で再開できます。',
  language: (name) => `公開メッセージの言語は${name}です。`,
  howToChange:
    '変更するには、`/settings` で `timezone`、`hour`、`daily`、`daily_card`、`language`、`channel`、`stop_posts` を指定してください。',

  noPosts: '朝の投稿はオフです。`channel` を選ぶとオンになります。',
  posts: (channel, needed) =>
    `朝の投稿先は ${channel} です。ボットに${bracketed(needed)}の権限が必要です。`,
  channelDeleted:
    '⚠️ 投稿先のチャンネルが削除されたため、朝の投稿を停止しました。別の `channel` を選んでください。',
  postsRefused: (channel, needed) =>
    `⚠️ ${channel} に投稿する権限がないため、朝の投稿を停止しました。ボットに${bracketed(needed)}を許可してから、もう一度 \`channel\` を選んでください。`,
  whichZone: (typed, zones) =>
    `${typed} がどのタイムゾーンか特定できなかったため、設定は変更していません。もしかして${CHOICES.format(zones)}ですか？`,
  unknownZone: (typed) =>
    `${typed} というタイムゾーンが見つからないため、設定は変更していません。AsiaやEuropeなどの地域名を入力して、一覧から選んでください。`,
};

const solutions: Catalogue['solutions'] = {
  title: (game) => `🗺️ 「${game}」の解答`,
  titleFromHere: (game) => `🗺️ 「${game}」の解答（現在地から）`,
  revealed: (game) => `🗺️ 「${game}」は終了しました。解答はこちらです。`,
  noRoute: (file) =>
    `🚧 ${file}には、ゴールへのルートがありません。画像は行ける範囲を示しています。`,
  found: (solver, steps, cells) =>
    `${solver}は${figure(cells)}マスを調べ、${figure(steps)}歩のルートを見つけました。`,
  foundNone: (solver, cells) =>
    `${solver}は${figure(cells)}マスを調べましたが、ルートは見つかりませんでした。`,
  forfeit: 'この迷路は引き続き遊べますが、順位はつきません。',
  inPlay: (game) => `同じ迷路が「${game}」としてここで進行中のため、あなただけに表示しています。`,
  spoilQuestion: 'この迷路はまだゴールしていません。解答を見ると、順位がつかなくなります。',
  plan: (moves, states) =>
    `BFSは${figure(states)}局面を調べ、${figure(moves)}手の手順を見つけました。`,
  noPlan: (states) =>
    `BFSは${figure(states)}局面を調べましたが、ゴールへの手順は見つかりませんでした。`,
  goBack: (undos) =>
    `🚧 今の位置からはゴールできません。${figure(undos)}回戻してから、このルートを進みましょう。`,
  alreadyOut: 'もうゴールにいるので、スタートからのルートを表示します。',
};

const reviews: Catalogue['reviews'] = {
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

const attachments: Catalogue['attachments'] = {
  tooLarge: (megabytes) => `ファイルが大きすぎます。読み取れるのは${megabytes} MBまでです。`,
  foreignHost:
    '取得できるのはDiscordに添付されたファイルだけです。ファイルを直接添付してください。',
  failed: 'Discordからファイルをダウンロードできませんでした。もう一度添付してください。',
  message: 'そのメッセージ',
  unreadable: (file) => `${file}は迷路として読み取れません。`,
  tooLargeToPlay: (size, cells, tiles) =>
    `その迷路は${size}ですが、盤面に収まるのは1辺${cells}マス（タイルなら${tiles}枚）までです。解くだけなら \`/solve file:\` でできます。`,
};

const theExit = (steps: number): string => `ここがゴールで、スタートから${figure(steps)}歩です`;
const stackGauge = (count: number): string => `スタック：${figure(count)}`;

const teaching: Catalogue['teaching'] = {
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

const BORDERS = { top: '上', left: '左', right: '右', bottom: '下' };
const FORMATS = '迷路をテキストか、PNG、JPEG、WebP、GIF、SVGの画像で保存してください。';
const inText = ({ line, column }: Spot): string => `${line}行目${column}列目`;

const files: Catalogue['files'] = {
  empty: 'このファイルは空です。',
  largeFile: (megabytes) => `ファイルが大きすぎます。読み取れるのは${megabytes} MBまでです。`,
  otherFormat: (name) => `${name}ファイルは読み取れません。${FORMATS}`,
  archive: `表計算、文書、圧縮ファイルは読み取れません。${FORMATS}`,
  webPage: `ウェブページなどのマークアップは読み取れません。${FORMATS}`,
  unknownFormat: `このファイルの形式には対応していません。${FORMATS}`,

  largePicture: (width, height, mostSide, mostPixels) =>
    `この画像は${figure(width)} × ${figure(height)}ピクセルですが、読み取れるのは` +
    `1辺${figure(mostSide)}、合計${figure(mostPixels)}ピクセルまでです。縮小して試してください。`,
  slowPicture: (seconds) =>
    `この画像の読み取りには${seconds}秒以上かかります。迷路だけを小さめのPNGで保存して、もう一度試してください。`,
  heavyPicture: (megabytes) =>
    `この画像の読み取りには${megabytes} MB以上のメモリが必要です。迷路だけを小さめのPNGで保存して、もう一度試してください。`,
  damagedPicture: '画像が壊れているか、途中で切れています。保存し直して、もう一度試してください。',
  ownPicture:
    'これはこのボットの盤面なので、画像からは解きません。' +
    'テキスト、JSON、ワークシートとして保存した迷路なら読み取れます。',
  changedWorksheet:
    'このワークシートは作成後に変更されているため、図とパズルが一致しないおそれがあります。' +
    '元のファイルか、そのJSONを使ってください。',
  noMazeInPicture:
    '画像に迷路が見つかりませんでした。外壁全体が写っていて、その中にまっすぐな壁が等間隔のマス目に沿って並んでいる必要があります。' +
    '円形の迷路や、斜めから撮った写真は読み取れません。',
  twoPictures: '画像に迷路が2つ以上あるようです。1つだけになるように切り抜いてください。',
  mismatch: (x, y) =>
    `迷路は見つかりましたが、左から${figure(x)}、上から${figure(y)}ピクセルの位置で壁と床を見分けられません。` +
    '書き込みのない、もっと大きい画像か鮮明な画像で試してください。',
  pictureMarks: (count) =>
    `迷路に印が${figure(count)}個あり、スタートとゴールを判断できません。` +
    '外壁に切れ目を2か所作るか、スタートに緑、ゴールに赤の印だけをつけてください。',
  manyGaps: (count) =>
    `外壁に切れ目が${figure(count)}か所あり、スタートとゴールを判断できません。` +
    '迷路全体を写すか、スタートに緑、ゴールに赤の印をつけてください。',
  lightWalls: '明るい色を壁、暗い色を床とみなしました。',
  colourIsFloor: '色のついた部分はすべて床とみなしました。',
  marksAreFloor: '迷路に描かれた印は床とみなしました。',
  endsByColour: '色つきの2つの印を両端とみなしました。緑ならスタート、赤ならゴールです。',
  endsByLetter: 'Sに見える印をスタート、もう一方をゴールとみなしました。',
  endsInOrder: '2つの印を両端とみなし、上にあるほうをスタートにしました。',
  endsGapAndMark: '外壁の切れ目と1つだけある印を、ルートの両端とみなしました。',

  flaws: {
    size: (most) => `rows と cols は1から${most}までの整数にしてください。`,
    rows: 'passages には、1マスを1文字で表した文字列を、1行につき1つ入れてください。',
    cell: '各マスは 0〜9、a〜f、# のどれかにしてください。',
    passages: (row, col) =>
      `row ${row}、col ${col} のマスの passages が、隣のマスと食い違っています。`,
    goals: (most) => `goals は、位置を1〜${most}個並べたリストにしてください。`,
    goalCount: (count) => `このモードでは、goals は異なる位置をちょうど${count}個にしてください。`,
    offGrid: (field, lastRow, lastCol) =>
      `${field} の row は0〜${lastRow}、col は0〜${lastCol}にしてください。`,
    solid: (field) => `${field} は、ふさがったマスではなく、通れるマスにしてください。`,
    mode: (modes) => `mode は ${listed(modes)} のどれかにしてください。`,
    list: (field, most) => `${field} は、位置を${most}個まで並べたリストにしてください。`,
    index: (field, list) => `${field} は、${list} の添字（0から）にしてください。`,
    overlap: (first, second) => `${first} と ${second} は同じマスに置けません。`,
  },
  flawedJson: (flaw) => `このJSONの迷路には問題があります：${flaw}`,
  brokenJson: 'JSONが壊れているか、途中で切れています。保存し直して、もう一度試してください。',
  largeJson: 'このJSONは、読み取れる迷路の大きさを超えています。',
  foreignJson:
    'このJSONには、必要な "format": "mazebot" がありません。線で描いた迷路か、タイルのグリッドで試してください。',
  jsonVersion:
    'mazebotのJSONで読み取れるのはバージョン1と2ですが、このファイルは別のバージョンです。',
  jsonMode: (modes) => `このJSONの迷路の "mode" は、${listed(modes)} のどれかにしてください。`,
  modeInVersion1:
    'バージョン1にはモードがないので、"mode" は無視しました。有効にするにはバージョン2を使ってください。',
  wrongMode: (found, asked) =>
    `このファイルは${modes[found].aMaze}なので、「${modes[asked].name}」としては読み取れません。モードの指定を外してください。`,
  tooManyStates: (most) =>
    `このパズルは局面が${figure(most)}通りを超え、探索できません。壁を増やすか、小さくするか、駒を減らしてください。`,
  tooLargeForMode: (rows, cols, mode, most) =>
    `この迷路は${figure(rows)} × ${figure(cols)}ですが、${modes[mode].aMaze}は1辺${figure(most)}マスまでです。`,

  text: {
    notAMaze:
      'テキストに迷路が見つかりませんでした。+ - | で壁を描くか、' +
      '壁を #、床をドットにしたタイルのグリッドを作ってください。',
    allWall: 'この迷路は壁ばかりで、歩ける場所がありません。',
    severalMazes: (line) =>
      `${line}行目から2つ目の迷路が始まっているようです。迷路は1ファイルに1つにして、途中に空行や文章を入れないでください。`,

    tooMuchText: (lines, length) =>
      `テキストが多すぎます。読み取れるのは${figure(lines)}行、各行${figure(length)}文字までです。`,
    tooLarge: (rows, cols, most) =>
      `この迷路は${figure(rows)} × ${figure(cols)}ですが、読み取れるのは1辺${figure(most)}マスまでです。`,
    tooManyTiles: (most) => `迷路が大きすぎます。読み取れるタイルは1辺${figure(most)}枚までです。`,
    tooManyGoals: (most) => `1つの迷路に置けるゴールは${figure(most)}か所までです。`,

    stray: (symbol, spot) => `${inText(spot)}の「${symbol}」が読み取れません。`,
    strayText: (spot) => `${inText(spot)}の文字が読み取れません。`,
    advice: {
      encoding: 'ファイルをUTF-8で保存してください。',
      drawing: '線で描いた迷路に使えるのは、壁、スタートのS、ゴールのGだけです。',
      grid: 'グリッドに使えるのは、壁、床のスペースかドット、スタートのS、ゴールのGだけです。',
      digits: 'このグリッドに使えるのは、壁の1、床の0、スタートのS、ゴールのGだけです。',
      oneWall: '壁はすべて同じ文字にして、スタートにはS、ゴールにはGを使ってください。',
      map: 'マップに使えるのは . G S @ O T W だけです。',
    },

    misaligned: {
      slipped: (spot) => `${inText(spot)}で壁がずれています。スペースの過不足を確認してください。`,
      partWall: (spot) => `${inText(spot)}の壁が描きかけです。最後まで描くか、消してください。`,
      partCell: (spot) => `${inText(spot)}で、迷路がマスの途中で終わっています。`,
      missingLine: (spot) =>
        `${inText(spot)}で、行が抜けているか重複しているようです。` +
        '壁の行とマスの行を交互に並べ、一番上と一番下は外壁にしてください。',
    },
    misplaced: {
      outside: (symbol, spot) =>
        `${inText(spot)}の「${symbol}」は迷路の外にあり、隣に切れ目もありません。通れるマスに移してください。`,
      inWall: (symbol, spot) =>
        `${inText(spot)}の「${symbol}」は、マスとマスの間の壁の位置にあります。通れるマスに移してください。`,
    },
    map: {
      noSize: (line, field) => `マップのヘッダー（${line}行目）に ${field} がありません。`,
      rows: (line, rows) =>
        `${line}行目で、マップの行数がヘッダーの指定（${rows}行）と合いません。`,
      cols: (line, cols) =>
        `${line}行目で、マップの列数がヘッダーの指定（${cols}列）と合いません。`,
      noDiagonals: '進めるのは上下左右だけで、斜めには進めません。',
    },

    wallAndFloor: (wall, floor) => `「${wall}」を壁、「${floor}」を床とみなしました。`,
    wallAmongSpaces: (wall) => `「${wall}」を壁、スペースを床とみなしました。`,
    starsAreFloor: 'アスタリスクは床とみなしました。',
    isStart: (symbol, spot) => `${inText(spot)}の「${symbol}」をスタートとみなしました。`,
    isGoal: (symbol, spot) => `${inText(spot)}の「${symbol}」をゴールとみなしました。`,
    hiddenWall: (spot) =>
      `${inText(spot)}の印で下側の壁の有無がわからないため、壁はないものとしました。`,
    ragged: (line) => `${line}行目はほかの行とそろっていませんが、そのまま読み取りました。`,
    skipped: (numbers, more) =>
      `${listed(numbers.map((line) => `${line}行目`))}${more > 0 ? `とほか${figure(more)}行` : ''}は、` +
      '迷路の一部ではないので読み飛ばしました。',
    onlyTheList: (line) => `${line}行目から始まるリストだけを読み取り、残りは読み飛ばしました。`,
  },
  ends: {
    unclear: 'この迷路のスタートとゴールを判断できません。スタートにS、ゴールにGを書いてください。',
    twoStarts: (spot, otherSpot) =>
      `スタートが${inText(spot)}と${inText(otherSpot)}の2か所にあります。1つだけにしてください。`,
    bothPairs: (symbol, spot, otherSymbol) =>
      `「${otherSymbol}」の印もあるため、${inText(spot)}の「${symbol}」の意味を判断できません。SとG、またはAとBの組で使ってください。`,

    assumedBoth: (startGuess, goalGuess) =>
      `スタートとゴールの印がないので、${startGuess}をスタート、${goalGuess}をゴールとみなしました。`,
    assumedStart: (guess) => `スタートの印がないので、${guess}をスタートとみなしました。`,
    assumedGoal: (guess) => `ゴールの印がないので、${guess}をゴールとみなしました。`,
    guesses: {
      topLeft: '左上',
      bottomLeft: '左下',
      bottomRight: '右下',
      centre: 'マイクロマウス競技と同じ中央の4マス',
      gap: (side, nth) => `${BORDERS[side]}側の外壁の${['', '1つ目の', '2つ目の'][nth]}切れ目`,
    },
    anyGoal: (count) => `ゴールは${figure(count)}か所あり、どれに着いてもかまいません。`,
  },
};

export const JAPANESE: Catalogue = {
  language: { code: 'ja', name: '日本語', locales: ['ja'] },
  challenges,
  coop,
  watching,
  format: { figure, ordinal, duration },
  files,
  modes,
  pictures,
  playerPictures,
  teaching,
  board,
  boardText,
  page,
  buttons,
  cards,
  commands,
  help,
  daily,
  games,
  posting,
  privacy,
  races,
  notices,
  refusals,
  conflicts,
  routes,
  scores,
  settings,
  attachments,
  solutions,
  reviews,
};
