import type {ReactElement} from 'react';
import {Header} from '../components/header.tsx';
import {Page} from '../components/page.tsx';
import {PagedTable} from '../components/paged-table.tsx';
import {Scene} from '../components/scene.tsx';
import {columnGap, type Row} from '../components/table.tsx';
import {useToolkit} from '../contexts.ts';
import {wrapWhole} from '../text.ts';

export function HelpScreen({page}: {page: number}): ReactElement {
  const {say, size} = useToolkit();
  const {title, keys, rules} = say.guide;
  const width =
    Math.min(size.columns - 2, 90) -
    columnGap -
    Math.max(...[...keys, ...rules].map(([term]) => term.length));
  const rowsOf = ([term, text]: readonly [string, string]): Row[] =>
    wrapWhole(text, width).map((line, index) => ({
      cells: [index === 0 ? term : '', line],
      tones: ['chosen'],
    }));
  const rows = [...rules.flatMap((rule) => [...rowsOf(rule), {cells: []}]), ...keys.flatMap(rowsOf)];
  return (
    <Page kind="sheet" header={<Header title={title} />} scene={<Scene scene="review" />}>
      <PagedTable rows={rows} page={page} />
    </Page>
  );
}
