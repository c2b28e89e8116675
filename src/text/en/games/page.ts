// The live page. It shares the rest of its words with boards and cards.

export const page = {
  /** For a screen reader. */
  board: 'Maze',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  swipe: 'Swipe anywhere to move.',
  swipeOrDrag: 'Swipe to run to the next junction, or drag the robot.',
  keys: '**Arrows** or **WASD** move, **Z** undoes and **R** restarts.',
  spaceWaits: '**Space** waits.',

  connecting: 'Connecting…',
  /** These three stand under a small light, in about 12 letters. */
  saved: 'Saved',
  saving: 'Saving…',
  offline: 'Offline',
  keepPlaying: 'You’re offline. Keep this page open, and your moves are saved when you’re back.',
  waitToPlay: 'You’re offline. A rated puzzle waits until you’re back.',

  lobby: 'Waiting for the host to start',
  countdown: 'Get ready!',
  watching: 'Tap a racer to follow them',
  backToDiscord: 'There are more mazes back in Discord.',
  goodbyes: {
    badLink: 'This link doesn’t work. In Discord, `/board` gives you a new one.',
    linkExpired: 'This link has expired. In Discord, `/board` gives you a new one.',
    linkEnded: 'This link has ended. In Discord, `/maze` starts another game.',
    replaced: 'This game is open in newer tabs. Play on in one of those.',
  },
};
