import {lettersOf, playableLanguage} from '../engine/alphabet.ts';
import type {Entry} from '../engine/entry.ts';
import type {ShippedFiles} from './shipped.ts';
import {once, type Subject, titleOf} from './subject.ts';
import {fold} from './text.ts';

/** What is needed here of a catalogue. */
type Messages = {
  readonly learn: {
    readonly tag: string;
    readonly subjects: Readonly<Record<string, string>>;
    readonly pair: (learnt: string, clues: string) => string;
    readonly within: (pair: string, subject: string) => string;
  };
};

/** The tags of the language of the answers, and of the clues. */
export type Pair = {readonly learn: string; readonly from: string};

type Word = {readonly thing: string; readonly subject: string; readonly word: string};

const folder = 'words/everyday';

const idOf = ({learn, from}: Pair, subject?: string): string =>
  ['learn', learn, from, ...(subject ? [subject] : [])].join(':');

/** Undefined for the id of any other subject. */
export function everydayParts(id: string): (Pair & {readonly subject?: string}) | undefined {
  const [, learn, from, subject] = /^learn:([a-z]{2,3}):([a-z]{2,3})(?::([a-z]+))?$/.exec(id) ?? [];
  return learn && from ? {learn, from, subject} : undefined;
}

export function everydayLanguages({list}: ShippedFiles): string[] {
  return list(folder)
    .flatMap((file) => /^[a-z]{2,3}(?=\.tsv$)/.exec(file) ?? [])
    .sort();
}

export function languageName(tag: string, inLanguage: string): string {
  return new Intl.DisplayNames([inLanguage, 'en'], {type: 'language'}).of(tag) ?? tag;
}

/** The language that a player means by a tag in any spelling, such as PL or pt-BR, or by its name. */
export function everydayLanguage(shipped: ShippedFiles, typed: string, say: Messages): string | undefined {
  const spelling = (tag: string): string => {
    const {language, script} = new Intl.Locale(tag).maximize();
    // CLDR files Bokmål under Norwegian.
    return `${language === 'nb' ? 'no' : language}-${script}`;
  };
  const asked = playableLanguage(typed);
  const isNamed = (tag: string): boolean =>
    [say.learn.tag, tag, 'en'].some((each) => fold(languageName(tag, each)) === fold(typed));
  const tags = everydayLanguages(shipped);
  return tags.find((tag) => asked && spelling(tag) === spelling(asked)) ?? tags.find(isNamed);
}

/** Such as "Polish" or "Polish from Ukrainian: Animals". Undefined for the id of any other subject. */
export function everydayLabel(id: string, {learn: say}: Messages): string | undefined {
  const parts = everydayParts(id);
  if (!parts) return undefined;
  const learnt = titleOf(languageName(parts.learn, say.tag));
  const pair = parts.from === say.tag ? learnt : say.pair(learnt, languageName(parts.from, say.tag));
  return parts.subject ? say.within(pair, say.subjects[parts.subject] ?? titleOf(parts.subject)) : pair;
}

/** None for a language that has no file. */
export function everydayWords({text}: ShippedFiles, tag: string): Word[] {
  const lines = text(`${folder}/${tag}.tsv`)?.trimEnd().split(/\r?\n/) ?? [];
  return lines.slice(1).map((line) => {
    const [thing = '', subject = '', word = ''] = line.split('\t');
    return {thing, subject, word};
  });
}

/** A name that two things share is left out: as a clue, it would have two right answers. */
function withoutShared(words: readonly Word[]): Word[] {
  const names = words.map(({word}) => word.toLowerCase());
  return words.filter(
    ({word}) => names.indexOf(word.toLowerCase()) === names.lastIndexOf(word.toLowerCase()),
  );
}

/** Whether either word can be copied out of the other. Practice asks both ways round. */
function isGivenAway(answer: string, clue: string): boolean {
  const [one = '', other = ''] = [answer, clue].map((word) => fold(word).replace(/\P{L}/gu, ''));
  return one.includes(other) || other.includes(one);
}

/** All the words of a pair of languages, then each subject. There are none if a language is unknown, or is both. */
export function everydaySubjects(shipped: ShippedFiles, pair: Pair, say: Messages): Subject[] {
  const clues = new Map(
    withoutShared(everydayWords(shipped, pair.from)).map(({thing, word}) => [thing, word]),
  );
  const words = withoutShared(everydayWords(shipped, pair.learn));
  const found = words.flatMap(({thing, subject, word}) => {
    const clue = clues.get(thing);
    if (clue === undefined || isGivenAway(word, clue)) return [];
    return [{subject, entry: {answer: word, pos: null, clue, subject: null} satisfies Entry}];
  });
  const answers = words.map(({word}) => word);
  const letters = once(() => lettersOf(answers, pair.learn));
  const subjectOf = (subject?: string): Subject => {
    const id = idOf(pair, subject);
    const entries = found.filter((each) => !subject || each.subject === subject).map(({entry}) => entry);
    const name = everydayLabel(id, say) ?? id;
    return {id, name, kind: 'shipped', pool: () => entries, letters, alwaysShowsClue: true};
  };
  return found.length > 0 ? [undefined, ...new Set(found.map(({subject}) => subject))].map(subjectOf) : [];
}

/** Undefined for the id of any other subject, or of a language that has gone. */
export function everydaySubject(shipped: ShippedFiles, id: string, say: Messages): Subject | undefined {
  const pair = everydayParts(id);
  return pair && everydaySubjects(shipped, pair, say).find((subject) => subject.id === id);
}
