import type {Mode} from '../mode.ts';
import {home} from '../step.ts';

export const lesson: Mode = {
  id: 'lesson',
  header: (_, __, {source}) => ({title: source}),
  save: () => [],
  result: () => ({choices: [], back: home}),
};
