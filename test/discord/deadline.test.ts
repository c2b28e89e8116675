// Interactions that reach the bot late, as after a lost connection or behind a backlog.

import { InteractionResponseType } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { SECOND } from '../../src/game/time/time.js';
import { turnedAway } from '../../src/ops/metrics.js';
import { contentsOf } from '../support/contents.js';
import { ARROWS } from '../support/routes.js';
import { setTable } from '../support/table.js';

async function setUp() {
  const table = await setTable({ defers: true });
  const { message: board } = await table.alice.command('maze', { private: true });
  const [direction] = await table.wayOut(board, table.alice);
  return { table, board, press: table.alice.prepare.press(board, ARROWS[direction]) };
}

const expiredSoFar = async () =>
  (await turnedAway.get()).values.find(({ labels }) => labels.reason === 'expired').value;

test('one that has expired is not applied', async () => {
  const { table, press } = await setUp();
  const command = table.bob.prepare.command('maze');
  const [before, expired] = [await contentsOf(table.store), await expiredSoFar()];
  for (const interaction of [press, command]) interaction.deliver();
  table.skip(4 * SECOND);
  await table.discord.until(async () => (await expiredSoFar()) === expired + 2);

  expect(await contentsOf(table.store)).toEqual(before);
  expect(table.takeTrouble()).toMatchObject({
    logged: [{ level: 'warn', reason: 'expired' }],
    rejections: [{}, {}],
  });
});

test('one that has nearly expired is deferred at once, and then counts', async () => {
  const { table, board, press } = await setUp();
  table.skip(2.8 * SECOND);
  expect(await press.deliver()).toMatchObject({
    kind: 'message',
    callbackType: InteractionResponseType.DeferredMessageUpdate,
  });
  expect(await table.runOf(board, table.alice)).toMatchObject({ revision: 1 });
});
