import type { Catalogue } from '../../catalogue.js';
import { aMaze, at, figure, listed, named, ordinal, spelled } from '../format.js';

export const pictures: Catalogue['pictures'] = {
  dimensions: ({ rows, cols }) => `${rows} × ${cols}`,
  solvers: {
    bfs: { name: 'BFS', method: '波のように広がって最短ルートを発見' },
    backtrack: { name: 'バックトラック', method: '鉛筆とパンくずで道を1本ずつ探索' },
    astar: { name: 'A*', method: 'ゴールを目指して最短ルートを発見' },
  },
  board: {
    caughtTitle: 'つかまった！',
    fogTitle: '霧の中へ',
    finishedTitle: 'ゴール！',
    firstTry: '一発クリア',
    picture: (maze) => `${aMaze(maze)}の画像です。`,
    fogPicture: (maze) => `霧に包まれた、${aMaze(maze)}の画像です。`,
    start: (start) => `スタートは${at(start)}です。`,
    exits(count, places) {
      if (count === 0) return 'ゴールは見えていません。';
      if (count === 1) return `ゴールは${at(places[0])}です。`;
      const others = count > places.length ? 'など' : '';
      return `ゴールは${listed(places.map(at))}${others}の${figure(count)}か所です。`;
    },
    player: (place, maze) => `${aMaze(maze)}の${at(place)}にいます。`,
    playerInFog: (place, maze) => `霧の中、${aMaze(maze)}の${at(place)}にいます。`,
    finished: (place, maze) => `${aMaze(maze)}で、${at(place)}のゴールに着きました。`,
    ways: (ways) => (ways.length > 0 ? `${named(ways)}に進めます。` : '進める道がありません。'),
    hint: (legs, more) =>
      `ヒントは${spelled(legs, false)}です。` +
      (more > 0 ? `その先で、あと${figure(more)}回曲がります。` : ''),
  },
  plan: {
    title: 'ゴールへの手順',
    noWayTitle: 'ゴールできません',
    moves: (count) => `${figure(count)}手`,
    progress: (move, moves) => `${figure(move)}手目 / 全${figure(moves)}手`,
    more: (count) => `ほか${figure(count)}手`,
    animated: '手順を再生するアニメーションです。',
    summary(from, maze, moves, legs) {
      const isCut = legs.reduce((sum, { count }) => sum + count, 0) < moves;
      return (
        `${aMaze(maze)}で、${at(from)}からゴールまでは${figure(moves)}手です。` +
        `手順：${spelled(legs, isCut)}。`
      );
    },
  },
  search: {
    comparisonTitle: '探索レース',
    noRouteTitle: 'ルートなし',
    chartTitle: '調べたマスの数',
    searching: '探索中…',
    result: (steps, visited) =>
      `${steps === null ? 'ルートなし' : `${figure(steps)}歩`} · ${figure(visited)}マス探索`,
    reach: (cells) => `行けるのは${figure(cells)}マス`,
    route: 'ルート',
    visited: '探索済み',
    notVisited: '未探索',
    reachable: '行ける',
    outOfReach: '行けない',
    animated: '探索のアニメーションです。',
    wayOut: (from, maze) => `${aMaze(maze)}の、${at(from)}からゴールまでのルートです。`,
    noRoute: (from, maze, cells) =>
      `${aMaze(maze)}には、${at(from)}からゴールへのルートがありません。` +
      `行けるのは${figure(cells)}マスだけです。`,
    found: (solver, visited, steps, exit) =>
      `${solver}は${figure(visited)}マスを調べ、${at(exit)}のゴールまで${figure(steps)}歩のルートを見つけました。`,
  },
  review: {
    title: 'あなたの足あと',
    perfectTitle: 'ノーミス！',
    shortest: '最短',
    onRoute: 'ルート上',
    offRoute: '寄り道',
    wrongTurn: 'ミス',
    wrongTurns: (count) => `${figure(count)}回、道を間違えました。`,
    perfect: '一度も道を間違えませんでした。',
    steps: {
      score: (steps, par) => `${figure(steps)}歩 · パー${figure(par)}`,
      summary: (maze, steps, par) =>
        `${aMaze(maze)}で${figure(steps)}歩かかりました。最短ルートは${figure(par)}歩です。`,
      cost: (fork, place, steps) =>
        `${at(place)}の${fork === null ? '脇道' : `分かれ道${fork}`}で、${figure(steps)}歩のロスです。`,
    },
    moves: {
      score: (moves, par) => `${figure(moves)}手 · パー${figure(par)}`,
      summary: (maze, moves, par) =>
        `${aMaze(maze)}で${figure(moves)}手かかりました。最短の手順は${figure(par)}手です。`,
      cost: (move, place, moves) =>
        `手順の${move}手目（${at(place)}）で間違えて、${figure(moves)}手のロスです。`,
    },
  },
  heat: {
    title: 'みんなが迷った場所',
    nobodyTitle: '迷子ゼロ！',
    players: (count) => `${figure(count)}人`,
    lost: (range) => `${range}人が迷子`,
    summary: (players, maze) =>
      `${aMaze(maze)}に挑戦した${figure(players)}人のヒートマップと、正解のルートです。`,
    nobody: '誰もルートを外れませんでした。',
    worst: (place, players) => `最大の難所は${at(place)}で、${figure(players)}人が迷い込みました。`,
  },
  replay: {
    title: 'リプレイ',
    podiumTitle: '表彰台',
    noWinnerTitle: '迷路の勝ち',
    racers: (count) => `${figure(count)}人参加`,
    unnamed: (number) => `プレイヤー${number}`,
    noFinish: '未ゴール',
    assisted: 'アシスト',
    summary: (racers, maze) => `${aMaze(maze)}を${figure(racers)}人が進むリプレイです。`,
    result: (name, place, result) =>
      place === null ? `${name}、${result}。` : `${ordinal(place)}：${name}、${result}。`,
    others: (count) => `ほかに${figure(count)}人が参加しました。`,
  },
};
