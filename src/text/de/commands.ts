import type { Catalogue } from '../catalogue.js';

export const commands: Catalogue['commands'] = {
  level: 'Von 1 (am leichtesten) bis 5; Standard: 2',
  mode: 'Eine Regel, die ein Rätsel daraus macht; Standard: Klassisch',
  fog: 'Alle sehen nur, was sie schon im Blick hatten',

  puzzle: {
    about:
      'Dein nächstes Rätsel: erst eine kurze Reise, dann eine Wertung, die dir überallhin folgt',
    mode: 'Bei einem Modus bleiben; sonst kommen alle',
  },
  maze: {
    about: 'Poste ein Labyrinth: Wer zuerst draußen ist, gewinnt',
    rows: 'Eigene Höhe, in Feldern',
    cols: 'Eigene Breite, in Feldern',
    seed: 'Beliebiger Text: Gleicher Seed und gleiches Level ergeben immer dasselbe Labyrinth',
    private: 'Spiel für dich allein; Standard in DMs',
    algorithm: 'Die Art des Labyrinths',
    algorithms: {
      backtracker: 'Backtracker: lange, gewundene Gänge mit wenigen, aber tückischen Gabelungen',
      prim: 'Prim: ein direkter Weg zwischen vielen kurzen Sackgassen',
      kruskal: 'Kruskal: Gabelungen an jeder Ecke, Fehler sind schnell behoben',
      wilson: 'Wilson: kein Muster, alles ist möglich',
    },
    shape: 'Gib einem klassischen Labyrinth eine Form',
    word: 'Ein Wort mit bis zu 8 Buchstaben, dessen Form das Labyrinth bekommt',
    loops: 'Wie viel Prozent der Sackgassen geöffnet werden, damit es mehrere Wege gibt',
    file: 'Spiel dein eigenes Labyrinth: ein Bild, eine Textzeichnung oder ein Kachelraster',
  },
  move: {
    about: 'Tipp einen Weg ein und lauf ihn von deinem Standort aus',
    path: 'Etwa „rrdd“, „r2 d3“ oder „rechts 3, runter 2“',
  },
  board: {
    about: 'Hol dein Brett zurück',
    text: 'Lass dir deine Bretter ab jetzt in Worten beschreiben, für Screenreader',
  },
  hint: {
    about: 'Sieh dein nächstes Ziel oder die nächsten Tasten (kostet deinen Lauf die Platzierung)',
  },
  solve: {
    about: 'Sieh dir die Lösung an (kostet einen offenen Lauf die Platzierung)',
    solver: 'Das Suchverfahren; Standard: BFS',
    solvers: {
      bfs: 'BFS: breitet sich wie eine Welle aus und findet einen kürzesten Weg',
      backtrack: 'Backtracking: testet jeden Weg mit Stift und Krümeln',
      astar: 'A*: peilt den Ausgang an und findet einen kürzesten Weg',
      compare: 'Vergleich: alle nebeneinander',
    },
    animate: 'Sieh der Suche zu',
    steps: 'Geh die Suche Schritt für Schritt durch, samt Warteschlange oder Stapel',
    private: 'Nur du siehst die Antwort',
    from: 'Wo die Suche beginnt',
    origins: { start: 'Am Start', here: 'Wo ich stehe' },
    file: 'Lass dein eigenes Labyrinth lösen: ein Bild, eine Textzeichnung oder ein Kachelraster',
  },
  race: {
    about: 'Eröffne ein Rennen: Alle starten gleichzeitig, danach gibt es ein Replay',
    rounds: 'Anzahl der Labyrinthe im Match; Standard: 1',
    minutes: 'Zeit pro Labyrinth; Standard: 5',
    input: 'Wie gezogen werden darf; den ganzen Weg zu tippen geht schneller',
    file: 'Ein Rennen in deinem eigenen Labyrinth: ein Bild, eine Textzeichnung oder ein Kachelraster',
  },
  challenge: {
    about:
      'Poste ein verdecktes Labyrinth: Alle haben ihre eigene Uhr, einen Versuch und einen Tag Zeit',
    player: 'Wen du herausforderst; die Person wird gepingt, alle anderen dürfen auch mitspielen',
    file: 'Stell dein eigenes Rätsel: eine Textzeichnung, gern mit Figuren, oder ein Bild',
  },
  coop: {
    about: 'Löst ein Labyrinth gemeinsam, mit einer Figur, die alle bewegen dürfen',
    fog: 'Ihr seht nur, was das Team schon im Blick hatte; Standard bei klassischen Labyrinthen',
  },
  daily: {
    about: 'Das Tageslabyrinth: für alle hier dasselbe, mit je einem Versuch',
    number: 'Die Nummer eines vergangenen Tages, den du ungewertet spielen willst',
  },
  leaderboard: {
    about: 'Sieh nach, wer auf diesem Server vorn liegt',
    board: 'Welche Rangliste; Standard: was dieser Server am meisten spielt',
    boards: {
      wins: 'Siege',
      daily: 'Tageslabyrinth',
      fastest: 'Bestzeiten',
      rating: 'Rätselwertung',
      champions: 'Ruhmeshalle',
    },
    period: 'Welcher Zeitraum zählt; Standard: beim Tageslabyrinth diese Woche, sonst Gesamt',
    mode: 'Standard: alle Modi',
    level: 'Von 1 bis 5; Standard: alle, bei Bestzeiten das meistgespielte',
  },
  stats: {
    about: 'Sieh dir Wertung, Reise und Medaillen an, oder zeig die Ergebnisse einer Person hier',
    player: 'Wessen Wertung und Ergebnisse hier der Kanal sehen soll',
    server: 'Stattdessen die letzten acht Wochen dieses Servers zeigen',
  },
  settings: {
    about: 'Uhrzeit, Modi und Posts des Tageslabyrinths sowie die Sprache ansehen oder ändern',
    timezone: 'Etwa Europe/Berlin; tipp zum Suchen eine Region oder Hauptstadt (auf Englisch)',
    hour: 'Die Stunde, zu der ein neues Labyrinth kommt',
    channel: 'Wo jeden Morgen gepostet wird',
    daily: 'Welche Labyrinthe die Woche bringt, ab dem nächsten',
    dailies: {
      mixed: 'Gemischt: Klassisch, Nebel, Eis, Zwillinge, Kisten und Minotaurus',
      classic: 'Nur klassisch',
    },
    dailyCard: 'Ob beim ersten Zieleinlauf des Tages eine Ergebniskarte gepostet wird',
    language: 'Für öffentliche Nachrichten; private kommen in der Sprache der jeweiligen Person',
    serversOwn: 'Wie der Server',
    stopPosts: 'Beende die Morgenposts',
    championRole: 'Eine Rolle für den Wochensieg; sie darf keine Berechtigungen haben',
    reminderRole: 'Eine Rolle, die der Morgenpost pingt und die man sich per Button nimmt',
    stopRoles: 'Beende die Champion-Rolle und die Rolle für Erinnerungen',
  },
  moderate: {
    about: 'Ergebnis annullieren, Person ausschließen, Spiel beenden oder Protokoll ansehen',
    action: 'Was geschehen soll; gelöscht wird nie etwas',
    actions: {
      void: 'Annullieren: ein Ergebnis aus einem Spiel nehmen',
      exclude: 'Ausschließen: eine Person aus Ranglisten, Karten und Titeln nehmen',
      restore: 'Wiederherstellen: Ausschluss oder Annullierung aufheben',
      end: 'Beenden: Rennen, Challenge oder Koop in diesem Kanal schließen',
      log: 'Protokoll: wer was getan hat, und zu schnelle Ergebnisse',
    },
    player: 'Um wen es geht; bei Ehemaligen die ID einfügen',
    number:
      'Nummer des Tageslabyrinths, oder 0 für das letzte Spiel im Kanal; im Protokoll die Seite',
  },
  privacy: { about: 'Sieh nach, was über dich gespeichert ist, und exportiere oder lösche es' },
  help: { about: 'So wird gespielt' },
  solveThisMaze: 'Dieses Labyrinth lösen',
  playThisMaze: 'Dieses Labyrinth spielen',
};

export const help = [
  '### 🧩 Finde den Ausgang',
  '`/puzzle` bringt dir alles bei und wertet dich dann.',
  '`/daily` ist ein Labyrinth pro Tag für alle.',
  '`/maze` postet eins. Wer zuerst draußen ist, gewinnt.',
  '`/race` lässt alle gleichzeitig starten.',
  '',
  'Nutz die Pfeile oder `/move`. Für Par, den kürzesten Weg, gibt es 🥇.',
  '',
  '-# Du hängst fest? `/hint` und `/solve` kosten die Platzierung. ' +
    '`/board` holt dein Brett zurück, mit `text:true` für Screenreader.',
  '-# Poste ein Labyrinth oder ein Foto davon und wähl im Menü Apps **Dieses Labyrinth lösen**.',
  '-# `/maze` kennt `mode`, `shape` und `word`. `/solve steps:true` erklärt eine Suche Schritt für Schritt.',
  '-# Außerdem: `/challenge` `/coop` `/leaderboard` `/stats` `/privacy` `/settings` `/moderate`',
].join('\n');
