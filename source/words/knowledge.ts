import {getOrCreate} from '../engine/collections.ts';
import {keyOf, type Letters} from '../engine/letters.ts';
import {secretOf} from '../engine/notes.ts';
import type {Group, Vocabulary} from '../engine/vocabulary.ts';

type PlayedList = {
  readonly kind: 'shipped' | 'own';
  readonly answers: readonly string[];
};

/**
 * A word of the subject counts as this many of the language's commonest words. With less, the solver loses on
 * proper names. With much more, it would in effect be told the answer.
 */
const subjectWeight = 2;

/** This many answers, evenly spaced, stand for a longer list. */
const sampleSize = 100;

/** Words with an apostrophe are not spell-checked: the l' of l'eau, and all of doesn't. */
const withApostrophe: RegExp = /(?<!\p{L})\p{L}+['’](?:\p{L}{1,2}(?!\p{L}))?/gu;

/** The words of a text as a vocabulary spells them: in the keys of a pad. */
export function keyedWords(text: string, letters: Letters): string[] {
  const keys = text.normalize().replace(/[^a-z \n]\p{M}*/gu, (character) => keyOf(character, letters) ?? ' ');
  return keys.match(/\S+/g) ?? [];
}

function isKnown({has, endings, frequencies}: Vocabulary, word: string): boolean {
  if (word.length === 1) return frequencies.has(word);
  return has(word) || endings.some((ending) => word.endsWith(ending) && has(word.slice(0, -ending.length)));
}

/** Whether the vocabulary has every word of the text, whatever its capitals and accents. */
export function isSpelledRight(vocabulary: Vocabulary, text: string): boolean {
  const words = keyedWords(secretOf(text.normalize()).replace(withApostrophe, ' '), vocabulary.letters);
  return words.every((word) => isKnown(vocabulary, word));
}

/** The solver learns the single words of the answers, but not which of them go together. */
function withSubject(vocabulary: Vocabulary, answers: string): Vocabulary {
  const subject = new Set(keyedWords(answers, vocabulary.letters));
  const byLength: Group[][] = [];
  const groupsOf = (length: number): Group[] => {
    const own = [...subject].filter((word) => word.length === length);
    const others = vocabulary.groupsOf(length).map(({words, weight}) => ({
      words: words
        .split(' ')
        .filter((word) => !subject.has(word))
        .join(' '),
      weight,
    }));
    return [{words: own.join(' '), weight: subjectWeight}, ...others].filter(({words}) => words !== '');
  };
  return {
    ...vocabulary,
    groupsOf: (length) => (byLength[length] ??= groupsOf(length)),
    has: (word) => subject.has(word) || vocabulary.has(word),
  };
}

const learned = new WeakMap<Vocabulary, Map<string, Vocabulary>>();

/** Shipped subjects are few and come round again, so the solver keeps what it has worked out for each. */
function withKnownSubject(vocabulary: Vocabulary, answers: string): Vocabulary {
  const subjects = getOrCreate(learned, vocabulary, () => new Map());
  return getOrCreate(subjects, answers, () => withSubject(vocabulary, answers));
}

/** The part of a list that a vocabulary has, from 0 to 1. */
export function shareKnown(vocabulary: Vocabulary, answers: readonly string[]): number {
  const stride = Math.ceil(answers.length / sampleSize);
  const sample = answers.filter((_, index) => index % stride === 0);
  return sample.filter((answer) => isSpelledRight(vocabulary, answer)).length / sample.length;
}

/** What the solver knows when it plays a list. Null if it lacks most of the list's words, as par would mean nothing. */
export function knowledgeOf(vocabulary: Vocabulary, {kind, answers}: PlayedList): Vocabulary | null {
  if (kind === 'shipped') return withKnownSubject(vocabulary, answers.join('\n'));
  return shareKnown(vocabulary, answers) >= 0.5 ? vocabulary : null;
}
