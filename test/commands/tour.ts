// Plays a little of everything in one language, and returns every message that came of it.

import { DAY, SECOND } from '../../src/game/time/time.js';
import { RULE_MODES } from '../support/modes.js';
import type { Rig } from '../support/rig.js';

export async function tour(rig: Rig, { language, buttons, boardText, teaching, puzzles }) {
  const [locale] = language.locales;
  rig.alice.place.server.locale = locale;
  const [host, guest, fan] = ['Ada', 'Bo', 'Cy'].map((name) =>
    rig.discord.addUser(name, { locale, isManager: true }),
  );
  const messages = [];
  const keep = ({ message }) => messages[messages.push(message) - 1];
  const ask = async (person, name, options = {}) => keep(await person.command(name, options));
  async function press(person, message, label) {
    rig.skip(SECOND);
    return keep(await person.press(rig.current(message), label));
  }

  await ask(host, 'help');
  await ask(host, 'privacy');
  await ask(host, 'settings', { channel: host.place });
  for (const mode of RULE_MODES) {
    const board = await ask(host, 'maze', { mode, level: 1, private: true });
    keep({ message: await rig.pressOn(board, host, 1) });
    await ask(host, 'hint');
    await ask(host, 'solve');
  }
  await ask(host, 'maze', { level: 1, fog: true, private: true });
  await ask(host, 'move', { path: '???' });
  await ask(host, 'solve', { steps: true });
  await ask(host, 'solve', { solver: 'compare' });
  await press(host, await ask(host, 'solve'), teaching.carving.button);
  await press(host, await ask(host, 'board', { text: true }), boardText.mapButton);
  await ask(host, 'solve', { file: { name: '1.txt', data: Buffer.from('S.#\n#.S\n#.G') } });

  const leg = await ask(fan, 'puzzle', { mode: 'ice' });
  const rated = await press(fan, await press(fan, leg, puzzles.skip), puzzles.skip);
  await press(fan, keep({ message: await rig.typeToExit(rated, fan) }), puzzles.next);

  const race = await ask(host, 'race', { level: 1 });
  await press(guest, race, buttons.join);
  await press(host, race, buttons.start);
  await rig.pass(5 * SECOND);
  await press(fan, race, buttons.watch);
  await rig.typeToExit(race, host);
  const finished = keep({ message: await rig.typeToExit(race, guest) });
  await rig.pass(10 * SECOND);
  await press(guest, finished, buttons.review);

  const daily = await press(guest, await ask(guest, 'daily'), buttons.play);
  await rig.pass(9 * SECOND);
  await press(guest, await rig.typeToExit(daily, guest), buttons.share);
  await ask(guest, 'challenge', { mode: 'ice' });
  await ask(guest, 'coop');
  await rig.pass(DAY);
  await ask(guest, 'leaderboard', { board: 'daily' });
  await ask(guest, 'stats');
  await ask(guest, 'stats', { server: true });
  await ask(host, 'moderate', { action: 'void', player: guest, number: 1 });
  await ask(host, 'moderate', { action: 'log' });
  return [...messages, ...rig.posts(fan)];
}
