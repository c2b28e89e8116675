// Every interaction passes through here: it finds the handler, meets the deadline, and is the one
// place where a refusal or a fault becomes an answer.

import { setTimeout as sleep } from 'node:timers/promises';
import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { type Log, reportFault } from '../../ops/log.js';
import { DatabaseUnavailable, type Play } from '../../play/play.js';
import { ENGLISH } from '../../text/catalogue.js';
import type { WorkerQueue } from '../../worker/queue.js';
import { findButton } from '../handlers/buttons/index.js';
import { refusalMessage } from '../messages/refusals.js';
import { Responder } from '../send/responder.js';
import { createAllowance } from './allowance.js';
import { actorOf, type Command, type Handled, notify, type Request } from './request.js';

/** Discord allows 3,000, and some of that is spent on the way here and back. */
const DEFER_AFTER_MS = 1800;
/** When an interaction arrives twice, the copy that did the work should be the one to answer. */
const DUPLICATE_DELAY_MS = 1000;
const MAX_SUGGESTIONS = 25;

interface Route {
  readonly name: string;
  readonly isCostly: boolean;
  readonly run: (request: Request) => Handled;
}

export function createRouter(
  commands: readonly Command[],
  play: Play,
  worker: WorkerQueue,
  log: Log,
): (interaction: Interaction) => Promise<void> {
  const byName = new Map(commands.map((command) => [command.definition.toJSON().name, command]));
  const isAllowed = createAllowance();

  function routeFor(interaction: Interaction): Route | null {
    if (interaction.isButton() || interaction.isModalSubmit()) {
      return findButton(interaction.customId);
    }
    if (!interaction.isChatInputCommand()) return null;
    const { commandName: name, options } = interaction;
    const command = byName.get(name);
    if (!command) return null;
    return { name, isCostly: !!command.isCostly, run: (request) => command.run(request, options) };
  }

  async function answer(request: Request, route: Route | null): Promise<void> {
    const { actor, respond, text } = request;
    if (!route) return notify(request, 'outdated');
    if (route.isCostly && !isAllowed(actor.playerId, actor.at)) {
      return notify(request, 'slowDown');
    }
    const refusal = await route.run(request);
    if (refusal?.refused === 'duplicate') await sleep(DUPLICATE_DELAY_MS);
    if (refusal) await respond.privately(refusalMessage(text, refusal));
  }

  async function suggest(interaction: AutocompleteInteraction): Promise<void> {
    const found = byName.get(interaction.commandName)?.suggest?.(interaction.options) ?? [];
    await interaction.respond(
      found.slice(0, MAX_SUGGESTIONS).map((name) => ({ name, value: name })),
    );
  }

  return async (interaction) => {
    const route = routeFor(interaction);
    const onFault = (error: unknown): void =>
      reportFault(log, 'interaction', error, { action: route?.name, id: interaction.id });
    if (interaction.isAutocomplete()) return suggest(interaction).catch(onFault);

    const respond = new Responder(interaction);
    const deadline = setTimeout(() => respond.playForTime().catch(onFault), DEFER_AFTER_MS);
    const request = {
      play,
      worker,
      interaction,
      actor: actorOf(interaction),
      respond,
      text: ENGLISH,
    };
    try {
      await answer(request, route);
    } catch (error) {
      onFault(error);
      const notice = error instanceof DatabaseUnavailable ? 'databaseAway' : 'fault';
      // If Discord is what failed, this fails too, and the log already says why.
      await notify(request, notice).catch(() => {});
    } finally {
      clearTimeout(deadline);
    }
  };
}
