import type {messages} from './en/index.ts';

/** Everything that a player reads. English gives the shape, so the compiler finds what another language lacks. */
export type Messages = typeof messages;
