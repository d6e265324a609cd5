import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {ResultView} from '../../app/round-view.ts';
import {Clue} from '../components/clue.tsx';
import {Header} from '../components/header.tsx';
import {LargeWord} from '../components/large-word.tsx';
import {Menu, type MenuProps} from '../components/menu.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {BetweenScores, canFlank, ScoreLine} from '../components/scoreboard.tsx';
import {useToolkit} from '../contexts.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import {useHasPainted} from '../hooks/use-has-painted.ts';
import {setLarge} from '../large-letters.ts';
import {slotsOf} from '../slots.ts';
import {theme} from '../theme.ts';

/** The width of the menu and the lines over it, where scores stand on either side. */
const middleWidth = 65;

/** The last move plays out at sea before the ending takes over. */
const lastMoveLength = 800;

export function ResultScreen({result, menu}: {result: ResultView; menu: MenuProps}): ReactElement {
  const {say, size, gallery} = useToolkit();
  const {title, view, voyage, ending, scores} = result;
  const status = view.status === 'won' ? 'won' : 'lost';
  const par = useHasPainted() ? result.par() : [];
  const isAtSea = useAnimation(voyage.turn, lastMoveLength) < Infinity && voyage.reaction;
  const caption =
    voyage.name === 'lair' ? say.expedition.lairEndings[status] : say.art.endings[status][ending];
  const verdict = size.isLow ? say.result[status] : `${say.result[status]} ${caption}`;
  const slots = slotsOf(view, result.blank);
  const setting = setLarge(slots, view.alphabet, size, gallery);
  const tone = status === 'won' ? 'cheer' : 'alarm';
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
  // The player's own count comes first. Praise for a perfect round says it already, and so do the missed letters.
  const isPerfect = status === 'won' && ending === 1;
  const own = isPerfect ? say.result.noMisses : result.missed;
  const tally = [own, ...par.slice(isPerfect ? 1 : own && size.isLow ? -1 : 0)].filter(Boolean);
  const scene = isAtSea ? (
    <Scene {...voyage} />
  ) : (
    <Scene
      name={status === 'lost' ? 'loss' : voyage.name === 'lair' ? 'triumph' : 'win'}
      waters={voyage.waters}
      ending={ending}
    />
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
      holdsStill
      header={<Header title={title} lives={view.lives} maxLives={view.maxLives} />}
      scene={scene}
    >
      {setting && <LargeWord setting={setting} />}
      <Group>
        {!size.isLow && <Note tone={tone} text={verdict} />}
        {!setting && (
          <Box flexWrap="wrap" justifyContent="center" columnGap={1}>
            {size.isLow && <Text {...theme[tone]}>{verdict}</Text>}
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
      {canFlank(size, middleWidth, scores) ? (
        <BetweenScores scores={scores} width={middleWidth}>
          <Group gap={1}>
            {summary}
            <Menu {...menu} />
          </Group>
        </BetweenScores>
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
