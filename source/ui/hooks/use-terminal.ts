import {useEffect} from 'react';
import type {State} from '../../app/state.ts';
import type {AppProps} from '../app.tsx';

/** Tells the terminal what it needs to know of the game. */
export function useTerminal(terminal: AppProps['terminal'], {screen, context, share, copied}: State): void {
  const {mouse} = context.settings;
  const isTyping = 'text' in screen;
  const letters = screen.name === 'game' ? screen.step.round.game.setup.alphabet : '';
  const isOver = screen.name === 'result';
  useEffect(() => terminal.setMouse(mouse), [terminal, mouse]);
  useEffect(() => terminal.setTyping(isTyping), [terminal, isTyping]);
  useEffect(() => terminal.setLetters(letters), [terminal, letters]);
  useEffect(() => void (copied && terminal.copy(copied.text)), [terminal, copied]);
  useEffect(() => void (share !== null && terminal.leaveBehind(share)), [terminal, share]);
  // Keys that were meant for one round must neither skip its result nor play the next.
  useEffect(() => {
    if (!isOver) return;
    terminal.dropBurst();
    return () => terminal.dropBurst();
  }, [terminal, isOver]);
}
