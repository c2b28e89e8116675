import { SETTLED_AFTER } from '../../../game/rating.js';
import type { Catalogue } from '../../catalogue.js';
import { duration, figure, ordinal } from '../format.js';

export const privacy: Catalogue['privacy'] = {
  title: '保存しているあなたのデータ',
  stored: (logDays) => [
    'Discord IDと表示名、プレイした各迷路のサーバーとチャンネル。',
    '各挑戦の結果（タイム、歩数、試した手数、順位、ボタンと文字入力のどちらを使ったか）。協力プレイでは、動かしたターン数。',
    `各挑戦の移動の記録（ゲーム終了の${logDays}日後まで）。`,
    '獲得したタイトル（チャンピオン、期待の新星）と、それに伴い付与したロール。',
    'あなたが始めた迷路と挑戦状を受けた迷路。指定したシードや単語、添付した迷路も含みます。',
    '盤面を文章で表示するかどうかの設定。',
  ],
  rights:
    'メッセージを読むのは、誰かがそのメッセージで **この迷路を解く** か **この迷路で遊ぶ** を選んだときだけです。' +
    'そこから保存するのは、実際にプレイされた迷路だけです。データは全サーバー分をまとめて書き出したり、削除したりできます。シェアした迷路は、あなたのIDを消したうえで残ります。',
  live: 'ライブページでの手も、ほかの手と同じように保存します。ページはCookieを使わず、IPアドレスも保存しません。データを削除すると、ページへのリンクも無効になります。',
  marker: '進行中のゲームには、再挑戦を防ぐため、IDだけの目印が終了まで残ります。',
  policy: (link) => `プライバシーポリシーの全文はこちらです：${link}`,
  contact: (contact) => `ご質問や問題の報告は、このボットの運営者までお願いします：${contact}`,

  exported: '保存しているあなたのデータは、これですべてです。迷路そのものは含まれません。',
  exportDescription: 'あなたのmazebotのデータ（JSON形式）',

  deleteQuestion:
    '**すべてのサーバー**での挑戦、結果、レーティング、連続記録を削除しますか？ 元には戻せず、進行中の挑戦も終了します。',
  whatStays: 'ほかのプレイヤーの結果と、投稿済みのメッセージは残ります。',
  deleted: 'データを削除しました。',
  markersLeft: (games) =>
    `進行中のゲーム${figure(games)}件には、挑戦済みを示すIDだけの目印が終了まで残ります。`,
};

export const scores: Catalogue['scores'] = {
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
    rating: {
      title: 'パズルのレーティング',
      counts: `ここでプレイしたことがあり、レート対象のパズルを${SETTLED_AFTER}問終えた人が対象です。`,
      score: (rating, puzzles) => `${rating}（${figure(puzzles)}問）`,
      empty: `レーティングが確定した人はまだいません。\`/puzzle\` でレート対象のパズルを${SETTLED_AFTER}問終えると確定します。`,
    },
  },
  periods: { week: '今週', last_week: '先週', month: '今月', last_month: '先月', all: '全期間' },
  inputs: { buttons: 'ボタン', typing: '文字入力', live: 'ライブ' },
  allModes: '全モード',
  allLevels: '全レベル',
  otherBoards: 'ほかのランキングは `/leaderboard board:` で見られます。',
  page: (page, pages) => `${page} / ${pages}ページ`,
  ownPlace: (who, place, players) => `${who}さんは${players}人中${ordinal(place)}`,
  absent: (who) => `${who}さんは、まだこのランキングに載っていません。`,

  statsTitle: (who) => `📊 ${who}さんのここでの成績`,
  neverPlayed: (who) => `${who}さんは、ここではまだ迷路をプレイしていません。`,
  ownStatsTitle: '📊 あなたのすべての成績',
  nothingYet: 'まだプレイしていません。`/puzzle` は、各モードを学べる小さなパズルから始まります。',
  whoSees:
    'あなたにだけ表示されています。**シェア**を押すと、レーティングとここでの成績だけをチャンネルに表示します。',
  rated: (count) => `レート対象${figure(count)}問`,
  journey: (solved, total) => `🧭 旅：${total}問中${solved}問クリア`,
  games: (count) => `プレイ${figure(count)}回`,
  finishes: (count) => `ゴール${figure(count)}回`,
  wins: (count) => `${figure(count)}勝`,
  firstTries: (count) => `✨ 一発クリア${figure(count)}回`,
  efficiency: (percent) => `ルート効率：${percent}%（パー ÷ 記録された歩数と手数）`,
  streak: (days, best) => `デイリー連続記録：${figure(days)}日（最長${best}日）`,
  daysWon: (count) => `日間1位 ${figure(count)}回`,
  weeksWon: (count) => `週間1位 ${figure(count)}回`,
  bestTimes: 'ベストタイム',
  playedLive: (ms) => `ライブで${duration(ms)}`,
  withButtons: (ms) => `ボタンで${duration(ms)}`,
  byTyping: (ms) => `文字入力で${duration(ms)}`,
};
