import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { z } from 'zod';
import { NotPossible } from '../errors.js';
import { MODAL } from '../limits.js';
import type { TextInput } from '../people/controls.js';
import { areDistinct, customId } from './message.js';

interface WrappedInput extends TextInput {
  /** A submission repeats the layout, which is a label or the older action row. */
  readonly wrapper: ComponentType.ActionRow | ComponentType.Label;
}

export interface Modal {
  readonly customId: string;
  readonly title: string;
  readonly inputs: readonly WrappedInput[];
  readonly channelId: string;
  /** The message whose button opened it, if one did. */
  readonly messageId?: string;
}

const label = z.string().min(1).max(MODAL.label);

const textInput = z.object({
  type: z.literal(ComponentType.TextInput, 'The stand-in knows no input but text'),
  custom_id: customId,
  style: z.enum(TextInputStyle),
  placeholder: z.string().max(MODAL.placeholder).optional(),
  value: z.string().max(MODAL.value).default(''),
  required: z.boolean().default(true),
  min_length: z.int().min(0).max(MODAL.value).default(0),
  max_length: z.int().min(1).max(MODAL.value).default(MODAL.value),
});

const labelledInput = z
  .discriminatedUnion('type', [
    z.object({
      type: z.literal(ComponentType.ActionRow),
      components: z.tuple([textInput.extend({ label })]),
    }),
    z.object({
      type: z.literal(ComponentType.Label),
      label,
      description: z.string().max(MODAL.description).optional(),
      component: textInput.extend({ label: z.null('The wrapper holds the label').optional() }),
    }),
  ])
  .transform((wrapper): WrappedInput => {
    const input =
      wrapper.type === ComponentType.Label
        ? { ...wrapper.component, label: wrapper.label, description: wrapper.description }
        : { ...wrapper.components[0], description: undefined };
    return {
      customId: input.custom_id,
      label: input.label,
      description: input.description,
      placeholder: input.placeholder,
      value: input.value,
      required: input.required,
      multiline: input.style === TextInputStyle.Paragraph,
      minLength: input.min_length,
      maxLength: input.max_length,
      wrapper: wrapper.type,
    };
  })
  .refine((it) => it.value.length <= it.maxLength, 'The value is longer than max_length');

export const modalSchema = z.object({
  custom_id: customId,
  title: z.string().min(1).max(MODAL.title),
  components: z
    .array(labelledInput)
    .min(1)
    .max(MODAL.inputs)
    .refine((all) => areDistinct(all.map((it) => it.customId)), 'A custom_id cannot be repeated'),
});

/** Text for each input by its custom id, or just the text for a modal's first input. */
export type ModalValues = string | Readonly<Record<string, string>>;

export function submissionData(modal: Modal, values: ModalValues): object {
  const typed = typeof values === 'string' ? { [modal.inputs[0].customId]: values } : values;
  const components = modal.inputs.map((input) => {
    const value = typed[input.customId] ?? input.value;
    checkInput(input, value);
    const component = { type: ComponentType.TextInput, custom_id: input.customId, value };
    return input.wrapper === ComponentType.Label
      ? { type: input.wrapper, component }
      : { type: input.wrapper, components: [component] };
  });
  return { custom_id: modal.customId, components };
}

function checkInput({ label, required, minLength, maxLength }: TextInput, value: string): void {
  if (value === '' && !required) return;
  const least = Math.max(minLength, 1);
  if (value.length < least || value.length > maxLength) {
    throw new NotPossible(`“${label}” takes ${least} to ${maxLength} characters.`);
  }
}
