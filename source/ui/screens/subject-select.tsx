import type {ReactElement} from 'react';
import type {BrokenSubject, Subject} from '../../words/subject.ts';
import {Header} from '../components/header.tsx';
import {GridMenu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {useToolkit} from '../contexts.ts';

/** `subject` is the one under the cursor. The last rows are not subjects, and have notes of their own. */
type Props = {readonly menu: MenuProps; readonly subject?: Subject | BrokenSubject};

export function SubjectSelectScreen({menu, subject}: Props): ReactElement {
  const {say, size} = useToolkit();
  const row = menu.items[menu.cursor];
  const [playable, problem] = subject?.kind === 'broken' ? [undefined, subject.problem] : [subject];
  const emblem = row?.label === say.learn.row ? 'learn' : playable?.id;
  const note = playable ? say.menus.subjectSize(playable.name, playable.pool('all').length) : row?.note;
  const inTwoColumns = Math.min(Math.ceil(menu.items.length / 2), Math.floor(size.rows / 2) - 8);
  const rows = size.isUpright ? inTwoColumns : size.isLow ? 4 : 6;
  return (
    <Page
      header={<Header title={say.menus.chooseSubject} />}
      scene={<Scene scene="subjects" emblem={emblem} />}
    >
      <GridMenu {...menu} leastRows={rows} mostRows={rows} longestLabel={size.isNarrow ? 19 : 22} />
      <Note tone="bad" maxLines={4} text={problem} />
      <Note optional="extra" tone="quiet" maxLines={1} text={note} />
    </Page>
  );
}
