import {Box, Text} from 'ink';
import {type ReactElement, useEffect, useState} from 'react';
import type {ResultView} from '../../app/round-view.ts';
import {Clue} from '../components/clue.tsx';
import {Flanked} from '../components/flanked.tsx';
import {Header} from '../components/header.tsx';
import {LargeWord} from '../components/large-word.tsx';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {cardsBeside, ScoreLine} from '../components/scoreboard.tsx';
import {useToolkit} from '../contexts.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import {setLarge} from '../large-letters.ts';
import {slotsOf} from '../slots.ts';
import {theme} from '../theme.ts';

/** The width of the menu and the lines over it, where scores stand on either side. */
const middleWidth = 65;

/** The last move plays out at sea before the ending takes over. */
const lastMoveLength = 800;

export function ResultScreen({result, menu}: {result: ResultView; menu: MenuProps}): ReactElement {
  const {say, size, gallery} = useToolkit();
  const {title, view, voyage, verdict, missed, scores} = result;
  const [hasPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const counts = hasPainted ? result.tally() : [];
  // In a low window, the missed letters stand for their count.
  const tally = missed ? [missed, ...counts.slice(size.isLow ? -1 : 0)] : counts;
  const isAtSea = useAnimation(voyage.turn, lastMoveLength) < Infinity && voyage.reaction;
  const cards = cardsBeside(size, middleWidth, scores);
  const slots = slotsOf(view, result.blank);
  const setting = setLarge(slots, view.alphabet, size, gallery);
  // A low window says only who won, on the answer's line.
  const isBrief = size.isLow && verdict.length > 1;
  const tone = view.status === 'won' ? 'cheer' : 'alarm';
  const answer = (
    <Text>
      {say.result.answerLabel}{' '}
      {slots.map(({text, kind}, place) => (
        <Text key={place} {...theme[kind === 'missed' ? 'unfound' : 'strong']}>
          {text}
        </Text>
      ))}
    </Text>
  );
  const summary = (
    <Group>
      <Note tone="hint" text={result.correction} />
      <Note maxLines={3} text={tally} />
      <Note optional="news" tone="chosen" text={result.note} />
      <Note optional="extra" text={result.share?.split('\n')} />
    </Group>
  );
  return (
    <Page
      kind="lettered"
      header={<Header title={title} lives={view.lives} maxLives={view.maxLives} />}
      scene={<Scene {...(isAtSea ? voyage : result.finale)} />}
    >
      {setting && <LargeWord setting={setting} />}
      <Group>
        {!isBrief && <Note tone={tone} text={verdict.join(' ')} />}
        {(!setting || setting.splitsWord) && (
          <Box flexWrap="wrap" justifyContent="center" columnGap={1}>
            {isBrief && <Text {...theme[tone]}>{verdict[0]}</Text>}
            {answer}
          </Box>
        )}
        <Clue
          text={result.meaning}
          atBoard={result.isAtBoard ? result.clue : null}
          word={setting}
          maxLines={size.isLow ? 3 : 5}
        />
      </Group>
      {cards ? (
        <Flanked width={middleWidth} {...cards}>
          <Group gap={1}>
            {summary}
            <Menu {...menu} />
          </Group>
        </Flanked>
      ) : (
        <>
          <ScoreLine scores={scores} />
          {summary}
          <Menu {...menu} />
        </>
      )}
    </Page>
  );
}
