import type { Catalogue } from '../../catalogue.js';
import { figure } from '../format.js';

export const activity: Catalogue['activity'] = {
  title: 'このサーバー',
  period: (weeks) => `過去${weeks}週間`,
  heading: (weeks) => `📊 このサーバーの過去${weeks}週間`,
  totals: { players: 'プレイヤー', newcomers: '新規', cameBack: '2日以上プレイ' },
  daily: '1日のプレイヤー数',
  key: { newcomers: '新規', returning: 'リピーター' },
  invitation: '/daily で最初のプレイヤーになろう',
  finishing: 'ゴールできた挑戦',
  percent: (percent) => `${percent}%`,
  outOf: (finishes, runs) => `${figure(runs)}回中${figure(finishes)}回`,
  unplayed: '未プレイ',
  notBoth: '`player` と `server:true` は、どちらか一方を選んでください。',

  alt: {
    nobody: (weeks) => `過去${weeks}週間、ここでは誰もプレイしていません。`,
    summary: (weeks, players, newcomers, cameBack) =>
      `過去${weeks}週間のプレイヤーは${figure(players)}人です。` +
      `初めての人は${figure(newcomers)}人、2日以上プレイした人は${figure(cameBack)}人です。`,
    peaks: (list) => `各週で最も多かった日の人数（古い順）：${list}。`,
    mode: (name, finishes, runs) => `${name}：${figure(runs)}回中${figure(finishes)}回ゴール。`,
  },
};
