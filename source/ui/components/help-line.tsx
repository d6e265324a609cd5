import {Box, Text} from 'ink';
import type {NamedExoticComponent, ReactElement} from 'react';
import stringWidth from 'string-width';
import type {Help} from '../../app/bindings.ts';
import type {Key} from '../../app/state.ts';
import {total} from '../../engine/collections.ts';
import {languages, languageTags} from '../../messages/languages.ts';
import type {Click} from '../../terminal/terminal.ts';
import {useToolkit} from '../contexts.ts';
import {useIsHidden} from '../hooks/use-fit.ts';
import {frame} from '../theme.ts';
import {Clickable} from './clickable.tsx';
import {Drawing, inked} from './drawing.tsx';
import {memoAlike} from './memo-alike.ts';

/** In a narrow window these are left out, in this order, as people try them without being told. */
const obvious: ReadonlyArray<Help[number]> = ['arrows', 'choose', 'pick', 'guess', 'help', 'enter', 'tab'];

/** A finger does these on the thing itself, so they need no button. */
const direct: ReadonlyArray<Help[1]> = ['move', 'choose', 'guess', 'pad', 'pick', 'page'];

function keyOf([keys, action]: Help): Key | undefined {
  if (keys === 'arrows') return action === 'page' ? {name: 'right', text: ''} : undefined;
  return keys === 'letters' ? undefined : {name: keys, text: ''};
}

type Props = {readonly entries: readonly Help[]};

/** The keys in force. Each can be clicked, and in an upright window they are buttons. */
export const HelpLine: NamedExoticComponent<Props> = memoAlike(function HelpLine({
  entries,
}: Props): ReactElement | null {
  const {say, size} = useToolkit();
  const names = languageTags.map((tag) =>
    size.isCompact || size.isNarrow ? tag.toUpperCase() : languages[tag].name,
  );
  const actionOf = ([, action]: Help): string =>
    action === 'languages' ? names.join('/') : say.keys.actions[action];
  const textOf = (entry: Help): string => `${say.keys.names[entry[0]]} ${inked('quiet', actionOf(entry))}`;
  const widthOf = (shown: readonly Help[], gap: number): number =>
    total(shown.map((entry) => stringWidth(textOf(entry)) + gap));
  if (useIsHidden('help')) return null;
  if (size.isUpright) {
    const buttons = entries.filter(([, action]) => !direct.includes(action));
    return (
      <Box>
        {buttons.map((entry) => (
          <Clickable
            key={entry[1]}
            {...frame}
            flexGrow={1}
            justifyContent="center"
            keyAt={() => keyOf(entry)}
          >
            <Text>
              {widthOf(buttons, 2) <= size.columns && `${say.keys.names[entry[0]]} `}
              {actionOf(entry)}
            </Text>
          </Clickable>
        ))}
      </Box>
    );
  }
  const shown = obvious.reduce(
    (kept, name) =>
      widthOf(kept, 2) - 2 < size.columns ? kept : kept.filter((entry) => !entry.includes(name)),
    entries,
  );
  const gap = widthOf(shown, 3) - 3 < size.columns ? 3 : 2;

  function keyAt({column}: Click): Key | undefined {
    const entry = shown.find((_, place) => column < widthOf(shown.slice(0, place + 1), gap) - 1);
    return entry && keyOf(entry);
  }

  return (
    <Clickable alignSelf="center" keyAt={keyAt}>
      <Drawing lines={[shown.map(textOf).join(' '.repeat(gap))]} />
    </Clickable>
  );
});
