import type {ReactElement} from 'react';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {Title} from '../components/title.tsx';
import {useToolkit} from '../contexts.ts';

type Props = {readonly menu?: MenuProps; readonly player?: string; readonly isReturning?: boolean};

/** It has no menu while a long history is being read. */
export function IntroScreen({menu, player, isReturning}: Props): ReactElement {
  const {say, size} = useToolkit();
  const note = menu?.items[menu.cursor]?.note ?? (player ? say.menus.playingAs(player) : say.menus.byline);
  // Someone who has played has a longer menu. In a small window the theme would push out the key for languages.
  const hasTheme = !(isReturning && size.isCompact);
  return (
    <Page kind="titled" header={<Title />} scene={<Scene name="cover" />}>
      <Group gap={size.isCompact ? 0 : 1}>
        {hasTheme && (
          <Note optional="news" gap=" " text={size.columns < 60 ? say.menus.shortTheme : say.menus.theme} />
        )}
        <Group gap={size.isLarge ? 1 : 0}>
          {menu ? <Menu {...menu} /> : <Note tone="quiet" text={say.menus.readingHistory} />}
          <Note optional="extra" tone="quiet" text={note} />
        </Group>
      </Group>
    </Page>
  );
}
