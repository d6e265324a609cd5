import {checkAnswer} from '../../words/answer.ts';
import {type Context, distinctNames, type Row} from '../blocks.ts';

/** A note's fields, as plain text, and the path of its deck. */
export type Note = {readonly line: number; readonly fields: readonly string[]; readonly deck: string};

// Matches a cloze with no other inside it, so that nested ones are undone from the inside out.
const cloze: RegExp = /\{\{c[\d,]+::((?:(?!\{\{c\d|\}\}).)*)\}\}/s;
const maxClozes: number = 50;

/** A cloze note hides words inside its sentence. The first that can be played is the answer, and the rest its clue. */
function fromCloze(field: string): {answer: string; clue: string} | undefined {
  let text = field.slice(0, 4000);
  let answer: string | undefined;
  let first: string | undefined;
  for (let found = cloze.exec(text), turn = 0; found && turn < maxClozes; found = cloze.exec(text), turn++) {
    const hidden = (found[1] ?? '').split('::')[0]?.trim() ?? '';
    first ??= hidden;
    if ('answer' in checkAnswer(hidden)) answer ??= hidden;
    text =
      text.slice(0, found.index) +
      (hidden === answer ? '___' : hidden) +
      text.slice(found.index + found[0].length);
  }
  return first === undefined ? undefined : {answer: answer ?? first, clue: text};
}

/** Anki names a deck by its path, "French::Pets". */
export function deckNames(notes: readonly Note[]): Map<string, string> {
  const decks = [...new Set(notes.map(({deck}) => deck))];
  const names = distinctNames(decks.map((deck) => deck.split('::')));
  return new Map(decks.map((deck, index) => [deck, names[index] ?? deck]));
}

export function noteRows(
  notes: readonly Note[],
  subjects: ReadonlyMap<string, string>,
  {options}: Context,
): Row[] {
  const {answerColumn = 1, clueColumn} = options;
  return notes.map(({line, fields, deck}): Row => {
    const row = {line, cells: fields, subject: subjects.get(deck)};
    const field = fields.find((text) => /\{\{c[\d,]+::/.test(text));
    if (field?.includes('::image-occlusion:')) return {...row, fault: 'picture'};
    const found = field === undefined ? undefined : fromCloze(field);
    if (found === undefined) return row;
    // The user may ask for another field, such as the aside on the back.
    const chosen = fields[answerColumn - 1];
    const answer = answerColumn > 1 && chosen !== field ? (chosen ?? '') : found.answer;
    const clue = clueColumn === undefined ? found.clue : fields[clueColumn - 1];
    return {...row, entry: {answer, clue}};
  });
}
