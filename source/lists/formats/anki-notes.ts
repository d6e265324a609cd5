import {checkAnswer} from '../../words/answer.ts';
import {distinctNames, type Row} from '../blocks.ts';
import type {ReadOptions} from '../layout.ts';

/** A note's fields, as plain text, and the path of its deck, such as "French::Pets". */
export type Note = {readonly line: number; readonly fields: readonly string[]; readonly deck: string};

// Matches a cloze with no other inside it, so that nested ones are undone from the inside out.
const cloze: RegExp = /\{\{c[\d,]+::((?:(?!\{\{c\d|\}\}).)*)\}\}/s;

/** A cloze note hides words inside its sentence. The first that can be played is the answer, and the rest its clue. */
function fromCloze(field: string): {answer: string; clue: string} {
  let [answer, clue] = ['', field.slice(0, 4000)];
  while (cloze.test(clue)) {
    clue = clue.replace(cloze, (_, inside: string) => {
      const hidden = inside.split('::')[0]?.trim() ?? '';
      if ('answer' in checkAnswer(hidden)) answer ||= hidden;
      return hidden === answer ? '___' : hidden;
    });
  }
  return {answer, clue};
}

export function noteRows(notes: readonly Note[], {answerColumn = 1, clueColumn}: ReadOptions): Row[] {
  const subjects = distinctNames(new Map(notes.map(({deck}) => [deck, deck.split('::')])));
  return notes.map(({line, fields, deck}): Row => {
    const row = {line, cells: fields, subject: subjects.get(deck)};
    const field = fields.find((text) => cloze.test(text.slice(0, 4000)));
    if (field === undefined) return row;
    if (field.includes('::image-occlusion:')) return {...row, fault: 'picture'};
    const found = fromCloze(field);
    // The user may ask for another field, such as the aside on the back.
    const chosen = fields[answerColumn - 1];
    const answer = answerColumn > 1 && chosen !== field ? (chosen ?? '') : found.answer;
    return {...row, entry: {answer, clue: clueColumn === undefined ? found.clue : fields[clueColumn - 1]}};
  });
}
