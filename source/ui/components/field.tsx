import {Box, Text, useInput} from 'ink';
import TextInput from 'ink-text-input';
import {type ReactElement, useRef, useState} from 'react';
import wrapAnsi from 'wrap-ansi';
import {colours} from '../colours.ts';
import type {Part} from '../layout.ts';

type Props = {
  readonly label: string;
  readonly value: string;
  readonly limit: number;
  readonly width: number;
  readonly isMasked?: boolean;
  readonly onChange: (value: string) => void;
};

function Field({label, value, limit, width, isMasked, onChange}: Props): ReactElement {
  // TextInput's cursor runs off either end of the text, and then scrambles what is typed.
  // A fresh TextInput starts at the end, so one takes over whenever that would happen.
  const [generation, setGeneration] = useState(0);
  const fromEnd = useRef(0);

  function restart(): void {
    fromEnd.current = 0;
    setGeneration(generation + 1);
  }

  useInput((_, {leftArrow, rightArrow}) => {
    fromEnd.current += Number(leftArrow) - Number(rightArrow);
    if (fromEnd.current < 0 || fromEnd.current > value.length) restart();
  });

  function change(next: string): void {
    if (next.length > limit) restart();
    onChange(next.slice(0, limit));
  }

  return (
    <Box width={width}>
      <Text>
        {colours.chosen(label)}{' '}
        <TextInput key={generation} value={value} mask={isMasked ? '*' : undefined} onChange={change} />
      </Text>
    </Box>
  );
}

export function fieldPart(props: Props): Part {
  const {label, value, width, isMasked} = props;
  const shown = `${label} ${isMasked ? '*'.repeat(value.length) : value}_`;
  const height = wrapAnsi(shown, width, {hard: true, trim: false}).split('\n').length;
  return {need: 'vital', height, node: <Field key={label} {...props} />};
}
