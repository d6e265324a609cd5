import type {ReactElement} from 'react';
import type {MenuStep} from '../../play/step.ts';
import {Header} from '../components/header.tsx';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {Scoreboard} from '../components/scoreboard.tsx';
import {PagedTable} from '../components/table.tsx';

type Props = {readonly step: MenuStep; readonly menu: MenuProps; readonly page: number};

/** Whatever a mode asks or shows between rounds: a port, a lesson's summary, the settings. */
export function MenuScreen({step, menu, page}: Props): ReactElement {
  const {title, lives, scores, headline, notes = [], problem, table} = step;
  const {scene, banner, ...shot} = step.picture;
  const hasNotes = menu.items.some(({note}) => note);
  return (
    <Page
      banner={banner}
      header={<Header title={title} {...lives} />}
      scene={<Scene name={scene} {...shot} />}
    >
      <Scoreboard scores={scores} />
      {(headline || problem || notes.length > 0) && (
        <Group>
          <Note tone="strong" text={headline} />
          {notes.map((note) => (
            <Note key={note} optional="extra" text={note} />
          ))}
          <Note tone="bad" maxLines={4} text={problem} />
        </Group>
      )}
      {table && <PagedTable {...table} page={page} />}
      <Menu {...menu} />
      {hasNotes && <Note optional="news" tone="hint" text={menu.items[menu.cursor]?.note ?? ' '} />}
    </Page>
  );
}
