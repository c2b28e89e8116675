import type { Catalogue } from '../../catalogue.js';

export const puzzles: Catalogue['puzzles'] = {
  legTitle: (number, count) => `旅 ${number}/${count}`,
  ratedTitle: (number) => `パズル #${number}`,
  begin: 'パズル',
  next: '次のパズル',
  skip: 'スキップ',
  thisOneFirst: (mode) =>
    `先にこのパズルを解くか、ギブアップしてください。その次から${mode}になります。`,

  unrated: '旅はレーティング対象外で、`/hint` も自由に使えます。',
  skipQuestion:
    'レーティング対象のパズルまでスキップしますか？ 旅の残りには戻れません。`mode` を選んでいる場合は、そのモードだけをスキップします。',

  winWithin: (most, tried) => `🎯 勝利条件：試す手を${most}手以内にして金メダル。現在${tried}手。`,
  winInPar: '🎯 勝利条件：パーで脱出。戻した分も歩数に入ります。',
  onlyADraw: '🤝 もう勝ちにはなりませんが、脱出すれば引き分けです。',
  stakes: '時間制限はありません。それ以外の脱出は引き分け、ヒントやギブアップは負けです。',
  ofTried: (most) => `/ ${most}手まで`,
  giveUpQuestion: 'このパズルをギブアップしますか？ 負けになります。',
  outcomes: { win: '🏆 勝ち', draw: '🤝 引き分け', loss: '📉 負け' },
  rating: (text) => `レーティング ${text}`,
  settlesIn: (count) => `あと${count}問でレーティングが確定します。`,

  stored:
    '`/puzzle` では、旅の進み具合、パズルごとのレーティング、結果が各レベルのレーティングに与えた影響を保存します。レーティングはほかの人にも表示されますが、ほかにどこでプレイしたかは表示されません。',
};
