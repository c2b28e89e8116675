import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/game/time/time.js';
import { loadActivity } from '../../src/play/records/activity.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { setTable } from '../support/table.js';
import { playOn } from '../support/use-cases.js';

const { activity, modes } = ENGLISH;

async function play(table, person, options = {}, presses = Infinity) {
  const { message } = await person.command('maze', { private: true, level: 1, ...options });
  await (presses === Infinity
    ? table.typeToExit(message, person)
    : table.pressOn(message, person, presses));
}

describe.each(ENGINES)('on %s', (engine) => {
  test('players are counted by the server’s own days, once each, and as new only once', async () => {
    const table = await setTable({ engine, at: '2027-01-01T12:00:00Z' });
    const { alice, bob, carol, discord } = table;
    await alice.command('settings', { timezone: 'Europe/Berlin' });
    await play(table, alice);
    await play(table, bob.in(discord.places.elsewhere));

    // Berlin's clocks go forward on 28 March, so that day ends at 22:00 UTC.
    table.skip(Date.parse('2027-03-28T21:30:00Z') - table.now());
    for (const person of [alice, bob, bob]) await play(table, person);
    await play(table, carol, {}, 0);
    table.skip(HOUR);
    await play(table, bob, { mode: 'ice' }, 1);
    table.skip(DAY);

    const scene = await loadActivity(playOn(table.store), {
      scopeId: alice.place.server.id,
      at: table.now(),
    });
    expect([scene.days.length, scene.days.at(-1).day]).toEqual([56, '2027-03-30']);
    expect(scene.days.filter(({ players }) => players > 0)).toEqual([
      { day: '2027-03-28', players: 2, newcomers: 1 },
      { day: '2027-03-29', players: 1, newcomers: 0 },
    ]);

    const { message } = await carol.command('stats', { server: true });
    const { description } = message.attachments[0];
    for (const sentence of [
      activity.alt.summary(8, 2, 1, 1),
      activity.alt.mode(modes.classic.name, 3, 3),
      activity.alt.mode(modes.ice.name, 0, 1),
    ]) {
      expect(description).toContain(sentence);
    }
    expect(message.content + description).not.toMatch(/Alice|Bob|Carol/);
  });
});

test('a server whose only player is excluded is drawn as empty', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await alice.command('moderate', { action: 'exclude', player: bob });
  await play(table, bob);
  const { message } = await alice.command('stats', { server: true });
  expect(message.attachments[0].description).toContain(activity.alt.nobody(8));
  expect((await alice.command('stats', { server: true, player: bob })).message.content).toBe(
    activity.notBoth,
  );
});
