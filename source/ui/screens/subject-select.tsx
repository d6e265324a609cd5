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
    say: {menus},
    size,
  } = useToolkit();
  return (
    <Page
      header={<Header title={menus.chooseSubject} />}
      scene={<Scene name="subjects" emblem={subject?.kind === 'broken' ? undefined : subject?.id} />}
    >
      <GridMenu
        {...menu}
        leastRows={size.isLow ? 4 : subjectRows}
        mostRows={size.isUpright ? Math.floor((size.rows - 15) / 2) : size.isLow ? 4 : subjectRows}
        longestLabel={16}
      />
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
