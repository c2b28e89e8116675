export const buttons = {
  play: 'Play',
  newMaze: 'Play a maze',
  anotherMaze: 'Another maze',
  nextLevel: 'Next level',
  daily: 'Today’s maze',
  share: 'Share',
  review: 'Review',
  solution: 'Solution',
  showSolution: 'Show the solution',
  reveal: 'Reveal to the channel and close',

  singleStepsOn: 'Single steps: on',
  singleStepsOff: 'Single steps: off',
  typeRoute: 'Type a route',
  giveUp: 'Give up',
  keepGoing: 'Keep going',

  join: 'Join',
  leave: 'Leave',
  start: 'Start',
  nextRound: 'Next round',
  rematch: 'Rematch',

  previous: 'Previous',
  next: 'Next',

  exportData: 'Export my data',
  deleteData: 'Delete my data',
  confirmDelete: 'Yes, delete everything',
  cancel: 'Cancel',
};
