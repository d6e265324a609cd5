import {statsJson, statsText} from '../line/stats.ts';
import {Failure} from '../storage/failure.ts';
import type {Run} from './commands.ts';
import {currentServices} from './services.ts';

export const stats: Run = async (invocation, {write}) => {
  const {asked, settings, host, say} = invocation;
  const progress = (await currentServices(invocation)).services.store.read(settings.player);
  if (progress.problem) throw new Failure(1, progress.problem);
  write((asked.json ? statsJson : statsText)(progress, host.now(), say));
};
