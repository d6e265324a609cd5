import type {ReactElement} from 'react';
import type {ScreenOf} from '../../app/state.ts';
import {Header} from '../components/header.tsx';
import {GridMenu, Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {PagedTable, sidePages} from '../components/paged-table.tsx';
import {Scene} from '../components/scene.tsx';
import {Scoreboard} from '../components/scoreboard.tsx';
import type {Row} from '../components/table.tsx';
import {useToolkit} from '../contexts.ts';
import {wrapWhole} from '../text.ts';

type Props = {readonly step: ScreenOf<'menu'>['step']; readonly menu: MenuProps; readonly page: number};

/** Whatever a mode asks or shows between rounds: a port, a lesson's summary, the settings. */
export function MenuScreen({step, menu, page}: Props): ReactElement {
  const {size} = useToolkit();
  const {title, picture, lives, scores, headline, notes = [], problem, share} = step;
  const table = step.table && {fixedColumns: 1, ...step.table};
  const focus = table?.focus && {...table.focus, at: menu.cursor};
  const isSheet = (step.table?.fixedColumns ?? table?.pickRow ?? table?.pickColumn) !== undefined;
  const shared = share ? wrapWhole(share, size.textWidth) : [];
  // A page has one thing that turns pages, and a code must be read whole.
  const pagesShare = shared.length > (table && !size.isLow ? size.rows / 4 : 0);
  const paged = pagesShare ? {rows: shared.map((line): Row => ({cells: [line], tone: 'hint'}))} : table;
  const hasButtons = size.isUpright && !isSheet && !menu.items.some(({details}) => details);
  // Notes on a table that is being worked on follow it, and the first says what has come of the work.
  const isBelow = table?.pickColumn !== undefined;
  const remarks = notes.map((note, place) => (
    <Note key={note} optional={isBelow && place === 0 ? 'news' : 'extra'} text={note} />
  ));
  return (
    <Page
      kind={isSheet ? 'sheet' : picture.banner ? 'banner' : 'plain'}
      isWide={table && sidePages(table, size.columns - 1).length > 1}
      header={<Header title={title} {...lives} />}
      scene={<Scene {...picture} />}
    >
      <Scoreboard scores={scores} />
      {(headline || problem || (notes.length > 0 && !isBelow)) && (
        <Group>
          <Note tone="strong" text={headline} />
          {!isBelow && remarks}
          <Note tone="bad" maxLines={4} text={problem} />
        </Group>
      )}
      {paged && <PagedTable {...paged} focus={focus} page={page} />}
      {isBelow && <Group>{remarks}</Group>}
      {!pagesShare && <Note tone="hint" text={share?.split('\n')} />}
      {!focus &&
        (paged && !hasButtons ? (
          <GridMenu {...menu} mostRows={table && size.isLow ? 2 : 4} />
        ) : (
          <Menu {...menu} />
        ))}
      {menu.items.some(({note}) => note) && (
        <Note optional="news" tone="hint" text={menu.items[menu.cursor]?.note ?? ' '} />
      )}
    </Page>
  );
}
