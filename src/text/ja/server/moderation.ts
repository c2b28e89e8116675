import type { Catalogue } from '../../catalogue.js';

export const moderation: Catalogue['moderation'] = {
  voided: (who, game) =>
    `「${game}」での${who}さんの結果を無効にしました。\`action:restore\` で元に戻せます。`,
  excluded: (who) =>
    `${who}さんを、このサーバーのランキング、カード、称号から除外しました。` +
    'まもなく反映されます。プレイは続けられます。`action:restore` で元に戻せます。',
  restored: (who, game) => `「${game}」での${who}さんの結果の無効を取り消しました。`,
  readmitted: (who) =>
    `${who}さんの除外を解除しました。ランキング、カード、称号にまもなく反映されます。`,
  ended: (_, game) => `「${game}」を終了しました。ゴール済みの人の結果は残ります。`,

  alreadyVoid: (who, game) => `「${game}」での${who}さんの結果は、すでに無効です。`,
  alreadyExcluded: (who) => `${who}さんは、すでに除外されています。`,
  noResult: (who, game) => `「${game}」に${who}さんの結果はないため、何も変更していません。`,
  notVoid: (who, game) => `「${game}」に${who}さんの無効な結果はないため、何も変更していません。`,
  nothingToRestore: (who) =>
    `${who}さんは除外されておらず、無効な結果もないため、何も変更していません。`,
  noGame: 'デイリー迷路にもこのチャンネルにも該当する結果がないため、何も変更していません。',
  noSuchDaily: 'その `number` のデイリー迷路はこのサーバーにないため、何も変更していません。',
  nothingToEnd: 'このチャンネルに進行中のロビー、レース、チャレンジ、協力プレイはありません。',
  otherGame:
    '別のデイリー迷路はその `number` を、このチャンネルの最新のゲームは `number:0` を指定してください。',

  needsPlayer: '`player` を選んでください。サーバーを抜けた人は、IDを貼り付けてください。',
  takesNoNumber:
    '除外はすべてのゲームが対象なので、`number` は指定できません。1件の結果には `action:void` を使ってください。',
  takesNothing:
    'このチャンネルのゲームを全員について終了するので、`player` と `number` は指定できません。',
  notAllowed: '`/moderate` を使えるのは、「サーバー管理」の権限があるメンバーだけです。',

  log: {
    title: 'モデレーションの記録',
    empty: 'まだ記録はありません。',
    more: '別のページは、その `number` を指定してください。',
    someone: 'データ削除済みのプレイヤー',
    voided: (name, who, game) => `${name}が「${game}」での${who}の結果を無効にしました`,
    excluded: (name, who) => `${name}が${who}を除外しました`,
    restored: (name, who, game) => `${name}が「${game}」での${who}の結果を元に戻しました`,
    readmitted: (name, who) => `${name}が${who}の除外を解除しました`,
    ended: (name, game) => `${name}が「${game}」を終了しました`,
    tooFast: '⚠️ 人間には不可能な速さの結果',
    tooFastNote: (days) =>
      `過去${days}日間の分です。無効にするかプレイヤーを除外するまでは、有効なままです。`,
  },

  stopped: 'モデレーターがこのゲームを終了しました。',
  notCounted: 'この結果は、モデレーターによりサーバーのランキングから外されています。',
  logged: 'あなたに対するモデレーションと、あなたが行ったモデレーションも記録します。',
  outlastsDeletion:
    'データを削除しても除外は解除されず、除外の情報と、あなた自身の操作の記録にはIDが残ります。',
};
