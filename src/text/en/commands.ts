// The descriptions of slash commands and their options, the names of choices, and /help.

export const commands = {
  level: 'From 1, the easiest, to 5; 2 by default',
  mode: 'A rule that makes it a puzzle; classic by default',
  fog: 'Players see only what they have had in sight',

  puzzle: {
    about: 'Your next puzzle: a short journey, then a rating that follows you everywhere',
    mode: 'Keep to one mode; all of them by default',
  },
  maze: {
    about: 'Post a maze: first to the exit wins',
    rows: 'A custom height, in cells',
    cols: 'A custom width, in cells',
    seed: 'Any text: the same seed and level always give the same maze',
    private: 'Play by yourself; the default in a DM',
    algorithm: 'The kind of maze',
    algorithms: {
      backtracker: 'Backtracker: long winding corridors, few but costly choices',
      prim: 'Prim: a direct route among many short dead ends',
      kruskal: 'Kruskal: a choice at every turn, quick to undo',
      wilson: 'Wilson: no pattern to learn, anything can happen',
    },
    shape: 'Cut a classic maze to a shape',
    word: 'Carve it in the shape of a word of up to 8 letters',
    loops: 'The percentage of dead ends to open, for several routes',
    file: 'Play your own maze: a picture, a text drawing or a tile grid',
  },
  move: {
    about: 'Walk a typed route from where you stand',
    path: 'Like "rrdd", "r2 d3" or "right 3, down 2"',
  },
  board: {
    about: 'Bring your board back',
    text: 'Describe your boards in words from now on, for a screen reader',
  },
  hint: { about: 'See what to aim for, or the next presses (your run can then take no place)' },
  solve: {
    about: 'See the solution (an unfinished run can then take no place)',
    solver: 'How to search; BFS by default',
    solvers: {
      bfs: 'BFS: spreads like a wave and finds a shortest route',
      backtrack: 'Backtracking: tries each way with a pencil and crumbs',
      astar: 'A*: heads for the exit and finds a shortest route',
      compare: 'Compare: all of them side by side',
    },
    animate: 'Watch the search as it goes',
    steps: 'Go through the search one step at a time, with its queue or stack',
    private: 'Show the answer only to you',
    from: 'Where the search begins',
    origins: { start: 'The start', here: 'Where I am' },
    file: 'Solve your own maze: a picture, a text drawing or a tile grid',
  },
  race: {
    about: 'Host a race: everyone starts at once, and a replay follows',
    rounds: 'Mazes in the match; 1 by default',
    minutes: 'Time for each maze; 5 by default',
    input: 'How racers may move; typing a whole route is faster',
    file: 'Race your own maze: a picture, a text drawing or a tile grid',
  },
  challenge: {
    about: 'Post a hidden maze: everyone has their own clock, one attempt and a day',
    player: 'Whom to challenge; they get a ping, and anyone else may play too',
  },
  coop: {
    about: 'Solve a maze together, with one token that anybody may move',
    fog: 'See only what the team has had in sight; the default for a classic maze',
  },
  daily: {
    about: 'Today’s maze: the same for everyone here, with one attempt each',
    number: 'A past day to play, unranked, by its number',
  },
  leaderboard: {
    about: 'See who leads this server',
    board: 'What to rank by; by default, what this server plays most',
    boards: {
      wins: 'Wins',
      daily: 'Daily maze',
      fastest: 'Fastest times',
      rating: 'Puzzle rating',
      champions: 'Hall of fame',
    },
    period: 'Which period to count; this week for the daily, and otherwise all time',
    mode: 'All modes by default',
    level: 'From 1 to 5; all by default, or the most played for fastest times',
  },
  stats: {
    about: 'See your rating, journey and medals, or show a player’s results here',
    player: 'Whose rating and results here to show the channel',
    server: 'See this server’s last eight weeks instead',
  },
  settings: {
    about: 'See or set the daily maze’s time, mazes and posts, and the language',
    timezone: 'Such as Europe/Berlin; type a region or a capital to search',
    hour: 'The hour at which a new maze comes',
    channel: 'Where to post each morning',
    daily: 'Which mazes the week has, from the next one on',
    dailies: {
      mixed: 'Mixed: classic, fog, ice, twins, crates and the Minotaur',
      classic: 'Classic only',
    },
    dailyCard: 'Whether the day’s first finish posts a card of results',
    language: 'For public messages; private ones follow each player’s own',
    serversOwn: 'The server’s own',
    stopPosts: 'Stop the morning posts',
    championRole: 'A role for the week’s champion; it must carry no permissions',
    reminderRole: 'A role for the morning post to ping, which members take with a button',
    stopRoles: 'Stop using the champion’s role and the reminder role',
  },
  moderate: {
    about: 'Void a result, exclude a player, end a game, or see the log',
    action: 'What to do; nothing is ever deleted',
    actions: {
      void: 'Void: take a player’s result out of one game',
      exclude: 'Exclude: keep a player off boards, cards and titles',
      restore: 'Restore: undo an exclusion or a void',
      end: 'End: close this channel’s race, challenge or co-op game',
      log: 'Log: who did what, and results that are too fast',
    },
    player: 'Whom it concerns; paste the id of someone who has left',
    number: 'A daily’s number, or 0 for this channel’s latest game; in the log, the page',
  },
  privacy: { about: 'See what is stored about you, and export or delete it' },
  help: { about: 'How to play' },
  /** The names of the commands in a message's menu. */
  solveThisMaze: 'Solve this maze',
  playThisMaze: 'Play this maze',
};

export const help: string = `### 🧩 First to the exit wins
\`/maze\` posts a maze. Press **Play**, then use the arrows or \`/move\`. Add \`mode:\` for a puzzle, or try one below.

\`/daily\` is one maze a day for everyone.
\`/challenge\` gives each their own clock.
\`/race\` starts everyone at once, and others can **Watch**.
\`/coop\` has one token for the channel.

\`/board\` brings your board back. With a screen reader, add \`text:true\`.
\`/hint\` and \`/solve\` show the way, but cost your place.
In a puzzle trying is free: only the line that gets you out counts.
-# Match par, the shortest route, for 🥇. See also \`/puzzle\`, \`/leaderboard\`, \`/stats\`, \`/settings\` and \`/privacy\`.`;
