import { PermissionFlagsBits } from 'discord.js';
import type { StandIn } from '../../src/playground/stand-in.js';

/** The people and roles of the recorded season. A stand-in gives out ids in order, so the recorder and the tests get the same. */
export function addSeasonCast(discord: StandIn) {
  const place = discord.places.elsewhere;
  const { roles } = discord;
  roles.standard(place.server).bot.permissions |= PermissionFlagsBits.ManageRoles;
  return {
    manager: discord.addUser('Hal', { isManager: true }).in(place),
    players: ['Dan', 'Eve', 'Fay', 'Gus'].map((name) => discord.addUser(name).in(place)),
    champion: roles.add(place.server, 'Champion'),
    reminder: roles.add(place.server, 'Reminders', { isMentionable: true }),
  };
}
