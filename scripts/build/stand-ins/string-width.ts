import type realStringWidth from 'string-width';

/** Characters one column wide, and colour codes: nearly all that the game ever draws. */
export const simpleText: RegExp = /^(?:[ -~\xc0-\u024f\u2500-\u259f]|\x1b\[[\d;]*m)*$/;

/** The real one loads Unicode's segmentation rules, which takes as long as the rest of the first frame. */
const stringWidth: typeof realStringWidth = (text, options) =>
  options === undefined && simpleText.test(text)
    ? text.replace(/\x1b\[[\d;]*m/g, '').length
    : require('string-width').default(text, options);

export default stringWidth;
