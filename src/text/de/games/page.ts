import type { Catalogue } from '../../catalogue.js';

export const page: Catalogue['page'] = {
  board: 'Labyrinth',
  zoomIn: 'Vergrößern',
  zoomOut: 'Verkleinern',
  swipe: 'Wisch irgendwo, um zu ziehen.',
  swipeOrDrag: 'Wisch, um zur nächsten Kreuzung zu laufen, oder zieh den Roboter.',
  keys: '**Pfeile** oder **WASD** ziehen, **Z** nimmt zurück, **R** startet neu.',
  spaceWaits: 'Die **Leertaste** wartet.',

  connecting: 'Verbinde …',
  saved: 'Gespeichert',
  saving: 'Speichert …',
  offline: 'Offline',
  keepPlaying: 'Du bist offline. Lass die Seite offen, dann werden deine Züge später gespeichert.',
  waitToPlay: 'Du bist offline. Ein gewertetes Rätsel wartet, bis du zurück bist.',

  lobby: 'Warten auf den Start',
  countdown: 'Mach dich bereit!',
  watching: 'Tipp auf einen Namen, um zu folgen',
  backToDiscord: 'Mehr Labyrinthe gibt es in Discord.',
  goodbyes: {
    badLink: 'Dieser Link funktioniert nicht. In Discord gibt dir `/board` einen neuen.',
    linkExpired: 'Dieser Link ist abgelaufen. In Discord gibt dir `/board` einen neuen.',
    linkEnded: 'Dieser Link gilt nicht mehr. In Discord startet `/maze` ein neues Spiel.',
    replaced: 'Dieses Spiel ist in neueren Tabs offen. Spiel dort weiter.',
  },
};
