import type {ReactElement} from 'react';
import {author} from '../../../package.json';
import type {ScreenOf} from '../../state/state.ts';
import {shortTheme, theme} from '../../state/story.ts';
import {colours} from '../colours.ts';
import {linesPart} from '../components/lines.tsx';
import {menuRowPart} from '../components/menu.ts';
import {Page, type ScreenProps} from '../components/page.tsx';
import {titlePart} from '../components/title.tsx';
import {gap} from '../layout.ts';
import {wrap} from '../text.ts';

export function IntroScreen({state, screen, size}: ScreenProps<ScreenOf<'intro'>>): ReactElement {
  const parts = [
    linesPart('extra', [`by ${author}`], colours.quiet),
    linesPart('news', size.columns < 60 ? wrap(shortTheme, 38) : wrap(theme, 58)),
    gap(),
    menuRowPart(state, screen, size),
    gap(),
  ];
  return (
    <Page state={state} size={size} heading={titlePart(size)} tableau={{scene: 'cover'}} parts={parts} />
  );
}
