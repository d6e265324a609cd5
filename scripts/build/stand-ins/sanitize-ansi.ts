import realSanitizeAnsi from '../../../node_modules/ink/build/sanitize-ansi.js';

const controlOtherThanColour: RegExp = /[\x80-\x9f]|\x1b(?!\[[\d;]*m)/;

/** Ink parses every coloured text in every frame, to take out codes that the game never writes. */
export default function sanitizeAnsi(text: string): string {
  return controlOtherThanColour.test(text) ? realSanitizeAnsi(text) : text;
}
