import type {MenuStep, Picture, QuestionStep} from '../../play/step.ts';

const picture: Picture = {scene: 'lesson', banner: true};

export function menu(step: Omit<MenuStep, 'kind' | 'picture'>): MenuStep {
  return {kind: 'menu', picture, ...step};
}

export function question(step: Omit<QuestionStep, 'kind' | 'picture'>): QuestionStep {
  return {kind: 'question', picture, ...step};
}
