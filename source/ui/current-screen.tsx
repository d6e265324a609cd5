import type {ReactElement} from 'react';
import type {State} from '../state/state.ts';
import {Cramped, isTooSmall} from './components/cramped.tsx';
import {useWindowSize} from './hooks/use-window-size.ts';
import {DifficultyScreen} from './screens/difficulty.tsx';
import {GameScreen} from './screens/game.tsx';
import {IntroScreen} from './screens/intro.tsx';
import {ResultScreen} from './screens/result.tsx';
import {ReviewScreen} from './screens/review.tsx';
import {SecretScreen} from './screens/secret.tsx';
import {StatsScreen} from './screens/stats.tsx';
import {SubjectSelectScreen} from './screens/subject-select.tsx';

type Props = {readonly state: State; readonly isWaiting: boolean; readonly onEdit: (text: string) => void};

export function CurrentScreen({state, isWaiting, onEdit}: Props): ReactElement {
  const size = useWindowSize();
  const {screen} = state;
  if (isTooSmall(size)) return <Cramped size={size} />;
  switch (screen.name) {
    case 'intro':
      return <IntroScreen {...{state, screen, size}} />;
    case 'subjects':
      return <SubjectSelectScreen {...{state, screen, size}} />;
    case 'difficulty':
      return <DifficultyScreen {...{state, screen, size}} />;
    case 'game':
    case 'solve':
    case 'pause':
      return <GameScreen {...{state, screen, size, isWaiting, onEdit}} />;
    case 'result':
      return <ResultScreen {...{state, screen, size}} />;
    case 'review':
      return <ReviewScreen {...{state, screen, size}} />;
    case 'stats':
      return <StatsScreen {...{state, screen, size}} />;
    case 'secret':
      return <SecretScreen {...{state, screen, size, onEdit}} />;
  }
}
