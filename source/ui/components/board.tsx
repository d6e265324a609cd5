import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import type {View} from '../../engine/view.ts';
import {useToolkit} from '../contexts.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import type {Setting} from '../large-letters.ts';
import {boardLines, type Slot, type Spacing, widthOf} from '../slots.ts';
import {type Tone, theme} from '../theme.ts';
import {LargeWord} from './large-word.tsx';
import {type Piece, Runs} from './runs.tsx';

const flashLength = 480;

type Tones = Readonly<Record<'letter' | 'blank' | 'found' | 'flash' | 'note', Tone>>;

const onPlate: Tones = {
  letter: 'engraved',
  blank: 'engraved',
  found: 'engraved',
  flash: 'cheer',
  note: 'scratched',
};

/** A compact window has no rows for the plate's edges, and without them the blanks would not show on it. */
const offPlate: Tones = {letter: 'strong', blank: 'chosen', found: 'cheer', flash: 'flash', note: 'quiet'};

type PlateProps = {readonly slots: readonly Slot[]; readonly blank: string; readonly isFlashing: boolean};

/** The board as text on a brass plate. Letters stand apart where there is room. */
function Plate({slots, blank, isFlashing}: PlateProps): ReactElement {
  const {size} = useToolkit();
  const tones = size.isCompact ? offPlate : onPlate;
  const width = Math.min(size.columns - 1, 120);
  // A real full stop must not pass for Classic's blank.
  const faceOf = (text: string, kind: Slot['kind']): string =>
    kind === 'letter' && text === blank ? `(${text})` : text;
  const spacingOf = (gap: number): Spacing => ({
    letter: (text, kind) => stringWidth(faceOf(text, kind)) + gap,
    space: 2,
  });
  const spaced = boardLines(slots, spacingOf(1), width);
  const gap = spaced.splitsWord || spaced.lines.length > Math.max(2, size.rows / 6) ? 0 : 1;
  const {lines} = gap ? spaced : boardLines(slots, spacingOf(0), width);
  const plateWidth = Math.min(
    size.columns,
    Math.max(...lines.map((line) => widthOf(line, spacingOf(gap)))) + 8 - gap,
  );
  const brass = (count: number): Piece => [tones.letter, ' '.repeat(count)];

  function piecesOf({text, kind}: Slot): Piece[] {
    if (kind === 'note') return [[tones.note, text]];
    if (kind === 'space') return [brass(2)];
    const tone = kind === 'found' && isFlashing ? 'flash' : kind === 'missed' ? 'letter' : kind;
    return [[tones[tone], faceOf(text, kind)], brass(gap)];
  }

  const edge = (block: string): ReactElement | false =>
    !size.isCompact && <Text {...theme.brass}>{block.repeat(plateWidth)}</Text>;
  return (
    <Box width={plateWidth} flexDirection="column">
      {edge('▄')}
      {(size.isUpright ? [[], ...lines, []] : lines).map((line, index) => {
        const margin = Math.max(0, plateWidth - widthOf(line, spacingOf(gap))) / 2;
        return (
          <Runs key={index} pieces={[brass(Math.ceil(margin)), ...line.flatMap(piecesOf), brass(margin)]} />
        );
      })}
      {edge('▀')}
    </Box>
  );
}

type Props = Omit<PlateProps, 'isFlashing'> & {readonly view: View; readonly setting: Setting | null};

/** The word as it stands, as large as the window allows. */
export function Board({view, setting, ...plate}: Props): ReactElement {
  const isFlashing = useAnimation(view.board, flashLength) < Infinity;
  return setting ? (
    <LargeWord setting={setting} isFlashing={isFlashing} />
  ) : (
    <Plate {...plate} isFlashing={isFlashing} />
  );
}
