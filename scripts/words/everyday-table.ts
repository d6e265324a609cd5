import {linesOf} from './data.ts';

export type Thing = {readonly id: string; readonly emoji: string; readonly subject: string};

/** By emoji: CLDR's name for it, and its keywords. */
export type Annotations = Readonly<Record<string, {readonly tts?: string[]; readonly default?: string[]}>>;

/** By thing: the name to take, or null to leave it out. */
export type Review = ReadonlyMap<string, string | null>;

export function readThings(): Thing[] {
  return linesOf('everyday-things.txt').flatMap((line) => {
    const [subject = '', ...things] = line.split(' ');
    return things.map((thing) => ({
      id: thing.replace(/^[^a-z]+/, ''),
      emoji: thing.replace(/[a-z-]+$/, ''),
      subject,
    }));
  });
}

export function readReviews(): Map<string, Review> {
  const reviews = new Map<string, Map<string, string | null>>();
  for (const line of linesOf('everyday-review.txt')) {
    const [tag = ''] = line.split(' ');
    const review = reviews.get(tag) ?? new Map();
    for (const verdict of line.slice(tag.length).match(/[^ ,][^,]*/g) ?? []) {
      const [thing = '', name = null] = verdict.replace(/^-/, '').split('=');
      review.set(thing, name);
    }
    reviews.set(tag, review);
  }
  return reviews;
}

/** Letters of the language's script, perhaps joined by hyphens or apostrophes. */
export function wordPatternOf(tag: string): RegExp {
  const letters = `\\p{sc=${new Intl.Locale(tag).maximize().script}}+`;
  return new RegExp(`^${letters}(?:[-'ʼ]${letters})*$`, 'u');
}

/** Keyboards have the straight apostrophe. */
const plain = (text: string): string => text.normalize().replace(/[’ʼ]/g, "'").replaceAll('\u00ad', '');

/** The lines of a language's file, and the verdicts that do not fit the things or CLDR. */
export function everydayTable(
  tag: string,
  things: readonly Thing[],
  annotations: Annotations,
  review: Review,
): {lines: string[]; faults: string[]} {
  const oneWord = wordPatternOf(tag);
  const faults = [...review.keys()]
    .filter((id) => !things.some((thing) => thing.id === id))
    .map((id) => `no thing is called ${id}`);
  const rows = things.flatMap(({id, emoji, subject}) => {
    const {tts = [], default: keywords = []} = annotations[emoji] ?? {};
    const [name = ''] = tts.map(plain);
    const chosen = review.get(id);
    if (chosen === undefined) return oneWord.test(name) ? [[id, subject, name]] : [];
    if (chosen === null) return [];
    const source = plain(` ${[name, ...keywords].join(' | ')} `).toLocaleLowerCase(tag);
    const isThere = source.replace(/[/(,]/g, ' ').includes(` ${chosen.toLocaleLowerCase(tag)} `);
    if (isThere) return [[id, subject, chosen]];
    faults.push(`${id}=${chosen} is not in${source}`);
    return [];
  });
  return {lines: ['thing\tsubject\tword', ...rows.map((row) => row.join('\t'))], faults};
}
