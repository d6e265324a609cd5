import {share} from './rows.ts';

const bullet: string = String.raw`(?:[-*+>–—]\s{1,99}(?:\[[ xX]?\]\s{1,99})?|(?:[•·▪■●○◦‣□☐✓✔➢\uf0a7\uf0b7]|\[[ xX]?\])\s{0,99})`;
const number: string = String.raw`(?:\(?\d{1,7}(?:\.\)|[.)])(?:\s{1,99}|(?=\p{L}))|#\d{1,7}[.):]?\s{1,99})`;
const bareNumber: string = String.raw`\d{1,7}(?: ?[-–:]\s{1,99}|\s{1,99}|[-–](?=\p{L}))`;
const letter: string = String.raw`\(?[a-zA-Z][.)]\s{1,99}`;

/**
 * The bullets and numbers that start a list's lines. Looser forms count only where they run in order,
 * which leaves "101 Dalmatians" and "E. coli" whole.
 */
export function markerOf(lines: readonly string[]): RegExp {
  const patternOf = (...forms: string[]): RegExp => new RegExp(`^\\s{0,99}(?:${forms.join('|')})`, 'u');
  const runsInOrder = (form: string, placeOf: (marker: string) => number): boolean => {
    const pattern = patternOf(form);
    const places = lines.flatMap((line) => pattern.exec(line)?.map(placeOf) ?? []);
    const follows = (place: number, index: number): boolean => place - 1 === places[index];
    return places.length >= lines.length / 2 && share(places.slice(1), follows) > 0.5;
  };
  const forms = [bullet];
  const numbered = patternOf(number);
  if (share(lines, (line) => numbered.test(line)) >= 0.3) forms.push(number);
  if (runsInOrder(bareNumber, (marker) => Number.parseInt(marker, 10))) forms.push(number, bareNumber);
  if (runsInOrder(letter, (marker) => marker.replace(/[\s(]/g, '').charCodeAt(0))) forms.push(letter);
  return patternOf(...forms);
}
