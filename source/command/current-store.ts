import type {Store} from '../progress/changes.ts';
import {shelvedSubjects} from '../storage/own-lists.ts';
import {openStore} from '../storage/store.ts';
import type {Invocation} from './invocation.ts';

/** The store, once it has seen the lists in the subjects folder, which may have been corrected or renamed by hand. */
export async function currentStore({host, say}: Invocation): Promise<Store> {
  const store = openStore(host.data, () => say, host.now);
  await shelvedSubjects(host, store, undefined, say);
  return store;
}
