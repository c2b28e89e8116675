import {
  ApplicationIntegrationType,
  ApplicationCommandType as CommandType,
  EntryPointCommandHandlerType,
  InteractionContextType,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { COMMAND } from '../limits.js';
import { areDistinct } from './message.js';
import { described, droppedIfUnset, options, textLength, translationsOf } from './option.js';

const MOST_OF_TYPE = [
  [CommandType.ChatInput, COMMAND.count],
  [CommandType.Message, COMMAND.onMessages],
  [CommandType.PrimaryEntryPoint, 1],
] as const;

const menuName = z.string().min(1).max(COMMAND.name);

const slashCommand = z.object({
  type: z.literal(CommandType.ChatInput).default(CommandType.ChatInput),
  ...described,
  options: droppedIfUnset(options),
  default_member_permissions: z
    .union([z.string().regex(/^\d+$/), z.int().transform(String)])
    .nullable()
    .default(null),
  contexts: z.array(z.enum(InteractionContextType)).min(1).nullish(),
  integration_types: z.array(z.enum(ApplicationIntegrationType)).min(1).nullish(),
  nsfw: z.boolean().default(false),
});

const messageCommand = slashCommand.extend({
  type: z.literal(CommandType.Message),
  name: menuName,
  name_localizations: translationsOf(menuName),
  description: z.literal('').default(''),
  description_localizations: translationsOf(z.never()),
  options: droppedIfUnset(z.array(z.never())),
});

const entryPoint = slashCommand.extend({
  type: z.literal(CommandType.PrimaryEntryPoint),
  handler: z.enum(EntryPointCommandHandlerType),
});

const command = z
  .discriminatedUnion('type', [slashCommand, messageCommand, entryPoint])
  .refine((it) => textLength(it) <= COMMAND.total, `A command exceeds ${COMMAND.total} characters`);

export const commandsSchema = z
  .array(command)
  .refine(
    (all) =>
      MOST_OF_TYPE.every(([type, most]) => all.filter((it) => it.type === type).length <= most),
    'There are too many commands of one type',
  )
  .refine(
    (all) => areDistinct(all.map(({ type, name }) => `${type} ${name}`)),
    'A command name cannot be repeated',
  );

export type CommandBody = z.infer<typeof command>;
