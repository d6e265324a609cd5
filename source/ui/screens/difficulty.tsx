import type {ReactElement} from 'react';
import {Header} from '../components/header.tsx';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {useToolkit} from '../contexts.ts';

export function DifficultyScreen({menu}: {menu: MenuProps}): ReactElement {
  const {say} = useToolkit();
  return (
    <Page
      header={<Header title={say.menus.chooseDifficulty} />}
      scene={<Scene scene="difficulty" stage={menu.cursor} />}
    >
      <Menu {...menu} />
      <Note optional="extra" tone="quiet" maxLines={1} text={menu.items[menu.cursor]?.note} />
    </Page>
  );
}
