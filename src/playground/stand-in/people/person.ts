import { NotPossible } from '../errors.js';
import type { Modal, ModalValues } from '../schemas/modal.js';
import type { Command } from '../state/commands.js';
import type { Message } from '../state/messages.js';
import type { Place, User } from '../state/world.js';
import { Actions, type ButtonChoice, type State } from './actions.js';
import type { OptionValues } from './command-data.js';
import type { Outcome } from './outcome.js';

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
    private readonly state: State,
    readonly user: User,
    readonly place: Place,
  ) {
    this.id = user.id;
    this.name = user.name;
    this.prepare = new Actions(state, user, place);
  }

  /** The same user somewhere else. `'dm'` is their own DM with the bot. */
  in(place: Place | 'dm'): Person {
    const { state, user } = this;
    return new Person(state, user, place === 'dm' ? state.world.dmWith(user) : place);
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

  /** The commands that this user is offered here. */
  commands(): Command[] {
    return this.state.commands.offeredTo(this.user, this.place);
  }
}
