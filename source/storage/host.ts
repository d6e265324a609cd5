import type {Services} from '../play/context.ts';
import type {Venue} from '../play/venue.ts';
import type {ShippedFiles} from '../words/shipped.ts';
import type {Files} from './files.ts';

/** All that the game needs from where it runs, besides a terminal. */
export type Host = Pick<Services, 'desk' | 'readList' | 'page'> & {
  readonly data: Files;
  readonly shipped: ShippedFiles;
  readonly venue: Venue;
  /** The languages that the player has asked their system for, best first, such as `es-MX` or `de_DE.UTF-8`. */
  readonly locales: () => readonly string[];
  readonly now: () => Date;
};
