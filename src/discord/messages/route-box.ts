// The box that a route is typed into, and why a typed route could not be read.

import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { RouteProblem } from '../../game/route/tokens.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { BoardArguments } from '../button-ids.js';
import { makeButtonId } from '../button-ids.js';
import type { Message } from '../send/payload.js';
import { lines, quoted, sentences, small } from './markdown.js';

export const ROUTE_FIELD = 'path';

/** Enough of the player's text for them to copy it and mend it. */
const ECHO_LENGTH = 1500;

export function routeBox(
  { routes, buttons }: Catalogue,
  shown: BoardArguments,
): APIModalInteractionResponseCallbackData {
  const input = {
    type: ComponentType.TextInput,
    custom_id: ROUTE_FIELD,
    style: TextInputStyle.Short,
    label: routes.boxLabel,
    placeholder: routes.boxPlaceholder,
    required: true,
  } as const;
  return {
    custom_id: makeButtonId('route', ...shown),
    title: buttons.typeRoute,
    components: [{ type: ComponentType.ActionRow, components: [input] }],
  };
}

export function routeProblemMessage(
  { routes }: Catalogue,
  { problem, text }: RouteProblem,
  typed: string,
): Message {
  const [part, whole] = [quoted(text), quoted(typed, ECHO_LENGTH)];
  return {
    content: lines(
      sentences(routes.problems[problem](part), routes.nothingMoved),
      routes.example,
      part !== whole && small(routes.typed(whole)),
    ),
  };
}
