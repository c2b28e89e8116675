import type { Clock } from '../snowflakes.js';
import type { Commands } from './commands.js';
import type { Interactions } from './interactions.js';
import type { Messages } from './messages.js';
import type { Permissions } from './permissions.js';
import type { Roles } from './roles.js';
import type { World } from './world.js';

/** All that Discord remembers. The bot's requests and people's actions both work on it. */
export interface State {
  readonly now: Clock;
  readonly world: World;
  readonly roles: Roles;
  readonly permissions: Permissions;
  readonly commands: Commands;
  readonly messages: Messages;
  readonly interactions: Interactions;
}
