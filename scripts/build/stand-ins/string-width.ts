import type realStringWidth from 'string-width';
import {simpleWidth} from './simple-text.ts';

/** The real one loads Unicode's segmentation rules, which takes as long as the rest of the first frame. */
const stringWidth: typeof realStringWidth = (text, options) =>
  (options === undefined ? simpleWidth(text) : undefined) ?? require('string-width').default(text, options);

export default stringWidth;
