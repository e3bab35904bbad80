import { serveTasks } from '@peachgarden/arena';
import { selfPlayTask } from '../commands/train/task.js';
import { loadRegistry } from '../frame/registry.js';

// What each worker thread loads. It builds its registry from the same options as the command did.
export default serveTasks(loadRegistry, [selfPlayTask]);
