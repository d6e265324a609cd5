import {count} from './grammar.ts';

/** The expedition's tools. */
export const tools = {
  names: {
    spyglass: 'Spyglass',
    sounding: 'Sounding line',
    net: 'Net',
    lantern: 'Lantern',
    carpenter: 'Carpenter',
  },
  about: {
    spyglass: 'shows the clue for free',
    sounding: 'tells how many of three letters are in the word',
    net: 'makes the next miss harmless',
    lantern: 'lights up the first hidden letter',
    carpenter: 'repairs two lives',
  },
  used: {
    spyglass: 'The spyglass finds the clue.',
    sounding: 'The sounding line goes down.',
    net: 'The net is cast.',
    lantern: 'The lantern lights up a letter.',
    carpenter: 'The carpenter patches the hull.',
  },
  idle: 'That tool has nothing to do now. You keep it.',
  netOut: 'The net will catch the next miss.',
  sounding: (toGo: number, chosen: string): string =>
    `Pick ${count(toGo, {one: '# letter', other: '# letters'})} to sound, for free. ${chosen}`.trim(),
  soundedLetter: (letter: string): string => `${letter} goes on the line.`,
  sounded: (letters: string, present: number): string => `${present} of ${letters} in the word.`,
};
