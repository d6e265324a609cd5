import {type DOMElement, measureElement} from 'ink';
import {
  type Context,
  createContext,
  type RefObject,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import {smallestScene} from '../sizes.ts';

// A page is first laid out whole. While Yoga finds it taller than the window, it gives something up
// and is laid out again. The terminal never paints a frame that is too tall, so these drafts are not seen.

/** Parts that a small window may leave out, from the first to go. */
const optionalParts = ['extra', 'help', 'news'] as const;

export type Optional = (typeof optionalParts)[number];

type Plan = {readonly hidden: readonly Optional[]; readonly hasScene: boolean; readonly clipsText?: boolean};

const hiding = (hasScene: boolean): Plan[] =>
  [0, 1, 2, 3].map((count) => ({hidden: optionalParts.slice(0, count), hasScene}));

const plans: readonly Plan[] = [
  ...hiding(true),
  ...hiding(false),
  {hidden: optionalParts, hasScene: false, clipsText: true},
];

export type Fit = Plan & {
  readonly sceneRows: number;
  /** How many rows the page's one list must give up, and how many it could. */
  readonly listCut: number;
  readonly listSpare: RefObject<number>;
};

export const FitContext: Context<Fit | null> = createContext<Fit | null>(null);

/** How the page in `box` is to fit `rows`, or null if it cannot. New `content` starts the search again. */
export function useFit(
  box: RefObject<DOMElement | null>,
  rows: number,
  idealScene: number,
  content: unknown,
): Fit | null {
  const whole = {content, rows, attempt: 0, listCut: 0, sceneCut: 0};
  const [latest, setLatest] = useState(whole);
  const {attempt, listCut, sceneCut} = latest.content === content && latest.rows === rows ? latest : whole;
  const listSpare = useRef(0);
  const plan = plans[attempt];

  useLayoutEffect(() => {
    const excess = box.current ? measureElement(box.current).height - rows : 0;
    if (excess <= 0) return;
    const cuts = {
      listCut: Math.min(excess, listSpare.current),
      sceneCut: Math.max(0, excess - listSpare.current),
    };
    const isEnough =
      listCut + sceneCut === 0 && cuts.sceneCut <= (plan?.hasScene ? idealScene - smallestScene : 0);
    setLatest(isEnough ? {...whole, attempt, ...cuts} : {...whole, attempt: attempt + 1});
  });

  return plan ? {...plan, sceneRows: plan.hasScene ? idealScene - sceneCut : 0, listCut, listSpare} : null;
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
