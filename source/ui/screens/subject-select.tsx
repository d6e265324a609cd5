import type {ReactElement} from 'react';
import {menuOf, subjectRows} from '../../state/menus.ts';
import {subjectsOnOffer} from '../../state/practice.ts';
import type {ScreenOf} from '../../state/state.ts';
import {count} from '../../words/text.ts';
import {colours} from '../colours.ts';
import {headerPart} from '../components/header.tsx';
import {linesPart} from '../components/lines.tsx';
import {menuEntry} from '../components/menu.ts';
import {Page, type ScreenProps} from '../components/page.tsx';
import {pageOf} from '../components/pages.ts';
import {gap, textWidth} from '../layout.ts';
import {chunked, clip, clipName, padTo, wrapWithin} from '../text.ts';

const columnWidth = 19;

export function SubjectSelectScreen({state, screen, size}: ScreenProps<ScreenOf<'subjects'>>): ReactElement {
  const width = textWidth(size);
  const perPage = subjectRows * Math.floor(width / columnWidth);
  const page = pageOf(menuOf(state, screen), perPage, Math.floor(screen.cursor / perPage));
  const entries = page.rows.map(({label}, index) =>
    padTo(menuEntry(clipName(label, columnWidth - 3), index === screen.cursor % perPage), columnWidth),
  );
  const columns = chunked(entries, subjectRows);
  const grid = (columns[0] ?? []).map((_, row) =>
    columns.map((column) => padTo(column[row] ?? '', columnWidth)).join(''),
  );

  const subject = subjectsOnOffer(state.session)[screen.cursor];
  const words = subject?.kind === 'broken' ? 0 : (subject?.pool('all').length ?? 0);
  const about = `${subject?.name}: ${count(words, 'word')}${subject?.kind === 'practice' ? ' to win back' : ''}`;
  const detail =
    subject?.kind === 'broken'
      ? linesPart('vital', wrapWithin(subject.problem, width, 4), colours.bad)
      : linesPart('extra', [clip(about, width)], colours.quiet);
  return (
    <Page
      state={state}
      size={size}
      heading={headerPart(size, 'Choose a subject', page.label)}
      tableau={{scene: 'subjects', emblem: subject?.name.toLowerCase()}}
      parts={[gap(), linesPart('vital', grid), gap(), detail]}
    />
  );
}
