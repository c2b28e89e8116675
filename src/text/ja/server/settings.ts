import type { Catalogue } from '../../catalogue.js';

const CHOICES = new Intl.ListFormat('ja', { type: 'disjunction' });
const bracketed = (names: readonly string[]): string => names.map((name) => `「${name}」`).join('');
export const posting: Catalogue['posting'] = {
  permissions: {
    ViewChannel: 'チャンネルを見る',
    Connect: '接続',
    SendMessages: 'メッセージを送信',
    SendMessagesInThreads: 'スレッドでメッセージを送信',
    EmbedLinks: '埋め込みリンク',
    AttachFiles: 'ファイルを添付',
  },

  lacking: (permissions, channel) =>
    `${channel} では、ボットに${bracketed(permissions)}の権限がありません。モデレーターに頼んで許可してもらってください。`,
  privateThread:
    'プライベートスレッドなので、誰かがここでボットをメンションするまで、こちらからは投稿できません。',
  lockedThread: 'スレッドがロックされているので、解除されるまで、こちらからは投稿できません。',
  raceMayFallBehind:
    'このままでもレースはできますが、Discordの制限でボタンが押されてから15分間しか投稿できないため、長いラウンドではリプレイが出ないことがあります。',
  settingsUnchanged: '設定は変更していません。解決したら、もう一度 `channel` を選んでください。',
  howToChangeWithoutPosts: '変更するには、`/settings` で `timezone` か `hour` を指定してください。',

  uploadsLimited:
    '⚠️ Discordがこのサーバーのアップロードを制限しているため、ここでは画像やファイルを表示できません。ボットとのDMなら表示できます。',

  trialCard: '投稿のテストです。すぐに消えます。',
  trialCardEdited: '編集のテストです。すぐに消えます。',
  trialButton: 'テスト',
};

export const settings: Catalogue['settings'] = {
  title: 'デイリー迷路の設定',
  turn: (time, zone) => `新しい迷路は毎日 **${time}**（タイムゾーン：${zone}）に届きます。`,
  next: (date, when) => `次回は${date}（${when}）です。`,
  weeks: {
    mixed: '1週間で、クラシック、霧、氷、ふたご、木箱、ミノタウロスの迷路が登場します。',
    classic:
      '毎日クラシック迷路です。`daily:mixed` にすると、霧、氷、ふたご、木箱、ミノタウロスが加わります。',
  },
  cardOn: 'その日最初のゴールで、みんなの結果をまとめたカードを投稿します。',
  cardOff: 'その日の結果カードは投稿しません。`daily_card:true` で再開できます。',
  language: (name) => `公開メッセージの言語は${name}です。`,
  howToChange:
    '変更するには、`/settings` で `timezone`、`hour`、`daily`、`daily_card`、`language`、`channel`、`stop_posts` を指定してください。',

  noPosts: '朝の投稿はオフです。`channel` を選ぶとオンになります。',
  posts: (channel, needed) =>
    `朝の投稿先は ${channel} です。ボットに${bracketed(needed)}の権限が必要です。`,
  channelDeleted:
    '⚠️ 投稿先のチャンネルが削除されたため、朝の投稿を停止しました。別の `channel` を選んでください。',
  postsRefused: (channel, needed) =>
    `⚠️ ${channel} に投稿する権限がないため、朝の投稿を停止しました。ボットに${bracketed(needed)}を許可してから、もう一度 \`channel\` を選んでください。`,
  whichZone: (typed, zones) =>
    `${typed} がどのタイムゾーンか特定できなかったため、設定は変更していません。もしかして${CHOICES.format(zones)}ですか？`,
  unknownZone: (typed) =>
    `${typed} というタイムゾーンが見つからないため、設定は変更していません。AsiaやEuropeなどの地域名を入力して、一覧から選んでください。`,
};
