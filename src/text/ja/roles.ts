import type { Catalogue } from '../catalogue.js';

export const roles: Catalogue['roles'] = {
  champion: {
    chosen: (name) => `週のチャンピオンには ${name} を付与します。`,
    none: '週のチャンピオン用のロールはありません。`champion_role` で設定できます。',
    auditReason: '週のチャンピオン',
  },
  reminder: {
    chosen: (name) =>
      `朝の投稿は ${name} にメンションします。ロールは投稿のボタンで付け外しできます。`,
    none: '朝の投稿は誰にもメンションしません。希望者用のロールは `reminder_role` で設定できます。',
    auditReason: 'リマインダーのボタンを押したため',
  },

  howToStop: '`stop_roles:true` で両方のロールを停止できます。',

  problems: {
    everyone: () =>
      'そのロールはすでに全員が持っています。権限のないロールを新しく作ってください。',
    managed: (name) =>
      `${name} はアプリや連携サービスのロールなので付与できません。権限のないロールを新しく作ってください。`,
    hasPermissions: (name) =>
      `${name} には全員にはない権限があるため、扱えません。権限を外すか、ロールを新しく作ってください。`,
    hasOverwrites: (name) =>
      `${name} にはチャンネルごとの権限が設定されています。その設定を外すか、ロールを新しく作ってください。`,
    hasCommands: (name) =>
      `${name} はボットのコマンドの使用権限に使われています。「サーバー設定」の「連携サービス」で外すか、ロールを新しく作ってください。`,
    notYours: (name) =>
      `あなた自身が付与できない ${name} は設定できません。「ロールの管理」権限と、それより上位のロールが必要です。`,
    usedTwice: (name) =>
      `${name} を両方のロールには使えません。誰でもチャンピオンになれてしまいます。`,
    mayNotManage: (name) =>
      `${name} を扱うには、ボットに「ロールの管理」権限が必要です。下のリンクから許可できます。`,
    tooHigh: (name) =>
      `${name} はボットのロールより上位です。「サーバー設定」の「ロール」で、ボットのロールを上に移動してください。`,
    deleted: () => 'そのロールは削除されています。新しく作ってください。',
    twoFactor: (name) =>
      `このサーバーで ${name} を付与するには、ボット運営者のアカウントに二要素認証が必要です。運営者に有効化を依頼してください。`,
    refused: (name) =>
      `${name} の付け外しをDiscordに拒否されました。ボットに「ロールの管理」権限と、それより上位のロールがあるか確認してください。`,
    silent: (name) =>
      `${name} へのメンションが通知されません。ロールの設定で、全員にメンションを許可してください。`,
  },

  thenAgain: (name) => `その後、もう一度 ${name} を指定してください。`,
  unchanged: '設定は変更していません。',
  roleAndStop: 'ロールと `stop_roles` は同時に指定できません。',
  allowButton: '「ロールの管理」を許可',

  remindButton: 'リマインダー',
  taken: (name) =>
    `🔔 ${name} を付与しました。朝の投稿のたびに通知が届きます。やめるには、もう一度 **リマインダー** を押してください。`,
  dropped: (name) => `🔕 ${name} を外しました。朝の投稿の通知は届きません。`,
  noReminders: 'このサーバーはリマインダーを停止しています。朝の投稿は誰にもメンションしません。',
  askManager:
    '現在このロールは付け外しできません。管理者に `/settings` を確認してもらってください。',
};
