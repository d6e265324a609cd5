import {Failure} from '../storage/failure.ts';
import type {Run} from './commands.ts';

export const page: Run = async (invocation, {write}) => {
  const {asked, host, say} = invocation;
  const {out} = asked as {out?: string};
  if (out === undefined) throw new Failure(2, say.page.needsOut);
  write(`${host.desk.save(out, await host.page(), say, true)}\n`);
};
