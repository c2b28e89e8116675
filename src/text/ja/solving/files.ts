import type { Catalogue } from '../../catalogue.js';
import { figure, listed } from '../format.js';
import { modes } from '../games/modes.js';
import { inText, marks } from './marks.js';

const BORDERS = { top: '上', left: '左', right: '右', bottom: '下' };
const FORMATS = '迷路をテキストか、PNG、JPEG、WebP、GIF、SVGの画像で保存してください。';

export const files: Catalogue['files'] = {
  empty: 'このファイルは空です。',
  largeFile: (megabytes) => `ファイルが大きすぎます。読み取れるのは${megabytes} MBまでです。`,
  otherFormat: (name) => `${name}ファイルは読み取れません。${FORMATS}`,
  archive: `表計算、文書、圧縮ファイルは読み取れません。${FORMATS}`,
  webPage: `ウェブページなどのマークアップは読み取れません。${FORMATS}`,
  unknownFormat: `このファイルの形式には対応していません。${FORMATS}`,

  largePicture: (width, height, mostSide, mostPixels) =>
    `この画像は${figure(width)} × ${figure(height)}ピクセルですが、読み取れるのは` +
    `1辺${figure(mostSide)}、合計${figure(mostPixels)}ピクセルまでです。縮小して試してください。`,
  slowPicture: (seconds) =>
    `この画像の読み取りには${seconds}秒以上かかります。迷路だけを小さめのPNGで保存して、もう一度試してください。`,
  heavyPicture: (megabytes) =>
    `この画像の読み取りには${megabytes} MB以上のメモリが必要です。迷路だけを小さめのPNGで保存して、もう一度試してください。`,
  damagedPicture: '画像が壊れているか、途中で切れています。保存し直して、もう一度試してください。',
  changedWorksheet:
    'このワークシートは作成後に変更されているため、図とパズルが一致しないおそれがあります。' +
    '元のファイルか、そのJSONを使ってください。',
  noMazeInPicture:
    '画像に迷路が見つかりませんでした。無地の床にはっきりした壁があり、外壁に切れ目が2つあるか、' +
    '両端に緑と赤の印がある必要があります。',
  noGrid:
    'この画像からは正方形のマス目を読み取れないため、歩数を数えることも遊ぶこともできません。' +
    '`mazebot solve` なら画像の上にルートをなぞれます。',
  faintWalls:
    '画像の壁の一部が薄すぎて、ルートを確定できません。明るさが均一で、もっと鮮明な画像で試してください。',
  eitherColour:
    'どちらの色を壁とみなしてもルートができるため、壁の色を判断できません。明るい床に暗い壁の画像で試してください。',
  noTracedRoute:
    '迷路と両端は見つかりましたが、その間をつなぐ道がありません。もともと道がないか、上に何かが描かれています。',
  twoPictures: '画像に迷路が2つ以上あるようです。1つだけになるように切り抜いてください。',
  mismatch: (x, y) =>
    `迷路は見つかりましたが、左から${figure(x)}、上から${figure(y)}ピクセルの位置で壁と床を見分けられません。` +
    '書き込みのない、もっと大きい画像か鮮明な画像で試してください。',
  pictureMarks: (count) =>
    `迷路に印が${figure(count)}個あり、スタートとゴールを判断できません。` +
    '外壁に切れ目を2か所作るか、スタートに緑、ゴールに赤の印だけをつけてください。',
  manyGaps: (count) =>
    `外壁に切れ目が${figure(count)}か所あり、スタートとゴールを判断できません。` +
    '迷路全体を写すか、スタートに緑、ゴールに赤の印をつけてください。',
  lightWalls: '明るい色を壁、暗い色を床とみなしました。',
  colourIsFloor: '色のついた部分はすべて床とみなしました。',
  marksAreFloor: '迷路に描かれた印は床とみなしました。',
  endsByColour: '色つきの2つの印を両端とみなしました。緑ならスタート、赤ならゴールです。',
  endsByLetter: 'Sに見える印をスタート、もう一方をゴールとみなしました。',
  endsBySign: '四角い標識をゴール、もう一方の印をスタートとみなしました。',
  endsInOrder: '2つの印を両端とみなし、上にあるほうをスタートにしました。',
  plainRules: '氷などの特別なルールがない、普通の迷路とみなしました。',
  endsByArrows: '外壁の切れ目にある矢印の向きに従いました。',
  endsAtGaps: '外壁の2つの切れ目を両端とみなし、上または左にあるほうをスタートにしました。',
  endsGapAndRoom: '外壁の切れ目と中央の部屋を、ルートの両端とみなしました。',
  endsGapAndMark: '外壁の切れ目と1つだけある印を、ルートの両端とみなしました。',

  flaws: {
    size: (most) => `rows と cols は1から${most}までの整数にしてください。`,
    rows: 'passages には、1マスを1文字で表した文字列を、1行につき1つ入れてください。',
    cell: '各マスは 0〜9、a〜f、# のどれかにしてください。',
    passages: (row, col) =>
      `row ${row}、col ${col} のマスの passages が、隣のマスと食い違っています。`,
    goals: (most) => `goals は、位置を1〜${most}個並べたリストにしてください。`,
    goalCount: (count) => `このモードでは、goals は異なる位置をちょうど${count}個にしてください。`,
    offGrid: (field, lastRow, lastCol) =>
      `${field} の row は0〜${lastRow}、col は0〜${lastCol}にしてください。`,
    solid: (field) => `${field} は、ふさがったマスではなく、通れるマスにしてください。`,
    mode: (modes) => `mode は ${listed(modes)} のどれかにしてください。`,
    list: (field, most) => `${field} は、位置を${most}個まで並べたリストにしてください。`,
    index: (field, list) => `${field} は、${list} の添字（0から）にしてください。`,
    overlap: (first, second) => `${first} と ${second} は同じマスに置けません。`,
  },
  flawedJson: (flaw) => `このJSONの迷路には問題があります：${flaw}`,
  largeJson: 'このJSONは、読み取れる迷路の大きさを超えています。',
  foreignJson:
    'このJSONには、必要な "format": "mazebot" がありません。線で描いた迷路か、タイルのグリッドで試してください。',
  jsonVersion:
    'mazebotのJSONで読み取れるのはバージョン1と2ですが、このファイルは別のバージョンです。',
  jsonMode: (modes) => `このJSONの迷路の "mode" は、${listed(modes)} のどれかにしてください。`,
  modeInVersion1:
    'バージョン1にはモードがないので、"mode" は無視しました。有効にするにはバージョン2を使ってください。',
  wrongMode: (found, asked) =>
    `このファイルは${modes[found].aMaze}なので、「${modes[asked].name}」としては読み取れません。モードの指定を外してください。`,
  tooManyStates: (most) =>
    `このパズルは局面が${figure(most)}通りを超え、探索できません。壁を増やすか、小さくするか、駒を減らしてください。`,
  tooLargeForMode: (rows, cols, mode, most) =>
    `この迷路は${figure(rows)} × ${figure(cols)}ですが、${modes[mode].aMaze}は1辺${figure(most)}マスまでです。`,

  text: {
    notAMaze:
      'テキストに迷路が見つかりませんでした。+ - | で壁を描くか、' +
      '壁を #、床をドットにしたタイルのグリッドを作ってください。',
    allWall: 'この迷路は壁ばかりで、歩ける場所がありません。',
    severalMazes: (line) =>
      `${line}行目から2つ目の迷路が始まっているようです。迷路は1ファイルに1つにして、途中に空行や文章を入れないでください。`,

    tooMuchText: (lines, length) =>
      `テキストが多すぎます。読み取れるのは${figure(lines)}行、各行${figure(length)}文字までです。`,
    tooLarge: (rows, cols, most) =>
      `この迷路は${figure(rows)} × ${figure(cols)}ですが、読み取れるのは1辺${figure(most)}マスまでです。`,
    tooManyTiles: (most) => `迷路が大きすぎます。読み取れるタイルは1辺${figure(most)}枚までです。`,
    tooManyGoals: (most) => `1つの迷路に置けるゴールは${figure(most)}か所までです。`,

    stray: (symbol, spot) => `${inText(spot)}の「${symbol}」が読み取れません。`,
    strayText: (spot) => `${inText(spot)}の文字が読み取れません。`,
    advice: {
      encoding: 'ファイルをUTF-8で保存してください。',
      drawing: '線で描いた迷路に使えるのは、壁、スタートのS、ゴールのGです。',
      grid: 'グリッドに使えるのは、壁、床のスペースかドット、スタートのS、ゴールのGだけです。',
      digits: 'このグリッドに使えるのは、壁の1、床の0、スタートのS、ゴールのGだけです。',
      oneWall: '壁はすべて同じ文字にして、スタートにはS、ゴールにはGを使ってください。',
      map: 'マップに使えるのは . G S @ O T W だけです。',
    },

    misaligned: {
      slipped: (spot) => `${inText(spot)}で壁がずれています。スペースの過不足を確認してください。`,
      partWall: (spot) => `${inText(spot)}の壁が描きかけです。最後まで描くか、消してください。`,
      partCell: (spot) => `${inText(spot)}で、迷路がマスの途中で終わっています。`,
      missingLine: (spot) =>
        `${inText(spot)}で、行が抜けているか重複しているようです。` +
        '壁の行とマスの行を交互に並べ、一番上と一番下は外壁にしてください。',
    },
    misplaced: {
      outside: (symbol, spot) =>
        `${inText(spot)}の「${symbol}」は迷路の外にあり、隣に切れ目もありません。通れるマスに移してください。`,
      inWall: (symbol, spot) =>
        `${inText(spot)}の「${symbol}」は、マスとマスの間の壁の位置にあります。通れるマスに移してください。`,
    },
    map: {
      noSize: (line, field) => `マップのヘッダー（${line}行目）に ${field} がありません。`,
      rows: (line, rows) =>
        `${line}行目で、マップの行数がヘッダーの指定（${rows}行）と合いません。`,
      cols: (line, cols) =>
        `${line}行目で、マップの列数がヘッダーの指定（${cols}列）と合いません。`,
      noDiagonals: '進めるのは上下左右だけで、斜めには進めません。',
    },

    wallAndFloor: (wall, floor) => `「${wall}」を壁、「${floor}」を床とみなしました。`,
    wallAmongSpaces: (wall) => `「${wall}」を壁、スペースを床とみなしました。`,
    starsAreFloor: 'アスタリスクは床とみなしました。',
    isStart: (symbol, spot) => `${inText(spot)}の「${symbol}」をスタートとみなしました。`,
    isGoal: (symbol, spot) => `${inText(spot)}の「${symbol}」をゴールとみなしました。`,
    hiddenWall: (spot) =>
      `${inText(spot)}の印で下側の壁の有無がわからないため、壁はないものとしました。`,
    ragged: (line) => `${line}行目はほかの行とそろっていませんが、そのまま読み取りました。`,
    skipped: (numbers, more) =>
      `${listed(numbers.map((line) => `${line}行目`))}${more > 0 ? `とほか${figure(more)}行` : ''}は、` +
      '迷路の一部ではないので読み飛ばしました。',
    onlyTheList: (line) => `${line}行目から始まるリストだけを読み取り、残りは読み飛ばしました。`,
  },
  marks,
  ends: {
    unclear: 'この迷路のスタートとゴールを判断できません。スタートにS、ゴールにGを書いてください。',
    twoStarts: (spot, otherSpot) =>
      `スタートが${inText(spot)}と${inText(otherSpot)}の2か所にあります。1つだけにしてください。`,
    bothPairs: (symbol, spot, otherSymbol) =>
      `「${otherSymbol}」の印もあるため、${inText(spot)}の「${symbol}」の意味を判断できません。SとG、またはAとBの組で使ってください。`,

    assumedBoth: (startGuess, goalGuess) =>
      `スタートとゴールの印がないので、${startGuess}をスタート、${goalGuess}をゴールとみなしました。`,
    assumedStart: (guess) => `スタートの印がないので、${guess}をスタートとみなしました。`,
    assumedGoal: (guess) => `ゴールの印がないので、${guess}をゴールとみなしました。`,
    guesses: {
      topLeft: '左上',
      bottomLeft: '左下',
      bottomRight: '右下',
      centre: 'マイクロマウス競技と同じ中央の4マス',
      gap: (side, nth) => `${BORDERS[side]}側の外壁の${['', '1つ目の', '2つ目の'][nth]}切れ目`,
    },
    anyGoal: (count) => `ゴールは${figure(count)}か所あり、どれに着いてもかまいません。`,
  },
};
