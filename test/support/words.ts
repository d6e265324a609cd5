import {root} from '../../scripts/lib/pty.ts';
import {shippedIn} from '../../source/hosts/node/files.ts';
import {openShipped} from '../../source/storage/shipped.ts';
import {listFile} from './scratch.ts';

export const shipped = openShipped(shippedIn(root));

export const banana = {answer: 'banana', pos: 'noun', clue: 'a long yellow fruit', subject: null};

/** A list called "List", of answers or entries. */
export function listOf(words) {
  const entries = words.map((word) => (typeof word === 'string' ? {answer: word} : word));
  const rows = entries.map(({answer, pos, clue}) =>
    [answer, pos, clue].map((cell) => `"${cell ?? ''}"`).join(','),
  );
  return listFile(['word,pos,clue', ...rows].join('\n'), 'list.csv');
}

/** The arguments that go straight into a round on these words. */
export const roundOn = (words, difficulty = 'normal') => [
  '--words',
  listOf(words),
  '--difficulty',
  difficulty,
];
