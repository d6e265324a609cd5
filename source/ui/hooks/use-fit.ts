import {type DOMElement, measureElement} from 'ink';
import {
  type Context,
  createContext,
  type RefObject,
  useContext,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type {Density} from '../density.ts';
import {type PageKind, sceneRows, smallestScene} from '../scene-rows.ts';

// A page is first laid out whole. While Yoga finds it taller than the window, it gives something up
// and is laid out again. The terminal never paints a frame that is too tall, so these drafts are not seen.

/** Parts that a small window may leave out, from the first to go. */
const optionalParts = ['extra', 'help', 'news'] as const;

export type Optional = (typeof optionalParts)[number];

type Plan = {readonly hidden: readonly Optional[]; readonly hasScene: boolean; readonly clipsText?: boolean};

const hiding = (hasScene: boolean): Plan[] =>
  [0, 1, 2, 3].map((count) => ({hidden: optionalParts.slice(0, count), hasScene}));

const withScene = hiding(true);
const withoutScene = [...hiding(false), {hidden: optionalParts, hasScene: false, clipsText: true}];

function plansFor(kind: PageKind, {isLow}: Density): Plan[] {
  // A banner is only decoration, so it goes first. The help line may be a finger's only way out, so it outlasts
  // any picture, except in the lowest windows.
  const count = kind === 'banner' || kind === 'sheet' ? 1 : isLow ? withScene.length : 2;
  return [...withScene.slice(0, count), ...withoutScene];
}

export type Fit = Plan & {
  readonly sceneHeight: number;
  /** How many rows the page's one list must give up, and how many it could. */
  readonly listCut: number;
  readonly listSpare: RefObject<number>;
};

export const FitContext: Context<Fit | null> = createContext<Fit | null>(null);

/**
 * How the page in `box` is to fit the window, or null if it cannot. New `content` starts the search again. A
 * round starts it from the picture's last height, so the picture does not jump back and one layout is enough.
 */
export function useFit(
  box: RefObject<DOMElement | null>,
  size: Density,
  kind: PageKind,
  content: unknown,
): Fit | null {
  const {ideal, kept, within} = sceneRows(size, kind);
  const whole = {content, size, attempt: 0, listCut: 0, sceneCut: 0, isGuess: false};
  const [latest, setLatest] = useState(whole);
  const guess =
    kind === 'lettered' && latest.attempt === 0
      ? {...whole, sceneCut: latest.sceneCut, isGuess: true}
      : whole;
  const draft = latest.content === content ? latest : guess;
  const {attempt, listCut, sceneCut, isGuess} = latest.size === size ? draft : whole;
  const listSpare = useRef(0);
  const plan = plansFor(kind, size)[attempt];

  useLayoutEffect(() => {
    const excess = box.current ? measureElement(box.current).height - size.rows : 0;
    if (excess <= 0) return;
    const spare = plan?.hasScene && kind === 'sheet' ? 0 : listSpare.current;
    const fromList = Math.min(Math.max(0, excess - (plan?.hasScene ? ideal - kept : 0)), spare);
    const cuts = {listCut: fromList, sceneCut: sceneCut + excess - fromList};
    const isEnough =
      (isGuess || listCut + sceneCut === 0) && cuts.sceneCut <= (plan?.hasScene ? ideal - smallestScene : 0);
    setLatest(isEnough ? {...whole, attempt, ...cuts} : {...whole, attempt: attempt + 1});
  });

  const room = plan?.hasScene ? ideal - sceneCut : 0;
  const sceneHeight = within?.(room) ?? room;
  return useMemo(
    () => (plan ? {...plan, sceneHeight, listCut, listSpare} : null),
    [plan, sceneHeight, listCut],
  );
}

/** How many of a list's rows the page has room for; never fewer than `least`. */
export function useRowsThatFit(wanted: number, least: number): number {
  const fit = useContext(FitContext);
  const spare = Math.max(0, wanted - least);
  useLayoutEffect(() => {
    if (!fit || spare === 0) return;
    fit.listSpare.current = spare;
    return () => {
      fit.listSpare.current = 0;
    };
  });
  return wanted - Math.min(spare, fit?.listCut ?? 0);
}

export function useIsHidden(part?: Optional): boolean {
  const fit = useContext(FitContext);
  return part !== undefined && (fit?.hidden.includes(part) ?? false);
}
