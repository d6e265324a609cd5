import {Size} from 'cfonts/lib/Size.js';
import {Text} from 'ink';
import InkBigText from 'ink-big-text';
import type {ReactElement} from 'react';
import {theme} from '../theme.ts';

// This file alone uses cfonts. Its licence keeps it out of the web page, which has own-big-text.tsx instead.

// cfonts would wrap to the window's width at start-up, whatever it is later. We choose a font that fits.
Object.assign(Size, {width: Infinity});

/** Leaves out the blank lines around the text; ink-big-text passes it on but does not declare it. */
const spaceless = {spaceless: true};

export type BigTextProps = {readonly text: string; readonly isLarge: boolean};

export function BigText({text, isLarge}: BigTextProps): ReactElement {
  return (
    <Text color={theme.brand.color}>
      <InkBigText text={text} font={isLarge ? 'block' : 'tiny'} {...spaceless} />
    </Text>
  );
}
