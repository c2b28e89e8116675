import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { mayChangeSettings } from '../src/discord/connect/permissions.js';
import { logMessage, outcomeMessage } from '../src/discord/features/moderation.js';
import {
  choiceOption,
  described,
  integerOption,
  slashCommand,
} from '../src/discord/receive/options.js';
import { type Handled, playerIn, type SlashCommand } from '../src/discord/receive/request.js';
import { isRefusal, type Refusal } from '../src/game/refusal.js';
import {
  endGame,
  exclude,
  LATEST_IN_CHANNEL,
  type Outcome,
  restore,
  voidResult,
} from '../src/play/moderation/actions.js';
import { loadLog } from '../src/play/moderation/log.js';

const HIGHEST_NUMBER = 99_999;

const action = choiceOption(
  'action',
  (say) => say.moderate.action,
  (say) => say.moderate.actions,
);

export const moderate: SlashCommand = {
  definition: slashCommand('moderate', (say) => say.moderate.about)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .setContexts(InteractionContextType.Guild)
    .addStringOption(action.option.setRequired(true))
    .addUserOption((option) => described(option, 'player', (say) => say.moderate.player))
    .addIntegerOption(
      integerOption('number', (say) => say.moderate.number, LATEST_IN_CHANNEL, HIGHEST_NUMBER),
    ),

  isCostly: true,

  async run({ play, actor, interaction, respond, text }, options) {
    const [chosen, player, number] = [
      action.read(options),
      playerIn(options, 'player'),
      options.getInteger('number'),
    ];
    const decline = (content: string): Handled => respond.privately({ content });
    const tell = async (done: Outcome | Refusal): Handled =>
      isRefusal(done) ? done : respond.privately(outcomeMessage(text, done, player));
    const { notAllowed, needsPlayer, takesNoNumber, takesNothing } = text.moderation;

    if (!mayChangeSettings(interaction)) return decline(notAllowed);
    if (chosen === 'log')
      return respond.privately(
        logMessage(text, await loadLog(play, actor, player?.playerId ?? null, number ?? 1)),
      );
    if (chosen === 'end')
      return player || number !== null ? decline(takesNothing) : tell(await endGame(play, actor));
    if (!player) return decline(needsPlayer);
    if (chosen === 'exclude')
      return number === null
        ? tell(await exclude(play, actor, player.playerId))
        : decline(takesNoNumber);
    return tell(
      await (chosen === 'void' ? voidResult : restore)(play, actor, player.playerId, number),
    );
  },
};
