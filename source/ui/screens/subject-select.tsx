import type {ReactElement} from 'react';
import {subjectRows} from '../../app/menus.ts';
import type {BrokenSubject, Subject} from '../../words/subject.ts';
import {Header} from '../components/header.tsx';
import {GridMenu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {useToolkit} from '../contexts.ts';

type Props = {readonly menu: MenuProps; readonly subject?: Subject | BrokenSubject};

export function SubjectSelectScreen({menu, subject}: Props): ReactElement {
  const {
    say: {menus, learn},
    size,
  } = useToolkit();
  const isLearning = menu.items[menu.cursor]?.label === learn.row;
  const rows = size.isUpright
    ? Math.min(Math.ceil(menu.items.length / 2), Math.floor(size.rows / 2) - 8)
    : size.isLow
      ? 4
      : subjectRows;
  return (
    <Page
      header={<Header title={menus.chooseSubject} />}
      scene={
        <Scene
          name="subjects"
          emblem={
            subject?.kind === 'broken' ? undefined : (subject?.id ?? (isLearning ? 'learn' : undefined))
          }
        />
      }
    >
      <GridMenu {...menu} leastRows={rows} mostRows={rows} longestLabel={size.isNarrow ? 19 : 22} />
      {subject?.kind === 'broken' ? (
        <Note tone="bad" maxLines={4} text={subject.problem} />
      ) : (
        <Note
          optional="extra"
          tone="quiet"
          maxLines={1}
          text={
            subject
              ? menus.subjectSize(subject.name, subject.pool('all').length)
              : menu.items[menu.cursor]?.note
          }
        />
      )}
    </Page>
  );
}
