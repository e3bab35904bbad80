import { defineCard } from '@peachgarden/kingdoms';

export const qinggangSword = defineCard({
  id: 'qinggang-sword',
  kind: 'equipment',
  slot: 'weapon',
  range: 2,
  text: {
    en: { name: 'Qinggang Sword', rule: 'Range 2. Your Kills ignore their target’s armour.' },
    'zh-CN': { name: '青釭剑', rule: '攻击范围 2。你的【杀】不受目标防具的影响。' },
  },
  copies: { standard: ['♠6'] },
  on: {
    targetFixed: {
      compulsory: true,
      when: ({ aim }) => aim.card.is('kill'),
      effect: ({ table, aim }) => table.ignore(aim, 'armour'),
    },
  },
});
