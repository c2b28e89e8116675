import { ChannelType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { isInServer, mayChangeSettings, obstacleIn } from '../src/discord/connect/permissions.js';
import { quoted } from '../src/discord/messages/markdown.js';
import { morningObstacleMessage } from '../src/discord/messages/obstacles.js';
import { settingsMessage } from '../src/discord/messages/settings.js';
import {
  booleanOption,
  described,
  integerOption,
  slashCommand,
  textOption,
} from '../src/discord/receive/options.js';
import { type Command, notify } from '../src/discord/receive/request.js';
import { findTimeZone, suggestTimeZones } from '../src/game/calendar.js';
import { isRefusal } from '../src/game/refusal.js';
import { changeSettings } from '../src/play/dailies.js';

export const settings: Command = {
  definition: slashCommand('settings', (say) => say.settings.about)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM)
    .addStringOption(textOption('timezone', (say) => say.settings.timezone).setAutocomplete(true))
    .addIntegerOption(integerOption('hour', (say) => say.settings.hour, 0, 23))
    .addChannelOption((option) =>
      described(option, 'channel', (say) => say.settings.channel).addChannelTypes(
        ChannelType.GuildText,
        ChannelType.GuildAnnouncement,
      ),
    )
    .addBooleanOption(booleanOption('stop_posts', (say) => say.settings.stopPosts)),

  suggest: (options) => suggestTimeZones(options.getFocused()),

  async run(request, options) {
    const { play, actor, interaction, respond, text } = request;
    if (!mayChangeSettings(interaction)) return notify(request, 'notManager');
    const typedZone = options.getString('timezone');
    const timeZone = typedZone && findTimeZone(typedZone);
    if (typedZone && !timeZone)
      return respond.privately({ content: text.settings.unknownZone(quoted(typedZone)) });
    const resetHour = options.getInteger('hour');
    const channelId = options.getChannel('channel')?.id;
    const canPost = isInServer(interaction);
    if (channelId && !canPost) return notify(request, 'postsNeedServer');
    const obstacle = channelId && obstacleIn(interaction, channelId);
    if (obstacle) return respond.privately(morningObstacleMessage(text, obstacle));

    const view = await changeSettings(play, actor, {
      ...(timeZone && { timeZone }),
      ...(resetHour !== null && { resetHour }),
      ...(channelId && { channelId, problem: null }),
      ...(options.getBoolean('stop_posts') && { channelId: null, problem: null }),
    });
    return isRefusal(view) ? view : respond.privately(settingsMessage(text, view, canPost));
  },
};
