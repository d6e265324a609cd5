import {most, sampleOf, share} from '../rows.ts';
import type {Line} from './line.ts';

const bullet: string = String.raw`(?:[-*+>–—]\s{1,99}(?:\[[ xX]?\]\s{1,99})?|(?:[•·▪■●○◦‣□☐✓✔➢\uf0a7\uf0b7]|\[[ xX]?\])\s{0,99})`;
const number: string = String.raw`(?:\(?\d{1,7}(?:\.\)|[.)])(?:\s{1,99}|(?=\p{L}))|#\d{1,7}[.):]?\s{1,99})`;
const bareNumber: string = String.raw`\d{1,7}(?: ?[-–:]\s{1,99}|\s{1,99}|[-–](?=\p{L}))`;
const letter: string = String.raw`\(?[a-zA-Z][.)]\s{1,99}`;
const roman: string = String.raw`\(?(?:[IVX]{1,6}|[ivx]{1,6})[.)]\s{1,99}`;

/** "A. A. Milne", "B. B. King" look like a lettered list. They are names if they have two initials, or the last line has none. */
function areInitials(lines: readonly string[]): boolean {
  const names = lines.filter((line) => /^\s*[A-Z]\. \p{Lu}/u.test(line));
  if (names.length < lines.length / 2) return false;
  return names.at(-1) !== lines.at(-1) || share(names, (name) => /^\s*.\. \p{Lu}\./u.test(name)) >= 0.5;
}

/**
 * The bullets and numbers that start a list's lines. Looser forms count only where they run in order,
 * which leaves "101 Dalmatians" and "E. coli" whole.
 */
function markerOf(lines: readonly string[]): RegExp {
  const patternOf = (...forms: string[]): RegExp => new RegExp(`^\\s{0,99}(?:${forms.join('|')})`, 'u');
  const runsInOrder = (form: string, placeOf: (marker: string) => number): boolean => {
    const pattern = patternOf(form);
    const places = lines.flatMap((line) => pattern.exec(line)?.map(placeOf) ?? []);
    const follows = (place: number, index: number): boolean => place - 1 === places[index];
    return places.length >= lines.length / 2 && most(places.slice(1), follows);
  };
  const forms = [bullet];
  const numbered = patternOf(number);
  if (share(lines, (line) => numbered.test(line)) >= 0.3) forms.push(number);
  if (runsInOrder(bareNumber, (marker) => Number.parseInt(marker, 10))) forms.push(number, bareNumber);
  const letterOf = (marker: string): number => marker.replace(/[\s(]/g, '').charCodeAt(0);
  if (runsInOrder(letter, letterOf) && !areInitials(lines)) forms.push(letter);
  if (lines.some((line) => /^\s*\(?ii[.)]\s/i.test(line))) forms.push(roman);
  return patternOf(...forms);
}

/** Parts each line from its indent and its bullet or number. */
export function withoutMarkers(lines: readonly Line[]): readonly Line[] {
  const pattern = markerOf(
    sampleOf(lines).flatMap(({text, marker, heading}) => (marker === undefined && !heading ? text : [])),
  );
  if (!lines.some(({text}) => pattern.test(text) || /^\s/.test(text))) return lines;
  return lines.map((line) => {
    if (line.marker !== undefined || line.heading) return line;
    const marker = pattern.exec(line.text)?.[0];
    const indent = line.text.search(/\S/);
    if (marker === undefined) return indent > 0 ? {...line, depth: indent} : line;
    const bold = line.bold?.replace(pattern, '');
    // Numbers are often lined up on their right.
    const depth = line.depth ?? (/\d/.test(marker) && indent < 2 ? 0 : indent);
    return {...line, text: line.text.slice(marker.length), marker, depth, bold};
  });
}
