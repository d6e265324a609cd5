import {statsJson, statsText} from '../line/stats.ts';
import {Failure} from '../storage/failure.ts';
import type {Run} from './commands.ts';
import {currentServices} from './services.ts';

export const stats: Run = async (invocation, {write}) => {
  const {asked, settings, say} = invocation;
  const {store, today} = (await currentServices(invocation)).services;
  const progress = store.read(settings.player);
  if (progress.problem) throw new Failure(1, progress.problem);
  write((asked.json ? statsJson : statsText)(progress, today(), say));
};
