import type {Messages} from '../../messages/messages.ts';
import {count, type Grammar, playFlags} from '../../play/command.ts';
import type {PlayFlags} from '../../play/context.ts';
import {teamsNamed} from './teams.ts';

export type LessonFlags = PlayFlags & {
  readonly teams?: readonly string[];
  readonly rounds?: number;
  readonly inOrder?: boolean;
};

export const lessonGrammar: Grammar = {
  flags: playFlags,
  ownFlags: {
    teams: {convert: teamsNamed, remedy: (usage) => usage.giveTeams},
    rounds: count,
    inOrder: 'switch',
  },
  operand: 'words',
};

export const refuseSly = ({difficulty}: PlayFlags, say: Messages): string | undefined =>
  difficulty?.dodges ? `${say.lesson.noSly}\n${say.usage.seeHelp}` : undefined;
