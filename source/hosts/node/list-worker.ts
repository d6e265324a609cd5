import {parentPort, workerData} from 'node:worker_threads';
import {serve} from '../../lists/guard.ts';
import {listFileOf} from './list-bytes.ts';

// The thread in which a large list is read.

void serve(listFileOf(workerData.list), workerData.options, (news) => parentPort?.postMessage(news));
