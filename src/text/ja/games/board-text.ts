import type { Catalogue } from '../../catalogue.js';
import { at, figure, listed, MOVES, spelled } from '../format.js';

const columns = (cols: readonly number[]): string => listed(cols.map((col) => `${col + 1}列目`));
export const boardText: Catalogue['boardText'] = {
  turnedOn:
    'これからは、どのサーバーでも盤面を文章でも表示します。`/board text:false` でオフにできます。',
  turnedOff: '盤面の文章表示をオフにしました。',
  arrows: MOVES,
  undoButton: '戻す',
  mapButton: 'マップ',
  asTextButton: '文章で表示',
  refreshButton: '更新',
  myRowButton: '現在の行から',

  arrowsRun: '1回押すと、曲がり角も通って道の終わりまで進みます。',
  mapTip: '**マップ**で迷路全体を確認できます。',
  caught: '**つかまりました！** **戻す**か**最初から**を押してください。',
  noWayOut: '**ここからはゴールできません。** **戻す**か**最初から**を押してください。',
  teamNoWayOut: '**ここからはゴールできません。** **戻す**を押してください。',
  teamCaught: '**つかまりました！** **戻す**を押してください。',
  movedLast: (who) => `${who}さんが動かしました。`,

  position: (place) => `現在地は${at(place)}です。`,
  arrivals: {
    left: '右から来ました。',
    right: '左から来ました。',
    up: '下から来ました。',
    down: '上から来ました。',
    wait: '待機しました。',
  },
  way({ direction, steps, end, leadsTo }, piece) {
    const far = `${MOVES[direction]}：${figure(steps.length)}歩で`;
    switch (leadsTo.kind) {
      case 'cell':
        return `${far}${at(end)}。`;
      case 'junction':
        return `${far}${at(end)}の分かれ道。`;
      case 'deadEnd':
        return `${far}行き止まり。`;
      case 'exit':
        return `${far}${at(end)}のゴール。`;
      case 'piece':
        return `${far}${at(end)}の${piece}。`;
      case 'fog':
        return steps.length > 0
          ? `${far}${at(end)}、その先は見えません。`
          : `${MOVES[direction]}：先は見えません。`;
    }
  },
  stayed: 'あなたは動きませんでした。',
  stay: (direction) => `${MOVES[direction]}：あなたは動きません。`,
  bends: (strides, isCut) => `道順：${spelled(strides, isCut)}。`,
  back: '来た道です。',
  visited: '通ったことがあります。',
  typed: (strides, isCut) => `入力：${spelled(strides, isCut)}。`,
  hint(strides) {
    const presses = strides.map(({ move, count }) => `${MOVES[move]}を${count}回`);
    return `ヒント：${listed(presses)}押しましょう。`;
  },
  stranded: (undos) =>
    `ヒント：ここからはゴールできません。**戻す**を${figure(undos)}回押すか、**最初から**を押しましょう。`,

  solution: (strides, isCut) => `手順：${spelled(strides, isCut)}。`,
  mapTitle: (rows, cols) => `縦${rows}マス、横${cols}マスのマップです。行と列は左上から数えます。`,
  place: (position) => `${at(position)}から。`,
  placeOfPiece: (position, piece) => `${at(position)}の${piece}から。`,
  wallRow: ({ row, wallsRight, wallsBelow, exits }) =>
    `${row + 1}行目：` +
    (wallsRight.length > 0 ? `${columns(wallsRight)}の右に壁。` : '') +
    (wallsBelow.length > 0 ? `${columns(wallsBelow)}の下に壁。` : '') +
    (exits.length > 0 ? `${columns(exits)}にゴール。` : '') +
    (wallsRight.length + wallsBelow.length > 0 ? 'ほかに壁はありません。' : '壁はありません。'),
  mapPart: (first, last, all) => `全${all}項目のうち、${first}番目から${last}番目です。`,
};
