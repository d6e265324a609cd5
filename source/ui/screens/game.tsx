import type {ReactElement} from 'react';
import type {GameView} from '../../app/round-view.ts';
import {maxAnswerLength} from '../../words/answer.ts';
import {Board} from '../components/board.tsx';
import {Field} from '../components/field.tsx';
import {Header} from '../components/header.tsx';
import {LetterPad} from '../components/letter-pad.tsx';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {Scoreboard} from '../components/scoreboard.tsx';
import {ToolBar} from '../components/tool-bar.tsx';
import {useToolkit} from '../contexts.ts';
import {isCompact} from '../sizes.ts';

type Props = {
  readonly game: GameView;
  readonly padCursor: number | null;
  /** The pause menu, or the whole answer being typed, takes the place of the pad. */
  readonly menu?: MenuProps;
  readonly answer?: string;
};

export function GameScreen({game, padCursor, menu, answer}: Props): ReactElement {
  const {say, size} = useToolkit();
  const {title, view, voyage} = game;
  return (
    <Page header={<Header title={title} lives={view} />} scene={<Scene {...voyage} />}>
      <Scoreboard scores={game.scores} />
      <Board view={view} blank={game.blank} justFound={game.justFound} />
      {/* Room is kept for the clue, so that nothing moves when it comes. */}
      <Group minHeight={isCompact(size) ? 0 : 3}>
        <Note optional="news" text={game.news} />
        <Note tone="chosen" text={game.toolNotes} />
        <Note clippable tone="hint" text={game.hint} />
      </Group>
      <Group minHeight={isCompact(size) ? 0 : 2}>
        {menu && <Menu {...menu} />}
        {answer !== undefined && (
          <Field
            label={say.round.answerLabel}
            value={answer}
            limit={maxAnswerLength + 20}
            width={Math.max(39, view.cells.length + 12)}
          />
        )}
        {!menu && answer === undefined && <LetterPad view={view} cursor={padCursor} misses={game.misses} />}
        {!menu && answer === undefined && <ToolBar tools={view.tools} />}
      </Group>
    </Page>
  );
}
