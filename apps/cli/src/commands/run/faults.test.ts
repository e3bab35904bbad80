import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli, scratchFolder } from '../../testing/run-cli.js';

const BRITTLE = `
import { defineCard } from 'peachgarden/cards';
export const brittle = defineCard({
  id: 'brittle',
  kind: 'basic',
  text: { en: { name: 'Brittle' } },
  copies: ['♠2'],
  targets: 'self',
  effect({ user }) {
    if (user.hp === 2) throw new Error('It snapped.');
  },
});
`;

interface Summary {
  games: number;
  aborted: number;
  draws: number;
  seats: { wins: number }[];
  faults: { plugin: string; reason: string; record: string }[];
}

function withPlugin() {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'brittle.mjs'), BRITTLE);
  return (call: string, input?: string) => runCli(`${call} --plugin brittle.mjs`, { cwd, input });
}

describe('a plugin that throws', () => {
  it.each(['alternate', 'loser'])(
    'aborts only its own games, with a record that reproduces it (%s starts)',
    async (starter) => {
      const cli = withPlugin();
      const { code, stdout, stderr } = await cli(`run duel --games 60 --seed 1 --starter ${starter} --json`);
      const { games, aborted, draws, seats, faults } = JSON.parse(stdout) as Summary;
      const won = seats.reduce((sum, { wins }) => sum + wins, 0);
      expect(Math.min(won, aborted)).toBeGreaterThan(0);
      expect([games, won + draws + aborted, code]).toEqual([60, 60, 1]);
      expect(faults).toMatchObject([{ plugin: 'brittle', reason: 'It snapped.' }]);
      expect(stderr).toMatch(/^The plugin brittle failed in game \d+: It snapped\.\n/);

      const replayed = await cli(`replay ${faults[0]?.record}`);
      expect(replayed.stdout).toMatch(/uses Brittle[^]*a fault in brittle: It snapped\.[^]*Verified/);
    },
  );

  it('ends a round of play with its name and a saved record, and the next round can begin', async () => {
    const cli = withPlugin();
    const { code, stdout, stderr } = await cli(
      'play duel --seed 1 --set hp=2 --give brittle --opponents human,eager',
      'brittle\nnext\n',
    );
    expect(stdout).toMatch(/a fault in brittle[^]*round 2/);
    expect(stderr).toBe('The plugin brittle failed: It snapped.\nThis record reproduces it: fault-duel-1-0.json\n');
    expect(code).toBe(1);
  });
});
