import type { Catalogue } from '../../catalogue.js';
import { duration, figure } from '../format.js';

export const cards: Catalogue['cards'] = {
  firstWins: '最初にゴールした人の勝ち！ **プレイ**を押すか、`/move` でルートを入力しましょう。',
  stillOpen: 'まだ挑戦できます！ **プレイ**を押すか、`/move` でルートを入力しましょう。',
  closedIdle: '丸1日動きがなかったため、終了しました。',
  closedRevealed: '解答が公開されたため、終了しました。',
  winner: (who, ms) => `🏆 ${who}さんが${duration(ms)}で一番乗り！`,
  wonWith: (who, result) => `🏆 ${who}さんが${result}で勝利！`,
  toBeat: (who, result) => `🎯 目標は${who}さんの **${result}**`,
  nobodyYet: '🎯 まだ誰もゴールしていません。最初の記録を作りましょう！',
  movesIn: (moves, ms) => `${figure(moves)}手（${duration(ms)}）`,
  replay: (game) => `🎬 「${game}」のリプレイ`,

  racers: (count) => `参加者（${count}人）`,
  standings: '順位',
  results: '結果',
  tie: '同タイムのときは、1000分の1秒の差、歩数の少なさ、Discord IDの順で決まります。',
  fewestMovesWin:
    '手数の少ない人の勝ちです（戻した手は数えません）。同じ手数ならタイムで決まります。',
  host: 'ホスト',
  assisted: 'アシストあり',
  inputs: { buttons: 'ボタン', typing: '文字入力', live: 'ライブ', both: '併用' },
  thinking: '考え中',
  running: '挑戦中',
  left: '退出',
  gaveUp: 'ギブアップ',
  unfinished: '未ゴール',
};

export const games: Catalogue['games'] = {
  // Each ends as it must before a noun, so a name needs nothing in between.
  adjectives: (
    '琥珀の いにしえの 真鍮の 瑠璃色の あかがねの 真紅の ゆがんだ 水晶の たそがれの こだまの 翠玉の 凍てつく ' +
    '黄金の 隠された うつろな 象牙の 翡翠の 月夜の 大理石の 真夜中の 苔むした 静かな 錆びた 砂の 白銀の まどろみの ' +
    '嵐の 沈んだ もつれた ビロードの ささやきの うねる'
  ).split(' '),
  places: (
    '修道院 路地 書庫 バザール 巣穴 峡谷 城 洞窟 地下室 城塞 回廊 地下聖堂 隠れ家 ' +
    'ダンジョン 森 画廊 庭園 岩屋 木立 港 生け垣 天守 図書館 館 鉱山 果樹園 ' +
    '宮殿 石切り場 遺跡 神殿 宝物庫 迷宮'
  ).split(' '),
  name: (adjective, place) => `${adjective}${place}`,
  daily: (number) => `デイリー迷路 #${number}`,
  race: (name) => `${name}レース`,
  challenge: (name) => `${name}チャレンジ`,
  practice: (name) => `${name}（練習）`,
  coop: (name) => `${name}（協力プレイ）`,
  round: (name, round, rounds) => `${name}レース ラウンド${round}/${rounds}`,

  level: (level) => `レベル${level}`,
  difficulty: (stars) => `難易度 ${stars}`,
  par: (par) => `パー${par}`,
  steps: (count) => `${figure(count)}歩`,
  moves: (count) => `${figure(count)}手`,
  shapes: { circle: '丸', diamond: 'ひし形', heart: 'ハート', star: '星' },
  loops: (percent) => `ループ${percent}%`,
  fog: '🌫️ 霧',
  firstTry: '✨ 一発クリア',
  unranked: 'ランキング対象外',
  seed: (seed) => `シード ${seed}`,
  ends: (when) => `${when}に終了`,
  algorithms: {
    backtracker: '穴掘り法',
    prim: 'プリム法',
    kruskal: 'クラスカル法',
    wilson: 'ウィルソン法',
  },
  medals: { gold: '🥇 金メダル', silver: '🥈 銀メダル', bronze: '🥉 銅メダル' },
  nameless: 'プレイヤー',
  andMore: (count) => `…ほか${count}件`,
};
