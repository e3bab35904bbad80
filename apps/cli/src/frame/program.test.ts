import { describe, expect, it } from 'vitest';
import { runCli } from '../testing/run-cli.js';

describe('a wrong call', () => {
  it.each([
    ['lst', 'Unknown command "lst". Did you mean "list"?'],
    ['list --jsn', 'Unknown option "--jsn". Did you mean "--json"?'],
    ['list --json=1', 'The option --json takes no value.'],
    ['list cards players', 'list did not expect "players". See: peachgarden list --help'],
    ['list --lang fr', 'Unknown language "fr". Choose from: en, zh-CN.'],
    ['run identity --players 8', '"players" is an option of the game. Write: --set players=VALUE'],
    ['run identity players=8', 'run did not expect "players=8". Did you mean "--set players=8"?'],
    ['run duel --give ambush', 'Unknown card "ambush". See "peachgarden list cards", or load your own with --plugin.'],
    ['list --jsn --lang zh', '没有名为“--jsn”的选项。你是想找“--json”吗？'],
  ])('%s gets one line and exit code 2', async (call, line) => {
    expect(await runCli(call)).toEqual({ code: 2, stdout: '', stderr: `peachgarden: ${line}\n` });
  });
});
