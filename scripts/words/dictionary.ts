import {candidatesFrom} from './candidates.ts';
import {readCorrections, readFamiliarity, readMisses, readWords} from './data.ts';
import {listHeader} from './list-rules.ts';
import {scowlWords} from './scowl.ts';
import {readSenses} from './wordnet.ts';

export function deriveDictionary(): string[] {
  const entries = new Map([...candidatesFrom(readSenses()), ...readCorrections()]);
  for (const word of [...readWords('obscenities.txt'), ...readWords('exclusions.txt')]) entries.delete(word);

  // A label shows that an entry was read, so a change to the filters cannot let a word in unseen.
  const labels = readFamiliarity();
  const unread = [...entries.keys()].filter((word) => !labels.has(word));
  if (unread.length > 0) throw new Error(`Read these, then label or exclude them: ${unread.join(' ')}`);
  const lost = [...labels.keys()].filter((word) => !entries.has(word));
  if (lost.length > 0) throw new Error(`Correct these, or remove their labels: ${lost.join(' ')}`);

  // Three or four letters are mostly luck, so such a word stays only if its clue is sure to bring it to mind.
  const commonest = new Set(scowlWords(10));
  const isFair = (word: string): boolean =>
    word.length > 4 || labels.get(word) === 1 || (labels.get(word) === 2 && commonest.has(word));

  const misses = readMisses();
  const rows = [...entries]
    .filter(([word]) => isFair(word))
    .map(([word, {pos, clue}]) => [word, pos, clue, labels.get(word), misses.get(word)].join('\t').trimEnd());
  return [listHeader, ...rows.sort()];
}
