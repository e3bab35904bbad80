import { defineCard } from '@peachgarden/kingdoms';

/** The basic healing. */
export const peach = defineCard({
  id: 'peach',
  kind: 'basic',
  traits: ['healing'],
  text: {
    en: {
      name: 'Peach',
      rule: 'In your turn, recover 1 HP if you are wounded. In a game with rescue, it also gives a dying player 1 HP.',
      unusable: 'You are not wounded.',
    },
    'zh-CN': {
      name: '桃',
      rule: '在你的回合，若你已受伤，回复 1 点体力。在可以救援的对局中，也能为濒死角色回复 1 点体力。',
      unusable: '你没有受伤。',
    },
  },
  // prettier-ignore
  copies: {
    basic: ['♥3', '♥4', '♥6', '♥7', '♥8', '♥9', '♥12', '♦12'],
    maneuvering: ['♥5', '♥6', '♦2', '♦3'],
  },
  targets: 'self',
  usable: ({ user }) => user.wounded,
  effect: ({ table, target }) => table.recover(target),
  responds: { dying: { effect: ({ table, target }) => table.recover(target) } },
});
