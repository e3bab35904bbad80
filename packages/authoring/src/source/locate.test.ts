import { expect, it } from 'vitest';
import { stackPlace } from './locate.js';

it.each(['C:\\cards\\ambush.ts', 'C:/cards/ambush.ts'])('finds a Windows file that a stack gives as %s', (name) => {
  const stack = `Error: No.\n    at damage (C:/engine/core.js:9:1)\n    at Object.effect (${name}:12:5)`;
  expect(stackPlace(stack, new Map([['C:\\cards\\ambush.ts', { name: 'ambush.ts' }]]))).toMatch(/ambush\.ts:12$/);
});
