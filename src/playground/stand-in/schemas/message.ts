import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';
import { BUTTON, CUSTOM_ID_LENGTH, EMBED, FILE, MESSAGE } from '../limits.js';

const MAX_COLOUR = 0xffffff;
// biome-ignore lint/complexity/useRegexLiterals: Node 20 has the v flag, but the compiler allows it only from ES2024
const ONE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');
const EMOJI_SELECTOR = '\ufe0f';

export const customId = z.string().min(1).max(CUSTOM_ID_LENGTH);

export function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

const webUrl = z.url({ protocol: /^https?$/ });
const picture = z.object({ url: z.union([webUrl, z.string().startsWith('attachment://')]) });

const embed = z
  .object({
    title: z.string().trim().max(EMBED.title).optional(),
    description: z.string().trim().max(EMBED.description).optional(),
    url: webUrl.optional(),
    color: z.int().min(0).max(MAX_COLOUR).optional(),
    timestamp: z.iso.datetime({ offset: true }).optional(),
    author: z.object({ name: z.string().trim().min(1).max(EMBED.author) }).optional(),
    footer: z.object({ text: z.string().trim().min(1).max(EMBED.footer) }).optional(),
    image: picture.optional(),
    thumbnail: picture.optional(),
    fields: z
      .array(
        z.object({
          name: z.string().trim().min(1).max(EMBED.fieldName),
          value: z.string().trim().min(1).max(EMBED.fieldValue),
          inline: z.boolean().optional(),
        }),
      )
      .max(EMBED.fields)
      .optional(),
  })
  .refine((it) => embedLength(it) > 0 || it.image || it.thumbnail, 'An embed cannot be empty');

interface EmbedText {
  readonly title?: string;
  readonly description?: string;
  readonly author?: { readonly name: string };
  readonly footer?: { readonly text: string };
  readonly fields?: readonly { readonly name: string; readonly value: string }[];
}

function embedLength({ title, description, author, footer, fields = [] }: EmbedText): number {
  const fieldText = fields.map(({ name, value }) => name + value);
  return [title, description, author?.name, footer?.text, ...fieldText].join('').length;
}

const emoji = z
  .object({ id: z.string().nullish(), name: z.string() })
  .refine(
    ({ id, name }) => id || ONE_EMOJI.test(name) || ONE_EMOJI.test(name + EMOJI_SELECTOR),
    'Invalid emoji',
  );

const button = z
  .object({
    type: z.literal(ComponentType.Button, 'The stand-in knows no component but the button'),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: z.string().max(BUTTON.label).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: webUrl.max(BUTTON.url).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label?.trim() || it.emoji, 'A button needs a label or an emoji')
  .refine(
    (it) => (it.style === ButtonStyle.Link ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button needs a url and any other a custom_id, never both',
  );

const row = z.object({
  type: z.literal(ComponentType.ActionRow, 'The stand-in knows only classic messages'),
  components: z.array(button).min(1).max(BUTTON.perRow),
});

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(z.string()).nullish(),
    roles: z.array(z.string()).nullish(),
  })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== 'everyone' && it[kind]?.length),
    'parse and a list of ids exclude each other',
  );

/** On an edit, a missing field stays as it was and a null one is cleared. */
export const messageSchema = z.object({
  content: z.string().max(MESSAGE.content).nullish(),
  embeds: z
    .array(embed)
    .max(MESSAGE.embeds)
    .refine(
      (embeds) => embeds.reduce((sum, it) => sum + embedLength(it), 0) <= EMBED.total,
      `Embeds exceed ${EMBED.total} characters in all`,
    )
    .nullish(),
  components: z
    .array(row)
    .max(MESSAGE.rows)
    .refine(
      (rows) => areDistinct(rows.flatMap((it) => it.components).flatMap((b) => b.custom_id ?? [])),
      'A custom_id cannot be repeated',
    )
    .nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([z.string(), z.int().transform(String)]),
        filename: z.string().min(1).max(FILE.name).nullish(),
        description: z.string().max(FILE.description).nullish(),
      }),
    )
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().nullish(),
  nonce: z.union([z.string().max(MESSAGE.nonce), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type MessageBody = z.infer<typeof messageSchema>;
export type Embed = z.infer<typeof embed>;
export type RowBody = z.infer<typeof row>;
