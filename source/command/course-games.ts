import {demoText} from '../line/demo.ts';
import {playDictionary} from '../line/dictionary.ts';
import {playSeeded} from '../line/seeded.ts';
import type {Run} from './commands.ts';
import {courseLetters, dictionaryEntries, seededWords} from './course-words.ts';

export const seeded: Run = async (invocation, io) => {
  if (invocation.asked.demo) return io.write(demoText());
  const words = await seededWords(invocation);
  playSeeded(words, await courseLetters(words, invocation.asked), io);
};

export const dictionary: Run = async (invocation, io) => {
  const {asked} = invocation;
  const {seed = Math.floor(Math.random() * 2 ** 31)} = asked;
  const entries = await dictionaryEntries(invocation);
  const answers = entries.map(({answer}) => answer);
  playDictionary(entries, await courseLetters(answers, asked), seed, io);
};
