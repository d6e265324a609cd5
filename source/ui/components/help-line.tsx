import {type NamedExoticComponent, type ReactElement, useContext} from 'react';
import stringWidth from 'string-width';
import type {Help} from '../../app/bindings.ts';
import type {Key} from '../../app/state.ts';
import {languages, languageTags} from '../../messages/languages.ts';
import type {Click} from '../../terminal/terminal.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {FitContext, useIsHidden} from '../hooks/use-fit.ts';
import {Clickable} from './clickable.tsx';
import {Lines} from './lines.tsx';
import {memoAlike} from './memo-alike.ts';

/** In a narrow window these keys are left out, in this order, as people try them without being told. */
const obviousKeys: ReadonlyArray<Help[0]> = ['arrows', 'enter', 'letters', 'tab'];

function keyOf([keys, action]: Help): Key | undefined {
  if (keys === 'arrows') return action === 'page' ? {name: 'right', text: ''} : undefined;
  return keys === 'letters' ? undefined : {name: keys, text: ''};
}

type Props = {readonly entries: readonly Help[]};

export const HelpLine: NamedExoticComponent<Props> = memoAlike(function HelpLine({
  entries,
}: Props): ReactElement | null {
  const {say, size} = useToolkit();
  const names = languageTags
    .map((tag) => (size.isCompact ? tag.toUpperCase() : languages[tag].name))
    .join('/');
  const textOf = ([keys, action]: Help): string =>
    `${say.keys.names[keys]} ${colours.quiet(action === 'languages' ? names : say.keys.actions[action])}`;
  const fits = (shown: readonly Help[], gap: string): boolean =>
    stringWidth(shown.map(textOf).join(gap)) < size.columns;
  // A list has pages only when it has been cut to fit.
  const hasPages = (useContext(FitContext)?.listCut ?? 0) > 0;
  const shown = obviousKeys.reduce(
    (kept, obvious) => (fits(kept, '  ') ? kept : kept.filter(([keys]) => keys !== obvious)),
    entries.filter(([, action]) => action !== 'page' || hasPages),
  );
  if (useIsHidden('help')) return null;
  const gap = fits(shown, '   ') ? '   ' : '  ';

  function keyAt({column}: Click): Key | undefined {
    const endOf = (place: number): number =>
      stringWidth(
        shown
          .slice(0, place + 1)
          .map(textOf)
          .join(gap),
      );
    const entry = shown.find(
      (each, place) => column < endOf(place) && column >= endOf(place) - stringWidth(textOf(each)),
    );
    return entry && keyOf(entry);
  }

  return (
    <Clickable alignSelf="center" keyAt={keyAt}>
      <Lines lines={[shown.map(textOf).join(gap)]} />
    </Clickable>
  );
});
