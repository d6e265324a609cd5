import type {ReactElement} from 'react';
import type {ResultView} from '../../app/round-view.ts';
import {colours} from '../colours.ts';
import {Header} from '../components/header.tsx';
import {LargeWord} from '../components/large-word.tsx';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {BetweenScores, canFlank, ScoreLine} from '../components/scoreboard.tsx';
import {useToolkit} from '../contexts.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import {useHasPainted} from '../hooks/use-has-painted.ts';
import {setLarge} from '../large-letters.ts';
import {slotsOf} from '../slots.ts';

/** The width of the menu and the lines over it, where scores stand on either side. */
const middleWidth = 65;

/** The last move plays out at sea before the ending takes over. */
const lastMoveLength = 800;

export function ResultScreen({result, menu}: {result: ResultView; menu: MenuProps}): ReactElement {
  const {say, size, gallery} = useToolkit();
  const {title, view, voyage, ending, scores} = result;
  const status = view.status === 'won' ? 'won' : 'lost';
  const par = useHasPainted() ? result.par() : [];
  const isAtSea = useAnimation(voyage.turn, lastMoveLength) < Infinity && voyage.reaction;
  const isRoomy = size.rows >= 16;
  const verdict = isRoomy ? `${say.result[status]} ${say.art.endings[status][ending]}` : say.result[status];
  const slots = slotsOf(view, result.blank);
  const setting = setLarge(slots, size, gallery);
  const answer = slots.map(({text, kind}) => (kind === 'missed' ? colours.unfound(text) : text)).join('');
  const headline = [
    colours[status === 'won' ? 'good' : 'bad'](colours.strong(verdict)),
    `${say.result.answerLabel} ${colours.strong(answer)}`,
  ];
  // A round that was given up earns no praise for having no misses.
  const praise = status === 'won' ? [say.result.noMisses] : [];
  const missed = result.missed ? [result.missed] : praise;
  const scene = isAtSea ? (
    <Scene {...voyage} />
  ) : (
    <Scene
      name={status === 'lost' ? 'loss' : voyage.name === 'lair' ? 'triumph' : 'win'}
      waters={voyage.waters}
      ending={ending}
    />
  );
  const summary = (
    <Group>
      <Note maxLines={3} text={[...missed, ...par.slice(isRoomy ? 0 : -1)]} />
      <Note optional="extra" tone="hint" text={result.note} />
      <Note optional="extra" text={result.share?.split('\n')} />
    </Group>
  );
  return (
    <Page
      kind="lettered"
      holdsStill
      header={<Header title={title} lives={view.lives} maxLives={view.maxLives} />}
      scene={scene}
    >
      {setting && <LargeWord setting={setting} />}
      <Group>
        {isRoomy ? headline.map((line) => <Note key={line} text={line} />) : <Note text={headline} gap=" " />}
        <Note
          clippable
          tone={size.isLarge ? 'clue' : 'hint'}
          maxLines={isRoomy ? 5 : 3}
          text={result.meaning}
        />
      </Group>
      {canFlank(size, middleWidth, scores) ? (
        <BetweenScores scores={scores} width={middleWidth}>
          <Group gap={1}>
            {summary}
            <Menu {...menu} />
          </Group>
        </BetweenScores>
      ) : (
        <>
          <ScoreLine scores={scores} />
          {summary}
          <Menu {...menu} />
        </>
      )}
    </Page>
  );
}
