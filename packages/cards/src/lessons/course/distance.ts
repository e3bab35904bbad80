import type { Lesson } from '@peachgarden/engine';

export const distance: Lesson = {
  version: 1,
  id: 'distance',
  text: {
    en: {
      name: 'Distance and equipment',
      goal: 'Gan Ning is now at distance 3, behind a shield. Reach him and finish him this turn.',
      hint: 'Red Hare brings everyone 1 closer. The shield stops black Kills (♠ ♣), but not red ones (♥ ♦).',
      moral: 'You can wear one weapon, one armour and one horse of each kind. Press any seat to read what it wears.',
    },
    'zh-CN': {
      name: '距离与装备',
      goal: '甘宁现在距离为 3，还有盾牌护身。在本回合够到他，击败他。',
      hint: '【赤兔】让你到别人的距离 −1。盾牌挡得住黑色的【杀】（♠ ♣），挡不住红色的（♥ ♦）。',
      moral: '武器、防具和两种马各能装备一件。点任何座位，都能查看其装备。',
    },
  },
  layout: {
    A: { general: 'lu-meng', role: 'rebel', hand: 'twin-swords♠2 kill♠7 kill♠8' },
    B: { general: 'huang-gai' },
    C: { general: 'gan-ning', role: 'lord', hp: 2 },
    D: { general: 'xu-chu' },
    pile: 'kill♣2 kill♣3 dilu♣5 renwang-shield♣2 kill♣4 kill♣5 chitu♥5 kill♥10',
  },
  steps: [
    {
      say: {
        en: 'You are Lü Meng, and you must defeat Gan Ning. Your neighbours are at distance 1. He sits across, at distance 2.',
        'zh-CN': '你是吕蒙，目标是击败甘宁。左右邻座与你的距离是 1，他坐在对面，距离是 2。',
      },
    },
    {
      say: {
        en: 'Each seat shows its distance from you, beside its HP. The number on its portrait counts the cards in its hand.',
        'zh-CN': '每个座位的体力旁标着它与你的距离；头像上的数字是它的手牌数。',
      },
    },
    {
      say: {
        en: 'Bare-handed, a Kill reaches only distance 1. Equip the Twin Swords, which have range 2.',
        'zh-CN': '没有武器时，【杀】只够得着距离 1。装备攻击范围为 2 的【雌雄双股剑】。',
      },
      move: 'A: twin-swords',
      retry: { en: 'Gan Ning is still out of reach.', 'zh-CN': '现在还够不着甘宁。' },
    },
    {
      say: {
        en: 'Equipment stays in front of you. Now pick a Kill, pick Gan Ning, and confirm.',
        'zh-CN': '装备会一直留在你面前。现在选一张【杀】，再选甘宁，然后确定。',
      },
      move: 'A: kill C',
      retry: { en: 'Gan Ning is the one to beat.', 'zh-CN': '要对付的是甘宁。' },
    },
    {
      say: {
        en: 'A hit! That was this turn’s Kill. End your play, and watch what he does.',
        'zh-CN': '命中！本回合的【杀】用过了。结束出牌，看看他怎么应对。',
      },
      move: 'A: end',
    },
    { move: 'C: dilu' },
    {
      say: {
        en: 'He has mounted Dilu, a horse that puts him 1 further from everyone. Your swords fall short again.',
        'zh-CN': '他骑上了【的卢】，别人到他的距离 +1。你的剑又够不着了。',
      },
    },
    { move: 'C: renwang-shield' },
    {
      say: {
        en: 'And he wears armour: the Renwang Shield stops black Kills, which are spades ♠ and clubs ♣.',
        'zh-CN': '他还装备了防具【仁王盾】：黑色的【杀】（黑桃 ♠、梅花 ♣）对他无效。',
      },
      move: 'C: end',
    },
  ],
};
