import { ApplicationCommandType, ComponentType, InteractionType } from 'discord-api-types/v10';
import { NotPossible } from '../errors.js';
import { MESSAGE } from '../limits.js';
import { interactionPayload } from '../payloads.js';
import type { Embed } from '../schemas/message.js';
import { type Modal, type ModalValues, submissionData } from '../schemas/modal.js';
import type { Attachment } from '../state/attachments.js';
import type { Action, Outcome, Prepared } from '../state/interactions.js';
import { type ForeignParts, isVisible, type Message } from '../state/messages.js';
import type { State } from '../state/state.js';
import type { Place, User } from '../state/world.js';
import {
  type Command,
  checkedFile,
  commandData,
  menuOf,
  messageCommandData,
  type OptionValues,
  optionNamed,
  type UserFile,
  type Viewpoint,
} from './commands.js';

/** What a post may hold beside its text and files. A bot sends embeds, and a link unfolds as one. */
interface PostParts extends Omit<ForeignParts, 'proxied'> {
  readonly embeds?: readonly Embed[];
  /** By their addresses, the pictures on other sites that it shows. */
  readonly linked?: Readonly<Record<string, UserFile>>;
}

/**
 * A user in a place: the way to drive a bot. Each action resolves once the bot has answered, and
 * rejects with `NotPossible` if Discord's app would not have let it through.
 */
export class Person {
  readonly id: string;
  readonly name: string;
  /** The same actions, built now and delivered when and where the caller likes. */
  readonly prepare: Actions;
  readonly #viewpoint: Viewpoint;

  constructor(
    private readonly state: State,
    readonly user: User,
    readonly place: Place,
  ) {
    this.id = user.id;
    this.name = user.name;
    this.#viewpoint = { ...state, user, place };
    this.prepare = new Actions(this.#viewpoint);
  }

  /** The same user somewhere else. `'dm'` is their own DM with the bot. */
  in(place: Place | 'dm'): Person {
    const { state, user } = this;
    return new Person(state, user, place === 'dm' ? state.world.dmWith(user) : place);
  }

  /** An ordinary message, which the bot does not hear of. */
  post(text: string, files: readonly UserFile[] = [], parts: PostParts = {}): Message {
    const { world, messages } = this.state;
    checkMember(this.#viewpoint, this.place);
    const { linked = {}, ...extras } = parts;
    const content = text.trim();
    if (content === '' && files.length === 0 && Object.keys(extras).length === 0) {
      throw new NotPossible('A message cannot be empty.');
    }
    if (content.length > MESSAGE.content || files.length > MESSAGE.files) {
      const most = `${MESSAGE.content} characters and ${MESSAGE.files} files`;
      throw new NotPossible(`A message can hold at most ${most}.`);
    }
    const attach = (file: UserFile): Attachment => messages.attach(checkedFile(file, world));
    const attachments = files.map(attach);
    const proxied = Object.fromEntries(
      Object.entries(linked).map(([url, it]) => [url, attach(it)]),
    );
    return messages.post(this.place.channelId, this.id, {
      content,
      attachments,
      proxied,
      ...extras,
    });
  }

  /** Forwarding a forward passes on the message that is in it. */
  forward(message: Message): Message {
    if (message.ephemeral || message.poll) throw new NotPossible('That cannot be forwarded.');
    return this.post('', [], { forwarded: message.forwarded ?? message });
  }

  /** `name` has no slash, and includes any subcommand. */
  async command(name: string, values?: OptionValues): Promise<Outcome> {
    return this.prepare.command(name, values).deliver();
  }

  async messageCommand(name: string, message: Pick<Message, 'id'>): Promise<Outcome> {
    return this.prepare.messageCommand(name, message).deliver();
  }

  async autocomplete(
    name: string,
    option: string,
    text: string,
    others?: OptionValues,
  ): Promise<Outcome> {
    return this.prepare.autocomplete(name, option, text, others).deliver();
  }

  async press(message: Message, button: ButtonChoice): Promise<Outcome> {
    return this.prepare.press(message, button).deliver();
  }

  async submit(modal: Modal, values: ModalValues): Promise<Outcome> {
    return this.prepare.submit(modal, values).deliver();
  }

  dismiss({ id }: { readonly id: string }): void {
    const message = this.state.messages.get(id);
    if (!message?.ephemeral || message.cause?.userId !== this.id) {
      throw new NotPossible('Only your own private messages can be dismissed.');
    }
    this.state.messages.dismiss(message);
  }

  /** The channel as this user sees it, oldest first. */
  messages(): Message[] {
    return this.state.messages.inChannel(this.place.channelId, this.id);
  }

  /** The slash commands that this user is offered here. */
  commands(): Command[] {
    return menuOf(this.#viewpoint, ApplicationCommandType.ChatInput);
  }

  messageCommands(): Command[] {
    return menuOf(this.#viewpoint, ApplicationCommandType.Message);
  }
}

/**
 * A label or an emoji names a button, which must be enabled and in the person's sight.
 * A custom id is sent unchecked, as a tampered client would send it.
 */
type ButtonChoice = string | { readonly customId: string };

/** Turns what one person does into interactions, refusing what Discord's app would refuse. */
class Actions {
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
    checkMember(this.viewpoint, this.viewpoint.place);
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
    checkMember(this.viewpoint, place);
    const action = { ...what, user, place };
    return interactions.prepare(action, interactionPayload(action, this.viewpoint));
  }
}

function checkMember({ roles, user }: Viewpoint, { server }: Place): void {
  if (server && !roles.isMember(user, server))
    throw new NotPossible(`${user.name} has left ${server.name}.`);
}
