import type { Catalogue } from '../../catalogue.js';
import { figure, ordinal } from '../format.js';

export const pastDays: Catalogue['pastDays'] = {
  finishBy: (time) => `日付が変わりました。${time}までにゴールすれば、連続記録は続きます。`,
  unfinished: (game, time) =>
    `⏳ 「${game}」は${time}まで続けられます。ゴールすれば連続記録は続きます。`,
  finishedLate: '締切後のゴールです。連続記録には数えますが、順位とポイントはつきません。',
  late: '締切後',
  solvedLate: 'この迷路がクリアされたのは、締切の後でした。',
  lastSolvedLate: '前回の迷路がクリアされたのは、締切の後でした。',

  play: 'この日の迷路で遊ぶ',
  onTheDay: (place, among) =>
    among > 1
      ? `当日なら、${figure(among)}人中${ordinal(place)}でした。`
      : '当日は誰もクリアしていません。挑戦していれば優勝でした。',
};
