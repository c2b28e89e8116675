import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { COMMAND } from '../limits.js';
import { areDistinct } from './message.js';

export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

/** As Discord returns it: whatever is false or empty is left out. */
export interface Option {
  readonly type: OptionType;
  readonly name: string;
  readonly description: string;
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly Choice[];
  readonly options?: readonly Option[];
  readonly channel_types?: readonly number[];
  readonly min_value?: number;
  readonly max_value?: number;
  readonly min_length?: number;
  readonly max_length?: number;
}

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;

const name = z
  .string()
  .regex(NAME)
  .refine((text) => text === text.toLowerCase(), 'A name must be in lower case');
const description = z.string().min(1).max(COMMAND.description);

/** Discord takes null, false and an empty list alike for "not set", and returns none of them. */
function droppedIfUnset<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.nullish().transform((value) => {
    const isUnset = value === null || value === false || (Array.isArray(value) && !value.length);
    return isUnset ? undefined : value;
  });
}

export const choicesSchema = z
  .array(
    z.object({
      name: z.string().min(1).max(COMMAND.choice),
      value: z.union([z.string().max(COMMAND.choice), z.number()]),
    }),
  )
  .max(COMMAND.choices);

export function suitsType({ value }: Choice, type: OptionType): boolean {
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  if (type === OptionType.Number) return typeof value === 'number';
  return type === OptionType.String && typeof value === 'string';
}

export function isSubcommand({ type }: Pick<Option, 'type'>): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

const option: z.ZodType<Option> = z
  .object({
    type: z.enum(OptionType),
    name,
    description,
    required: droppedIfUnset(z.boolean()),
    autocomplete: droppedIfUnset(z.boolean()),
    choices: droppedIfUnset(choicesSchema),
    options: droppedIfUnset(z.lazy(() => options)),
    channel_types: droppedIfUnset(z.array(z.int())),
    min_value: droppedIfUnset(z.number()),
    max_value: droppedIfUnset(z.number()),
    min_length: droppedIfUnset(z.int().min(0).max(COMMAND.text)),
    max_length: droppedIfUnset(z.int().min(1).max(COMMAND.text)),
  })
  .refine((it) => !(it.autocomplete && it.choices), 'Autocomplete excludes choices')
  .refine(
    ({ choices = [], type }) => choices.every((choice) => suitsType(choice, type)),
    "A choice must have its option's type",
  );

const options = z
  .array(option)
  .max(COMMAND.options)
  .refine((all) => areDistinct(all.map((it) => it.name)), 'An option name cannot be repeated')
  .refine(
    (all) => all.every((it, index) => index === 0 || !it.required || all[index - 1].required),
    'Required options must come first',
  )
  .refine(
    (all) => all.every(isSubcommand) || !all.some(isSubcommand),
    'Subcommands cannot stand beside other options',
  );

function textLength(part: Omit<Option, 'type'>): number {
  const { name, description, choices = [], options = [] } = part;
  const own = [name, description, ...choices.map((it) => it.name + it.value)].join('').length;
  return options.reduce((sum, it) => sum + textLength(it), own);
}

const command = z
  .object({
    type: z
      .literal(ApplicationCommandType.ChatInput, 'The stand-in knows only slash commands')
      .default(ApplicationCommandType.ChatInput),
    name,
    description,
    options: droppedIfUnset(options),
    default_member_permissions: z
      .union([z.string().regex(/^\d+$/), z.int().transform(String)])
      .nullable()
      .default(null),
    contexts: z.array(z.enum(InteractionContextType)).min(1).nullish(),
    integration_types: z.array(z.enum(ApplicationIntegrationType)).min(1).nullish(),
    nsfw: z.boolean().default(false),
  })
  .refine((it) => textLength(it) <= COMMAND.total, `A command exceeds ${COMMAND.total} characters`);

export const commandsSchema = z
  .array(command)
  .max(COMMAND.count)
  .refine((all) => areDistinct(all.map((it) => it.name)), 'A command name cannot be repeated');

export type CommandBody = z.infer<typeof command>;
