import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { PlaceView, Seat, View } from './protocol.js';
import type { Person, StandIn } from './stand-in.js';

const PLAYERS = ['Ada', 'Ben', 'Cleo', 'Dev'];
const MANAGER = 'Ada';
const MODERATOR = 'Dev';

const LANGUAGES: View['languages'] = [
  { key: 'en-US', name: 'English' },
  { key: 'es-ES', name: 'Español' },
  { key: 'pt-BR', name: 'Português' },
  { key: 'fr', name: 'Français' },
  { key: 'de', name: 'Deutsch' },
  { key: 'ja', name: '日本語' },
];

const PLACE_KEYS = ['general', 'games', 'elsewhere', 'userInstalled', 'dm', 'group'] as const;

/** The players, places and languages that the page switches between. */
export class Seating {
  readonly players = PLAYERS;
  readonly languages = LANGUAGES;
  readonly places: readonly PlaceView[];
  readonly #people: readonly Person[];

  constructor(private readonly discord: StandIn) {
    // The players' DMs exist from the start, since a saved chat may have cards in them to edit.
    this.#people = PLAYERS.map((name) =>
      discord.addUser(name, { isManager: name === MANAGER }).in('dm'),
    );
    addRoles(discord, this.#people[PLAYERS.indexOf(MODERATOR)]);
    this.places = PLACE_KEYS.map((key) => {
      const { name, server } = this.seat({ player: '', place: key, language: '' }).person.place;
      return { key, name: server ? `# ${name}` : `@ ${name}`, server: server?.name ?? null };
    });
  }

  /** A player or place that does not exist, as from an old bookmark, becomes the first one. */
  seat(wanted: Seat): { seat: Seat; person: Person } {
    const player = this.#people.find(({ name }) => name === wanted.player) ?? this.#people[0];
    const place = PLACE_KEYS.find((key) => key === wanted.place) ?? PLACE_KEYS[0];
    const person = player.in(place === 'dm' ? place : this.discord.places[place]);
    if (LANGUAGES.some(({ key }) => key === wanted.language)) player.user.locale = wanted.language;
    return { seat: { player: player.name, place, language: player.user.locale }, person };
  }
}

/** Sets the servers up as their admins would for a season. Only the first lets the bot give roles. */
function addRoles({ world, roles, permissions }: StandIn, moderator: Person): void {
  roles.standard(world.servers[0]).bot.permissions |= PermissionFlagsBits.ManageRoles;
  for (const server of world.servers.filter(({ hasBot }) => hasBot)) {
    const moderators = roles.add(server, 'Moderators');
    roles.give(moderators, moderator);
    for (const command of ['settings', 'moderate']) permissions.grantCommand(moderators, command);
    roles.add(server, 'Champion');
    roles.add(server, 'Reminders', { isMentionable: true });
  }
}
