import {type ReactElement, useState} from 'react';
import type {GameView} from '../../app/round-view.ts';
import {answerFieldLimit} from '../../words/answer.ts';
import {Board} from '../components/board.tsx';
import {Clue} from '../components/clue.tsx';
import {Deck, deckHoldsScores} from '../components/deck.tsx';
import {Field} from '../components/field.tsx';
import {Header} from '../components/header.tsx';
import {LetterPad} from '../components/letter-pad.tsx';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {ScoreLine} from '../components/scoreboard.tsx';
import {ToolBar} from '../components/tool-bar.tsx';
import {useToolkit} from '../contexts.ts';
import {setLarge} from '../large-letters.ts';
import {slotsOf} from '../slots.ts';

type Props = {
  readonly game: GameView;
  readonly padCursor: number | null;
  /** The pause menu, or the whole answer being typed, takes the place of the pad. */
  readonly menu?: MenuProps;
  readonly typed?: string;
};

export function GameScreen({game, padCursor, menu, typed}: Props): ReactElement {
  const {say, size, gallery} = useToolkit();
  const {title, view, voyage} = game;
  const field = typed !== undefined && (
    <Field
      label={say.round.answerLabel}
      value={typed}
      limit={answerFieldLimit}
      width={Math.min(65, Math.max(39, view.cells.length + 12))}
    />
  );
  const keepsPad = game.isInviting && !size.isLow;
  const isPlaying = !menu && (!field || keepsPad);
  // Room is kept for the clue and the tools, so that nothing moves when they come or go.
  const [hadTools] = useState(view.tools.length > 0);
  const isCrowded =
    size.isCompact ||
    (size.gap === 0 && (size.isLarge || game.scores !== undefined || hadTools || !!game.danger));
  const slots = slotsOf(view, game.blank, game.justFound);
  const setting = setLarge(slots, view.alphabet, size, gallery);
  return (
    <Page
      kind="lettered"
      header={<Header title={title} lives={view.lives} maxLives={view.maxLives} />}
      scene={<Scene {...voyage} />}
    >
      {!deckHoldsScores(size, game) && <ScoreLine scores={game.scores} />}
      <Note tone="clue" text={game.danger} />
      <Group gap={isCrowded ? 0 : 1}>
        <Board view={view} blank={game.blank} slots={slots} setting={setting} />
        <Group minHeight={size.isCompact ? 0 : size.isNarrow ? 4 : 2}>
          <Note maxLines={3} text={game.notice} />
          <Note restless optional="news" text={game.news} />
          <Note tone="chosen" text={game.toolNotes} />
          <Clue text={game.hint} atBoard={game.isAtBoard ? game.clue : null} word={setting} />
          {keepsPad && field}
        </Group>
      </Group>
      <Deck game={game} isPad={isPlaying}>
        {menu && <Menu {...menu} />}
        {!keepsPad && field}
        {isPlaying && <LetterPad view={view} cursor={padCursor} />}
      </Deck>
      {(hadTools || view.tools.length > 0) && (
        <Group minHeight={size.isCompact ? 0 : size.isUpright ? 3 : 1}>
          {isPlaying && <ToolBar view={view} />}
        </Group>
      )}
    </Page>
  );
}
