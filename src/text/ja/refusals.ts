import { MAX_OPEN_GAMES } from '../../game/game.js';
import { MAX_RACERS } from '../../game/kinds/race.js';
import { MAX_LESSON_SIDE } from '../../maze/solvers/lesson.js';
import type { Catalogue } from '../catalogue.js';
import { figure } from './format.js';

export const refusals: Catalogue['refusals'] = {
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
  notCounted: (name) =>
    `「${name}」の結果は、モデレーターによりランキングから外されているため、シェアできません。`,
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
  clockRunning: (name) =>
    `「${name}」でタイムを計測中のため、今は画像を読み取れません。ゴールするかギブアップしてから、もう一度試してください。`,
  copyOfOpenGame: (name) =>
    `これは進行中の「${name}」の迷路です。そちらでプレイして、終了してからもう一度試してください。`,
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
  noSuchDay: (name) => `その番号の迷路はまだありません。最新は「${name}」です。`,
  notHost: (name) =>
    `「${name}」を開始できるのはホストだけです。エントリーがまだなら、**参加**を押してください。`,
  notYourMaze: (name) => `それができるのは、「${name}」を始めた人だけです。`,
  othersRunning: (name) =>
    `「${name}」には、まだ挑戦中の人がいます。その人がゴールかギブアップをするか、10分間動きがなくなってから、もう一度お試しください。`,
  notFinished: (name) => `それが使えるのは、「${name}」でゴールした人だけです。`,
  logPruned: (name) =>
    `「${name}」の移動の記録は、保存期間を過ぎました。結果はそのまま残っています。`,
};

export const notices: Catalogue['notices'] = {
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
    'ファイルだけで迷路が決まるので、レベル、サイズ、シード、アルゴリズム、ループ、形、単語とは一緒に指定できません。どちらかを外してください。',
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

export const conflicts: Catalogue['conflicts'] = {
  mode: {
    rows: 'このモードのパズルはレベルに合わせて作るので、`rows` は指定できません。`level` を選んでください。',
    cols: 'このモードのパズルはレベルに合わせて作るので、`cols` は指定できません。`level` を選んでください。',
    algorithm: 'このモードの壁はルールに合わせて配置するので、`algorithm` は指定できません。',
    loops: 'このモードの壁はルールに合わせて配置するので、`loops` は指定できません。',
    shape: 'このモードは正方形の盤面で遊ぶので、`shape` は指定できません。',
    word: 'このモードは正方形の盤面で遊ぶので、`word` は指定できません。',
    fog: 'このモードは先読みが肝心ですが、`fog` があると先が読めません。どちらかを外してください。',
  },
  word: {
    takesNo: (name) =>
      `\`word\` は形とサイズを決め、文字を見せるためのものなので、${name} と一緒には指定できません。どちらかを外してください。`,
    length: (most) => `\`word\` は、スペースを含めて1〜${most}文字にしてください。`,
    undrawable: (text) =>
      `${text} は迷路にできません。\`word\` に使えるのは、英字（アクセント付きも可）、数字、スペースです。ローマ字で試してみてください。`,
  },
  shapeTooSmall: (least) =>
    `その形に見えるようにするには、\`rows\` と \`cols\` がどちらも${least}以上必要です。大きくするか、指定を外してください。`,
  shapeStretched: (times) =>
    `形の縦横比は${times}倍までです。\`rows\` と \`cols\` の差を小さくしてください。`,
};
