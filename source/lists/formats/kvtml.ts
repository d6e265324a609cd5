import type {Contents, Context, Row} from '../blocks.ts';
import type {Role} from '../layout.ts';
import {extend, xmlParser} from './xml.ts';

type Side = {text: string; comment: string};
type Card = {readonly line: number; readonly sides: Side[]; active: boolean; isOpen?: boolean};

/** Each language is a column. An entry's comment is a better clue than its translation, and makes one more. */
function contentsOf(cards: readonly Card[], title: string, languages: string[], answer: number): Contents {
  // Some of KDE's own lists have every entry switched off, by mistake.
  const hasActive = cards.some(({active}) => active);
  const hasComments = cards.some(({sides}) => sides[answer]?.comment.trim());
  const width = cards.reduce((widest, {sides}) => Math.max(widest, sides.length), 0);
  const other = answer === 0 ? 1 : 0;
  // An editor that was given no title writes the file's name in its place.
  const subject = /\.kvtml\s*$/i.test(title) ? undefined : title;
  const rows = cards.map(({line, sides, active, isOpen}): Row => {
    const cells = Array.from({length: width}, (_, place) => sides[place]?.text ?? '');
    if (hasComments) cells.push(sides[answer]?.comment.trim() || (cells[other] ?? ''));
    return {
      line,
      cells,
      subject,
      fault: isOpen ? 'openEntry' : hasActive && !active ? 'deactivated' : undefined,
    };
  });
  const clue = hasComments ? width : other;
  const columns = rows[0]?.cells.map(
    (_, place): Role => (place === answer ? 'answer' : place === clue ? 'clue' : 'unused'),
  );
  return {format: 'kvtml', blocks: [{kind: 'records', rows, columns}], languages};
}

/** Reads KHangMan's and Parley's files, in versions 1 and 2. */
export function kvtmlContents(text: string, {options, pace}: Context): Contents {
  const cards: Card[] = [];
  const locales: string[] = [];
  let card: Card | undefined;
  let title = '';
  let [line, counted] = [1, 0];

  function finish(found: Card, isOpen: boolean): void {
    pace({cells: found.sides.length});
    // A row is known by its line, so entries that share one are counted on from it.
    if (found.sides.length > 0)
      cards.push({...found, isOpen, line: Math.max(found.line, (cards.at(-1)?.line ?? 0) + 1)});
  }

  const parser = xmlParser({
    // These hold other forms of a word, or name entries again, in tags like those of the word itself.
    ignore: [
      'conjugation',
      'comparison',
      'declension',
      'multiplechoice',
      'grade',
      'lessons',
      'wordtypes',
      'leitnerboxes',
      'article',
      'personalpronouns',
    ],
    open(name, attribute) {
      if (name === 'kvtml') title = attribute('title') ?? '';
      if (name === 'e' || name === 'entry') {
        if (card !== undefined) finish(card, true);
        for (; counted < parser.startIndex; counted++) if (text[counted] === '\n') line++;
        card = {line, sides: [], active: attribute('i') !== '1'};
      }
      if (card === undefined || !['translation', 'o', 't'].includes(name)) return;
      // An entry may lack one of the languages.
      const id = Number(attribute('id'));
      const place = id >= card.sides.length && id < 50 ? id : card.sides.length;
      card.sides[place] = {text: '', comment: ''};
      locales[place] ||= attribute('l') ?? '';
    },
    text(part, parent) {
      const side = card?.sides.at(-1);
      if (card === undefined && parent === 'title') title = extend(title, part);
      if (card === undefined && parent === 'locale') locales.push(part);
      if (card && (parent === 'deactivated' || parent === 'inactive') && /true|1/.test(part))
        card.active = false;
      if (side && ['o', 't', 'text'].includes(parent)) side.text = extend(side.text, part);
      if (side && parent === 'comment') side.comment = extend(side.comment, part);
    },
    close(name, neverClosed) {
      if (card === undefined || (name !== 'e' && name !== 'entry')) return;
      finish(card, neverClosed);
      card = undefined;
    },
  });
  parser.end(text);
  return contentsOf(cards, title, locales, (options.answerColumn ?? 1) - 1);
}
