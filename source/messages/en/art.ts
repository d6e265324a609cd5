type Three = readonly [string, string, string];
type TenStages = readonly [Three, Three, Three, Three, Three, Three, Three, Three, Three, Three];

/** Written inside the pictures. A translation may be twice as long, in Latin letters. */
const words = {
  help: 'HELP!',
  mine: 'Mine!',
  keepIt: 'Keep it!',
  soClose: 'So close!',
  hello: 'Hello?',
  youWin: 'YOU WIN',
  victory: 'VICTORY!',
  welcome: 'WELCOME!',
  bravo: 'Bravo!',
  phew: 'Phew!',
  paddling: 'PADDLING',
  takeCare: 'TAKE CARE',
  turnBack: 'TURN BACK!',
  oldRules: 'OLD RULES',
  trustMe: 'TRUST ME',
  shipsLog: "SHIP'S LOG",
  noPeeking: 'No peeking!',
};

/** Three for each stage of a voyage. Each is a sentence of at most 38 characters that suits any waters. */
const captions: TenStages = [
  [
    'The sea is calm and the wind is fair.',
    'The sails fill. Harbor lies ahead.',
    'All is quiet on deck, and below.',
  ],
  ['Bubbles rise beside the ship.', 'Something down there just sighed.', 'The sea begins to fizz.'],
  ['The tip of an arm pokes out astern.', 'Something taps on the stern.', 'That is not seaweed back there.'],
  [
    'A long arm curls out of the sea.',
    'An arm as tall as the mast waves.',
    'The lookout points at a long arm.',
  ],
  ['Arms rise on both sides of the ship.', 'Arms ahead, and arms astern!', 'The cook starts counting arms.'],
  ['A great head breaks the surface.', 'That island was not there before.', 'The sea bulges. It is a head.'],
  [
    'Two huge eyes peer over the waves.',
    'The kraken takes a good long look.',
    'The crew tries not to stare back.',
  ],
  ['The kraken rears up, grinning.', 'The kraken shows its teeth.', 'The kraken likes what it sees.'],
  ['The kraken has hold of the ship!', 'An arm coils around the hull!', 'The timbers creak in its grip!'],
  [
    'The kraken lifts the ship like a toy.',
    'Up goes the ship, out of the sea.',
    'The kraken has a new bath toy.',
  ],
];

/** They follow "You win!" or "The kraken wins!", in at most 44 characters, in the order of a shot's `ending`. */
const endings: {readonly won: Three; readonly lost: Three} = {
  won: [
    'The ship makes harbor.',
    'Not a scratch. Even the kraken cheers.',
    'The ship limps in, patched but afloat.',
  ],
  lost: ['The crew rows home.', 'Sunk within sight of harbor.', 'The crew drifts, a long way from home.'],
};

export const art = {words, captions, endings};
