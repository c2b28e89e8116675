import { SETTLED_AFTER } from '../../../game/rating.js';
import type { Catalogue } from '../../catalogue.js';
import { dative, duration, figure, n, noun } from '../format.js';

export const privacy: Catalogue['privacy'] = {
  title: 'Was ich über dich speichere',
  stored: (logDays) => [
    'Deine Discord-ID und deinen Anzeigenamen, dazu Server und Kanal jedes Labyrinths, das du spielst.',
    'Das Ergebnis jedes Laufs: Zeit, Schritte, probierte Züge, Platz und ob ' +
      'du Buttons benutzt oder getippt hast. Im Koop, wie oft du gezogen hast.',
    `Die Züge jedes Laufs, bis ${n.days(logDays)} nach Spielende.`,
    'Deine Titel als Champion oder Shootingstar, samt der Rolle dafür.',
    'Die Labyrinthe, die du startest oder zu denen du herausgefordert wirst, ' +
      'samt dem Seed oder Wort deiner Wahl oder dem Labyrinth, das du angehängt hast.',
    'Ob du deine Bretter als Text möchtest.',
  ],
  rights:
    'Ich lese eine Nachricht nur, wenn jemand bei ihr **Dieses Labyrinth lösen** oder **Dieses Labyrinth ' +
    'spielen** wählt, und behalte daraus höchstens ein Labyrinth, das dann gespielt wird. Du kannst deine Daten ' +
    'für alle Server exportieren oder löschen. Labyrinthe, die du geteilt hast, bleiben ohne deine ID erhalten.',
  live:
    'Züge auf der Live-Seite werden wie alle anderen gespeichert. Die Seite setzt keine Cookies, ' +
    'und ich speichere deine IP-Adresse nicht. Wenn du deine Daten löschst, enden auch deine Links dorthin.',
  marker:
    'In einem noch offenen Spiel bleibt bis zu seinem Ende ein Vermerk, ' +
    'der nur deine ID enthält, damit niemand einen zweiten Versuch bekommt.',
  policy: (link) => `Hier steht die vollständige Datenschutzerklärung: ${link}`,
  contact: (contact) =>
    `Bei Fragen oder Problemen erreichst du hier die Person, die den Bot betreibt: ${contact}`,

  exported: 'Hier ist alles, was ich über dich speichere. Nur die Labyrinthe selbst fehlen.',
  exportDescription: 'Deine mazebot-Daten als JSON',

  deleteQuestion:
    'Deine Läufe, Ergebnisse, Wertung und Serien auf **allen Servern** löschen? ' +
    'Das lässt sich nicht rückgängig machen und beendet jeden offenen Lauf.',
  whatStays: 'Die Ergebnisse der anderen bleiben, ebenso schon gepostete Nachrichten.',
  deleted: 'Deine Daten sind gelöscht.',
  markersLeft: (games) =>
    'Ein Vermerk über deinen Versuch, nur mit deiner ID, bleibt in ' +
    `${games === 1 ? 'einem offenen Spiel, bis es endet' : `${figure(games)} offenen Spielen, bis sie enden`}.`,
};

export const scores: Catalogue['scores'] = {
  boards: {
    wins: {
      title: 'Die meisten Siege',
      counts: 'Erste Plätze in gewerteten Labyrinthen, Rennen und Challenges mit Konkurrenz.',
      score: n.wins,
      empty:
        'Noch keine Siege. Sei bei `/maze`, `/race` oder `/challenge` vor der Konkurrenz am Ausgang.',
    },
    daily: {
      title: 'Tageslabyrinth',
      counts: 'Gold bringt 3 Punkte, Silber 2 und Bronze 1.',
      score: (points, days) => `${n.points(points)} an ${dative.days(days)}`,
      empty: 'Noch keine Ergebnisse. Spiel `/daily`: Gold bringt 3 Punkte, Silber 2 und Bronze 1.',
    },
    fastest: {
      title: 'Bestzeiten',
      counts: 'Die Bestzeit jeder Person in einem gewerteten Labyrinth.',
      score: duration,
      empty:
        'Auf diesem Level gibt es noch keine Zeiten. Schaff ein `/maze` oder wähl ein anderes `level`.',
    },
    rating: {
      title: 'Rätselwertung',
      counts: `Alle, die hier gespielt und ${SETTLED_AFTER} gewertete Rätsel hinter sich haben.`,
      score: (rating, puzzles) => `${rating} nach ${puzzles} Rätseln`,
      empty: `Hier hat noch niemand eine gefestigte Wertung. Dafür braucht es ${SETTLED_AFTER} gewertete Rätsel mit \`/puzzle\`.`,
    },
  },
  periods: {
    week: 'Diese Woche',
    last_week: 'Letzte Woche',
    month: 'Dieser Monat',
    last_month: 'Letzter Monat',
    all: 'Gesamt',
  },
  inputs: { buttons: 'Buttons', typing: 'Tippen', live: 'Live' },
  allModes: 'Alle Modi',
  allLevels: 'Alle Level',
  otherBoards: 'Andere Ranglisten zeigt `/leaderboard board:`.',
  page: (page, pages) => `Seite ${page} von ${pages}`,
  ownPlace: (who, place, players) => `${who} ist auf Platz ${place} von ${players}`,
  absent: (who) => `${who} steht noch nicht in dieser Rangliste.`,

  statsTitle: (who) => `📊 Die Bilanz von ${who} hier`,
  neverPlayed: (who) => `${who} hat hier noch kein Labyrinth gespielt.`,
  ownStatsTitle: '📊 Deine Bilanz, überall',
  nothingYet:
    'Du hast noch nicht gespielt. `/puzzle` beginnt mit kleinen Rätseln, die dir jeden Modus beibringen.',
  whoSees:
    'Das siehst nur du. **Teilen** zeigt dem Kanal deine Wertung und deine Ergebnisse hier, und nichts von anderswo.',
  rated: noun('gewertetes Rätsel', 'gewertete Rätsel'),
  journey: (solved, total) => `🧭 Reise: ${solved} von ${total} gelöst`,
  games: noun('Spiel', 'Spiele'),
  finishes: (count) => `${count} geschafft`,
  wins: n.wins,
  firstTries: (count) => `✨ ${count} im ersten Versuch`,
  efficiency: (percent) =>
    `Wegeffizienz: ${percent} % (Par geteilt durch gezählte Schritte und Züge)`,
  streak: (days, best) => `Tagesserie: ${n.days(days)} (Rekord: ${best})`,
  daysWon: noun('Tagessieg', 'Tagessiege'),
  weeksWon: noun('Wochensieg', 'Wochensiege'),
  bestTimes: 'Bestzeiten',
  playedLive: (ms) => `${duration(ms)} live`,
  withButtons: (ms) => `${duration(ms)} mit Buttons`,
  byTyping: (ms) => `${duration(ms)} getippt`,
};
