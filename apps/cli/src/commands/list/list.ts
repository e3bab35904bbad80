import { findId } from '@peachgarden/engine';
import type { OptionSpecs, Param, Plugin, Registry } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { optionRows } from '../../frame/help.js';
import type { Output } from '../../terminal/output.js';
import { printTable } from '../../terminal/table.js';

const KINDS = ['games', 'cards', 'players', 'opponents'] as const;
type Kind = (typeof KINDS)[number];

interface Texts {
  readonly id: string;
  readonly name: string;
  readonly rule?: string;
}

function textsOf({ translator }: Output, type: string, id: string): Texts {
  const rule = `${type}.${id}.rule`;
  const name = translator.text({ key: `${type}.${id}.name` });
  return { id, name, ...(translator.has(rule) && { rule: translator.text({ key: rule }) }) };
}

function describe(registry: Registry, out: Output): Record<Kind, object[]> {
  const base = (type: string, plugin: Plugin): object => ({
    ...textsOf(out, type, plugin.id),
    pack: registry.packOf(plugin)?.id,
  });
  const specs = (options: OptionSpecs = {}): object[] =>
    Object.entries(options).map(([name, spec]) => ({ name, ...spec, text: out.translator.text({ text: spec.text }) }));
  return {
    games: registry.games.map((game) => ({ ...base('game', game), options: specs(game.options) })),
    cards: registry.cards.map((card) => ({ ...base('card', card), kind: card.kind, traits: card.traits ?? [] })),
    players: registry.players.map((player) => ({
      ...base('player', player),
      hp: player.hp,
      kingdom: player.kingdom,
      set: player.set,
      skills: (player.skills ?? []).map(({ id }) => textsOf(out, 'skill', id)),
    })),
    opponents: registry.opponents.map((bot) => ({ ...base('opponent', bot), settings: specs(bot.settings) })),
  };
}

/** A row for each plugin, followed by a row for each of its skills, options or settings. */
function rowsOf(registry: Registry, out: Output, kind: Kind): Param[][] {
  const rows = (type: string, id: string, details: readonly Param[] = []): Param[][] => {
    const { name, rule } = textsOf(out, type, id);
    const [first = '', ...rest] = rule ? [rule, ...details] : details;
    return [[id, name, first], ...rest.map((detail) => ['', '', detail])];
  };
  const options = (specs?: OptionSpecs): Param[] =>
    optionRows(specs).map((row) => `  ${row.map((cell) => out.text(cell)).join('  ')}`);
  switch (kind) {
    case 'games':
      return registry.games.flatMap((game) => rows('game', game.id, options(game.options)));
    case 'cards':
      return registry.cards.flatMap((card) => rows('card', card.id));
    case 'opponents':
      return registry.opponents.flatMap((bot) => rows('opponent', bot.id, options(bot.settings)));
    case 'players':
      return registry.players.flatMap(({ id, hp, kingdom, set, skills = [] }) =>
        rows('player', id, [
          [
            { key: 'list.hp', params: { hp } },
            ...(kingdom ? [{ key: `kingdom.${kingdom}` }] : []),
            ...(set ? [`sets=${set}`] : []),
          ],
          ...skills.map((skill) => ({ key: 'list.skill', params: { rule: '', ...textsOf(out, 'skill', skill.id) } })),
        ]),
      );
  }
}

/** Prints one list, or all four. */
export function main({ registry, out, args: [typed], flags }: Context): void {
  const named = typed?.replace(/^generals?$/i, 'players').replace(/^modes?$/i, 'games');
  const kinds = named === undefined ? KINDS : [findId({ key: 'list.kind' }, named, KINDS) as Kind];
  if (flags.json) {
    const lists = describe(registry, out);
    return out.json(Object.fromEntries(kinds.map((kind) => [kind, lists[kind]])));
  }
  for (const [index, kind] of kinds.entries()) {
    if (kinds.length > 1) out.write(`${index ? '\n' : ''}${out.colors.bold(out.text({ key: `list.${kind}` }))}\n`);
    printTable(out, rowsOf(registry, out, kind), { indent: kinds.length > 1 ? 2 : 0 });
  }
}
