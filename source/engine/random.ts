export type Random = () => number;

const modulus = 2147483647;

/** glibc's `srand` and `rand`, so that a seed means the same everywhere, a C++ program included. */
export function seededRandom(seed: number): Random {
  const table = new Int32Array(31);
  let value = seed | 0 || 1;
  for (let index = 0; index < table.length; index++) {
    table[index] = value;
    value = (((value * 16807) % modulus) + modulus) % modulus;
  }
  let step = 0;
  const next: Random = () => {
    const front = (step + 3) % 31;
    const sum = ((table[front] ?? 0) + (table[step] ?? 0)) | 0;
    table[front] = sum;
    step = (step + 1) % 31;
    return sum >>> 1;
  };
  for (let discarded = 0; discarded < 310; discarded++) next();
  return next;
}

export function getRandomWord<Word>(words: readonly Word[], random: Random): Word {
  const word = words[random() % words.length];
  if (word === undefined) throw new RangeError('There are no words to choose from.');
  return word;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({item, rank: random()}))
    .sort((a, b) => a.rank - b.rank)
    .map(({item}) => item);
}
