// Every interaction passes through here. It finds the handler, meets the deadline, and answers any
// refusal that the handler returns or fault that it throws.

import { setTimeout as sleep } from 'node:timers/promises';
import type { AutocompleteInteraction, Interaction, REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Log, reportFault, turnedAwayReporter } from '../../ops/log.js';
import { followRename } from '../../play/names.js';
import { DatabaseUnavailable, Overloaded, onBehalfOf, type Play } from '../../play/play.js';
import { catalogueFor } from '../../text/languages.js';
import type { WorkerQueue } from '../../worker/queue.js';
import { targetOf } from '../connect/payloads.js';
import { findButton } from '../features/handlers.js';
import { refusalMessage } from '../features/shared/refusals.js';
import { Responder } from '../send/responder.js';
import type { Allowance } from './allowance.js';
import type { Clock } from './clock.js';
import { createRefuser, DEFER_AFTER_MS, Deadline } from './deadline.js';
import { DoubleTapGuard } from './double-taps.js';
import {
  actorOf,
  type Command,
  type Handled,
  type Handler,
  notify,
  type Request,
} from './request.js';

/** When an interaction arrives twice, the copy that did the work should be the one to answer. */
const DUPLICATE_DELAY_MS = 1000;
const MAX_SUGGESTIONS = 25;
const PLAYERS_REMEMBERED = 10_000;

export interface RouterParts {
  readonly commands: readonly Command[];
  readonly play: Play;
  readonly worker: WorkerQueue;
  readonly rest: REST;
  readonly allowance: Allowance;
  readonly clock: Clock;
  readonly log: Log;
  readonly deferAfterMs?: number;
}

export function createRouter(parts: RouterParts): (interaction: Interaction) => Promise<void> {
  const {
    commands,
    play,
    worker,
    rest,
    allowance,
    clock,
    log,
    deferAfterMs = DEFER_AFTER_MS,
  } = parts;
  const byName = new Map(commands.map((command) => [command.definition.toJSON().name, command]));
  const doubleTaps = new DoubleTapGuard();
  const noticeRename = createRenameFollower();
  const refuseInTurn = createRefuser();
  const turnAway = turnedAwayReporter(log);

  function handlerFor(interaction: Interaction): Handler | null {
    if (interaction.isButton() || interaction.isModalSubmit()) {
      return findButton(interaction.customId);
    }
    const command = interaction.isCommand() ? byName.get(interaction.commandName) : undefined;
    if (command && 'run' in command && interaction.isChatInputCommand()) {
      const { commandName: name, options } = interaction;
      const isCostly = command.isCostly === true || command.isCostly?.(options);
      return { name, isCostly, run: (request) => command.run(request, options) };
    }
    if (command && 'runOn' in command && interaction.isMessageContextMenuCommand()) {
      const [name, target] = [interaction.commandName, targetOf(interaction)];
      return { name, isCostly: true, run: (request) => command.runOn(request, target) };
    }
    return null;
  }

  async function answer(request: Request, handler: Handler | null): Promise<void> {
    const { actor, respond } = request;
    if (!handler) return notify(request, 'outdated');
    const serve = (): Handled => handler.run(request);
    const refusal = await (handler.isCostly
      ? allowance.admit(actor.playerId, serve, () => notify(request, 'slowDown'))
      : serve());
    if (refusal?.refused === 'duplicate') await sleep(DUPLICATE_DELAY_MS);
    // A racer taps Play through the countdown, and the first tap after it must not be lost.
    if (refusal?.until !== undefined) doubleTaps.forget(actor.playerId);
    if (refusal) await respond.privately(refusalMessage(request, refusal));
  }

  async function suggest(interaction: AutocompleteInteraction): Promise<void> {
    const command = byName.get(interaction.commandName);
    const found = (command && 'run' in command && command.suggest?.(interaction.options)) || [];
    await interaction.respond(
      found.slice(0, MAX_SUGGESTIONS).map((name) => ({ name, value: name })),
    );
  }

  return async (interaction) => {
    const handler = handlerFor(interaction);
    const onFault = (error: unknown): void =>
      reportFault(log, 'interaction', error, { action: handler?.name, id: interaction.id });
    if (interaction.isAutocomplete()) return suggest(interaction).catch(onFault);

    const text = catalogueFor(interaction.locale);
    const respond = new Responder(interaction, text);
    if (doubleTaps.shouldIgnore(interaction, handler?.tapping))
      return respond.playForTime().catch(onFault);
    const actor = actorOf(interaction);
    const deadline = new Deadline(respond, clock.now() - actor.at, deferAfterMs, onFault);
    // Our clock may be wrong, so Discord decides whether one that seems too old has expired.
    if (deadline.isExpired()) await deadline.defer();
    if (deadline.isExpired()) return turnAway('expired');
    clock.witness(actor.at, deadline.waitedMs);

    const { isExpired, isAnswered } = deadline;
    const { playerId, scopeId } = actor;
    const meter = handler?.isCostly ? allowance.meterFor(playerId) : undefined;
    const caller = { playerId, scopeId, meter, isExpired, isAnswered };
    const request: Request = {
      play: onBehalfOf(play, caller),
      worker: worker.onBehalfOf(caller),
      ask(what) {
        allowance.charge(playerId, 1);
        return rest.request(what);
      },
      interaction,
      actor,
      respond,
      text,
    };
    try {
      await answer(request, handler);
      await noticeRename(request).catch(onFault);
    } catch (error) {
      // The apology asks the player to try again, so their next press must count.
      doubleTaps.forget(playerId);
      if (error instanceof Overloaded) {
        turnAway('overloaded');
        await refuseInTurn(deadline, () => notify(request, 'busy'));
      } else {
        onFault(error);
        const notice = error instanceof DatabaseUnavailable ? 'databaseAway' : 'fault';
        // If Discord is what failed, this fails too, and the log already says why.
        await notify(request, notice).catch(() => {});
      }
    } finally {
      deadline.clear();
    }
  };
}

/**
 * The bot learns of a player's new name only from their next interaction. The function returned
 * asks the database about a name unless it has just seen it.
 */
function createRenameFollower(): (request: Request) => Promise<void> {
  const seen = new LRUCache<string, string>({ max: PLAYERS_REMEMBERED });
  return async ({ play, actor }) => {
    const key = `${actor.scopeId} ${actor.playerId}`;
    if (seen.get(key) === actor.name) return;
    await followRename(play, actor);
    seen.set(key, actor.name);
  };
}
