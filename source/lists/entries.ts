import type {Entry} from '../engine/entry.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {checkAnswer} from '../words/answer.ts';
import {fold, shorten, tidy} from '../words/text.ts';
import {isPartOfSpeech} from './names.ts';

/** `list` is the name of the list that it is in, if its row or the header gives one. */
export type Fields = {answer: string; pos?: string; clue?: string; subject?: string; list?: string};

/** Why an answer did not become an entry of its own. `first` is the line on which it came before. */
export type Fate = {why: keyof ListMessages['answerFaults']} | {why: 'repeat' | 'joined'; first: number};

const emphasis: RegExp = /^(?:\*\*?|["“])([^*"“”]{1,80})(?:\*\*?|["”])$/;
// A line to copy the word on, or the mark of a footnote.
const blank: RegExp = / _{3}[_ ]{0,200}$| [•·✓✔★☆*]{1,3}$|(?<=^[^*]*\p{L}) ?[*†‡]{1,3}$/u;
const pronunciation: string = String.raw`(?:\/[^/]{0,40}[ɐ-ʯˈˌːæθðŋ][^/]{0,40}\/|\[[^\]]{0,40}[ɐ-ʯˈˌː][^\]]{0,40}\])`;
const afterWord: RegExp = new RegExp(String.raw`\s${pronunciation}`, 'u');
const beforeClue: RegExp = new RegExp(String.raw`^\s*${pronunciation}[ :–—-]{0,3}`, 'u');
const posAfterWord: RegExp =
  /,? (?:[([]([^()[\]]{1,30})[)\]]|((?:(?:n|v|adj|adv|prep|pron|conj|det)\.[,/]? ?){1,4}))$/;
const posBeforeClue: RegExp =
  /^ ?(?:\(([^()]{1,30})\)(?:[ :–—-]{0,3})|(\p{L}{1,12}\.?)(?: [-–—]|:) |((?:n|v[it]?|adj|adv|prep|pron|conj)\.)(?: |(?=[^ -~])))/u;

function tagIn(text: string, pattern: RegExp): [length?: number, tag?: string] {
  const found = pattern.exec(text);
  const tag = found?.slice(1).join('');
  return found && tag && tag !== 'a' && isPartOfSpeech(tag) ? [found[0].length, tag] : [];
}

/**
 * Takes a part of speech out of "word (noun)", or from the start of the clue: "(n.) a pet", "noun - a pet".
 * A pronunciation is dropped, as it cannot be guessed and would give the word away.
 */
export function sortedOut(fields: Fields): Fields {
  const {answer: word, pos = '', clue: text = ''} = fields;
  if (/^[\p{L}\d ]*$/u.test(word) && !/^\s*(?:[([/]|\p{L}+(?:[.:]| [-–—]))/u.test(text)) return fields;
  const bare = word.trim().slice(0, 500).replace(afterWord, '').replace(blank, '');
  const clue = text.replace(beforeClue, '');
  const [after, tag] = pos.trim() ? [] : tagIn(bare, posAfterWord);
  const [before, start] = pos.trim() || after ? [] : tagIn(clue, posBeforeClue);
  const answer = bare.slice(0, bare.length - (after ?? 0)).replace(emphasis, '$1');
  return Object.assign(fields, {answer, pos: tag ?? start ?? pos, clue: clue.slice(before)});
}

const maxLengths = {pos: 40, clue: 400, subject: 60} as const;
// Persian words and many emoji are spelt with joiners, which `tidy` removes as invisible.
const joiner: RegExp = /(?<=[^\0-\u05ff\s\p{C}])((?:\ufe0f)?(?:\u200c|\u200d))(?=[^\0-\u05ff\s\p{C}\p{M}])/u;

function detail(raw: string | undefined, name: keyof typeof maxLengths): string | null {
  if (!raw) return null;
  const start = raw.trim().slice(0, maxLengths[name] * 3);
  const parts = name === 'clue' && /[\u200c\u200d]/.test(start) ? start.split(joiner) : [start];
  const text = parts.reduce((done, part, index) => done + (index % 2 === 1 ? part : tidy(part)), '');
  // A dash is how people leave a cell empty.
  return /^[-–—]?$/.test(text) ? null : shorten(text, maxLengths[name]);
}

function joined(known: string | null, more: string | null, name: 'pos' | 'clue'): string | null {
  if (known === null || more === null) return known ?? more;
  const isKnown = `; ${known}; `.toLowerCase().includes(`; ${more}; `.toLowerCase());
  return isKnown ? known : shorten(`${known}; ${more}`, maxLengths[name]);
}

type Collector = {add(line: number, fields: Fields, heading?: string): Fate | undefined; finish(): Entry[]};

/** Gathers the entries of one file. */
export function collectorOf(keepRepeats: boolean = false): Collector {
  const [entries, lines, places]: [Entry[], number[], Map<string, number>] = [[], [], new Map()];
  // The first heading is only a title, and no subject, unless there is another.
  let [title, isTitleLone]: [string | null, boolean] = [null, true];

  /** Adds an entry, unless nobody could win it or it came before. `heading` is the one above it, or its sheet. */
  const add: Collector['add'] = (line, fields, heading) => {
    const checked = checkAnswer(fields.answer);
    if ('fault' in checked) return {why: checked.fault};
    const {answer} = checked;
    const [pos, given] = [detail(fields.pos, 'pos'), detail(fields.clue, 'clue')];
    // "hotel" is no clue to "hotel".
    const isEcho = given?.length === answer.length && fold(given) === fold(answer) && !keepRepeats;
    const [clue, named] = [isEcho ? null : given, detail(fields.subject, 'subject')];
    const subject = named ?? detail(heading, 'subject');
    if (named === null && subject !== null) title ??= subject;
    if (subject !== null && (named === null) !== (subject === title)) isTitleLone = false;
    // A word may well belong to two subjects.
    const key = (subject === null || subject === title ? answer : `${answer}\t${subject}`).toLowerCase();
    const place = places.get(key) ?? -1;
    const known = place < 0 ? undefined : entries[place];
    if (known === undefined) {
      if (!keepRepeats) places.set(key, entries.length);
      entries.push({answer, pos, clue, subject});
      lines.push(line);
      return undefined;
    }
    // A word with two meanings is one entry with both clues, so that it is dealt once.
    const both = joined(known.clue, clue, 'clue');
    if (both !== known.clue) entries[place] = {...known, clue: both, pos: joined(known.pos, pos, 'pos')};
    return {why: both === known.clue ? 'repeat' : 'joined', first: lines[place] ?? 0};
  };
  const untitled = (entry: Entry): Entry => (entry.subject === title ? {...entry, subject: null} : entry);
  return {add, finish: () => (title !== null && isTitleLone ? entries.map(untitled) : entries)};
}
