import type { Lesson } from '@peachgarden/engine';

export const roles: Lesson = {
  version: 1,
  id: 'roles',
  text: {
    en: {
      name: 'Reading roles',
      goal: 'One Rebel is left: Huang Gai or Gan Ning? You may use only one Kill. Think back, and win this turn.',
      hint: 'Huang Gai killed a Rebel, and Gan Ning attacked him for it. A Lord who kills a Loyalist loses every card.',
      moral: 'Deeds show roles. In a real game you may get any role, and you pick a general first. You are ready!',
    },
    'zh-CN': {
      name: '看破身份',
      goal: '还剩一名反贼：是黄盖还是甘宁？你只能出一张【杀】。回想一下，在本回合获胜。',
      hint: '黄盖杀了反贼，甘宁随即攻击他。主公若杀死忠臣，须弃掉所有的牌。',
      moral: '看行动，识身份。正式对局里你可能抽到任何身份，开局先选武将。你可以上桌了！',
    },
  },
  layout: {
    turn: 'B',
    A: { general: 'lu-meng', role: 'lord', hp: 2, hand: 'flash♦2 peach♥3' },
    B: { general: 'xu-chu', role: 'rebel', hp: 1, hand: 'kill♠7' },
    C: { general: 'huang-gai', role: 'loyalist', hp: 1 },
    D: { general: 'gan-ning', role: 'rebel', hp: 1 },
    E: { general: 'zhou-yu', role: 'renegade', dead: true },
    pile: 'kill♠8 kill♠9 kill♣2 kill♣3 kill♣4 kill♣5 kill♣6 kill♣7 kill♥10 flash♦3',
  },
  steps: [
    {
      say: {
        en: 'Five seats. You are the Lord, the only role that is shown. Two Rebels want you dead. One Loyalist wins with you.',
        'zh-CN': '五人局。你是主公，只有你的身份公开。两名反贼要杀你，一名忠臣与你共胜负。',
      },
    },
    {
      say: {
        en: 'The Renegade must outlive everyone, so he wants you to die last. That was Zhou Yu: the dead show their roles.',
        'zh-CN': '内奸要活到最后，所以得让你最后一个死。内奸是周瑜：阵亡者会亮出身份。',
      },
    },
    {
      say: {
        en: 'You win when no Rebel or Renegade is left. To find them, watch who hurts and who helps whom.',
        'zh-CN': '反贼和内奸全部阵亡，你就获胜。想找出他们，就留意谁在打谁、谁在帮谁。',
      },
      move: 'B: kill A',
    },
    {
      say: {
        en: 'Xu Chu attacks the Lord, which no Loyalist would do. Defend yourself.',
        'zh-CN': '许褚攻击主公，忠臣可不会这么做。保护好自己。',
      },
      move: 'A: flash',
      retry: { en: 'If you fall, your whole side loses.', 'zh-CN': '你一倒下，己方就全输了。' },
    },
    { move: 'C: kill B' },
    {
      say: {
        en: 'Huang Gai has killed Xu Chu, who was indeed a Rebel. Whoever kills a Rebel draws 3 cards.',
        'zh-CN': '黄盖杀死了许褚，他果然是反贼。击杀反贼的人摸 3 张牌。',
      },
      move: 'C: end',
    },
    { move: 'D: kill C' },
    {
      say: {
        en: 'Gan Ning strikes Huang Gai down to 0 HP. Anyone may save the dying with a Peach. Is he worth yours?',
        'zh-CN': '甘宁把黄盖打到了 0 点体力。任何人都可以用【桃】救濒死的人。他值得你救吗？',
      },
      move: 'A: peach',
      retry: {
        en: 'He killed a Rebel for you, so he is very likely your Loyalist.',
        'zh-CN': '他替你杀了反贼，多半就是你的忠臣。',
      },
    },
  ],
};
