import { describe, expect, it } from 'vitest';
import { frameMessages } from '../frame/messages.js';
import { runCli } from '../testing/run-cli.js';
import { commands } from './index.js';

const placeholders = (template = '') =>
  [...new Set([...template.matchAll(/\{(\w+)\}/g)].map(([, name]) => name))].sort();

describe.each([{ name: 'the frame', messages: frameMessages }, ...commands])('the text of $name', ({ messages }) => {
  it('has the same keys and values to fill in, in both languages', () => {
    const shape = (templates: Readonly<Record<string, string>> = {}) =>
      Object.fromEntries(Object.entries(templates).map(([key, template]) => [key, placeholders(template)]));
    expect(shape(messages['zh-CN'])).toEqual(shape(messages.en));
  });
});

describe.each(commands)('the help of $name', ({ name, examples }) => {
  it('is translated, and shows examples', async () => {
    const { code, stdout } = await runCli(`${name} --help`, { env: { LC_ALL: 'zh_CN.UTF-8' } });
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`^用法： peachgarden ${name}`));
    expect(stdout).toContain(`peachgarden ${examples[0]}`);
    expect(stdout).not.toMatch(/\w\.(flag\.|summary)/);
  });
});
