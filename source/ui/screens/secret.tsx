import type {ReactElement} from 'react';
import {scoreLine} from '../../state/duel.ts';
import type {ScreenOf} from '../../state/state.ts';
import {maxAnswerLength} from '../../words/answer.ts';
import {colours} from '../colours.ts';
import {fieldPart} from '../components/field.tsx';
import {headerPart} from '../components/header.tsx';
import {linesPart} from '../components/lines.tsx';
import {Page, type ScreenProps} from '../components/page.tsx';
import {gap, textWidth} from '../layout.ts';
import {wrap} from '../text.ts';

type Props = ScreenProps<ScreenOf<'secret'>> & {readonly onEdit: (text: string) => void};

const maxClueLength = 140;

export function SecretScreen({state, screen, size, onEdit}: Props): ReactElement {
  const {duel, answer, text, peeking, problem} = screen;
  const width = textWidth(size);
  const prompt =
    answer === null
      ? `Player ${duel.setter + 1}, type a secret word or phrase. Player ${2 - duel.setter}, look away!`
      : `Now a clue, if you like. Player ${2 - duel.setter} guesses next.`;
  // The secret's field takes more than an answer may hold, so that too much is refused rather than cut.
  const field =
    answer === null
      ? {label: 'Secret:', limit: maxAnswerLength + 20}
      : {label: 'Clue:', limit: maxClueLength};
  const parts = [
    gap(),
    linesPart('news', wrap(prompt, width)),
    gap(),
    fieldPart({...field, value: text, width: Math.min(width, 62), isMasked: !peeking, onChange: onEdit}),
    linesPart('vital', wrap(problem ?? '', width), colours.bad),
    linesPart('extra', [scoreLine(duel)], colours.quiet),
    gap(),
  ];
  return (
    <Page
      state={state}
      size={size}
      heading={headerPart(size, 'Two players')}
      tableau={{scene: 'secret'}}
      parts={parts}
    />
  );
}
