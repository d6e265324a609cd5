import {fileOf} from '../../lists/formats/file.ts';
import {findAtOnce, findInWorker, refusalOf, type StartWorker} from '../../lists/guard.ts';
import {readingOf} from '../../lists/reading.ts';
import {ListError} from '../../lists/refusal.ts';
import {Failure} from '../../storage/failure.ts';
import type {Host} from '../../storage/host.ts';
import {fileAt} from './desk.ts';
import {type Parts, unpack} from './parts.ts';
import type {Job} from './worker.ts';

export function listReader(parts: Parts): Host['readList'] {
  const workerFor =
    (job: Job): StartWorker =>
    (hear) => {
      const script = URL.createObjectURL(new Blob([unpack(parts.worker ?? '')], {type: 'text/javascript'}));
      const worker = new Worker(script);
      worker.onmessage = ({data}) => hear(data);
      worker.onerror = () => hear({refusal: ['tooCostly']});
      worker.postMessage({parts, job});
      return () => worker.terminate();
    };

  return async (source, options, say, watch) => {
    const isShelved = typeof source !== 'string';
    const file = isShelved ? new File([source.bytes as BlobPart], source.name) : fileAt(source);
    const {name} = file;
    try {
      // Only a worker can be stopped, so it reads whatever the game has not read before.
      const findings =
        (isShelved && (await findAtOnce(fileOf(name, source.bytes), options))) ||
        (await findInWorker(name, say, workerFor({file, options}), watch));
      return readingOf(findings, options, say);
    } catch (error) {
      throw error instanceof ListError ? new Failure(1, refusalOf(name, error, say)) : error;
    }
  };
}
