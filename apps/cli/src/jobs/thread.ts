import { serveTasks } from '@peachgarden/arena';
import { loadVersions } from '../commands/balance/versions.js';
import { selfPlayTask } from '../commands/train/task.js';

// What each worker thread loads. It builds its registry from the same options as the command did.
export default serveTasks(loadVersions, [selfPlayTask]);
