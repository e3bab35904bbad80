import { definePack } from 'peachgarden';
import type { Pack } from 'peachgarden';
import { defineCard, definePlayer, defineSkill } from 'peachgarden/cards';
import type { Abilities, CardDefinition } from 'peachgarden/cards';

/** Listens to what happens in every duel, so that an engine that asked all that is registered would be slowed. */
function abilities(): Abilities {
  return {
    on: { turnStart: { effect: ({ table, owner }) => table.draw(owner, 1) } },
    modify: { handLimit: (limit) => limit + 1 },
    converts: { as: 'kill' },
  };
}

function card(number: number): CardDefinition {
  const common = { id: `card-${number}`, text: { en: { name: `Card ${number}` } } };
  if (number % 2) return defineCard({ ...common, kind: 'equipment', slot: 'armour', ...abilities() });
  const effect: CardDefinition['effect'] = ({ table, user }) => table.draw(user, 1);
  return defineCard({
    ...common,
    kind: 'trick',
    targets: 'self',
    effect,
    responds: { trick: { effect }, dying: { effect } },
  });
}

/** Cards with no copies in any deck, and generals whom nobody plays. */
export function crowd(cards: number, generals: number): Pack {
  const players = Array.from({ length: generals }, (_, number) => {
    const text = { en: { name: `General ${number}` } };
    return definePlayer({
      id: `general-${number}`,
      text,
      hp: 4,
      skills: [defineSkill({ id: `skill-${number}`, text, ...abilities() })],
    });
  });
  return definePack({
    id: 'crowd',
    version: '1.0.0',
    cards: Array.from({ length: cards }, (_, number) => card(number)),
    players,
  });
}
