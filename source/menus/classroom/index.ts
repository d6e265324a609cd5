import type {ModeContext} from '../../play/context.ts';
import type {Choice} from '../../play/step.ts';

/** All behind this row is loaded when it is chosen, so that the first frame does not wait for it. */
export const classroomRow = ({content: {say}}: ModeContext): Choice => ({
  label: say.classroom.name,
  note: say.classroom.note,
  next: (context) => ({
    kind: 'task',
    run: async ({store}) => (await import('./menu.ts')).classroomMenu(context, store),
  }),
});
