import type { Catalogue } from '../../catalogue.js';
import { figure } from '../format.js';

export const activity: Catalogue['activity'] = {
  title: 'Dieser Server',
  period: (weeks) => `Letzte ${weeks} Wochen`,
  heading: (weeks) => `📊 Labyrinthe hier in den letzten ${weeks} Wochen`,
  totals: { players: 'Mitspielende', newcomers: 'Neu', cameBack: 'Kamen wieder' },
  daily: 'Personen pro Tag',
  key: { newcomers: 'Neu', returning: 'Wieder da' },
  invitation: 'Mach den Anfang: Spiel /daily',
  finishing: 'Läufe, die ins Ziel kamen',
  percent: (percent) => `${percent} %`,
  outOf: (finishes, runs) => `${figure(finishes)} von ${figure(runs)}`,
  unplayed: 'Nicht gespielt',
  notBoth: 'Wähle entweder `player` oder `server:true`.',

  alt: {
    nobody: (weeks) => `In den letzten ${weeks} Wochen hat hier niemand gespielt.`,
    summary: (weeks, players, newcomers, cameBack) =>
      `Mitspielende der letzten ${weeks} Wochen: ${figure(players)}, ` +
      `davon ${figure(newcomers)} zum ersten Mal und ${figure(cameBack)} an mehr als einem Tag.`,
    peaks: (list) => `Personen am stärksten Tag jeder Woche, die älteste zuerst: ${list}.`,
    mode: (name, finishes, runs) => `${name}: ${figure(finishes)} von ${figure(runs)} im Ziel.`,
  },
};
