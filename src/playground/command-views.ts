/** The stand-in's commands, in the form that the page offers. */
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Choice, CommandView, OptionView } from './protocol.js';
import type { Option } from './stand-in/schemas/option.js';
import type { World } from './stand-in/state/world.js';
import type { Person, Place } from './stand-in.js';

const KINDS: Partial<Record<OptionType, OptionView['kind']>> = {
  [OptionType.Integer]: 'number',
  [OptionType.Number]: 'number',
  [OptionType.Attachment]: 'file',
};

export function commandsOfferedTo(person: Person, world: World): CommandView[] {
  return person.commands().map(({ name, description, options }) => ({
    name,
    description,
    options: options.map((option) => ({
      name: option.name,
      description: option.description,
      kind: KINDS[option.type] ?? 'text',
      required: option.required ?? false,
      autocomplete: option.autocomplete ?? false,
      choices: choicesFor(option, person.place, world),
      min: option.min_value,
      max: option.max_value,
    })),
  }));
}

function choicesFor(option: Option, place: Place, world: World): readonly Choice[] | undefined {
  switch (option.type) {
    case OptionType.Boolean:
      return [true, false].map((value) => ({ name: String(value), value }));
    case OptionType.User:
      return [...world.users.values()].map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case OptionType.Channel:
      return [...world.channels.values()]
        .filter(({ server }) => server && server === place.server)
        .map(({ channelId, name }) => ({ name: `#${name}`, value: channelId }));
    default:
      return option.choices;
  }
}
