import { InteractionResponseType as Callback, InteractionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { invalidForm, parseBody, rejection } from '../errors.js';
import { RESPONSE_DEADLINE_MS } from '../limits.js';
import { messagePayload } from '../payloads/message.js';
import type { Answer } from '../people/outcome.js';
import { modalSchema } from '../schemas/modal.js';
import { choicesSchema, suitsType } from '../schemas/option.js';
import type { Uploads } from '../state/attachments.js';
import type { Interaction } from '../state/interactions.js';
import type { Message } from '../state/message.js';
import type { State } from '../state/state.js';
import { type ApiRequest, draftIn, type Route } from './route.js';

const callbackSchema = z.object({ type: z.enum(Callback), data: z.unknown().optional() });
const suggestionsSchema = z.object({ choices: choicesSchema });

/** An interaction's first response. One that is rejected does not count as its acknowledgement. */
export function callbackRoute({ interactions, messages, now }: State): Route {
  function handle({ params, query, body, uploads }: ApiRequest): object | undefined {
    const interaction = interactions.find(params.interaction_token);
    if (interaction?.cause.id !== params.interaction_id) throw rejection('unknownInteraction');
    if (interaction.callbackType) throw rejection('alreadyAcknowledged');
    const watch = interactions.watchOn(interaction);
    const isLate = now() - interaction.deliveredAt > RESPONSE_DEADLINE_MS;
    if (!watch || isLate || interaction.isRevoked) {
      watch?.giveUp();
      throw rejection('unknownInteraction');
    }

    const { type, data } = parseBody(callbackSchema, body);
    if (!callbacksFor(interaction).includes(type)) {
      throw invalidForm(`type: This interaction takes ${callbacksFor(interaction).join(', ')}`);
    }
    const answer = apply(interaction, type, data ?? {}, uploads);
    interaction.callbackType = type;
    interaction.originalId = answer.message?.id;
    watch.acknowledge(type, answer);
    return query.get('with_response') === 'true' ? receipt(interaction, answer) : undefined;
  }

  function apply(
    interaction: Interaction,
    type: Callback,
    body: unknown,
    uploads: Uploads,
  ): Answer {
    const { cause, channelId, sourceId, focusedType } = interaction;
    switch (type) {
      case Callback.ChannelMessageWithSource: {
        const message = messages.create(channelId, draftIn({ body, uploads }), cause);
        return { kind: 'message', message };
      }
      case Callback.DeferredChannelMessageWithSource: {
        const { form } = draftIn({ body, uploads });
        return { kind: 'deferred', message: messages.createLoading(channelId, form, cause) };
      }
      case Callback.DeferredMessageUpdate:
        return { kind: 'deferred', message: sourceOf(interaction) };
      case Callback.UpdateMessage: {
        const message = messages.edit(sourceOf(interaction), draftIn({ body, uploads }));
        return { kind: 'message', message };
      }
      case Callback.Modal: {
        const { custom_id: customId, title, components: inputs } = parseBody(modalSchema, body);
        return {
          kind: 'modal',
          modal: { customId, title, inputs, channelId, messageId: sourceId },
        };
      }
      default: {
        const { choices } = parseBody(suggestionsSchema, body);
        if (!choices.every((choice) => focusedType && suitsType(choice, focusedType))) {
          throw invalidForm("choices: A choice must have its option's type");
        }
        return { kind: 'choices', choices };
      }
    }
  }

  function sourceOf({ sourceId }: Interaction): Message {
    const source = messages.get(sourceId);
    if (!source) throw rejection('unknownMessage');
    return source;
  }

  const path = '/interactions/{interaction_id}/{interaction_token}/callback';
  return { method: 'POST', path, usesInteractionToken: true, handle };
}

function callbacksFor({ cause, sourceId }: Interaction): Callback[] {
  if (cause.type === InteractionType.ApplicationCommandAutocomplete) {
    return [Callback.ApplicationCommandAutocompleteResult];
  }
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(sourceId ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
    ...(cause.type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
  ];
}

function receipt({ cause, callbackType }: Interaction, { kind, message }: Answer): object {
  return {
    interaction: {
      id: cause.id,
      type: cause.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message?.ephemeral,
    },
    resource: {
      type: callbackType,
      message: message && kind === 'message' ? messagePayload(message) : undefined,
    },
  };
}
