import {menu, question} from '../../modes/lesson/steps.ts';
import {asPlayer} from '../../play/players.ts';
import {type Next, row} from '../../play/step.ts';
import {namesIn} from '../../progress/report.ts';
import {maxNameLength, playerKey, playerNamed} from '../../progress/settings.ts';
import {tidy} from '../../words/text.ts';
import {confirming, telling, working} from './steps.ts';

/** An empty `to` erases. This window goes on under the new name, or under none, if the pupil was its player. */
function renaming(from: string, to: string, headline: string, back: Next): Next {
  return working(back, async ({classroom}, {progress: {player}}) => {
    (await classroom()).rename(new Map([[from, to]]));
    return asPlayer(playerKey(player) === playerKey(from) ? to : player, telling({headline}, back));
  });
}

function pupilMenu(name: string, back: Next): Next {
  return (context) => {
    const {classroom: say, players} = context.content.say;
    const [here, title] = [pupilMenu(name, back), tidy(name)];
    const others = namesIn(context.progress).filter((other) => other !== name);
    const merge = (other: string): Next =>
      confirming(
        say.askMerge(title, tidy(other)),
        {label: say.merge, next: renaming(name, other, say.merged(title, tidy(other)), back)},
        here,
      );
    function rename(text: string): Next {
      const wanted = playerNamed(text);
      if (wanted === undefined) return telling({problem: players.tooLong(maxNameLength)}, here);
      const taken = others.find((other) => playerKey(other) === playerKey(wanted));
      if (taken) return merge(taken);
      return wanted === '' || wanted === name
        ? here
        : renaming(name, wanted, say.renamed(title, wanted), back);
    }
    const askName: Next = () =>
      question({
        title,
        prompt: say.askName,
        label: players.nameLabel,
        text: title,
        limit: 2 * maxNameLength,
        answer: rename,
        back: here,
      });
    const chooseOther: Next = () =>
      menu({
        title,
        headline: say.askWho(title),
        choices: others.map((other) => row(tidy(other), merge(other))),
        back: here,
      });
    const erase = {label: say.erase, next: renaming(name, '', say.erased(title), back)};
    return menu({
      title,
      choices: [
        row(`${say.rename}...`, askName),
        ...(others.length > 0 ? [row(`${say.merge}...`, chooseOther)] : []),
        row(`${say.erase}...`, confirming(say.askErase(title), erase, here)),
      ],
      back,
    });
  };
}

export function pupilsMenu(back: Next): Next {
  return (context) => {
    const say = context.content.say.classroom;
    const choices = namesIn(context.progress).map((name) =>
      row(tidy(name), pupilMenu(name, pupilsMenu(back))),
    );
    return choices.length > 0
      ? menu({title: say.rows.pupils[0], choices, back})
      : telling({headline: say.noPupils}, back)(context);
  };
}
