import type {Messages} from '../../messages/messages.ts';
import {menu, question} from '../../modes/lesson/steps.ts';
import type {Services} from '../../play/context.ts';
import {type MenuStep, type Next, row} from '../../play/step.ts';
import {withFreshLists} from '../../play/subjects.ts';
import {chooseFile} from '../lists/browse.ts';
import {type Collection, collect, countsOf, type Receipt, textOfFile} from './hand-ins.ts';
import {reportMenu} from './report.ts';
import {working} from './steps.ts';

const longestText = 200_000;

const tones = {taken: 'good', had: 'quiet', refused: 'bad'} as const;

function fileAt(text: string, {desk, say}: Services): string | undefined {
  try {
    const found = desk.open(text, '.', say());
    return typeof found === 'string' ? found : undefined;
  } catch {
    return undefined;
  }
}

/** Takes codes, or the path of a file that has them. */
export function collecting(text: string, back: Next): Next {
  return withFreshLists(
    working(collectMenu(back), async (services, {content}) => {
      const file = fileAt(text.trim(), services);
      const codes = file ? await textOfFile(file, services) : text;
      return collectMenu(back, await collect(codes, content, services));
    }),
  );
}

function receiptsPage(receipts: readonly Receipt[], say: Messages['classroom']): Partial<MenuStep> {
  if (receipts.length === 0) return {headline: say.noneFound};
  const rows = receipts.map(({name, outcome, about}) => ({
    cells: [name, say.outcomes[outcome], about],
    tone: tones[outcome],
  }));
  // A narrow window cuts the table's cells, and these must be read whole.
  const reasons = new Set(receipts.filter(({outcome}) => outcome === 'refused').map(({about}) => about));
  const table = {heading: [], rows, fixedColumns: 1};
  return {headline: say.collected(...countsOf(receipts)), problem: [...reasons].join(' '), table};
}

function merging({receipts, twins}: Collection, back: Next): Next {
  return working(collectMenu(back, {receipts, twins}), async ({classroom}) => {
    (await classroom()).rename(twins);
    const merged = receipts.map((receipt) => ({...receipt, name: twins.get(receipt.name) ?? receipt.name}));
    return collectMenu(back, {receipts: merged, twins: new Map()});
  });
}

export function collectMenu(back: Next, collection?: Collection): Next {
  return ({content}) => {
    const say = content.say.classroom;
    const [title] = say.rows.collect;
    const here = collectMenu(back, collection);
    const paste = (text: string): Next => (text.trim() === '' ? here : collecting(text, back));
    const field = {prompt: say.askCodes, label: say.codesLabel, limit: longestText, takesLines: true};
    const mergers = collection?.twins.size ? [row(say.mergeTwins, merging(collection, back))] : [];
    return menu({
      title,
      ...(collection ? receiptsPage(collection.receipts, say) : {headline: say.askCodes}),
      notes: mergers.length > 0 ? [say.twins] : [],
      choices: [
        row(say.typeCodes, () => question({title, ...field, answer: paste, back: here})),
        row(say.chooseFile, chooseFile({pick: paste, back: here, title})),
        ...mergers,
        row(say.rows.report[0], reportMenu(back)),
      ],
      back,
      paste,
    });
  };
}
