import { Translator } from '@peachgarden/engine';
import type { Locale, PromptView } from '@peachgarden/engine';
import { defineCard, definePlayer, defineSkill, oneOtherPlayer } from '@peachgarden/kingdoms';
import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

type Scene = ReturnType<typeof scenario>;

function read({ table }: Scene, { prompt }: { prompt: PromptView | undefined }, locale: Locale = 'en'): string {
  const words = new Translator(locale, table.registry.catalog);
  return [prompt?.message ?? '', prompt?.decline ?? []]
    .flat()
    .map((part) => words.text(part))
    .join(' | ');
}

it('a discard says where the hand limit comes from', () => {
  const plain = scenario({ A: { hp: 2, hand: 'flash flash flash' }, B: {} });
  plain.A.end();
  expect(read(plain, plain.A)).toBe('Your hand limit is your HP, so you may keep 2 cards. Discard 1.');

  const skills = [defineSkill({ id: 'frugal', text: { en: { name: 'Frugal' } }, modify: { handLimit: () => 1 } })];
  const general = definePlayer({ id: 'miser', text: { en: { name: 'Miser' } }, hp: 4, skills });
  const changed = scenario({ A: { general, hand: 'flash flash flash' }, B: {} });
  changed.A.end();
  expect(read(changed, changed.A)).toBe('You have 4 HP, but an ability makes your hand limit 1. Discard 2.');
});

it('each link in a chain of Nullifications says what becomes of the trick', () => {
  const scene = scenario({
    A: { hand: 'dismantle♠3 nullification♣12' },
    B: { hand: 'nullification♠11 nullification♦12' },
  });
  const { A, B } = scene;
  A.use('dismantle', B);
  A.pass();
  expect(read(scene, B)).toBe(
    'A’s Dismantle ♠3 is about to take effect on you. Respond? | If nobody responds, Dismantle ♠3 takes effect on you.',
  );
  B.use('nullification♠11');
  expect(read(scene, A)).toBe(
    'B answered your Dismantle ♠3 with Nullification ♠J. Respond? | If nobody responds, Dismantle ♠3 has no effect on B.',
  );
  A.use('nullification');
  expect(read(scene, B, 'zh-CN')).toBe(
    'A 以【无懈可击♣Q】应对你的【无懈可击♠J】。是否响应？ | 若无人响应，【过河拆桥♠3】对你生效。',
  );
});

it('a retrial says whose judgement it is, what for, and which cards matter', () => {
  const scene = scenario({
    A: { judgements: 'indulgence♠6' },
    B: { general: 'sima-yi', hand: 'flash' },
    phase: 'start',
    pile: 'kill♣5',
  });
  expect(read(scene, scene.B)).toBe(
    'A judged Kill ♣5 for Indulgence ♠6. Only a heart escapes it. As it is, it hits. ' +
      'Twist of Fate: replace it with a hand card? | If you pass: the judgement stands.',
  );
});

it('the dying read of themselves as "you", and others read their name', () => {
  const scene = scenario({ A: { hand: 'kill peach' }, B: { hp: 1, hand: 'peach' } });
  scene.A.use('kill', scene.B);
  expect(read(scene, scene.A)).toBe('B is dying, and needs 1 HP. Come to the rescue? | If nobody helps, B dies.');
  scene.A.pass();
  expect(read(scene, scene.B)).toBe(
    'You are dying, and need 1 HP. Save yourself? | If you pass and nobody else helps, you die.',
  );
});

it('Turmoil says why a Kill must go to that player', () => {
  const scene = scenario({ A: { general: 'jia-xu' }, B: { hand: 'kill' } });
  scene.A.use('luanwu');
  scene.B.choose(scene.A);
  expect(read(scene, scene.B)).toBe(
    'Everyone must use a Kill on a player nearest to them. Turmoil from A: use Kill on A? | If you pass: you lose 1 HP.',
  );
});

it('a heart in God Guan Yu’s hand is offered as the Kill that it is', () => {
  const { A, table } = scenario({ A: { general: 'god-guan-yu', kingdom: 'shu', hand: 'peach♥3' }, B: {} });
  expect(new Translator('en', table.registry.catalog).text(A.prompt?.picks[0]?.label ?? '')).toBe('Peach ♥3 as Kill');
});

it('a plugin with only a name and a rule says who, why and what a pass does', () => {
  const toll = defineCard({
    id: 'toll',
    kind: 'trick',
    text: { en: { name: 'Toll', rule: 'A player plays a Flash or takes 1 damage.' } },
    targets: oneOtherPlayer,
    *effect({ table, user, target }) {
      if (!(yield* table.askToPlay(target, 'flash'))) yield* table.damage({ from: user, to: target });
    },
  });
  const grit = defineSkill({
    id: 'grit',
    text: { en: { name: 'Grit', rule: 'After damage, draw a card.' } },
    on: { afterDamage: { effect: ({ table, owner }) => table.draw(owner) } },
  });
  const general = definePlayer({ id: 'veteran', text: { en: { name: 'Veteran' } }, hp: 4, skills: [grit] });
  const scene = scenario({ plugins: [toll], A: { hand: 'toll♠2' }, B: { general, hand: 'flash' } });
  scene.A.use('toll', scene.B);
  expect(read(scene, scene.B)).toBe(
    'Toll ♠2 from A: play Flash? | If you pass, its rule decides: A player plays a Flash or takes 1 damage.',
  );
  scene.B.pass();
  expect(read(scene, scene.B)).toBe(
    'A dealt you 1 damage. Invoke Grit? After damage, draw a card. | If you pass, play goes on without it.',
  );
});
