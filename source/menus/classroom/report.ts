import {anyLanguage} from '../../lists/layout.ts';
import {menu} from '../../modes/lesson/steps.ts';
import {markRow} from '../../modes/lesson/summary.ts';
import type {ModeContext} from '../../play/context.ts';
import {type Choice, type Next, row} from '../../play/step.ts';
import {withFreshLists} from '../../play/subjects.ts';
import {sourceOf} from '../../progress/lists.ts';
import {
  gradeOf,
  type ListedWord,
  type ListReport,
  listReports,
  missedBy,
  type Sheet,
  scoreOf,
  triedBy,
} from '../../progress/marks.ts';
import {type ReportedRound, reported} from '../../progress/report.ts';
import {addNewList} from './lists.ts';
import {reportSheet} from './report-files.ts';
import {telling, working} from './steps.ts';

/** What the pages of one lesson's report share. `isHidden` is for the projector. */
type View = {
  readonly report: ListReport;
  readonly isHidden: boolean;
  readonly up: (isHidden: boolean) => Next;
};

/** Without names, pupils go by their marks, or the order of the register would give them away. */
function pupilsOf({report, isHidden}: View, {content: {say}}: ModeContext): Array<[name: string, Sheet]> {
  if (!isHidden) return report.sheets.map((sheet) => [sheet.player ?? say.report.unnamed, sheet]);
  const ranked = report.sheets.toSorted((a, b) => scoreOf(b)[0] - scoreOf(a)[0]);
  return ranked.map((sheet, place) => [say.classroom.pupilNumber(place + 1), sheet]);
}

/** The row that makes a list of these words, with the clues that their own list has now. */
function listRow(
  words: readonly ListedWord[],
  {report}: View,
  back: Next,
  {content, progress}: ModeContext,
): Choice[] {
  const [first] = words;
  if (!first) return [];
  const subject = content.subjects.find(({id}) => id === sourceOf(first.record));
  const current = new Map(
    subject?.kind === 'own' ? subject.pool('all').map((entry) => [entry.answer.toLowerCase(), entry]) : [],
  );
  const entries = words.map(({record}) => ({
    ...(current.get(record.answer.toLowerCase()) ?? record),
    subject: null,
  }));
  const list = {
    name: content.say.classroom.again(report.list),
    entries,
    language: first.record.letters ?? progress.lists.get(sourceOf(first.record))?.language ?? anyLanguage,
  };
  return [{label: content.say.classroom.makeList, next: addNewList(list, back)}];
}

function pupilPage(view: View, name: string, sheet: Sheet, back: Next): Next {
  return (context) => {
    const {lesson, report, classroom} = context.content.say;
    const {words, list} = view.report;
    const missed = [...sheet.marks].flatMap(([word, mark]) => (gradeOf(mark) === 'won' ? [] : word));
    const rows = [...new Set([...missed, ...words])].flatMap((word) => {
      const mark = sheet.marks.get(word);
      if (mark) return markRow(word.answer, mark, lesson);
      return sheet.unplayed.has(word)
        ? {cells: [word.answer, classroom.notPlayed], tone: 'quiet' as const}
        : [];
    });
    const page = {
      title: `${name} - ${list}`,
      headline: `${name}: ${report.outOf(...scoreOf(sheet))}`,
      notes: sheet.unplayed.size > 0 ? [report.unfinished(name, sheet.unplayed.size)] : [],
      table: {heading: Object.values(lesson.columns), rows, fixedColumns: 1},
      choices: listRow(missed, view, pupilPage(view, name, sheet, back), context),
    };
    return telling(page, back)(context);
  };
}

function hardestWords(view: View, back: Next): Next {
  return (context) => {
    const {report: say, classroom, lesson} = context.content.say;
    const {words, list} = view.report;
    const rows = words.map((word) => ({
      cells: [word.answer, say.outOf(word.by.lost.length, triedBy(word)), `${word.by.hinted.length}`],
      tone: missedBy(word) > 0 ? undefined : ('quiet' as const),
    }));
    const page = {
      title: `${classroom.hardest} - ${list}`,
      table: {heading: [lesson.columns.word, say.columns.lostBy, say.columns.hinted], rows, fixedColumns: 1},
      choices: listRow(words.filter(missedBy), view, hardestWords(view, back), context),
    };
    return telling(page, back)(context);
  };
}

function grid(view: View, usual = 0): Next {
  return (context) => {
    const {classroom: say, report} = context.content.say;
    const {isHidden, up} = view;
    const {words, list} = view.report;
    const pupils = pupilsOf(view, context);
    const scoreText = (sheet: Sheet): string =>
      `${report.outOf(...scoreOf(sheet))}${sheet.unplayed.size > 0 ? '*' : ''}`;
    const rows = pupils.map(([name, sheet]) => {
      const cells = words
        .map((word) => sheet.marks.get(word))
        .map((mark) => (mark ? say.cells[gradeOf(mark)] : '-'));
      return {cells: [name, scoreText(sheet), ...cells]};
    });
    const pages = (back: (place: number) => Next): Choice[] =>
      pupils.map(([name, sheet], place) =>
        row(name, pupilPage(view, name, sheet, back(place)), scoreText(sheet)),
      );
    const choosePupil =
      (place: number): Next =>
      () =>
        menu({title: list, choices: pages(choosePupil), usual: place, back: grid(view, 1)});
    return menu({
      title: `${say.rows.report[0]} - ${list}`,
      notes: [say.gridKey],
      table: {
        heading: [report.columns.player, report.columns.won, ...words.map(({answer}) => answer)],
        rows,
        fixedColumns: 1,
        pickRow: (place) => pages(() => grid(view))[place]?.next ?? grid(view),
      },
      choices: [
        {label: say.hardest, next: hardestWords(view, grid(view))},
        {label: say.onePupil, next: choosePupil(0)},
        {label: isHidden ? say.showNames : say.hideNames, next: grid({...view, isHidden: !isHidden}, 2)},
        ...listRow(words.filter(missedBy), view, grid(view), context),
      ],
      usual,
      back: up(isHidden),
    });
  };
}

/** The two rows that are no lesson come first, where a year of lessons cannot bury them. */
function lessonsMenu(rounds: readonly ReportedRound[], reports: readonly ListReport[], back: Next): Next {
  const at =
    (usual: number, isHidden: boolean): Next =>
    ({content, today}) => {
      const say = content.say.classroom;
      const [[title], here] = [say.rows.report, at(1, isHidden)];
      const save = working(here, async ({desk}) =>
        telling({headline: desk.save(`${title} ${today}.csv`, reportSheet(rounds), content.say)}, here),
      );
      const lessons = reports.map((report, place) => {
        const open = grid({report, isHidden, up: (hidden) => at(2 + place, hidden)});
        return row(report.list, open, say.pupils(report.sheets.length), report.lastPlayed);
      });
      const toggle = row(isHidden ? say.showNames : say.hideNames, at(0, !isHidden));
      return menu({title, choices: [toggle, row(say.saveCsv, save), ...lessons], usual, back});
    };
  return at(2, false);
}

export function reportMenu(back: Next): Next {
  return withFreshLists(
    working(back, async ({classroom}, {content: {say}}) => {
      const register = reported((await classroom()).register(), say);
      const reports = listReports(register).reverse();
      return reports.length > 0
        ? lessonsMenu(register.rounds, reports, back)
        : telling({headline: say.report.empty}, back);
    }),
  );
}
