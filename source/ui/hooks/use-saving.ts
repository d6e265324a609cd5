import {type Dispatch, useEffect, useRef} from 'react';
import type {SavedRecord} from '../../state/records.ts';
import type {Action} from '../../state/reducer.ts';
import type {Store} from '../../state/session.ts';

/** Writes out whatever the reducer has added to the journal. */
export function useSaving(journal: readonly SavedRecord[], store: Store, dispatch: Dispatch<Action>): void {
  const saved = useRef(0);
  useEffect(() => {
    for (const record of journal.slice(saved.current)) {
      const warning = store.save(record);
      if (warning) dispatch({type: 'warn', warning});
    }
    saved.current = journal.length;
  }, [journal, store, dispatch]);
}
