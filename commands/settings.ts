import { ChannelType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import {
  isInServer,
  isInServerOf,
  mayChangeSettings,
  obstacleIn,
} from '../src/discord/connect/permissions.js';
import { vetRoles } from '../src/discord/features/roles.js';
import { settingsMessage, whichZoneMessage } from '../src/discord/features/settings.js';
import { morningObstacleMessage } from '../src/discord/features/shared/refusals.js';
import {
  booleanOption,
  choiceOption,
  described,
  integerOption,
  slashCommand,
  textOption,
} from '../src/discord/receive/options.js';
import { notify, type SlashCommand } from '../src/discord/receive/request.js';
import type { Settings } from '../src/game/kinds/daily.js';
import { isRefusal } from '../src/game/refusal.js';
import { suggestTimeZones, timeZonesNamed } from '../src/game/time/time-zones.js';
import { changeSettings } from '../src/play/kinds/dailies.js';
import { LANGUAGES } from '../src/text/languages.js';

const daily = choiceOption(
  'daily',
  (say) => say.settings.daily,
  (say) => say.settings.dailies,
);

const SERVERS_OWN = 'auto';
const language = choiceOption<string>(
  'language',
  (say) => say.settings.language,
  (say) => ({
    [SERVERS_OWN]: say.settings.serversOwn,
    ...Object.fromEntries(LANGUAGES.map(({ language: { code, name } }) => [code, name])),
  }),
);

export const settings: SlashCommand = {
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
    .addBooleanOption(booleanOption('stop_posts', (say) => say.settings.stopPosts))
    .addStringOption(daily.option)
    .addBooleanOption(booleanOption('daily_card', (say) => say.settings.dailyCard))
    .addStringOption(language.option)
    .addRoleOption((option) =>
      described(option, 'champion_role', (say) => say.settings.championRole),
    )
    .addRoleOption((option) =>
      described(option, 'reminder_role', (say) => say.settings.reminderRole),
    )
    .addBooleanOption(booleanOption('stop_roles', (say) => say.settings.stopRoles)),

  isCostly: true,

  suggest: (options) => suggestTimeZones(options.getFocused()),

  async run(request, options) {
    const { play, actor, interaction, respond, text } = request;
    if (!mayChangeSettings(interaction)) return notify(request, 'notManager');
    const typedZone = options.getString('timezone');
    const zones = typedZone ? timeZonesNamed(typedZone) : [];
    if (typedZone && zones.length !== 1)
      return respond.privately(whichZoneMessage(text, typedZone));
    const [timeZone] = zones;
    const week = daily.read(options);
    const code = language.read(options);
    const hasDailyCard = options.getBoolean('daily_card');
    const stopsPosts = options.getBoolean('stop_posts');
    const resetHour = options.getInteger('hour');
    const channelId = options.getChannel('channel')?.id;
    if (channelId && stopsPosts) return notify(request, 'channelAndStop');
    const canPost = channelId ? isInServerOf(interaction, channelId) : isInServer(interaction);
    if (channelId && !canPost) return notify(request, 'postsNeedServer');
    const obstacle = channelId && obstacleIn(interaction, channelId);
    if (obstacle) return respond.privately(morningObstacleMessage(text, obstacle));
    const roles = await vetRoles(
      request,
      {
        champion: options.getRole('champion_role')?.id,
        reminder: options.getRole('reminder_role')?.id,
      },
      options.getBoolean('stop_roles') ?? false,
    );
    if ('content' in roles) return respond.privately(roles);

    const change: Partial<Settings> = {
      ...(timeZone && { timeZone }),
      ...(resetHour !== null && { resetHour }),
      ...(code && { language: code === SERVERS_OWN ? null : code }),
      ...(hasDailyCard !== null && { hasDailyCard }),
      ...(week && { daily: week }),
      ...(channelId && { channelId, problem: null }),
      ...(stopsPosts && { channelId: null, problem: null }),
    };
    const view = await changeSettings(play, actor, change, roles);
    return isRefusal(view) ? view : respond.privately(settingsMessage(request, view, canPost));
  },
};
