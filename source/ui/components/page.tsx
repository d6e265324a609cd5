import {Box, type DOMElement} from 'ink';
import {type ReactElement, type ReactNode, useContext, useMemo, useRef} from 'react';
import {FooterContext, useToolkit} from '../contexts.ts';
import {FitContext, useFit} from '../hooks/use-fit.ts';
import type {PageKind} from '../scene-rows.ts';
import {Cramped} from './cramped.tsx';
import {HelpLine} from './help-line.tsx';
import {Note} from './note.tsx';

type Props = {
  readonly header: ReactNode;
  readonly scene: ReactNode;
  readonly kind?: PageKind;
  /** Whether its table has pages sideways. Any other list has pages only when it has been cut to fit. */
  readonly isWide?: boolean;
  readonly children: ReactNode;
};

/** Every screen: a header, a picture, its own parts spread evenly over what is left, and the help line. */
export function Page({header, scene, kind = 'plain', isWide, children}: Props): ReactElement {
  const {size} = useToolkit();
  const {help, warning, news} = useContext(FooterContext);
  const box = useRef<DOMElement>(null);
  const content = useMemo(() => ({children, warning, news}), [children, warning, news]);
  const fit = useFit(box, size, kind, content);
  const gap = kind === 'titled' || kind === 'lettered' ? 0 : size.gap;
  if (fit === null) return <Cramped />;
  return (
    <FitContext value={fit}>
      <Box ref={box} width={size.columns} minHeight={size.rows} flexDirection="column">
        {header}
        {scene}
        <Box
          flexGrow={1}
          flexDirection="column"
          alignItems="center"
          justifyContent="space-evenly"
          rowGap={gap}
          paddingY={gap}
        >
          {children}
          <Note tone="hint" maxLines={2} text={news} />
          <Note tone="clue" maxLines={3} text={warning} />
        </Box>
        <HelpLine entries={help.filter(([, action]) => action !== 'page' || isWide || fit.listCut > 0)} />
      </Box>
    </FitContext>
  );
}

type GroupProps = {readonly minHeight?: number; readonly gap?: number; readonly children: ReactNode};

/** Parts that stay together, however much room the page has. */
export function Group({minHeight, gap = 0, children}: GroupProps): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" width="100%" minHeight={minHeight} rowGap={gap}>
      {children}
    </Box>
  );
}
