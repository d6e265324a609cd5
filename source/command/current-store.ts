import type {Store} from '../progress/changes.ts';
import type {Invocation} from './invocation.ts';
import {currentServices} from './services.ts';

export const currentStore = async (invocation: Invocation): Promise<Store> =>
  (await currentServices(invocation)).services.store;
