import type { Catalogue } from '../../catalogue.js';
import { figure } from '../format.js';

export const challenges: Catalogue['challenges'] = {
  named: (who) => `${who}さん、挑戦状が届きました！`,
  rules: '**プレイ**を押すと迷路が現れ、あなたのタイム計測が始まります。挑戦は1人1回です。',
  over: 'このチャレンジは終了しました。`/challenge` でまた出題できます。',
  author: (who) => `✏️ 作者：${who}（順位はつきません）`,
  yours:
    'あなたの迷路はゴールでき、チャンネルに出題されました。自分でも歩けますが、順位はつきません。',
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

export const coop: Catalogue['coop'] = {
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

export const watching: Catalogue['watching'] = {
  title: (race) => `👀 「${race}」を観戦中`,
  until: (time) => `${time}まで自動で更新されます。そのあとは、もう一度**観戦**を押してください。`,
  over: 'ラウンドが終了しました。',
};

export const daily: Catalogue['daily'] = {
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
};

export const races: Catalogue['races'] = {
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
