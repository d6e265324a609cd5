import type {ReactElement} from 'react';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {Title} from '../components/title.tsx';
import {useToolkit} from '../contexts.ts';

type Props = {readonly menu?: MenuProps; readonly player?: string};

/** It has no menu while a long history is being read. */
export function IntroScreen({menu, player}: Props): ReactElement {
  const {say, size} = useToolkit();
  const credits = [say.menus.byline, ...(player ? [say.menus.playingAs(player)] : [])];
  const header = (
    <Group>
      <Title />
      {!size.isLow && <Note optional="extra" tone="quiet" text={credits} />}
    </Group>
  );
  const noteRows = size.isUpright ? 2 : 1;
  return (
    <Page kind="titled" header={header} scene={<Scene scene="cover" />}>
      <Group gap={size.isCompact ? 0 : 1}>
        {!size.isLow && (
          <Note optional="extra" gap=" " text={size.isNarrow ? say.menus.shortTheme : say.menus.theme} />
        )}
        <Group gap={size.isUpright ? 0 : size.gap}>
          {menu ? <Menu {...menu} /> : <Note tone="quiet" text={say.menus.readingHistory} />}
          <Group minHeight={size.isLow ? 0 : noteRows}>
            <Note
              optional={size.isLow ? 'extra' : 'news'}
              tone="hint"
              maxLines={noteRows}
              text={menu?.items[menu.cursor]?.note}
            />
          </Group>
        </Group>
      </Group>
    </Page>
  );
}
