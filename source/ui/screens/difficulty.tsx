import type {ReactElement} from 'react';
import {difficulties, rulesOf} from '../../state/difficulties.ts';
import {sourceOf} from '../../state/round.ts';
import type {ScreenOf} from '../../state/state.ts';
import {livesText} from '../../state/story.ts';
import {colours} from '../colours.ts';
import {headerPart} from '../components/header.tsx';
import {linesPart} from '../components/lines.tsx';
import {menuEntry} from '../components/menu.ts';
import {Page, type ScreenProps} from '../components/page.tsx';
import {gap, textWidth} from '../layout.ts';
import {clip, padTo} from '../text.ts';

export function DifficultyScreen({state, screen, size}: ScreenProps<ScreenOf<'difficulty'>>): ReactElement {
  const {session} = state;
  const width = textWidth(size);
  const isWide = width >= 68;
  const rows = difficulties.map((difficulty, index) => {
    const lives = livesText(rulesOf(difficulty, session.world.overrides).lives);
    const row = `${difficulty.name.padEnd(9)}${lives.padEnd(9)}${isWide ? difficulty.about : difficulty.brief}`;
    return padTo(menuEntry(row, index === screen.cursor), isWide ? 68 : 36);
  });
  const difficulty = difficulties[screen.cursor];
  const source = difficulty ? sourceOf(session, screen.subject, difficulty) : screen.subject;
  const note =
    source.name === screen.subject.name ? `Subject: ${source.name}` : 'It hides in the whole dictionary.';
  return (
    <Page
      state={state}
      size={size}
      heading={headerPart(size, 'Choose a difficulty')}
      tableau={{scene: 'difficulty', stage: screen.cursor}}
      parts={[
        gap(),
        linesPart('vital', rows),
        gap(),
        linesPart('extra', [clip(note, width)], colours.quiet),
        gap(),
      ]}
    />
  );
}
