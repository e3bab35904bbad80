// What a game shows or does only when a person asks for it.
export { stringifyRecord } from '@peachgarden/engine/text';
export { download } from '../../client/files.js';
export { adviceCard } from './advice.js';
export { aboutSheet, finalScoreSheet } from './sheets.js';
