import type { Catalogue } from '../../catalogue.js';
import { aMaze, at, figure } from '../format.js';

export const print: Catalogue['print'] = {
  rules: {
    classic: '壁をこえずに、スタート（S）からゴール（G）まで進みましょう。',
    ice: '氷の上をSからGまで進みましょう。1手ごとに、壁に当たるかGに着くまで、まっすぐ滑ります。',
    keys:
      'SからGまで進みましょう。扉を通るには、先に同じ形のカギを取ります。' +
      '来た道を戻ってもかまいません。',
    minotaur:
      'SからGまで進みましょう。1マス動くか、その場で待ちます。' +
      'するとミノタウロスが2歩近づいてきます。動けるなら横へ、動けなければ縦へ進み、' +
      '壁は通れません。つかまったら、Gの上でも最初からやり直しです。コインを2枚使いましょう。',
    twins:
      'それぞれのSにコインを置きます。1手ごとに2枚とも同じ向きへ1マス動きますが、' +
      '壁に当たった方は止まります。同じマスには入れません。2枚を同時に2つのGに乗せましょう。',
    crates:
      'SからGまで進みましょう。木箱に向かって進むと1マス押せますが、その先が壁、別の木箱、' +
      'Gのときは押せません。黒い穴は、木箱でうめるまで通れません。コインを使いましょう。',
  },
  name: '名前',
  answer: '答え',
  moves: (count) => `${figure(count)}手。`,
  waitKey: 'Wは「待つ」です。',

  book: {
    title: '迷路',
    contents: (count) => `SからGを目指す迷路 全${figure(count)}問`,
    guide: (page) => `星が多いほど難しい迷路です。答えは${page}ページからです。`,
    answers: '答え',
  },

  described: {
    maze: (maze, start) => `${aMaze(maze)}です。スタート（S）は${at(start)}にあります。`,
    route: (count) => `点線は${figure(count)}歩のルートです。`,
    moves: (list) => `手順：${list}。`,
  },
};
