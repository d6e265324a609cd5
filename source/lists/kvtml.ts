import {Parser} from 'htmlparser2';
import type {Collector} from './collector.ts';
import {ListError} from './error.ts';

type Card = {line: number; sides: {text: string; comment: string}[]};

const maxDepth: number = 50;

/** Reads KHangMan's and Parley's files, in versions 1 and 2. The parser fetches no DTD and expands none of its entities. */
export function readKvtml(text: string, answerColumn: number, collector: Collector): void {
  const path: string[] = [];
  let card: Card | null = null;
  let title = '';
  let line = 1;
  let counted = 0;
  let sides = 0;

  const isCard = (): boolean => path.at(-1) === 'e' || (path.at(-1) === 'entry' && path.at(-2) === 'entries');
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (path.push(name) > maxDepth)
          throw new ListError('is damaged: its tags never close. Export it again.');
        if (name === 'kvtml') title = attributes.title ?? '';
        if (['translation', 'o', 't'].includes(name)) card?.sides.push({text: '', comment: ''});
        if (!isCard()) return;
        if (card !== null)
          collector.skip(card.line, card.sides[0]?.text ?? '', 'is in an entry that never closes');
        for (; counted < parser.startIndex; counted++) if (text[counted] === '\n') line++;
        card = {line, sides: []};
      },
      ontext(part) {
        const [parent, name] = [path.at(-2), path.at(-1)];
        const side = card?.sides.at(-1);
        if (parent === 'information' && name === 'title') title += part;
        if (side === undefined) return;
        if (name === 'o' || name === 't' || (parent === 'translation' && name === 'text')) side.text += part;
        if (parent === 'translation' && name === 'comment') side.comment += part;
      },
      onclosetag(_name, implied) {
        if (card !== null && isCard()) {
          const {text: answer = '', comment = ''} = card.sides[answerColumn - 1] ?? {};
          const clue = comment.trim() || card.sides[answerColumn === 1 ? 1 : 0]?.text;
          sides = Math.max(sides, card.sides.length);
          if (implied && answer !== '') collector.skip(card.line, answer, 'is in an entry that never closes');
          else collector.add(card.line, {answer, clue, subject: title});
          card = null;
        }
        path.pop();
      },
    },
    {xmlMode: true},
  );
  parser.end(text);
  if (sides > 0 && answerColumn > sides) {
    throw new ListError(`has no language ${answerColumn}. Give --answer-column a number from 1 to ${sides}.`);
  }
  collector.note('It is a KHangMan (kvtml) file, and its title is the subject.');
  collector.note(
    `Language ${answerColumn} gives the answers; a comment, or else a translation, gives the clue.`,
  );
}
