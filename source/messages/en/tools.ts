import {count} from './grammar.ts';

/** The expedition's tools. */
export const tools = {
  /** At most 13 characters each. A sounding line is the weighted rope that measures the depth. */
  names: {
    spyglass: 'Spyglass',
    sounding: 'Sounding line',
    net: 'Net',
    lantern: 'Lantern',
    carpenter: 'Carpenter',
  },
  /** Each follows the tool's name and a colon. */
  about: {
    spyglass: 'shows the clue',
    sounding: 'once every leg, tells how many of 3 letters are in the word',
    net: 'your next 4 guesses cost no lives',
    lantern: 'lights up the first and last hidden letters',
    carpenter: 'repairs 3 lives',
  },
  /** The same under the letter pad, in at most 18 characters. */
  brief: {
    spyglass: 'see the clue',
    sounding: 'test 3 letters',
    net: '4 safe guesses',
    lantern: 'see both ends',
    carpenter: '+3 lives',
  },
  described: (name: string, about: string): string => `${name}: ${about}`,
  used: {
    spyglass: 'The spyglass finds the clue.',
    sounding: 'The sounding line goes down.',
    net: 'The net is cast.',
    lantern: 'The lantern lights up both ends.',
    carpenter: 'The carpenter patches the hull.',
  },
  /** In the lair. */
  dimLantern: {
    about: 'lights up the last hidden letter',
    brief: 'see the end',
    used: 'The lantern lights up one end.',
  },
  idle: 'That tool has nothing to do now. You keep it.',
  netOut: (guesses: number): string =>
    `The net is out: ${count(guesses, {one: '# safe guess', other: '# safe guesses'})}.`,
  sounding: (toGo: number, chosen: string): string =>
    `Pick ${count(toGo, {one: '# letter', other: '# letters'})} to test, for free. ${chosen}`.trim(),
  soundedLetter: (letter: string): string => `${letter} goes on the line.`,
  sounded: (letters: string, present: number): string => `The word has ${present} of ${letters}.`,
};
