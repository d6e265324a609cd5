import type {ReactElement} from 'react';
import type {BrokenSubject, Subject} from '../../words/subject.ts';
import {Header} from '../components/header.tsx';
import {GridMenu, gridPageSize, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {useToolkit} from '../contexts.ts';
import {textWidth} from '../sizes.ts';

type Props = {readonly menu: MenuProps; readonly subject?: Subject | BrokenSubject};

export function SubjectSelectScreen({menu, subject}: Props): ReactElement {
  const {
    say: {menus},
    size,
  } = useToolkit();
  const perPage = gridPageSize(textWidth(size));
  const page = Math.ceil((menu.cursor + 1) / perPage);
  const pages = Math.ceil(menu.items.length / perPage);
  const describe = subject?.kind === 'practice' ? menus.practiceSize : menus.subjectSize;
  return (
    <Page
      header={<Header title={menus.chooseSubject} note={pages > 1 ? menus.page(page, pages) : ''} />}
      scene={<Scene name="subjects" emblem={subject?.kind === 'broken' ? undefined : subject?.id} />}
    >
      <GridMenu {...menu} />
      {subject?.kind === 'broken' ? (
        <Note tone="bad" maxLines={4} text={subject.problem} />
      ) : (
        <Note
          optional="extra"
          tone="quiet"
          maxLines={1}
          text={subject ? describe(subject.name, subject.pool('all').length) : menu.items[menu.cursor]?.note}
        />
      )}
    </Page>
  );
}
