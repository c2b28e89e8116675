import type { Catalogue } from '../catalogue.js';

export const commands: Catalogue['commands'] = {
  level: 'De 1, o mais fácil, a 5; padrão: 2',
  mode: 'Uma regra que faz dele um quebra-cabeça; padrão: clássico',
  fog: 'Cada pessoa só vê o que já avistou',

  puzzle: {
    about: 'Seu próximo enigma: uma jornada curta e depois uma pontuação que vai com você',
    mode: 'Ficar em um só modo; todos por padrão',
  },
  maze: {
    about: 'Poste um labirinto: quem sair primeiro vence',
    rows: 'Altura personalizada, em casas',
    cols: 'Largura personalizada, em casas',
    seed: 'Qualquer texto: a mesma semente, no mesmo nível, sempre gera o mesmo labirinto',
    private: 'Jogue sem mais ninguém; é o padrão nas DMs',
    algorithm: 'O tipo de labirinto',
    algorithms: {
      backtracker: 'Backtracker: corredores longos e sinuosos; poucas escolhas, mas errar sai caro',
      prim: 'Prim: uma rota direta entre muitos becos curtos',
      kruskal: 'Kruskal: uma escolha a cada esquina, fácil de desfazer',
      wilson: 'Wilson: nenhum padrão para decorar, tudo pode acontecer',
    },
    shape: 'Recorte um labirinto clássico em um formato',
    word: 'Dê ao labirinto o formato de uma palavra de até 8 letras',
    loops: 'Porcentagem de becos a abrir, para haver várias rotas',
    file: 'Jogue seu próprio labirinto: imagem, desenho em texto ou grade de blocos',
  },
  move: {
    about: 'Digite uma rota e ande a partir de onde você está',
    path: 'Como "direita 3, baixo 2", "rrdd" ou "r2 d3" (r = direita, d = baixo)',
  },
  board: {
    about: 'Traga seu tabuleiro de volta',
    text: 'Receba seus tabuleiros descritos em texto de agora em diante, para leitores de tela',
  },
  hint: { about: 'Veja o que tentar agora, ou o que apertar (sua tentativa fica fora do ranking)' },
  solve: {
    about: 'Veja a solução (uma tentativa em andamento deixa de valer colocação)',
    solver: 'Como buscar; padrão: BFS',
    solvers: {
      bfs: 'BFS: avança como uma onda e acha a rota mais curta',
      backtrack: 'Backtracking: testa cada caminho com lápis e migalhas',
      astar: 'A*: mira na saída e acha a rota mais curta',
      compare: 'Comparar: todas as buscas lado a lado',
    },
    animate: 'Veja a busca acontecer',
    steps: 'Acompanhe a busca etapa por etapa, com a fila ou a pilha',
    private: 'Mostrar a resposta só para você',
    from: 'Onde a busca começa',
    origins: { start: 'No início', here: 'Onde estou' },
    file: 'Resolva seu próprio labirinto: imagem, desenho em texto ou grade de blocos',
  },
  race: {
    about: 'Organize uma corrida: todo mundo larga junto, e no fim tem replay',
    rounds: 'Quantos labirintos a partida tem; padrão: 1',
    minutes: 'Tempo para cada labirinto; padrão: 5',
    input: 'Como vale se mover; digitar a rota inteira é mais rápido',
    file: 'Corra no seu próprio labirinto: imagem, desenho em texto ou grade de blocos',
  },
  challenge: {
    about: 'Poste um labirinto oculto: cada pessoa tem seu cronômetro, uma tentativa e um dia',
    player: 'Quem desafiar; a pessoa recebe uma menção, e as outras também podem jogar',
  },
  coop: {
    about: 'Resolvam um labirinto em equipe, com uma só peça que qualquer pessoa move',
    fog: 'Ver só o que a equipe já avistou; é o padrão no labirinto clássico',
  },
  daily: {
    about: 'O labirinto do dia: igual para todo mundo daqui, uma tentativa por pessoa',
    number: 'O número de um dia que já passou, para jogar sem valer ranking',
  },
  leaderboard: {
    about: 'Veja quem lidera neste servidor',
    board: 'O critério do ranking; padrão: o que este servidor mais joga',
    boards: {
      wins: 'Vitórias',
      daily: 'Labirinto do dia',
      fastest: 'Melhores tempos',
      rating: 'Pontuação nos enigmas',
      champions: 'Hall da fama',
    },
    period:
      'O período que conta; padrão: esta semana no labirinto do dia e, nos outros, desde sempre',
    mode: 'Padrão: todos os modos',
    level: 'De 1 a 5; padrão: todos ou, nos melhores tempos, o mais jogado',
  },
  stats: {
    about: 'Veja sua pontuação, jornada e medalhas, ou mostre os resultados de alguém aqui',
    player: 'De quem mostrar ao canal a pontuação e os resultados daqui',
    server: 'Ver as últimas oito semanas deste servidor',
  },
  settings: {
    about: 'Veja ou ajuste o idioma e o horário, os modos e os posts do labirinto do dia',
    timezone: 'Como America/Sao_Paulo; digite uma região ou capital para buscar',
    hour: 'A hora em que sai um labirinto novo',
    channel: 'Onde postar toda manhã',
    daily: 'Quais labirintos a semana tem, a partir do próximo',
    dailies: {
      mixed: 'Variado: clássico, névoa, gelo, gêmeos, caixas e Minotauro',
      classic: 'Só clássico',
    },
    dailyCard: 'Postar um cartão de resultados quando a primeira pessoa do dia terminar',
    language: 'Para as mensagens públicas; as privadas seguem o idioma de cada pessoa',
    serversOwn: 'O do servidor',
    stopPosts: 'Parar os posts da manhã',
    championRole: 'Um cargo para quem vence a semana; não pode ter permissões',
    reminderRole: 'Um cargo que o post da manhã menciona, e que se pega com um botão',
    stopRoles: 'Parar de usar o cargo do título e o de lembretes',
  },
  moderate: {
    about: 'Anule um resultado, exclua alguém, encerre um jogo ou veja o registro',
    action: 'O que fazer; nada é apagado',
    actions: {
      void: 'Anular: tirar um resultado de um jogo',
      exclude: 'Excluir: deixar alguém fora de rankings, cartões e títulos',
      restore: 'Restaurar: desfazer uma exclusão ou anulação',
      end: 'Encerrar: fechar a corrida, o desafio ou o co-op deste canal',
      log: 'Registro: quem fez o quê, e os resultados rápidos demais',
    },
    player: 'De quem se trata; se já saiu, cole o ID',
    number:
      'O número de um labirinto do dia, ou 0 para o último jogo do canal; no registro, a página',
  },
  privacy: { about: 'Veja, exporte ou apague o que fica guardado sobre você' },
  help: { about: 'Como jogar' },
  solveThisMaze: 'Resolver este labirinto',
  playThisMaze: 'Jogar este labirinto',
};

export const help: Catalogue['help'] = `### 🧩 Quem sair primeiro vence
\`/maze\` posta um labirinto. Aperte **Jogar** e use as setas ou \`/move\`. Para um quebra-cabeça, adicione \`mode:\` ou experimente um aqui embaixo.

\`/daily\` é um labirinto por dia para todo mundo.
\`/challenge\` dá um cronômetro a cada pessoa.
\`/race\` tem largada única, e quem está de fora pode **Assistir**.
\`/coop\` tem uma peça só para o canal.

\`/board\` traz seu tabuleiro de volta. Com leitor de tela, adicione \`text:true\`.
\`/hint\` e \`/solve\` mostram o caminho, mas custam sua colocação.
Num quebra-cabeça, tentar é de graça: só conta a sequência que leva você à saída.
-# Faça o ideal, a rota mais curta, e ganhe 🥇. Veja também \`/puzzle\`, \`/leaderboard\`, \`/stats\`, \`/settings\` e \`/privacy\`.`;
