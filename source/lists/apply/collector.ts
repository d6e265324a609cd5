import type {Entry} from '../../engine/entry.ts';
import type {ListMessages} from '../../messages/en/lists.ts';
import {checkAnswer} from '../../words/answer.ts';
import {fold, shorten, tidy} from '../../words/text.ts';
import type {Fields} from './fields.ts';

/** Why an answer did not become an entry of its own. `first` is the line on which it came before. */
export type Fate =
  | {readonly why: keyof ListMessages['answerFaults']}
  | {readonly why: 'repeat' | 'joined'; readonly first: number};

const maxLengths = {pos: 40, clue: 400, subject: 60} as const;
// Persian words and many emoji are spelt with joiners, which `tidy` removes as invisible.
const joiner: RegExp = /(?<=[^\0-\u05ff\s\p{C}])((?:\ufe0f)?(?:\u200c|\u200d))(?=[^\0-\u05ff\s\p{C}\p{M}])/u;

function tidyClue(text: string): string {
  if (!/[\u200c\u200d]/.test(text)) return tidy(text);
  return text
    .split(joiner)
    .map((part, index) => (index % 2 === 1 ? part : tidy(part)))
    .join('');
}

function detail(raw: string | undefined, name: keyof typeof maxLengths): string | null {
  if (!raw) return null;
  const text = (name === 'clue' ? tidyClue : tidy)(raw.trim().slice(0, maxLengths[name] * 3));
  // A dash is how people leave a cell empty.
  return /^[-–—]?$/.test(text) ? null : shorten(text, maxLengths[name]);
}

function joined(known: string | null, more: string | null, name: 'pos' | 'clue'): string | null {
  if (known === null || more === null) return known ?? more;
  const isKnown = `; ${known}; `.toLowerCase().includes(`; ${more}; `.toLowerCase());
  return isKnown ? known : shorten(`${known}; ${more}`, maxLengths[name]);
}

/** Gathers the entries of one file. */
export class Collector {
  private readonly entries: Entry[] = [];
  private readonly lines: number[] = [];
  private readonly places: Map<string, number> = new Map();
  /** A lone heading is only a title, so the entries under the first get it as their subject once a second is seen. */
  private firstSection: {name: string; places: number[]} | undefined;
  private hasSections: boolean = false;

  constructor(private readonly keepRepeats: boolean = false) {}

  /** Adds an entry, unless nobody could win it or it came before. `heading` is the one above it, or its sheet. */
  add(line: number, fields: Fields, heading?: string): Fate | undefined {
    const checked = checkAnswer(fields.answer);
    if ('fault' in checked) return {why: checked.fault};
    const {answer} = checked;
    const [pos, given] = [detail(fields.pos, 'pos'), detail(fields.clue, 'clue')];
    // "hotel" is no clue to "hotel".
    const clue =
      given?.length === answer.length && fold(given) === fold(answer) && !this.keepRepeats ? null : given;
    const named = detail(fields.subject, 'subject');
    const section = named === null ? detail(heading, 'subject') : null;
    if (section !== null) this.firstSection ??= {name: section, places: []};
    const waits = section === this.firstSection?.name;
    const subject = named ?? (waits ? null : section);
    // A word may well belong to two subjects.
    const key = (subject === null ? answer : `${answer}\t${subject}`).toLowerCase();
    const place = this.places.get(key);
    if (place !== undefined) return this.addTo(place, pos, clue);
    if (!this.keepRepeats) this.places.set(key, this.entries.length);
    if (waits) this.firstSection?.places.push(this.entries.length);
    else if (section !== null) this.hasSections = true;
    this.entries.push({answer, pos, clue, subject});
    this.lines.push(line);
    return undefined;
  }

  finish(): Entry[] {
    const {entries, firstSection} = this;
    if (!this.hasSections || firstSection === undefined) return entries;
    for (const place of firstSection.places)
      entries[place] = {...(entries[place] as Entry), subject: firstSection.name};
    return entries;
  }

  /** A word with two meanings is one entry with both clues, so that it is dealt once. */
  private addTo(place: number, pos: string | null, more: string | null): Fate {
    const known = this.entries[place] as Entry;
    const clue = joined(known.clue, more, 'clue');
    const first = this.lines[place] ?? 0;
    if (clue === known.clue) return {why: 'repeat', first};
    this.entries[place] = {...known, clue, pos: joined(known.pos, pos, 'pos')};
    return {why: 'joined', first};
  }
}
