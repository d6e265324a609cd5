import type {Mode} from './mode.ts';
import {home} from './step.ts';

export const challenge: Mode = {
  id: 'challenge',
  header: (_, __, {source}) => ({title: source}),
  save: () => [],
  result: () => ({choices: [], back: home}),
};
