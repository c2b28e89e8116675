import {
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
} from 'discord.js';
import { NOTICES } from '../src/discord/messages/notices.js';
import { settingsMessage, unknownTimeZoneMessage } from '../src/discord/messages/settings.js';
import { integerOption } from '../src/discord/receive/options.js';
import { type Command, isInChannel } from '../src/discord/receive/request.js';
import { findTimeZone, suggestTimeZones } from '../src/game/calendar.js';
import { isRefusal } from '../src/game/refusal.js';
import { changeSettings } from '../src/play/dailies.js';

export const settings: Command = {
  definition: new SlashCommandBuilder()
    .setName('settings')
    .setDescription('See or set when the daily maze resets, and where it is announced')
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM)
    .addStringOption((option) =>
      option
        .setName('timezone')
        .setDescription('Such as Europe/Berlin; type a region or a capital to search')
        .setAutocomplete(true),
    )
    .addIntegerOption(integerOption('hour', 'The hour at which a new maze comes', 0, 23))
    .addChannelOption((option) =>
      option
        .setName('channel')
        .setDescription('Where to post each morning')
        .addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement),
    )
    .addBooleanOption((option) =>
      option.setName('stop_posts').setDescription('Stop the morning posts'),
    ),

  suggest: (options) => suggestTimeZones(options.getFocused()),

  async run({ play, actor, interaction, respond }, options) {
    const { guildId, memberPermissions } = interaction;
    if (guildId && !memberPermissions?.has(PermissionFlagsBits.ManageGuild)) {
      return respond.privately(NOTICES.notManager);
    }
    const typedZone = options.getString('timezone');
    const timeZone = typedZone && findTimeZone(typedZone);
    if (typedZone && !timeZone) return respond.privately(unknownTimeZoneMessage(typedZone));
    const resetHour = options.getInteger('hour');
    const channelId = options.getChannel('channel')?.id;
    if (channelId && !(guildId && isInChannel(interaction))) {
      return respond.privately(NOTICES.postsNeedServer);
    }

    const view = await changeSettings(play, actor, {
      ...(timeZone && { timeZone }),
      ...(resetHour !== null && { resetHour }),
      ...(channelId && { channelId, problem: null }),
      ...(options.getBoolean('stop_posts') && { channelId: null, problem: null }),
    });
    return isRefusal(view) ? view : respond.privately(settingsMessage(view));
  },
};
