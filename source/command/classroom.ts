import {reportCsv, reportJson, reportText} from '../line/report.ts';
import {reportedRounds} from '../progress/report.ts';
import type {Run} from './commands.ts';
import {currentStore} from './current-store.ts';

/** Only the flag picks a player: a teacher's saved name must not hide the class. */
export const report: Run = async (invocation, {write}) => {
  const {asked, say} = invocation;
  const rounds = reportedRounds((await currentStore(invocation)).allRounds(), asked.player);
  if (!asked.csv && !asked.json) return write(reportText(rounds, say, asked.player));
  for (const piece of asked.csv ? reportCsv(rounds) : reportJson(rounds)) write(piece);
};
