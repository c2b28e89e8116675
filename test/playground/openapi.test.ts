import { describe, expect, it } from 'vitest';
import { hasOpenApi, openApiProblems } from '../support/openapi.js';
import { file, Harness, PING } from './harness.js';

describe.runIf(hasOpenApi)("Discord's OpenAPI description", () => {
  it('accepts what discord.js sends on each route', async () => {
    const problems: string[] = [];
    const h = await Harness.start({ observe: (it) => problems.push(...openApiProblems(it)) });
    const { interaction } = await h.press();
    await interaction.update({ content: 'new', files: [file('a.png')] });
    await interaction.editReply('edited');
    await interaction.editReply({ message: await interaction.followUp('more'), content: 'edited' });
    await h.edit(await h.post({ content: 'a' }), { content: 'b' });
    await h.register({ ...PING, default_member_permissions: '32' });
    expect(problems).toEqual([]);
  });

  it.each([
    ['POST', '/channels/{channel_id}/messages', { content: 5 }, '/content'],
    ['PUT', '/applications/{application_id}/commands', [{ description: 'a' }], 'name'],
    ['GET', '/users/@me', {}, 'takes no body'],
  ])('objects to a bad %s %s', (method, route, body, problem) => {
    expect(openApiProblems({ method, route, body }).join()).toContain(problem);
  });
});
