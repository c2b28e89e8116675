import { gapMade } from '../../../maze/modes/twins.js';
import type { Catalogue } from '../../catalogue.js';
import { at, figure, listed, MOVES, named } from '../format.js';

const KEY_SHAPES = ['丸', '星', '四角'];

const aKey = (key: number): string => `${KEY_SHAPES[key]}のカギ`;
const aDoor = (key: number): string => `${KEY_SHAPES[key]}の扉`;
export const modes: Catalogue['modes'] = {
  classic: {
    name: 'クラシック',
    choice: 'クラシック：ゴールへの道を探します',
    title: 'ゴールを目指そう',
    aMaze: '「クラシック」の迷路',
    map: '各項目は、分かれ道か現在地です。',
    pieces: {},
  },
  ice: {
    name: '氷',
    choice: '氷：壁に当たるまで滑ります',
    title: '滑ってゴールへ',
    aMaze: '「氷」の迷路',
    rule: '壁に当たるまで止まれません。うまく滑ってゴールを目指しましょう。',
    racers: '床は氷です。',
    map: '各項目は、止まれる場所と、そこから滑っていける先です。',
    floor: '床は氷です。',
    slid: (direction, cells) => `${MOVES[direction]}に${figure(cells)}マス滑りました。`,
    idea: ([stop]) => `${at(stop.to)}で止まる方法を探しましょう。`,
    pieces: {},
  },
  keys: {
    name: 'カギ',
    choice: 'カギ：扉は合うカギでしか開きません',
    title: '扉を開けてゴールへ',
    aMaze: '「カギ」の迷路',
    rule: '扉は同じ形のカギでしか開きません。必要なカギを集めましょう。',
    racers: 'カギは参加者がそれぞれ自分で集めます。',
    map: '各項目は、分かれ道、カギ、閉じた扉、現在地のどれかです。',
    keyRing: '手持ちのカギ',
    blocked: (made, move) =>
      `🔒 ${made + 1}手目（${move}）に扉があり、合うカギがないので止まりました。`,
    idea: ([key]) => `次は${at(key.to)}にある${aKey(key.index)}を取りましょう。`,
    pieces: {
      key: {
        taken: (key) => `🔑 ${aKey(key)}を手に入れました。`,
        at: (key, place) => `${aKey(key)}は${at(place)}にあります。`,
        gone: (key) => `${aKey(key)}を持っています。`,
        to: (key) => aKey(key),
        from: (key) => aKey(key),
      },
      door: {
        bars: (key) => `🔒 この扉には${aKey(key)}が必要です。`,
        at: (key, place) => `閉じた${aDoor(key)}が${at(place)}にあります。`,
        to: (key) => `閉じた${aDoor(key)}`,
        from: (key) => aDoor(key),
      },
    },
  },
  minotaur: {
    name: 'ミノタウロス',
    choice: 'ミノタウロス：1手ごとに2歩迫ってきます',
    title: 'ミノタウロスから逃げよう',
    aMaze: '「ミノタウロス」の迷路',
    rule: '1手動くたびに、ミノタウロスが横方向を優先して2歩迫ってきます。壁で足止めしましょう。',
    racers: 'ミノタウロスは参加者ごとに1体ずついます。',
    map: '各項目は、迷路の1行とその内側の壁です。ミノタウロスは1歩ごとに、横に近づけるなら横へ、だめなら縦に近づき、どちらもだめなら動きません。',
    caught: 'つかまってしまいました。',
    idea: ([trap, lure]) =>
      `ミノタウロスを${at(trap.to)}で足止めしましょう。自分が${at(lure.to)}に着くときに、そこへ誘い込みます。`,
    pieces: {
      minotaur: {
        at: (_, place, steps) =>
          steps.length > 0
            ? `ミノタウロスは${named(steps)}に動き、${at(place)}に来ました。`
            : `ミノタウロスは${at(place)}にいます。`,
      },
    },
  },
  twins: {
    name: 'ふたご',
    choice: 'ふたご：1つの矢印で2体のロボットが動きます',
    title: '2体とも旗に乗せよう',
    aMaze: '「ふたご」の迷路',
    rule: '矢印で2体が同時に動きますが、壁に当たった方は止まります。2体を同時に2つの旗に乗せましょう。',
    racers: '相棒は参加者ごとに1体ずついます。',
    map: '各項目は、迷路の1行とその内側の壁です。壁で止まるのはその壁に当たったロボットだけで、2体が同じマスに入ることはありません。',
    watching: (name) => `ライブ：${name}と相棒`,
    blocked: (made, move) =>
      `🧱 ${made + 1}手目（${move}）は相棒が壁で止まり、道をふさいだので、そこで止まりました。`,
    hitWall: (made, move) =>
      `🧱 ${made + 1}手目（${move}）はどちらのロボットも動けなかったので、そこで止まりました。`,
    goals: (places) => `同時に乗る旗は${listed(places.map(at))}です。`,
    idea(aims) {
      const [held, free] = aims;
      const { isAcross, size } = gapMade(aims);
      const line = isAcross ? '列' : '行';
      const gap =
        size === 0 ? `2体を同じ${line}にそろえましょう` : `2体を${size}${line}ずらしましょう`;
      return held.kind === 'player'
        ? `${gap}。あなたが${at(held.to)}で壁に止められている間に、相棒を${at(free.to)}まで進めます。`
        : `${gap}。相棒が${at(held.to)}で壁に止められている間に、あなたが${at(free.to)}まで進みます。`;
    },
    pieces: {
      twin: {
        at: (_, place) => `相棒は${at(place)}にいます。`,
        along: (_, place, isHeld) =>
          isHeld ? `相棒は${at(place)}のままです。` : `相棒は${at(place)}へ進みます。`,
      },
    },
  },
  crates: {
    name: '木箱',
    choice: '木箱：穴に落として道を作ります',
    title: '穴をうめて脱出しよう',
    aMaze: '「木箱」の迷路',
    rule: '木箱を押して穴をうめ、出口への道を作りましょう。木箱は引けず、出口の上にも押せません。',
    racers: '木箱は参加者ごとに別々です。',
    map: '各項目は、迷路の1行とその内側の壁です。木箱に向かって進むと1マス押せますが、その先が壁、木箱、出口のときは押せません。穴は木箱でうめるまで通れません。',
    watching: (name) => `ライブ：${name}の木箱`,
    blocked: (made, move) =>
      `📦 ${made + 1}手目（${move}）に穴か、押せない木箱があったので止まりました。`,
    idea: ([crate]) => `${at(crate.from)}の木箱を${at(crate.to)}まで運びましょう。`,
    pieces: {
      crate: {
        at: (_, place) => `木箱が${at(place)}にあります。`,
        along: (_, place) => `木箱を${at(place)}へ押します。`,
      },
      pit: {
        at: (pit, place) => `穴${pit + 1}が${at(place)}にあいています。`,
        gone: (pit) => `穴${pit + 1}はうまっています。`,
      },
    },
  },
};
