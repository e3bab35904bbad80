import { expect, it } from 'vitest';
import { API } from './api.js';

it.each([...API])('lends a pack the same %s that it gets in Node', async (subpath, lent) => {
  const file = new URL(`../../../cli/src/exports/${subpath.split('/')[1] ?? 'index'}.ts`, import.meta.url);
  expect(Object.keys(lent).sort()).toEqual(Object.keys((await import(file.href)) as object).sort());
});
