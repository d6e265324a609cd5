import {loadMessages} from '../messages/languages.ts';
import type {Content, Services} from '../play/context.ts';
import {freeLabel} from '../progress/lists.ts';
import {dayOf} from '../progress/progress.ts';
import {openContent} from '../storage/content.ts';
import {openStore} from '../storage/store.ts';
import type {Invocation} from './invocation.ts';

/** What the modes may ask of a host, and the shipped content that they start with. */
export function servicesOf({asked, host, settings, say}: Invocation): {services: Services; content: Content} {
  const shippedContent = openContent(host.shipped);
  const first = shippedContent(settings.language, say);
  let messagesInUse = say;

  const services: Services = {
    store: openStore(host.data, () => messagesInUse, host.now),
    say: () => messagesInUse,
    async loadContent(language) {
      messagesInUse = await loadMessages(language);
      return shippedContent(language, messagesInUse);
    },
    async withOwnLists(content) {
      const {shelvedSubjects} = await import('../storage/own-lists.ts');
      const shipped = content.subjects.filter(({kind}) => kind === 'shipped');
      const names = [...shipped.map(({name}) => name), content.say.menus.practice];
      const taken = new Set(names.map((name) => name.toLowerCase()));
      const own = (await shelvedSubjects(host, services, asked.letters)).map((subject) => {
        const name = freeLabel(subject.name, [content.say.home.ownList], taken);
        taken.add(name.toLowerCase());
        return {...subject, name};
      });
      return {...content, subjects: [...shipped, ...own], hasOwnLists: true};
    },
    async readList(source, options, lists, watch) {
      const reading = await host.readList(source, options, lists, watch);
      return (await import('../lists/reading.ts')).withLetters(reading, first, lists);
    },
    shelf: async () => (await import('../storage/shelf.ts')).openShelf(host),
    backups: async () => (await import('../storage/backup.ts')).openBackups(host.data),
    classroom: async () => (await import('../storage/classroom.ts')).openClassroom(host, services),
    desk: host.desk,
    page: host.page,
    today: () => dayOf(host.now()),
  };
  return {services, content: first};
}

/** The same, once the lists in the subjects folder have been seen: they may have been corrected or renamed by hand. */
export async function currentServices(
  invocation: Invocation,
): Promise<{services: Services; content: Content}> {
  const {services, content} = servicesOf(invocation);
  return {services, content: await services.withOwnLists(content)};
}
