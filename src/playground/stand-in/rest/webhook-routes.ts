import { rejection } from '../errors.js';
import { USER_INSTALL_FOLLOW_UPS } from '../limits.js';
import { messagePayload } from '../payloads/message.js';
import type { Interaction } from '../state/interactions.js';
import type { Message } from '../state/message.js';
import type { State } from '../state/state.js';
import { APPLICATION_ID, isBotPresent, type Place } from '../state/world.js';
import { type ApiRequest, draftIn, type Route } from './route.js';

const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';
const MESSAGE_PATHS = [`${WEBHOOK}/messages/@original`, `${WEBHOOK}/messages/{message_id}`];

/** What an interaction's token allows after the first response. */
export function webhookRoutes({ world, interactions, messages }: State): Route[] {
  function placeOf({ channelId }: Interaction): Place {
    const place = world.channels.get(channelId);
    if (!place) throw rejection('unknownChannel');
    return place;
  }

  function interactionIn({ params }: ApiRequest): Interaction {
    const interaction = interactions.find(params.webhook_token);
    if (!interaction || interactions.isExpired(interaction)) throw rejection('expiredToken');
    if (params.webhook_id !== APPLICATION_ID || !interaction.callbackType) {
      throw rejection('unknownWebhook');
    }
    placeOf(interaction);
    return interaction;
  }

  /** A token reaches only its own original and follow-ups. */
  function messageIn(request: ApiRequest): Message {
    const { originalId, cause } = interactionIn(request);
    const message = messages.get(request.params.message_id ?? originalId);
    if (!message || (message.id !== originalId && message.cause?.id !== cause.id)) {
      throw rejection('unknownMessage');
    }
    return message;
  }

  function answer(request: ApiRequest, message: Message): object {
    interactions.watchOn(interactionIn(request))?.settle({ kind: 'message', message });
    return messagePayload(message);
  }

  function followUp(request: ApiRequest): object {
    const interaction = interactionIn(request);
    const { originalId, channelId, cause, followUps } = interaction;
    const original = messages.get(originalId);
    if (original?.loading) return edit(request);
    if (!isBotPresent(placeOf(interaction)) && followUps.length >= USER_INSTALL_FOLLOW_UPS) {
      throw rejection('tooManyFollowUps');
    }
    const message = messages.create(channelId, draftIn(request), cause);
    followUps.push(message);
    return answer(request, message);
  }

  function edit(request: ApiRequest): object {
    return answer(request, messages.edit(messageIn(request), draftIn(request)));
  }

  function remove(request: ApiRequest): undefined {
    messages.delete(messageIn(request).id);
    interactions.watchOn(interactionIn(request))?.giveUp();
  }

  const routes: Route[] = [
    { method: 'POST', path: WEBHOOK, handle: followUp },
    ...MESSAGE_PATHS.flatMap((path): Route[] => [
      { method: 'GET', path, handle: (request) => messagePayload(messageIn(request)) },
      { method: 'PATCH', path, handle: edit },
      { method: 'DELETE', path, handle: remove },
    ]),
  ];
  return routes.map((route) => ({ ...route, usesInteractionToken: true }));
}
