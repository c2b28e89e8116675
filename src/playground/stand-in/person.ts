import { Actions, type ButtonChoice, type Platform } from './actions.js';
import type { OptionValues } from './command-data.js';
import type { Command } from './commands.js';
import { NotPossible } from './errors.js';
import type { Message } from './messages.js';
import type { Modal, ModalValues } from './modal-form.js';
import type { Outcome } from './outcome.js';
import type { Place, User } from './world.js';

/**
 * A user in a place: the way to drive a bot. Each action resolves once the bot has answered, and
 * rejects with `NotPossible` if Discord's app would not have let it through.
 */
export class Person {
  readonly id: string;
  readonly name: string;
  /** The same actions, built now and delivered when and where the caller likes. */
  readonly prepare: Actions;

  constructor(
    private readonly platform: Platform,
    readonly user: User,
    readonly place: Place,
  ) {
    this.id = user.id;
    this.name = user.name;
    this.prepare = new Actions(platform, user, place);
  }

  /** The same user somewhere else. `'dm'` is their own DM with the bot. */
  in(place: Place | 'dm'): Person {
    const { platform, user } = this;
    return new Person(platform, user, place === 'dm' ? platform.world.dmWith(user) : place);
  }

  /** `name` has no slash, and includes any subcommand. */
  async command(name: string, values?: OptionValues): Promise<Outcome> {
    return this.prepare.command(name, values).deliver();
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
    const message = this.platform.messages.get(id);
    if (!message?.ephemeral || message.cause?.userId !== this.id) {
      throw new NotPossible('Only your own private messages can be dismissed.');
    }
    this.platform.messages.dismiss(message);
  }

  /** The channel as this user sees it, oldest first. */
  messages(): Message[] {
    return this.platform.messages.inChannel(this.place.channelId, this.id);
  }

  /** The commands that this user is offered here. */
  commands(): Command[] {
    return this.platform.commands.offeredTo(this.user, this.place);
  }
}
