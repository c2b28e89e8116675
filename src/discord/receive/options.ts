// Declaring and reading the options that commands have in common.

import {
  SlashCommandAttachmentOption,
  SlashCommandBooleanOption,
  SlashCommandIntegerOption,
} from 'discord.js';
import { LEVELS, TOP_LEVEL } from '../../maze/levels.js';
import type { CommandOptions } from './request.js';

/** A string option's value, with the type of its choices. */
export function chosen<Value extends string>(
  options: CommandOptions,
  name: string,
  choices: readonly { value: Value }[],
): Value | undefined {
  return choices.find(({ value }) => value === options.getString(name))?.value;
}

export function integerOption(
  name: string,
  description: string,
  least: number,
  most: number,
): SlashCommandIntegerOption {
  return new SlashCommandIntegerOption()
    .setName(name)
    .setDescription(description)
    .setMinValue(least)
    .setMaxValue(most);
}

export function levelOption(whenLeftOut: string): SlashCommandIntegerOption {
  const size = (level: number): string => `${LEVELS[level].rows} × ${LEVELS[level].cols}`;
  const description = `From 1 (${size(1)}) to ${TOP_LEVEL} (${size(TOP_LEVEL)}); ${whenLeftOut}`;
  return integerOption('level', description, 1, TOP_LEVEL);
}

export function fogOption(): SlashCommandBooleanOption {
  return new SlashCommandBooleanOption()
    .setName('fog')
    .setDescription('Players see only what they have had in sight');
}

export function fileOption(verb: string): SlashCommandAttachmentOption {
  return new SlashCommandAttachmentOption()
    .setName('file')
    .setDescription(`${verb} your own maze: a text drawing, a tile grid or a black-and-white PNG`);
}
