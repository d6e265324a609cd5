import type {Context, Row, Table} from '../rows.ts';
import {extend, xmlParser} from './xml.ts';

type Side = {text: string; comment: string};
type Card = {readonly line: number; readonly sides: Side[]; active: boolean};

/** Reads KHangMan's and Parley's files, in versions 1 and 2. Each language is a column. */
export function kvtmlTable(text: string, {options: {answerColumn = 1}, say, log}: Context): Table {
  log.note(say.note.formats.kvtml);
  const rows: Row[] = [];
  const inactive: Row[] = [];
  const locales: string[] = [];
  let card: Card | undefined;
  let title = '';
  let [line, counted] = [1, 0];

  const finish = ({line, sides, active}: Card, neverClosed: boolean): void => {
    const cells = Array.from(sides, (side) => side?.text ?? '');
    const answer = cells[answerColumn - 1] ?? '';
    const clue = sides[answerColumn - 1]?.comment.trim() || cells[answerColumn === 1 ? 1 : 0];
    if (neverClosed && answer !== '') log.skip(line, answer, say.skip.openEntry);
    else (active ? rows : inactive).push({line, cells, entry: {answer, clue}});
  };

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
  log.setLanguage(locales[answerColumn - 1]);
  // Some of KDE's own lists have every entry switched off, by mistake.
  if (rows.length === 0 && inactive.length > 0) log.guess(say.guess.allDeactivated);
  else
    for (const {line, entry} of inactive.splice(0)) log.skip(line, entry?.answer ?? '', say.skip.deactivated);
  // An editor that was given no title writes the file's name in its place.
  const subject = /\.kvtml\s*$/i.test(title) ? undefined : title;
  return {kind: 'records', rows: [...rows, ...inactive].map((row) => ({...row, subject}))};
}
