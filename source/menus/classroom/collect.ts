import type {Services} from '../../play/context.ts';
import type {Next} from '../../play/step.ts';
import {withFreshLists} from '../../play/subjects.ts';
import {chooseFile} from '../lists/browse.ts';
import {collect, countsOf, type Receipt, textOfFile} from './hand-ins.ts';
import {reportMenu} from './report.ts';
import {menu, question, row, working} from './steps.ts';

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
      return collectMenu(
        back,
        await collect(file ? await textOfFile(file, services) : text, content, services),
      );
    }),
  );
}

export function collectMenu(back: Next, receipts?: readonly Receipt[]): Next {
  return ({content}) => {
    const say = content.say.classroom;
    const [title] = say.rows.collect;
    const here = collectMenu(back, receipts);
    const paste = (text: string): Next => (text.trim() === '' ? here : collecting(text, back));
    const type: Next = () =>
      question({
        title,
        prompt: say.askCodes,
        label: say.codesLabel,
        limit: longestText,
        takesLines: true,
        answer: paste,
        back: here,
      });
    const twins = (receipts ?? []).filter(({twin}) => twin);
    const merge = working(here, async ({classroom}) => {
      for (const {name, twin} of twins) (await classroom()).rename(name, twin);
      return collectMenu(
        back,
        receipts?.map(({twin, ...receipt}) => ({...receipt, name: twin ?? receipt.name})),
      );
    });
    const rows = receipts?.map(({name, outcome, about}) => ({
      cells: [name, say.outcomes[outcome], about],
      tone: tones[outcome],
    }));
    return menu({
      title,
      headline: rows
        ? rows.length > 0
          ? say.collected(...countsOf(receipts ?? []))
          : say.noneFound
        : say.askCodes,
      notes: twins.length > 0 ? [say.twins] : [],
      // A narrow window cuts the table's cells, and these must be read whole.
      problem: [
        ...new Set(receipts?.filter(({outcome}) => outcome === 'refused').map(({about}) => about)),
      ].join(' '),
      table: rows?.length ? {heading: [], rows, fixedColumns: 1} : undefined,
      choices: [
        row(say.typeCodes, type),
        row(say.chooseFile, chooseFile({pick: paste, back: here, title})),
        ...(twins.length > 0 ? [row(say.mergeTwins, merge)] : []),
        row(say.rows.report[0], withFreshLists(reportMenu(back))),
      ],
      back,
      paste,
    });
  };
}
