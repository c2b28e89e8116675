import type { Catalogue } from '../../catalogue.js';
import { aMaze, at, date, duration, figure, listed } from '../format.js';

export const playerPictures: Catalogue['playerPictures'] = {
  namesake: (name, number) => `${name} (${number})`,
  stats: {
    unnamed: '迷路の冒険者',
    weekdays: ['月', '火', '水', '木', '金', '土', '日'],
    results: { gold: '金', silver: '銀', bronze: '銅', solved: 'クリア', unsolved: '挑戦' },
    won: '勝利',
    streak: '連続日数',
    bestStreak: '最長記録',
    daysWon: '日間1位',
    weeksWon: '週間1位',
    reach: { here: 'ここでの成績', everywhere: 'すべての成績' },
    rating: 'レーティング',
    provisional: '暫定レーティング',
    journey: (solved, total) => `旅 ${solved}/${total}`,
    levels: 'レベル',
    noLevel: 'その他',

    summary: (name) => `${name}さんの迷路の成績です。`,
    streaks: (current, best) =>
      `デイリー迷路の連続記録は${figure(current)}日、最長は${figure(best)}日です。`,
    wins: (days, weeks) => `日間1位は${figure(days)}回、週間1位は${figure(weeks)}回です。`,
    curve: (before, now, puzzles) =>
      `直近${puzzles}問で、レーティングは${before}から${now}になりました。`,
    legs: (solved, total) => `旅のパズルは${total}問中${solved}問クリアです。`,
    highest: (mode, name, label, count) => `${mode}、${name}：${label}${count}回。`,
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
