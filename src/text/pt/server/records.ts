import { SETTLED_AFTER } from '../../../game/rating.js';
import type { Catalogue } from '../../catalogue.js';
import { counted, daysWon, duration, ordinal, weeksWon } from '../format.js';

export const privacy: Catalogue['privacy'] = {
  title: 'O que eu guardo sobre você',
  stored: (logDays) => [
    'Seu ID e nome de exibição no Discord, além do servidor e do canal de cada labirinto que você joga.',
    'O resultado de cada tentativa: tempo, passos, jogadas testadas, ' +
      'colocação e se você usou botões ou digitação. No co-op, seu número de turnos.',
    `As jogadas de cada tentativa, até ${counted(logDays, 'dia')} depois de o jogo fechar.`,
    'Seus títulos, inclusive os de revelação, e o cargo que dei por eles.',
    'Os labirintos que você cria ou recebe como desafio, com a semente ou a palavra que escolheu ou o labirinto que anexou, se houver.',
    'Se você quer seus tabuleiros em texto.',
  ],
  rights:
    'Só leio uma mensagem quando alguém escolhe **Resolver este labirinto** ou **Jogar este ' +
    'labirinto** nela, e dela só guardo o labirinto, caso seja jogado. Você pode exportar ou apagar ' +
    'seus dados de todos os servidores. Os labirintos que você compartilhou ficam, sem o seu ID.',
  live:
    'Os movimentos na página ao vivo são guardados como os outros. A página não usa cookies, ' +
    'e eu não guardo seu endereço IP. Apagar seus dados encerra seus links para ela.',
  marker:
    'Em um jogo ainda aberto, fica um registro só com o seu ID até o jogo fechar, para ninguém ganhar uma segunda tentativa.',
  policy: (link) => `Leia a política de privacidade completa: ${link}`,
  contact: (contact) =>
    `Para tirar dúvidas ou relatar um problema, fale com quem administra este bot: ${contact}`,

  exported: 'Aqui está tudo o que eu guardo sobre você, menos os labirintos em si.',
  exportDescription: 'Seus dados do mazebot, em JSON',

  deleteQuestion:
    'Apagar suas tentativas, resultados, pontuação e sequências em **todos os servidores**? ' +
    'Isso não pode ser desfeito e encerra qualquer tentativa em andamento.',
  whatStays: 'Os resultados das outras pessoas ficam, assim como as mensagens já postadas.',
  deleted: 'Seus dados foram apagados.',
  markersLeft: (games) =>
    'Um registro da sua tentativa, só com o seu ID, fica em ' +
    `${counted(games, 'jogo aberto', 'jogos abertos')} até ${games === 1 ? 'ele fechar' : 'eles fecharem'}.`,
};

export const scores: Catalogue['scores'] = {
  boards: {
    wins: {
      title: 'Mais vitórias',
      counts:
        'Primeiros lugares em labirintos, corridas e desafios ranqueados em que mais alguém jogou.',
      score: (wins) => counted(wins, 'vitória'),
      empty:
        'Nenhuma vitória ainda. Chegue à saída antes de alguém em `/maze`, `/race` ou `/challenge`.',
    },
    daily: {
      title: 'Labirinto do dia',
      counts: 'Ouro vale 3 pontos, prata, 2 e bronze, 1.',
      score: (points, days) => `${counted(points, 'ponto')} em ${counted(days, 'dia')}`,
      empty: 'Nenhum resultado ainda. Jogue `/daily`: ouro vale 3 pontos, prata, 2 e bronze, 1.',
    },
    fastest: {
      title: 'Melhores tempos',
      counts: 'O melhor tempo de cada pessoa em um labirinto ranqueado.',
      score: (ms) => duration(ms),
      empty: 'Nenhum tempo neste nível ainda. Termine um `/maze` ou escolha outro `level`.',
    },
    rating: {
      title: 'Pontuação nos enigmas',
      counts: `Quem já jogou aqui e completou ${SETTLED_AFTER} enigmas pontuados.`,
      score: (rating, puzzles) => `${rating} após ${counted(puzzles, 'enigma')}`,
      empty: `Ninguém aqui tem pontuação firme ainda. São necessários ${SETTLED_AFTER} enigmas pontuados em \`/puzzle\`.`,
    },
  },
  periods: {
    week: 'Esta semana',
    last_week: 'Semana passada',
    month: 'Este mês',
    last_month: 'Mês passado',
    all: 'Desde sempre',
  },
  inputs: { buttons: 'Botões', typing: 'Digitação', live: 'Ao vivo' },
  allModes: 'Todos os modos',
  allLevels: 'Todos os níveis',
  otherBoards: 'Para ver outro ranking, use `/leaderboard board:`.',
  page: (page, pages) => `Página ${page} de ${pages}`,
  ownPlace: (who, place, players) => `${who} está em ${ordinal(place)} lugar entre ${players}`,
  absent: (who) => `${who} ainda não está neste ranking.`,

  statsTitle: (who) => `📊 Os labirintos de ${who} por aqui`,
  neverPlayed: (who) => `${who} ainda não jogou nenhum labirinto aqui.`,
  ownStatsTitle: '📊 Seus labirintos, em todo lugar',
  nothingYet: 'Você ainda não jogou. `/puzzle` começa com enigmas pequenos que ensinam cada modo.',
  whoSees:
    'Só você vê isto. **Postar** mostra ao canal sua pontuação e seus resultados daqui, e nada de outros lugares.',
  rated: (count) => counted(count, 'enigma pontuado', 'enigmas pontuados'),
  journey: (solved, total) => `🧭 Jornada: ${solved} de ${total} resolvidos`,
  games: (count) => counted(count, 'jogo'),
  finishes: (count) => counted(count, 'concluído'),
  wins: (count) => counted(count, 'vitória'),
  firstTries: (count) => `✨ ${count} de primeira`,
  efficiency: (percent) =>
    `Eficiência da rota: ${percent}% (o ideal dividido pelos passos e jogadas que contaram)`,
  streak: (days, best) => `Sequência: ${counted(days, 'dia')} (recorde: ${best})`,
  daysWon,
  weeksWon,
  bestTimes: 'Melhores tempos',
  playedLive: (ms) => `${duration(ms)} ao vivo`,
  withButtons: (ms) => `${duration(ms)} com botões`,
  byTyping: (ms) => `${duration(ms)} digitando`,
};
