import {isPartOfSpeech} from '../parts-of-speech.ts';

export type Fields = {answer: string; pos?: string; clue?: string; subject?: string};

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

/**
 * Takes a part of speech out of "word (noun)", or from the start of the clue: "(n.) a pet", "noun - a pet".
 * A pronunciation is dropped, as it cannot be guessed and would give the word away.
 */
export function fieldsOf(word: string, pos: string, text: string): Fields {
  if (pos === '' && text === '' && !/[ "“*†‡]/.test(word)) return {answer: word};
  const bare = word.trim().slice(0, 500).replace(afterWord, '').replace(blank, '');
  const clue = text.replace(beforeClue, '');
  const fields = (answer: string, found: string, rest: string): Fields => ({
    answer: emphasis.exec(answer)?.[1] ?? answer,
    pos: found,
    clue: rest,
  });
  if (pos.trim() !== '') return fields(bare, pos, clue);
  const after = posAfterWord.exec(bare);
  const tag = after?.[1] ?? after?.[2] ?? '';
  if (after && isPartOfSpeech(tag)) return fields(bare.slice(0, after.index), tag, clue);
  const before = posBeforeClue.exec(clue);
  const start = before?.[1] ?? before?.[2] ?? before?.[3] ?? '';
  if (before && start !== 'a' && isPartOfSpeech(start))
    return fields(bare, start, clue.slice(before[0].length));
  return fields(bare, '', clue);
}
