import type { Lesson } from '@peachgarden/engine';

export const basics: Lesson = {
  version: 1,
  id: 'basics',
  text: {
    en: {
      name: 'Kill, Flash and Peach',
      goal: 'Your turn again, and you drew 2 cards. Finish Soldier B on your own.',
      hint: 'Only a Kill does damage, and your rival has no Flash left.',
      moral: 'That is every turn: draw 2, play, then discard down to your HP.',
    },
    'zh-CN': {
      name: '杀、闪、桃',
      goal: '又轮到你了，你摸了 2 张牌。自己来击败士兵 B。',
      hint: '只有【杀】能造成伤害，而对手已经没有【闪】了。',
      moral: '每个回合都是如此：摸 2 张牌，出牌，再把手牌弃到不超过体力。',
    },
  },
  layout: {
    game: 'duel',
    A: { hp: 1, hand: 'kill♠7 kill♣8 kill♣9 flash♦2 peach♥3' },
    B: { hp: 1, hand: 'flash♦3' },
    pile: 'kill♠8 kill♣10 peach♥4 flash♦4',
  },
  steps: [
    {
      say: {
        en: 'You are Soldier A, at the bottom. The drops are health points (HP), and you each have 1 left. At 0, you lose.',
        'zh-CN': '你是下方的士兵 A。座位上的小点是体力，你和对手都只剩 1 点，降到 0 就输了。',
      },
    },
    {
      say: {
        en: 'A Kill deals 1 damage. Pick a Kill, then confirm to strike Soldier B.',
        'zh-CN': '【杀】造成 1 点伤害。选一张【杀】，再点确定，攻击士兵 B。',
      },
      move: 'A: kill B',
      retry: { en: 'That can wait. Strike first.', 'zh-CN': '这个不急，先进攻。' },
    },
    { move: 'B: flash' },
    {
      say: {
        en: 'Dodged with a Flash! You get only one Kill a turn, so heal instead: a Peach gives back 1 HP.',
        'zh-CN': '被【闪】躲开了！每回合只能用一张【杀】，那就先疗伤：【桃】回复 1 点体力。',
      },
      move: 'A: peach',
      retry: { en: 'At 1 HP, one hit would finish you.', 'zh-CN': '只剩 1 点体力，挨一下就输了。' },
    },
    {
      say: {
        en: 'Dim cards cannot be used now: your Flash is for when you are attacked. End your play.',
        'zh-CN': '变暗的牌现在不能用，【闪】要留到被攻击时再出。结束出牌吧。',
      },
      move: 'A: end',
    },
    {
      say: {
        en: 'You may keep only as many cards as you have HP: 2. Discard the card that you can best spare.',
        'zh-CN': '回合结束时，手牌不能多于体力，你只能留 2 张。弃掉最用不着的那张。',
      },
      move: 'A: kill',
      retry: {
        en: 'That is your only defence, and you have two Kills.',
        'zh-CN': '那是你唯一的防御，而【杀】有两张。',
      },
    },
    { move: 'B: kill A' },
    {
      say: { en: 'Now Soldier B aims a Kill at you. Answer it.', 'zh-CN': '士兵 B 对你使用了【杀】，快应对。' },
      move: 'A: flash',
      retry: { en: 'Passing would cost you 1 HP.', 'zh-CN': '不应对就会受到 1 点伤害。' },
    },
  ],
};
