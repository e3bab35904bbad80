import { InputError, defineGame, definePack } from '@peachgarden/engine';
import type { Catalog, Pack, Param, PreparedGame, Registry, TableLayout } from '@peachgarden/engine';
import { LETTERS, seatsOf } from './setup.js';
import { stage } from './staging.js';

const messages: Catalog = {
  en: { 'error.layout': 'This position cannot be laid out: {reason}' },
  'zh-CN': { 'error.layout': '无法摆出这个局面：{reason}' },
};

/** A game that starts from a layout, with its seats called after their generals. Throws `InputError` for a bad one. */
export function prepareLayout(registry: Registry, given: TableLayout | string): PreparedGame {
  try {
    const layout = typeof given === 'string' ? (JSON.parse(given) as TableLayout) : given;
    const seats = seatsOf(layout);
    const ids = seats.map(({ general = 'soldier' }) => registry.player(general as string).id);
    const names = ids.map((id, seat): Param => {
      const name = { key: `player.${id}.name` };
      const alone = ids.indexOf(id) === ids.lastIndexOf(id);
      return alone ? name : { key: 'identity.namesake', params: { name, letter: LETTERS[seat] as string } };
    });
    const prepared = stage(registry, layout, seats, names);
    // Some mistakes show only as the cards are laid.
    prepared.start({ seed: 1, first: 0 });
    return prepared;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('error.layout', { reason: (error as Error).message }, messages);
  }
}

/** The game `position`, which plays on from the layout in its option, with the plugins of a registry. */
export function positionPack(registry: Registry): Pack {
  const { rival, weights } = registry.game('identity');
  const position = defineGame({
    id: 'position',
    text: {
      en: { name: 'Laid-out position', rule: 'A game that starts in the middle.' },
      'zh-CN': { name: '自摆局面', rule: '从摆好的局面开始的对局。' },
    },
    picksStarter: true,
    rival,
    weights,
    options: {
      layout: { type: 'text', default: '{}', text: { en: 'The position, as JSON', 'zh-CN': '局面（JSON）' } },
    },
    prepare: ({ options }) => prepareLayout(registry, options.layout),
  });
  return definePack({ id: 'position', version: '1.0.0', givesWay: true, games: [position] });
}
