// With no intents, discord.js drops what an interaction says of its channels, such as their types.

import {
  type APIInteraction,
  type Client,
  Events,
  GatewayDispatchEvents,
  type Interaction,
} from 'discord.js';

const payloads = new WeakMap<Interaction, APIInteraction>();

/** The client emits each payload and then, before any other, the interaction that it makes of it. */
export function keepPayloads(client: Client): void {
  let latest: APIInteraction;
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload) => {
    latest = payload;
  });
  client.on(Events.InteractionCreate, (interaction) => void payloads.set(interaction, latest));
}

/** The interaction as Discord sent it. */
export function payloadOf(interaction: Interaction): APIInteraction {
  return payloads.get(interaction) as APIInteraction;
}
