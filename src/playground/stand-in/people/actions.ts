import { ApplicationCommandType, ComponentType, InteractionType } from 'discord-api-types/v10';
import { NotPossible } from '../errors.js';
import { interactionPayload } from '../payloads/interaction.js';
import { type Modal, type ModalValues, submissionData } from '../schemas/modal.js';
import type { Action, Prepared } from '../state/interactions.js';
import { isVisible, type Message } from '../state/message.js';
import { commandData, messageCommandData, type OptionValues, optionNamed } from './command-data.js';
import { type Command, menuOf, type Viewpoint } from './menu.js';

/**
 * A label or an emoji names a button, which must be enabled and in the person's sight.
 * A custom id is sent unchecked, as a tampered client would send it.
 */
export type ButtonChoice = string | { readonly customId: string };

/** Turns what one person does into interactions, refusing what Discord's app would refuse. */
export class Actions {
  constructor(private readonly viewpoint: Viewpoint) {}

  command(name: string, values: OptionValues = {}): Prepared {
    const data = commandData(this.viewpoint, this.#offered(name), values);
    return this.#prepare({ type: InteractionType.ApplicationCommand, commandName: name, data });
  }

  messageCommand(name: string, { id }: Pick<Message, 'id'>): Prepared {
    const command = this.#offered(name, ApplicationCommandType.Message);
    const target = this.viewpoint.messages.get(id);
    if (!target) throw new NotPossible('That message is gone.');
    this.#checkInSight(target);
    const data = messageCommandData(this.viewpoint, command, target);
    const type = InteractionType.ApplicationCommand;
    return this.#prepare({ type, commandName: name, targetId: id, data }, target.channelId);
  }

  autocomplete(
    name: string,
    optionName: string,
    text: string,
    others: OptionValues = {},
  ): Prepared {
    const command = this.#offered(name);
    const option = optionNamed(command, optionName);
    if (!option.autocomplete) throw new NotPossible(`“${optionName}” has no autocomplete.`);
    return this.#prepare({
      type: InteractionType.ApplicationCommandAutocomplete,
      data: commandData(this.viewpoint, command, others, { option, text }),
      focusedType: option.type,
    });
  }

  /** The button is taken from the given copy of the message, which may be out of date. */
  press(copy: Message, button: ButtonChoice): Prepared {
    const customId = typeof button === 'string' ? this.#customIdOf(copy, button) : button.customId;
    const data = { component_type: ComponentType.Button, custom_id: customId };
    const message = this.viewpoint.messages.get(copy.id) ?? copy;
    return this.#prepare({ type: InteractionType.MessageComponent, data, message }, copy.channelId);
  }

  submit(modal: Modal, values: ModalValues): Prepared {
    const data = submissionData(modal, values);
    const message = this.viewpoint.messages.get(modal.messageId);
    return this.#prepare({ type: InteractionType.ModalSubmit, data, message }, modal.channelId);
  }

  #offered(name: string, type = ApplicationCommandType.ChatInput): Command {
    const command = menuOf(this.viewpoint, type).find((it) => it.name === name);
    if (command) return command;
    const shown = type === ApplicationCommandType.ChatInput ? `/${name}` : `“${name}”`;
    throw new NotPossible(`There is no ${shown} for ${this.viewpoint.user.name} here.`);
  }

  #checkInSight(message: Message): void {
    const { id, name } = this.viewpoint.user;
    if (!isVisible(message, id)) throw new NotPossible(`${name} cannot see that message.`);
  }

  #customIdOf(message: Message, name: string): string {
    this.#checkInSight(message);
    const button = message.buttons.find(({ label, emoji }) => name === label || name === emoji);
    if (!button?.customId) {
      const names = message.buttons.map(({ label, emoji }) => label ?? emoji).join(', ');
      throw new NotPossible(`There is no “${name}” to press among [${names}].`);
    }
    if (button.disabled) throw new NotPossible(`“${name}” is disabled.`);
    return button.customId;
  }

  #prepare(
    what: Omit<Action, 'user' | 'place'>,
    channelId = this.viewpoint.place.channelId,
  ): Prepared {
    const { world, interactions, user } = this.viewpoint;
    const place = world.channels.get(channelId);
    if (!place) throw new NotPossible('That channel has been deleted.');
    const action = { ...what, user, place };
    return interactions.prepare(action, interactionPayload(action, this.viewpoint));
  }
}
