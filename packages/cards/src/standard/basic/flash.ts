import { defineCard } from '@peachgarden/kingdoms';

/** The basic defence. */
export const flash = defineCard({
  id: 'flash',
  kind: 'basic',
  traits: ['defence'],
  text: {
    en: { name: 'Flash', rule: 'Dodge a Kill that is aimed at you. It cannot be used by itself.' },
    'zh-CN': { name: '闪', rule: '躲开一张以你为目标的【杀】。不能主动使用。' },
  },
  // prettier-ignore
  copies: {
    basic: ['♥2', '♥2', '♥13', '♦2', '♦2', '♦3', '♦4', '♦5', '♦6', '♦7', '♦8', '♦9', '♦10', '♦11', '♦11'],
    maneuvering: ['♥8', '♥9', '♥11', '♥12', '♦6', '♦7', '♦8', '♦10', '♦11'],
  },
});
