import {loadYoga, type Yoga} from 'yoga-layout/load';

// Yoga as Ink imports it, without the top-level await. It is empty until `yogaLoaded` settles.
const yoga: Partial<Yoga> = {};

export const yogaLoaded: Promise<Yoga> = loadYoga().then((loaded) => Object.assign(yoga, loaded));

export default yoga;
