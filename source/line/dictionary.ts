import type {Entry} from '../engine/entry.ts';
import {newGame, play, type Setup} from '../engine/game.ts';
import type {Letters} from '../engine/letters.ts';
import {getTries, type Level, printAttempts} from '../engine/lives.ts';
import {getRandomWord, seededRandom} from '../engine/random.ts';
import {hintRules} from '../engine/rules.ts';
import {viewOf} from '../engine/view.ts';
import {type Cin, openCin} from './cin.ts';
import type {BlockingConsole} from './console.ts';

const menu = '0. easy\n1. normal\n2. hard\n3. exit\nChoose a difficulty: ';

function chooseLevel(cin: Cin, {write}: BlockingConsole): Level | null {
  write(`Welcome to Hangman!\n${menu}`);
  for (let choice = cin.number(); choice !== null; choice = cin.number()) {
    if (choice === 0 || choice === 1 || choice === 2) return choice;
    if (choice === 3) {
      write("If you're hangry, go grab a bite! See what I did there?\n");
      break;
    }
    write(`Enough horseplay >_< !\n${menu}`);
  }
  return null;
}

/** False when the input ends first. */
function playRound(setup: Setup, level: Level, cin: Cin, {write}: BlockingConsole): boolean {
  let game = newGame(setup);
  let view = viewOf(game);
  while (view.entry === null) {
    write(`Life: ${printAttempts(view.lives, level)}\nWord: ${view.board}\nEnter a letter: `);
    const letter = cin.letter(view);
    if (letter === null) return false;
    game = play(game, {kind: 'guess', letter});
    view = viewOf(game);
    if (view.status === 'won') break;
    if (view.lives === 2 && view.pos) write(`The part of speech of the word is ${view.pos}\n`);
    if (view.lives === 1 && view.clue) write(`Definition of the word: ${view.clue}\n`);
  }
  write(
    view.status === 'won'
      ? 'Congrats!!!\n'
      : `The word is "${view.entry?.answer}". Better luck next time! You're getting the ..ahem.. hang of it.\n`,
  );
  return true;
}

export function playDictionary(
  entries: readonly Entry[],
  letters: Letters,
  seed: number,
  io: BlockingConsole,
): void {
  const cin = openCin(io);
  const random = seededRandom(seed);
  for (let level = chooseLevel(cin, io); level !== null; level = chooseLevel(cin, io)) {
    const rules = {lives: getTries(level), repeatsCost: true, guessesNotes: true, ...hintRules.late};
    if (!playRound({rules, ...letters, candidates: [getRandomWord(entries, random)]}, level, cin, io)) return;
  }
}
