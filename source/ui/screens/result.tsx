import type {ReactElement} from 'react';
import type {ResultView} from '../../app/round-view.ts';
import {labelOf} from '../../engine/letters.ts';
import {colours} from '../colours.ts';
import {Header} from '../components/header.tsx';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {useToolkit} from '../contexts.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import {useHasPainted} from '../hooks/use-has-painted.ts';

/** The last move plays out at sea before the ending takes over. */
const lastMoveLength = 800;

export function ResultScreen({result, menu}: {result: ResultView; menu: MenuProps}): ReactElement {
  const {say, size} = useToolkit();
  const {title, view, stage, progress, reaction, turn} = result;
  const status = view.status === 'won' ? 'won' : 'lost';
  const par = useHasPainted() ? result.par() : [];
  const isAtSea = useAnimation(turn, lastMoveLength) < Infinity && reaction;
  const isRoomy = size.rows >= 16;
  const paint = (text: string): string => colours[status === 'won' ? 'good' : 'bad'](colours.strong(text));
  const answer = `${say.result.answerLabel} ${colours.strong(result.answer)}`;
  const missed =
    view.missed.length > 0
      ? `${say.round.missedLabel} ${view.missed.map(labelOf).join(' ')}`
      : say.result.noMisses;
  const ending = <Scene name={status === 'won' ? 'win' : 'loss'} />;
  return (
    <Page
      header={<Header title={title} lives={view} />}
      scene={isAtSea ? <Scene name="voyage" {...{stage, progress, reaction, turn}} /> : ending}
    >
      <Group>
        {isRoomy && <Note text={paint(`${say.result[status]} ${say.result.endings[status]}`)} />}
        <Note text={isRoomy ? answer : `${paint(say.result[status])} ${answer}`} />
        <Note tone="hint" maxLines={isRoomy ? 5 : 3} text={result.meaning} />
      </Group>
      <Group>
        <Note text={[missed, ...par.slice(isRoomy ? 0 : -1)]} />
        <Note optional="extra" tone="quiet" text={result.note} />
      </Group>
      <Menu {...menu} />
    </Page>
  );
}
