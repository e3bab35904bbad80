import { createMatch, parseCardName } from '@peachgarden/engine';
import type { Card, Player, Plugin } from '@peachgarden/engine';
import { expect, it } from 'vitest';
import { createRegistry } from './index.js';

const registry = createRegistry();
const KINDS = { basic: 'Basic cards', trick: 'Tricks', equipment: 'Equipment' };

const named = ({ id, text }: Pick<Plugin, 'id' | 'text'>) => `${text.en?.name} ${text['zh-CN']?.name} \`${id}\``;
const capital = (word = '') => word.replace(/^./, (first) => first.toUpperCase());
const table = (title: string, heads: string[], rows: unknown[][]) =>
  `## ${title}\n\n${[heads, heads.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('')}`;

const [standard = [], whole = []] = [false, true].map(
  (maneuvering) => createMatch(registry, { game: 'identity', options: { maneuvering }, seed: 0 }).record().deck,
);

function cardRow(card: Card) {
  const [some = 0, all = 0] = [standard, whole].map(
    (deck) => deck.filter((name) => parseCardName(name)?.id === card.id).length,
  );
  return [named(card), all > some ? `${some} + ${all - some}` : some, card.text.en?.rule];
}

function generalRows(general: Player & { grants?: Player['skills'] }) {
  const { gender, kingdom, hp, skills = [], grants = [] } = general;
  const head = [named(general) + (gender === 'female' ? ' ♀' : ''), capital(kingdom), hp];
  const rows = [...skills.map(named), ...grants.map((skill) => `Gains ${named(skill)}`)];
  return [...skills, ...grants].map(({ text }, index) => [
    ...(index ? ['', '', ''] : head),
    rows[index],
    text.en?.rule,
  ]);
}

it('docs/cards.md is what the cards and generals say of themselves (write it again with --update)', async () => {
  const cards = Object.entries(KINDS).map(([kind, title]) => {
    const rows = registry.cards.filter((card) => card.kind === kind);
    rows.sort((a, b) => (a.slot ?? '').localeCompare(b.slot ?? ''));
    return table(title, ['Card', 'Copies', 'Rule'], rows.map(cardRow));
  });
  const generals = ['standard', 'wind', 'fire', 'forest', 'mountain', 'gods'].map((set) => {
    const rows = registry.players.filter((player) => player.set === set);
    rows.sort((a, b) => (a.kingdom ?? '').localeCompare(b.kingdom ?? ''));
    return table(`Generals of \`${set}\``, ['General', 'Kingdom', 'HP', 'Skill', 'Rule'], rows.flatMap(generalRows));
  });
  const head = `# Cards and generals

<!-- Written from the source by packages/packs/src/cards-page.test.ts. -->

Copies are Standard + Maneuvering, and ♀ marks a woman. The [rules](rules.md) explain the terms, and
[rulings](rulings.md) the fine points. The page's reference and \`peachgarden list\` have the same text, in Chinese too.
`;
  const page = [head, ...cards, ...generals].join('\n');
  await expect(page).toMatchFileSnapshot('../../../docs/cards.md');
  const unlisted = [...registry.cards, ...registry.players].filter(({ id }) => !page.includes(`\`${id}\``));
  expect(unlisted.map(({ id }) => id)).toEqual(['soldier']);
});
