/** The page's own words, in the player's language. The translations are model-written. */

import { byId } from './dom.js';

const en = {
  title: 'Find the way out',
  waiting: 'Waiting for the bot to connect…',
  puzzle: 'Start the journey',
  maze: 'Start a maze',
  daily: 'Today’s maze',
  race: 'Race',
  coop: 'Co-op',
  shapes: 'Shapes',
  ownMaze:
    'Post any maze, and press Apps on it to solve or play it. For a lesson, type /solve steps:true.',
  sample: 'Post a maze',
  help: 'How to play',

  playingAs: 'Playing as',
  placeholder: 'Message, or /',
  remove: 'Remove',
  apps: 'Apps',
  cancel: 'Cancel',
  submit: 'Submit',
  close: 'Close',
  /** What stands between a player and their command, and after the command. */
  used: [' used ', ''],
  thinking: (name: string) => `${name} is thinking…`,
  edited: '(edited)',
  onlyYou: 'Only you can see this',
  dismiss: 'Dismiss message',
  revealSpoiler: 'Reveal spoiler',

  leave: (name: string) => `Make ${name} leave the server`,
  join: (name: string) => `Let ${name} join again`,
  time: 'Time',
  skipDay: 'Skip a day',
  skipWeek: 'Skip a week',
};

type Words = typeof en;

const es: Words = {
  title: 'Encuentra la salida',
  waiting: 'Esperando a que el bot se conecte…',
  puzzle: 'Empieza el viaje',
  maze: 'Un laberinto',
  daily: 'El de hoy',
  race: 'Carrera',
  coop: 'En equipo',
  shapes: 'Formas',
  ownMaze:
    'Publica un laberinto y pulsa Apps para resolverlo o jugarlo. Para una lección, escribe /solve steps:true.',
  sample: 'Publicar uno',
  help: 'Cómo se juega',

  playingAs: 'Eres',
  placeholder: 'Mensaje o /',
  remove: 'Quitar',
  apps: 'Apps',
  cancel: 'Cancelar',
  submit: 'Enviar',
  close: 'Cerrar',
  used: [' ha usado ', ''],
  thinking: (name) => `${name} está pensando…`,
  edited: '(editado)',
  onlyYou: 'Solo tú puedes ver esto',
  dismiss: 'Descartar mensaje',
  revealSpoiler: 'Mostrar spoiler',

  leave: (name) => `Hacer que ${name} deje el servidor`,
  join: (name) => `Hacer que ${name} vuelva`,
  time: 'Fecha y hora',
  skipDay: 'Saltar un día',
  skipWeek: 'Saltar una semana',
};

const pt: Words = {
  title: 'Encontre a saída',
  waiting: 'Esperando o bot se conectar…',
  puzzle: 'Comece a jornada',
  maze: 'Um labirinto',
  daily: 'O de hoje',
  race: 'Corrida',
  coop: 'Em equipe',
  shapes: 'Formas',
  ownMaze:
    'Poste um labirinto e toque em Apps para resolver ou jogar. Para uma aula, digite /solve steps:true.',
  sample: 'Postar um',
  help: 'Como jogar',

  playingAs: 'Você é',
  placeholder: 'Mensagem ou /',
  remove: 'Remover',
  apps: 'Apps',
  cancel: 'Cancelar',
  submit: 'Enviar',
  close: 'Fechar',
  used: [' usou ', ''],
  thinking: (name) => `${name} está pensando…`,
  edited: '(editado)',
  onlyYou: 'Só você pode ver isto',
  dismiss: 'Ignorar mensagem',
  revealSpoiler: 'Mostrar spoiler',

  leave: (name) => `Fazer ${name} sair do servidor`,
  join: (name) => `Fazer ${name} voltar`,
  time: 'Data e hora',
  skipDay: 'Pular um dia',
  skipWeek: 'Pular uma semana',
};

const fr: Words = {
  title: 'Trouve la sortie',
  waiting: 'En attente de la connexion du bot…',
  puzzle: 'Commencer le voyage',
  maze: 'Un labyrinthe',
  daily: 'Laby du jour',
  race: 'Course',
  coop: 'En équipe',
  shapes: 'Formes',
  ownMaze:
    'Poste un labyrinthe, puis appuie sur Applis pour le résoudre ou y jouer. Pour une leçon, tape /solve steps:true.',
  sample: 'En poster un',
  help: 'Comment jouer',

  playingAs: 'Tu es',
  placeholder: 'Message ou /',
  remove: 'Retirer',
  apps: 'Applis',
  cancel: 'Annuler',
  submit: 'Envoyer',
  close: 'Fermer',
  used: [' a utilisé ', ''],
  thinking: (name) => `${name} réfléchit…`,
  edited: '(modifié)',
  onlyYou: 'Visible par toi uniquement',
  dismiss: 'Rejeter le message',
  revealSpoiler: 'Afficher le spoiler',

  leave: (name) => `Faire quitter le serveur à ${name}`,
  join: (name) => `Faire revenir ${name}`,
  time: 'Date et heure',
  skipDay: 'Sauter un jour',
  skipWeek: 'Sauter une semaine',
};

const de: Words = {
  title: 'Finde den Ausgang',
  waiting: 'Warte auf die Verbindung zum Bot…',
  puzzle: 'Die Reise beginnen',
  maze: 'Ein Labyrinth',
  daily: 'Tageslabyrinth',
  race: 'Rennen',
  coop: 'Koop',
  shapes: 'Formen',
  ownMaze:
    'Poste ein Labyrinth und drücke darauf Apps, um es zu lösen oder zu spielen. Eine Lektion gibt /solve steps:true.',
  sample: 'Labyrinth posten',
  help: 'So geht’s',

  playingAs: 'Du bist',
  placeholder: 'Nachricht oder /',
  remove: 'Entfernen',
  apps: 'Apps',
  cancel: 'Abbrechen',
  submit: 'Absenden',
  close: 'Schließen',
  used: [' hat ', ' verwendet'],
  thinking: (name) => `${name} denkt nach…`,
  edited: '(bearbeitet)',
  onlyYou: 'Nur du kannst das sehen',
  dismiss: 'Nachricht verwerfen',
  revealSpoiler: 'Spoiler zeigen',

  leave: (name) => `${name} den Server verlassen lassen`,
  join: (name) => `${name} wieder beitreten lassen`,
  time: 'Zeit',
  skipDay: 'Einen Tag vor',
  skipWeek: 'Eine Woche vor',
};

const ja: Words = {
  title: '出口を見つけよう',
  waiting: 'ボットの接続を待っています…',
  puzzle: '旅を始める',
  maze: '迷路で遊ぶ',
  daily: '今日の迷路',
  race: 'レース',
  coop: '協力',
  shapes: '形',
  ownMaze:
    '迷路を投稿して「アプリ」を押すと、解いたり遊んだりできます。レッスンは /solve steps:true で。',
  sample: '迷路を投稿する',
  help: '遊び方',

  playingAs: 'あなた',
  placeholder: 'メッセージか /',
  remove: '削除',
  apps: 'アプリ',
  cancel: 'キャンセル',
  submit: '送信',
  close: '閉じる',
  used: ['さんが ', ' を使用しました'],
  thinking: (name) => `${name}が考え中…`,
  edited: '（編集済）',
  onlyYou: 'あなただけに表示されています',
  dismiss: 'メッセージを削除',
  revealSpoiler: 'ネタバレを表示',

  leave: (name) => `${name}をサーバーから退出させる`,
  join: (name) => `${name}をサーバーに戻す`,
  time: '日時',
  skipDay: '1日進める',
  skipWeek: '1週間進める',
};

const WORDS: Readonly<Record<string, Words>> = { en, es, pt, fr, de, ja };

/** One of Discord's locales. */
export function language(): string {
  return document.documentElement.lang;
}

export function say(): Words {
  return WORDS[language().split('-')[0]];
}

/** Turns the page to a language. An element names its words in `data-say`. */
export function speak(locale: string): void {
  document.documentElement.lang = locale;
  byId('line', HTMLTextAreaElement).placeholder = say().placeholder;
  for (const node of document.querySelectorAll<HTMLElement>('[data-say]')) {
    node.textContent = String(say()[node.dataset.say as keyof Words]);
  }
}
