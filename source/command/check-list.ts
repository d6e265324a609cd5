import {describeReading} from '../lists/report.ts';
import type {Run} from './commands.ts';

export const check: Run = async ({asked, host, say}, {write}) => {
  const {words = '', json} = asked;
  const reading = await host.readList(words, asked, say.lists);
  const {entries, skipped} = reading;
  write(
    `${json ? JSON.stringify({entries, skipped}) : describeReading(words, reading, say.lists).trimEnd()}\n`,
  );
};
