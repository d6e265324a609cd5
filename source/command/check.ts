import {describeReading} from '../lists/describe.ts';
import {listOptionsOf} from '../lists/layout.ts';
import {withLetters} from '../lists/letters.ts';
import {openContent} from '../storage/content.ts';
import type {Run} from './commands.ts';

export const check: Run = async ({asked, host, settings, say}, {write}) => {
  const {words = '', json} = asked;
  const reading = await host.readList(words, listOptionsOf(asked), say.lists);
  const {entries, skipped, layout, doubts} = reading;
  if (json) return write(`${JSON.stringify({entries, skipped, layout, doubts})}\n`);
  const {vocabulary} = openContent(host.shipped)(settings.language, say);
  write(`${describeReading(words, withLetters(reading, vocabulary, say.lists), say.lists)}\n`);
};
