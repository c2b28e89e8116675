import type { Catalogue } from '../../catalogue.js';

export const roles: Catalogue['roles'] = {
  champion: {
    chosen: (name) => `Quem vence a semana recebe ${name}.`,
    none: 'Quem vence a semana não recebe cargo. Escolha um `champion_role` para dar um.',
    auditReason: 'Título da semana',
  },
  reminder: {
    chosen: (name) =>
      `O post da manhã menciona ${name} e tem um botão para pegar ou largar esse cargo.`,
    none: 'O post da manhã não menciona ninguém. Escolha um `reminder_role` para quem quiser.',
    auditReason: 'Tocou no botão de lembrete',
  },

  hiddenChannels:
    'Não vejo os canais fechados para mim, então confira se esses cargos não abrem nenhum.',
  howToStop: '`stop_roles:true` encerra os dois cargos.',

  problems: {
    everyone: () => 'Todo mundo já tem esse cargo. Crie um novo, sem permissões.',
    managed: (name) =>
      `${name} pertence a um app ou integração, então ninguém pode dar esse cargo. Crie um novo, sem permissões.`,
    hasPermissions: (name) =>
      `${name} tem permissões que nem todo mundo tem, e eu nunca distribuo poder. Remova-as ou crie um cargo novo.`,
    hasOverwrites: (name) =>
      `${name} muda o que seus membros podem fazer em algum canal. Tire-o das permissões desse canal ou crie um cargo novo.`,
    hasCommands: (name) =>
      `${name} decide quem pode usar alguns dos meus comandos. ` +
      'Tire-o em Configurações do servidor, Integrações, ou crie um cargo novo.',
    notYours: (name) =>
      `Você não poderia dar ${name}, então não farei isso por você. É preciso ter Gerenciar cargos e um cargo acima dele.`,
    usedTwice: (name) =>
      `${name} não pode ser os dois cargos, ou qualquer pessoa poderia se dar o título.`,
    mayNotManage: (name) =>
      `Não tenho Gerenciar cargos, de que preciso para ${name}. O link abaixo concede isso.`,
    tooHigh: (name) =>
      `${name} está acima do meu cargo. Arraste o meu para cima dele em Configurações do servidor, Cargos.`,
    deleted: () => 'Esse cargo foi excluído. Crie um novo.',
    twoFactor: (name) =>
      `Este servidor só me deixa dar ${name} se a conta de quem me opera tiver autenticação de dois fatores. Peça para ativar.`,
    refused: (name) =>
      `O Discord não me deixou dar ou tirar ${name}. Confira se tenho Gerenciar cargos e um cargo acima dele.`,
    silent: (name) =>
      `Minha menção a ${name} não notifica ninguém. Nas configurações desse cargo, permita que qualquer pessoa o mencione.`,
  },

  thenAgain: (name) => `Depois use ${name} de novo.`,
  unchanged: 'Nada mudou.',
  roleAndStop: 'Escolha um cargo ou `stop_roles`, mas não os dois.',
  allowButton: 'Permitir Gerenciar cargos',

  remindButton: 'Lembretes',
  taken: (name) =>
    `🔔 Agora você tem ${name}, e cada post da manhã vai te avisar. Toque em **Lembretes** de novo para parar.`,
  dropped: (name) => `🔕 Você não tem mais ${name}, e o post da manhã não vai te avisar.`,
  noReminders: 'Este servidor parou os lembretes, então o post da manhã não menciona ninguém.',
  askManager:
    'Não posso dar nem tirar esse cargo agora. Peça para quem gerencia o servidor olhar `/settings`, que diz o que corrigir.',
};
