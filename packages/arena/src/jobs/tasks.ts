import { balanceTask } from '../balance/measure.js';
import type { Task } from '../batches/job.js';
import { trialTask } from '../trial/task.js';
import { compareTask } from './compare.js';
import { seriesTask } from './series.js';
import { tournamentTask } from './tournament.js';

/** What every worker can run. */
export const arenaTasks: readonly Task[] = [seriesTask, tournamentTask, compareTask, balanceTask, trialTask];
