import type {ReactElement} from 'react';
import type {BrokenSubject, Subject} from '../../words/subject.ts';
import {Header} from '../components/header.tsx';
import {GridMenu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {useToolkit} from '../contexts.ts';

type Props = {readonly menu: MenuProps; readonly subject?: Subject | BrokenSubject};

export function SubjectSelectScreen({menu, subject}: Props): ReactElement {
  const {menus} = useToolkit().say;
  const describe = subject?.kind === 'practice' ? menus.practiceSize : menus.subjectSize;
  return (
    <Page
      header={<Header title={menus.chooseSubject} />}
      scene={<Scene name="subjects" emblem={subject?.name.toLowerCase()} />}
    >
      <GridMenu {...menu} />
      {subject?.kind === 'broken' ? (
        <Note tone="bad" maxLines={4} text={subject.problem} />
      ) : (
        <Note
          optional="extra"
          tone="quiet"
          maxLines={1}
          text={subject && describe(subject.name, subject.pool('all').length)}
        />
      )}
    </Page>
  );
}
