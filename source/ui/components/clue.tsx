import {Box, Text} from 'ink';
import {type ReactElement, useMemo} from 'react';
import {useToolkit} from '../contexts.ts';
import {type Setting, setClue} from '../large-letters.ts';
import {theme} from '../theme.ts';
import {Note} from './note.tsx';

type Props = {
  readonly text: string | null;
  /** The clue alone, if a class is to read it from afar. */
  readonly atBoard: string | null;
  /** How the word is set. The clue has the rows that it leaves. */
  readonly word: Setting | null;
  readonly maxLines?: number;
};

export function Clue({text, atBoard, word, maxLines}: Props): ReactElement {
  const {size, gallery} = useToolkit();
  const room = word?.spareRows ?? 0;
  const lines = useMemo(
    () => atBoard && setClue(atBoard, size.columns, room, gallery),
    [atBoard, size, room, gallery],
  );
  if (!lines) return <Note clippable tone={size.isLarge ? 'clue' : 'hint'} maxLines={maxLines} text={text} />;
  return (
    <Box flexDirection="column" alignItems="center">
      {lines.map((line, index) => (
        <Text key={index} {...theme.hint}>
          {line}
        </Text>
      ))}
    </Box>
  );
}
