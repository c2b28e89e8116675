// The champion's role and the reminder role.

export const roles = {
  champion: {
    chosen: (name: string) => `The week’s champion gets ${name}.`,
    none: 'The week’s champion gets no role. Choose a `champion_role` to give one.',
    auditReason: 'Champion of the week',
  },
  reminder: {
    chosen: (name: string) =>
      `The morning post pings ${name}, and has a button to take or drop that role.`,
    none: 'The morning post pings nobody. Choose a `reminder_role` for those who want that.',
    auditReason: 'Pressed the reminder button',
  },

  hiddenChannels:
    'I can’t see into channels that are closed to me, so make sure that these roles open none.',
  howToStop: '`stop_roles:true` ends both roles.',

  /** Each says what is wrong with a role, and how to mend it. */
  problems: {
    everyone: () => 'Everyone has that role already. Make a new one, with no permissions.',
    managed: (name: string) =>
      `${name} belongs to an app or an integration, so nobody can give it. Make a new role, with no permissions.`,
    hasPermissions: (name: string) =>
      `${name} carries permissions that not everyone has, and I never hand out power. Clear them, or make a new role.`,
    hasOverwrites: (name: string) =>
      `${name} changes what its members may do in some channel. Take it out of that channel’s permissions, or make a new role.`,
    hasCommands: (name: string) =>
      `${name} decides who may use some of my commands. Take it out under Server Settings, Integrations, or make a new role.`,
    notYours: (name: string) =>
      `You couldn’t give ${name} yourself, so I won’t for you. That takes Manage Roles, and a role of yours above it.`,
    usedTwice: (name: string) =>
      `${name} can’t be both roles, or anyone could make themselves champion.`,
    mayNotManage: (name: string) =>
      `I lack Manage Roles, which I need for ${name}. The link below grants it.`,
    tooHigh: (name: string) =>
      `${name} is above my own role. Drag mine above it under Server Settings, Roles.`,
    deleted: () => 'That role has been deleted. Make a new one.',
    twoFactor: (name: string) =>
      `This server lets me give ${name} only if my operator’s account has two-factor authentication. Ask them to turn it on.`,
    refused: (name: string) =>
      `Discord wouldn’t let me give or take ${name}. See that I have Manage Roles, and a role above it.`,
    silent: (name: string) =>
      `My mention of ${name} notifies nobody. In that role’s settings, allow anyone to mention it.`,
  },

  thenAgain: (name: string) => `Then use ${name} again.`,
  unchanged: 'Nothing was changed.',
  roleAndStop: 'Choose a role or `stop_roles`, but not both.',
  allowButton: 'Allow Manage Roles',

  remindButton: 'Reminders',
  taken: (name: string) =>
    `🔔 You have ${name} now, so each morning post will ping you. Press **Reminders** again to stop.`,
  dropped: (name: string) => `🔕 You no longer have ${name}, so the morning post won’t ping you.`,
  noReminders: 'This server has stopped its reminders, so the morning post pings nobody.',
  askManager:
    'I can’t give or take that role at present. Ask a manager to look at `/settings`, which says what to mend.',
};
