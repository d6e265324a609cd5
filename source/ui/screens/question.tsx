import {Text} from 'ink';
import type {ReactElement} from 'react';
import type {QuestionStep} from '../../play/step.ts';
import {Clickable} from '../components/clickable.tsx';
import {Field} from '../components/field.tsx';
import {Header} from '../components/header.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {useToolkit} from '../contexts.ts';
import {frame, theme} from '../theme.ts';

type Props = {readonly question: QuestionStep; readonly text: string; readonly isMasked: boolean};

export function QuestionScreen({question, text, isMasked}: Props): ReactElement {
  const {size} = useToolkit();
  const {title, prompt, label, limit, problem, note, other, picture} = question;
  return (
    <Page
      kind={picture.banner ? 'banner' : 'plain'}
      header={<Header title={title} />}
      scene={<Scene {...picture} />}
    >
      <Note optional="news" text={prompt} />
      <Group>
        <Field key={prompt} label={label} value={text} limit={limit} width={62} isMasked={isMasked} />
        <Note tone="bad" text={text === (question.text ?? '') ? problem : null} />
      </Group>
      <Note optional="extra" tone="quiet" text={note} />
      {other && (
        <Clickable {...(size.isUpright && frame)} keyAt={() => ({name: 'down', text: ''})}>
          <Text {...theme.hint}>[↓] {other.label}</Text>
        </Clickable>
      )}
    </Page>
  );
}
