import type { Catalogue } from '../../catalogue.js';
import { at, date, dative, duration, figure, listed, n, sized } from '../format.js';

/** An abbreviated month already ends in a full stop. */
const sentence = (text: string): string => (text.endsWith('.') ? text : `${text}.`);

export const playerPictures: Catalogue['playerPictures'] = {
  namesake: (name, number) => `${name} (${number})`,
  stats: {
    unnamed: 'Labyrinth-Fan',
    weekdays: ['Mo', 'Di', 'Mi', 'Do', 'Fr', 'Sa', 'So'],
    results: {
      gold: 'Gold',
      silver: 'Silber',
      bronze: 'Bronze',
      solved: 'Gelöst',
      unsolved: 'Versucht',
    },
    won: 'Sieg',
    streak: 'Tagesserie',
    bestStreak: 'Beste Serie',
    daysWon: 'Tagessiege',
    weeksWon: 'Wochensiege',
    reach: { here: 'Hier', everywhere: 'Überall' },
    rating: 'Wertung',
    provisional: 'Vorläufig',
    journey: (solved, total) => `Reise ${solved}/${total}`,
    levels: 'Level',
    noLevel: 'Andere',
    summary: (name) => `Die Labyrinth-Bilanz von ${name}.`,
    streaks: (current, best) =>
      `Die Tagesserie steht bei ${dative.days(current)}, der Rekord bei ${figure(best)}.`,
    wins: (days, weeks) => `${n.days(days)} und ${n.weeks(weeks)} gewonnen.`,
    curve: (before, now, puzzles) =>
      `Die Wertung ging in ${puzzles} ${puzzles === 1 ? 'Rätsel' : 'Rätseln'} von ${before} auf ${now}.`,
    legs: (solved, total) => `${solved} von ${total} Rätseln der Reise gelöst.`,
    highest: (mode, name, label, count) => `${mode}, ${name}: ${label} ×${count}.`,
    noDailies: (since) => `Seit dem ${date(since)} kein Tageslabyrinth gespielt.`,
    days: (label, days) => sentence(`${label}: ${listed(days.map(date))}`),
  },
  race: {
    title: 'Live',
    tally: (out, racers) => `${figure(out)} von ${figure(racers)} im Ziel`,
    caught: 'erwischt',
    crowd: (racers) => `×${racers}`,
    hunting: (name) => `Live: Er jagt ${name}`,
    summary: (racers, out, maze) =>
      `Eine Live-Ansicht von ${n.people(racers)} in einem ${sized(maze)}, davon ${figure(out)} im Ziel.`,
    isOut: (name, ms) => `${name} war nach ${duration(ms)} im Ziel.`,
    isAt: (name, place) => `${name} steht in ${at(place)}.`,
    isCaught: (name, place) => `${name} wurde in ${at(place)} erwischt.`,
    more: (count) => `Das Bild zeigt noch ${n.people(count)}.`,
  },
};
