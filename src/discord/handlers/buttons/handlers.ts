import type { Action, Arguments } from '../../button-ids.js';
import type { Handled, Request } from '../../receive/request.js';

export type Handlers<Actions extends Action> = {
  readonly [A in Actions]: (request: Request, ...args: Arguments<A>) => Handled;
};
