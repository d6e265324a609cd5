import {printSpaced} from '../engine/board.ts';
import {bareEntry} from '../engine/entry.ts';
import {newGame, play} from '../engine/game.ts';
import type {Letters} from '../engine/letters.ts';
import {getRandomWord, seededRandom} from '../engine/random.ts';
import {hintRules, type Rules} from '../engine/rules.ts';
import {viewOf} from '../engine/view.ts';
import {type Cin, openCin} from './cin.ts';
import type {BlockingConsole} from './console.ts';

const rules: Rules = {lives: 8, repeatsCost: true, guessesNotes: true, ...hintRules.never};

function readSeed(cin: Cin, {warn}: BlockingConsole): number | null {
  for (let seed = cin.number(); seed !== null; seed = cin.number()) {
    // C++ cannot read a number past an int, and gives the nearest that it has.
    if (!Number.isNaN(seed)) return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, seed));
    warn('The seed must be a whole number, such as 17.');
  }
  return null;
}

export function playSeeded(words: readonly string[], letters: Letters, io: BlockingConsole): void {
  const cin = openCin(io);
  io.write('Welcome to hangman!\nEnter a seed value: ');
  const seed = readSeed(cin, io);
  if (seed === null) return;
  const word = getRandomWord(words, seededRandom(seed));
  let game = newGame({rules, ...letters, candidates: [bareEntry(word)]});
  let view = viewOf(game);
  while (view.status === 'playing') {
    io.write(`Wrong guesses remaining: ${view.lives}\t${view.pad}\n${printSpaced(view.board)}\n: `);
    const letter = cin.letter(view);
    if (letter === null) return;
    game = play(game, {kind: 'guess', letter});
    view = viewOf(game);
    if (view.missed.includes(letter)) io.write(`There were no ${letter}'s!\n`);
  }
  io.write(`You ${view.status === 'won' ? 'win' : 'lose'}!!!! The word was ${word}\n`);
}
