import { defineCard } from '@peachgarden/kingdoms';

export const harvest = defineCard({
  id: 'harvest',
  kind: 'trick',
  text: {
    en: {
      name: 'Harvest',
      rule: 'Turn up one card for each player. Starting with you, each takes one of them.',
      ask: 'take one of these cards.',
    },
    'zh-CN': {
      name: '五谷丰登',
      rule: '按人数亮出等量的牌，从你开始，每名角色依次拿走一张。',
      ask: '请拿走其中一张牌。',
    },
  },
  copies: { standard: ['♥3', '♥4'] },
  targets: 'everyone',
  *begin(use) {
    use.revealed = yield* use.table.reveal(use.targets.length);
  },
  *effect({ table, target, use }) {
    const picked = yield* table.askCards(target, { among: table.onTable(use.revealed), forced: true });
    yield* table.give(picked, target);
  },
});
