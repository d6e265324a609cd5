import type {ReactElement} from 'react';
import {menuOf, type ScreenWithMenu} from '../app/menus.ts';
import {gameViewOf, resultViewOf} from '../app/round-view.ts';
import type {State} from '../app/state.ts';
import {reviewRows} from '../play/review.ts';
import {Cramped} from './components/cramped.tsx';
import type {MenuProps} from './components/menu.tsx';
import {useToolkit} from './contexts.ts';
import {DifficultyScreen} from './screens/difficulty.tsx';
import {GameScreen} from './screens/game.tsx';
import {HelpScreen} from './screens/help.tsx';
import {IntroScreen} from './screens/intro.tsx';
import {MenuScreen} from './screens/menu.tsx';
import {QuestionScreen} from './screens/question.tsx';
import {ResultScreen} from './screens/result.tsx';
import {ReviewScreen} from './screens/review.tsx';
import {StatsScreen} from './screens/stats.tsx';
import {SubjectSelectScreen} from './screens/subject-select.tsx';

/** Picks the screen, and hands it only what the player may see. */
export function CurrentScreen({state}: {state: State}): ReactElement {
  const {screen, context} = state;
  const menu = (shown: ScreenWithMenu): MenuProps => ({items: menuOf(state, shown), cursor: shown.cursor});
  if (useToolkit().size.isTooSmall) return <Cramped />;
  switch (screen.name) {
    case 'opening':
      return <IntroScreen />;
    case 'intro':
      return <IntroScreen menu={menu(screen)} player={context.settings.player} />;
    case 'menu':
      return <MenuScreen step={screen.step} menu={menu(screen)} page={screen.page} />;
    case 'subjects':
      return <SubjectSelectScreen menu={menu(screen)} subject={context.content.subjects[screen.cursor]} />;
    case 'difficulty':
      return <DifficultyScreen menu={menu(screen)} />;
    case 'question':
      return (
        <QuestionScreen
          question={screen.step}
          text={screen.text}
          isMasked={screen.step.isSecret === true && !screen.isPeeking}
        />
      );
    case 'game':
    case 'solve':
    case 'pause':
      return (
        <GameScreen
          game={gameViewOf(state, screen)}
          padCursor={screen.padCursor}
          menu={screen.name === 'pause' ? menu(screen) : undefined}
          typed={screen.name === 'solve' ? screen.text : undefined}
        />
      );
    case 'result':
      return <ResultScreen result={resultViewOf(state, screen)} menu={menu(screen)} />;
    case 'review':
      return <ReviewScreen moves={reviewRows(context.content, screen.step.round)} page={screen.page} />;
    case 'help':
      return <HelpScreen page={screen.page} />;
    case 'stats':
      // Kept rounds hold the answers of unfinished games.
      return (
        <StatsScreen progress={{...context.progress, kept: []}} today={context.today} page={screen.page} />
      );
  }
}
