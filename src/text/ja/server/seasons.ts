import type { Catalogue } from '../../catalogue.js';
import { figure, listed, ordinal } from '../format.js';

const DATES = new Intl.DateTimeFormat('ja', { dateStyle: 'medium', timeZone: 'UTC' });
const MONTHS = new Intl.DateTimeFormat('ja', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export const seasons: Catalogue['seasons'] = {
  week: (first, last) => DATES.formatRange(new Date(first), new Date(last)),
  month: (first) => MONTHS.format(new Date(first)),
  headings: { week: '週間チャンピオン', month: '月間チャンピオン' },
  people: (names, others) =>
    `${listed(names.map((name) => `${name}さん`))}${others > 0 ? `ほか${figure(others)}人` : ''}`,
  holds: {
    champion: (who, points, isShared) =>
      `${who}が${figure(points)}点で${isShared ? '同時優勝' : '優勝'}！`,
    risingStar: (who, points, isShared) =>
      `期待の新星は、${isShared ? 'ともに' : ''}${figure(points)}点の${who}です。`,
  },
  decidedBy: {
    firstTries: '同点のため、一発クリアの回数で決まりました。',
    finishes: '同点のため、クリアした日数で決まりました。',
    time: '同点のため、タイムで決まりました。',
  },
  whoRises:
    '期待の新星は、前の4週間に一度も3位以内に入らなかった人のうち、チャンピオンを除く最上位の人です。',
  vacant: 'このタイトルは空位です。',
  noResults: 'この期間の結果はありません。',
  bestDays: (days) => `各プレイヤーの成績上位${figure(days)}日分を合計します。`,
  ties: {
    firstTries: '同点のときは、一発クリア（✨）の回数、タイムの順で決まります。',
    finishes: '同点のときは、クリアした日数、合計タイムの順で決まります。',
  },
  hall: {
    title: '殿堂',
    counts: 'デイリー迷路の歴代チャンピオンと期待の新星です。',
    empty:
      'まだチャンピオンがいません。`/daily` で遊びましょう。週の終わりに最初のチャンピオンが決まります。',
  },
  picture: {
    risingStar: '期待の新星',
    summary: (name) => `${name}の表彰台です。`,
    place: (rank, who, points) => `${ordinal(rank)}は${figure(points)}点の${who}さんです。`,
  },
};
