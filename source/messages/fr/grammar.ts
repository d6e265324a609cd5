import {type Grammar, grammarOf} from '../grammar.ts';

export const {count, all, any}: Grammar = grammarOf('fr');
