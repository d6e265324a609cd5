import type {ReactElement} from 'react';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {Title} from '../components/title.tsx';
import {useToolkit} from '../contexts.ts';

/** It has no menu while a long history is being read. */
export function IntroScreen({menu, player}: {menu?: MenuProps; player?: string}): ReactElement {
  const {say, size} = useToolkit();
  return (
    <Page kind="titled" header={<Title />} scene={<Scene name="cover" />}>
      <Group>
        <Note
          optional="extra"
          tone="quiet"
          text={menu?.items[menu.cursor]?.note ?? (player ? say.menus.playingAs(player) : say.menus.byline)}
        />
        <Note
          optional="news"
          text={size.columns < 60 || size.rows < 26 ? say.menus.shortTheme : say.menus.theme}
          gap=" "
        />
      </Group>
      {menu ? <Menu {...menu} /> : <Note tone="quiet" text={say.menus.readingHistory} />}
    </Page>
  );
}
