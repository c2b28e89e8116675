import type { Catalogue } from '../../catalogue.js';
import { counted, duration } from '../format.js';

export const cards: Catalogue['cards'] = {
  firstWins: 'Quem sair primeiro vence! Aperte **Jogar** ou digite uma rota com `/move`.',
  stillOpen: 'Ainda dá para terminar! Aperte **Jogar** ou digite uma rota com `/move`.',
  closedIdle: 'Fechado após um dia sem jogadas.',
  closedRevealed: 'Fechado: a solução foi revelada.',
  winner: (who, ms) => `🏆 ${who} saiu primeiro, em ${duration(ms)}!`,
  wonWith: (who, result) => `🏆 ${who} venceu, com ${result}!`,
  toBeat: (who, result) => `🎯 Marca a bater: **${result}**, de ${who}`,
  nobodyYet: '🎯 Ninguém terminou ainda. Faça a primeira marca!',
  movesIn: (moves, ms) => `${counted(moves, 'jogada')} em ${duration(ms)}`,
  replay: (game) => `🎬 Replay: ${game}`,

  racers: (count) => `Participantes (${count})`,
  standings: 'Classificação',
  results: 'Resultados',
  tie: 'Com tempos iguais, o desempate é por milésimos de segundo, depois por menos passos e, por fim, pelo ID do Discord.',
  fewestMovesWin: 'Vence quem fizer menos jogadas, sem contar as desfeitas. O tempo desempata.',
  host: 'organiza',
  assisted: 'com ajuda',
  inputs: { buttons: 'botões', typing: 'digitação', live: 'ao vivo', both: 'misto' },
  thinking: 'pensando',
  running: 'correndo',
  left: 'abandonou',
  gaveUp: 'desistiu',
  unfinished: 'não terminou',
};

export const games: Catalogue['games'] = {
  // Phrases with "de", which agree with any place.
  adjectives: (
    'de Âmbar,de Outrora,de Latão,de Cobalto,de Cobre,de Rubi,do Zigue-Zague,de Cristal,' +
    'do Crepúsculo,dos Ecos,de Esmeralda,da Geada,de Ouro,dos Segredos,do Vazio,de Marfim,' +
    'de Jade,da Lua,de Mármore,da Meia-Noite,do Musgo,do Silêncio,da Ferrugem,de Areia,' +
    'de Prata,do Sono,da Tormenta,das Profundezas,dos Nós,de Veludo,dos Sussurros,das Mil Voltas'
  ).split(','),
  places: (
    'Abadia Viela Arquivo Bazar Toca Cânion Castelo Caverna Adega Cidadela Claustro Cripta Covil ' +
    'Masmorra Floresta Galeria Jardim Gruta Bosque Porto Sebe Torre Biblioteca Mansão Mina Pomar ' +
    'Palácio Pedreira Ruínas Templo Câmara Túneis'
  ).split(' '),
  name: (adjective, place) => `${place} ${adjective}`,
  daily: (number) => `Labirinto do dia #${number}`,
  race: (name) => `Corrida ${name}`,
  challenge: (name) => `Desafio ${name}`,
  practice: (name) => `Treino ${name}`,
  coop: (name) => `Co-op ${name}`,
  round: (name, round, rounds) => `Corrida ${name} (rodada ${round} de ${rounds})`,

  level: (level) => `Nível ${level}`,
  difficulty: (stars) => `Dificuldade ${stars}`,
  par: (par) => `Ideal: ${par}`,
  steps: (count) => counted(count, 'passo'),
  moves: (count) => counted(count, 'jogada'),
  shapes: { circle: 'Círculo', diamond: 'Losango', heart: 'Coração', star: 'Estrela' },
  loops: (percent) => `${percent}% de ciclos`,
  fog: '🌫️ Névoa',
  firstTry: '✨ De primeira',
  unranked: 'Fora do ranking',
  seed: (seed) => `Semente ${seed}`,
  ends: (when) => `Termina ${when}`,
  algorithms: { backtracker: 'Backtracker', prim: 'Prim', kruskal: 'Kruskal', wilson: 'Wilson' },
  medals: { gold: '🥇 Ouro', silver: '🥈 Prata', bronze: '🥉 Bronze' },
  nameless: 'Alguém',
  andMore: (count) => `…e mais ${count}`,
};
