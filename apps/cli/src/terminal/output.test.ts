import { safeJson, safeText } from '@peachgarden/engine/text';
import { Translator } from '@peachgarden/engine';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { frameMessages } from '../frame/messages.js';
import { Output } from './output.js';
import { Progress } from './progress.js';

const ACTIVE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;

function capture(isTTY: boolean, env: Record<string, string> = {}) {
  for (const [name, value] of Object.entries({ NO_COLOR: '', FORCE_COLOR: '', TERM: 'xterm', ...env }))
    vi.stubEnv(name, value);
  const written: string[] = [];
  return {
    written,
    out: new Output({ isTTY, write: (text) => written.push(text) }, new Translator('en', frameMessages)),
  };
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe('text for a terminal', () => {
  it('keeps no character that Unicode calls a control, a direction mark or a line break, and changes no other', () => {
    const wrong = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter((char) =>
      ACTIVE.test(char) ? ACTIVE.test(safeText(char)) : safeText(char) !== char,
    );
    expect(wrong).toEqual([]);
  });

  it('as JSON, is inert and parses to the same value', () => {
    const text = fc.string({
      unit: fc.constantFrom('a', '\n', '\u001b', '\u009b', '\u202e', '\u2028', '"', '\\', '杀'),
    });
    const property = fc.property(text, (name) => {
      expect(JSON.parse(safeJson({ name }))).toEqual({ name });
      expect(safeJson({ name }).replaceAll('\n', '')).not.toMatch(ACTIVE);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    [true, {}, true],
    [false, {}, false],
    [true, { NO_COLOR: '1' }, false],
    [true, { TERM: 'dumb' }, false],
    [false, { FORCE_COLOR: '1' }, true],
  ])('on a terminal: %s, with %o, has colour: %s', (isTTY, env, coloured) => {
    const { out, written } = capture(isTTY, env);
    out.line({ seat: 0, name: 'Ada' });
    expect(written).toEqual([coloured ? '\u001b[36mAda\u001b[39m\n' : 'Ada\n']);
  });
});

describe('progress', () => {
  it('gives the time left on a terminal, and nothing elsewhere', () => {
    vi.useFakeTimers();
    const [terminal, pipe] = [capture(true), capture(false)];
    const bars = [terminal, pipe].map(({ out }) => new Progress(out, 4000));
    vi.advanceTimersByTime(30_000);
    for (const bar of bars) bar.update(1000);
    expect(terminal.written.join('')).toContain('1,000 of 4,000  1:30 left');
    expect(pipe.written).toEqual([]);
  });
});
