import type { Catalogue } from '../../catalogue.js';
import type { Spot } from '../../en/solving/text-files.js';

export const inText = ({ line, column }: Spot): string => `${line}行目${column}列目`;

export const marks: Catalogue['files']['marks'] = {
  known: (list) => `モードによっては、駒として ${list} も使えます。`,
  unknownMode: (line, modes) =>
    `${line}行目は読み飛ばしました。使えるモードは ${modes.join(', ')} です。`,
  nameTheMode: (mode) => `2つとも必要なら、1行目に「mode: ${mode}」と書いてください。`,
  foreign: (symbol, spot, mode) =>
    `${inText(spot)}の「${symbol}」は ${mode} モードの駒ではありません。1つのパズルに使えるモードは1つです。`,
  tooMany: (symbol, spot, most) =>
    `${inText(spot)}の「${symbol}」が多すぎます。このモードで置けるのは${most}個までです。`,
  tooFew: (symbol, least, mode) =>
    `${mode} モードには、+ - | で壁を描いた迷路の中に「${symbol}」が${least}個必要です。`,
  needs: (symbol, spot, otherSymbol) =>
    `${inText(spot)}の「${symbol}」には「${otherSymbol}」が必要ですが、見つかりません。`,
  shared: (symbol, spot, otherSymbol) =>
    `${inText(spot)}の「${symbol}」が「${otherSymbol}」と同じマスにあります。別々のマスに置いてください。`,

  alsoFloor: (list) => `次の記号も、意味は考えずに床とみなしました：${list}`,
  counted: (isXFirst, base) =>
    `座標は${base}から数えた「${isXFirst ? '列、行' : '行、列'}」として読み取りました。`,
  nowhere: (line) =>
    `${line}行目の座標は通れるマスを指していません。直すか、スタートにS、ゴールにGを書いてください。`,
  takenAsPlain:
    'この画像には広い部屋がありますが、普通の迷路として解きました。氷や駒のあるパズルなら、このルートは正解ではありません。文字で描いた迷路を送ってください。',
  restored: 'チャットではメッセージの先頭のスペースが消えるため、1行目を元の位置に戻しました。',
  needsFence:
    'チャットではメッセージの先頭のスペースが消えるため、1行目の位置がわかりません。迷路の上下の行にバッククォートを3つずつ書いてください。',
  brokenJsonAt: (spot) =>
    `このJSONは${inText(spot)}で壊れているか、途中で切れています。その箇所を直すか、保存し直してください。`,
};
