import type {Mode} from '../mode.ts';
import {home} from '../step.ts';

export const expedition: Mode = {
  id: 'expedition',
  header: (_, __, {source}) => ({title: source}),
  save: () => [],
  result: () => ({choices: [], back: home}),
};
