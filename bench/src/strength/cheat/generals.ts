import type { Action } from 'peachgarden';

/** From the best, by how often each won at tables of cheats who picked at random. */
const RANKINGS = {
  alone: `zhen-ji xiahou-dun sima-yi hua-tuo guo-jia diao-chan sun-quan cao-cao huang-yueying lu-bu lu-xun sun-shangxiang
    guan-yu lu-meng zhao-yun huang-gai zhuge-liang zhang-fei xu-chu zhou-yu ma-chao gan-ning liu-bei da-qiao zhang-liao`,
  inCompany: `diao-chan huang-yueying zhen-ji cao-cao sima-yi guo-jia zhang-liao hua-tuo sun-shangxiang xiahou-dun sun-quan
    guan-yu zhao-yun zhuge-liang ma-chao da-qiao lu-bu xu-chu liu-bei lu-xun zhou-yu zhang-fei huang-gai lu-meng gan-ning`,
};

/** The best general on offer at a table of some size. */
export function chooseGeneral(actions: readonly Action[], seats: number): Action[] {
  const ranking = (seats === 2 ? RANKINGS.alone : RANKINGS.inCompany).split(/\s+/).map((id) => `player:${id}`);
  return ranking.filter((action) => actions.includes(action)).slice(0, 1);
}
