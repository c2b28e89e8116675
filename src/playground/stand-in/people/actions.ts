import { ComponentType, InteractionType } from 'discord-api-types/v10';
import { NotPossible } from '../errors.js';
import { type Modal, type ModalValues, submissionData } from '../schemas/modal.js';
import type { Command, Commands } from '../state/commands.js';
import type { Action, Interactions, Prepared } from '../state/interactions.js';
import { isVisible, type Message, type Messages } from '../state/messages.js';
import type { Place, User, World } from '../state/world.js';
import { commandData, type OptionValues, optionNamed, type Typing } from './command-data.js';

export interface State {
  readonly world: World;
  readonly commands: Commands;
  readonly messages: Messages;
  readonly interactions: Interactions;
}

/**
 * A label or an emoji names a button, which must be enabled and in the person's sight.
 * A custom id is sent unchecked, as a tampered client would send it.
 */
export type ButtonChoice = string | { readonly customId: string };

/** Turns what one person does into interactions, refusing what Discord's app would refuse. */
export class Actions {
  constructor(
    private readonly state: State,
    private readonly user: User,
    private readonly place: Place,
  ) {}

  command(name: string, values: OptionValues = {}): Prepared {
    const data = this.#commandData(this.#offered(name), values);
    return this.#prepare({ type: InteractionType.ApplicationCommand, commandName: name, data });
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
      data: this.#commandData(command, others, { option, text }),
      focusedType: option.type,
    });
  }

  /** The button is taken from the given copy of the message, which may be out of date. */
  press(copy: Message, button: ButtonChoice): Prepared {
    const customId = typeof button === 'string' ? this.#customIdOf(copy, button) : button.customId;
    const data = { component_type: ComponentType.Button, custom_id: customId };
    const message = this.state.messages.get(copy.id) ?? copy;
    return this.#prepare({ type: InteractionType.MessageComponent, data, message }, copy.channelId);
  }

  submit(modal: Modal, values: ModalValues): Prepared {
    const data = submissionData(modal, values);
    const message = this.state.messages.get(modal.messageId);
    return this.#prepare({ type: InteractionType.ModalSubmit, data, message }, modal.channelId);
  }

  #offered(name: string): Command {
    const offered = this.state.commands.offeredTo(this.user, this.place);
    const command = offered.find((it) => it.name === name);
    if (!command) throw new NotPossible(`There is no /${name} for ${this.user.name} here.`);
    return command;
  }

  #commandData(command: Command, values: OptionValues, typing?: Typing): object {
    const { state, user, place } = this;
    return commandData({ ...state, user, place }, command, values, typing);
  }

  #customIdOf(message: Message, name: string): string {
    if (!isVisible(message, this.user.id)) {
      throw new NotPossible(`${this.user.name} cannot see that message.`);
    }
    const button = message.buttons.find(({ label, emoji }) => name === label || name === emoji);
    if (!button?.customId) {
      const names = message.buttons.map(({ label, emoji }) => label ?? emoji).join(', ');
      throw new NotPossible(`There is no “${name}” to press among [${names}].`);
    }
    if (button.disabled) throw new NotPossible(`“${name}” is disabled.`);
    return button.customId;
  }

  #prepare(action: Omit<Action, 'user' | 'place'>, channelId = this.place.channelId): Prepared {
    const place = this.state.world.channels.get(channelId);
    if (!place) throw new NotPossible('That channel has been deleted.');
    return this.state.interactions.prepare({ ...action, user: this.user, place });
  }
}
