import { defineCard } from '@peachgarden/kingdoms';

export const borrowedSword = defineCard({
  id: 'borrowed-sword',
  kind: 'trick',
  text: {
    en: {
      name: 'Borrowed Sword',
      rule: 'Choose another player who has a weapon, then someone whom they could Kill. They use a Kill on that player, or you take their weapon.',
      target1: 'Pick the player whose weapon you borrow.',
      target2: 'Pick the player whom they must Kill.',
      declined: 'you hand over your weapon.',
    },
    'zh-CN': {
      name: '借刀杀人',
      rule: '先选另一名有武器的角色，再选一名其能【杀】到的角色。前者须对后者使用【杀】，否则武器归你。',
      target1: '请选择持有武器的角色。',
      target2: '请选择其须【杀】的角色。',
      declined: '你将交出武器。',
    },
  },
  copies: { standard: ['♣12', '♣13'] },
  targets: {
    filter: (target, { table }) => table.equipped(target, 'weapon').length > 0,
    names: (victim, { table }, target) => table.canTarget(target, 'kill', victim),
  },
  *effect({ table, user, target, use: { named } }) {
    if (named && (yield* table.askToUse(target, 'kill', { target: named }))) return;
    yield* table.give(table.equipped(target, 'weapon'), user);
  },
});
