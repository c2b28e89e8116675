// The way into the journey, and what its legs say.

export const journey = {
  beginButton: 'Start the journey',
  invitation: '🧭 The journey teaches every mode, one small puzzle at a time.',
  end: '🧭 That was the journey’s last puzzle. From here on, each one is newly made, and rated.',
  endOfMode:
    '🧭 That was the journey’s last puzzle in this mode. The next ones are rated, and `/puzzle` has all modes.',
  /** The one idea that each leg teaches. A mode's first leg gives its rule. */
  ideas: {
    fork: 'An arrow runs to the next junction, where you choose your way to the flag.',
    away: 'The way to the exit may begin by leading away from it.',
    slide: 'On ice you slide until a wall stops you, or until you cross the exit.',
    stop: 'Use the inner walls to stop where you can turn.',
    corners: 'Keep out of the corners, or you’ll go round the edge for ever.',
    key: 'Fetch the key, and its door will open for you.',
    shapes: 'Only the key of the door’s own shape is worth the walk.',
    chain: 'Each key can lead to the next, so begin with the one that no door guards.',
    shield:
      'The Minotaur takes two steps for each of yours but never walks round a wall, so keep one between you.',
    lure: 'Step away from the exit first, to lure him behind a wall.',
    wait: 'Wait with ⏳, and let him walk into the trap by himself.',
    together: 'One arrow moves both robots, and they must stand on the two flags at once.',
    press: 'Press one robot against a wall, and the other catches up.',
    hook: 'To pull them apart, hook one behind an inner wall while the other walks on.',
    push: 'Push the crate into the pit, and you can walk across.',
    walkRound: 'Walk round a crate to push it another way.',
    noPulling: 'You can never pull, so a crate that touches the outer wall will never leave it.',
    farSide: 'When a wall stops you one cell short, go round and hit it from the other side.',
    backwards: 'Plan backwards, from the one stop that lines up with the exit.',
    spiral: 'To reach the middle, let the walls take you in one ring at a time.',
    keep: 'You keep a key for good, so it opens every door of its shape.',
    backWay: 'When two keys lock each other in, look for a back way to one of them.',
    sideways: 'He always goes sideways first, even into a dead end.',
    tooSoon: 'He can catch you on the exit too, so leave it until he is safely stuck.',
    secondTrap: 'Let him out of one trap to lead him into a better one.',
    stepOff: 'A robot that is already on a flag may have to leave it for a while.',
    overtake:
      'When the flags slant the other way, hold one robot back until the other has passed it.',
    again: 'When one go at a wall doesn’t make the whole gap, come back and use it again.',
    spare: 'Save your crate for the pit that is really in your way.',
    wrongWay: 'Push a crate the wrong way first, to make room to get behind it.',
    bridge: 'A filled pit is floor, so the next crate can cross it.',
  },
};
