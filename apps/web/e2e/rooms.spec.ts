import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page, Response } from '@playwright/test';
import { audit } from './audit.js';
import { cli, expect, serveFiles } from './fixtures.js';
import { EDGE, button, cell, download, log, nextControl, score } from './playing.js';
import { PHONE, createRoom, fillDisk, join, members, test } from './rooms.js';

const STICKS = ['--plugin', fileURLToPath(new URL('../../../examples/tutorial/sticks.ts', import.meta.url))];
const MARKUP = '<img src=x>';

const frame = (page: Page, waiting: string) => page.locator(`peach-garden .frame[data-waiting=${waiting}]`);

test('three people play five seats to the end, through a reload in mid-response and a server that is killed', async ({
  serve,
  device,
}, info) => {
  // Every deal of this deck is short, and asks everyone to respond.
  const deck = [
    'card,suit,rank,count',
    'kill,spade,7,20',
    'flash,heart,2,6',
    'arrow-barrage,heart,1,20',
    'peach,heart,3,2',
  ];
  writeFileSync(info.outputPath('deck.csv'), deck.join('\n'));
  const server = await serve(['--deck', info.outputPath('deck.csv')]);
  const opponents = ['human', 'eager', 'human', 'eager', 'human'];
  const { invite } = await createRoom(server.url, {
    game: 'identity',
    opponents,
    pace: 'none',
    clock: 'none',
    lobby: true,
  });
  const pages = await Promise.all([device(), device(PHONE), device()]);
  const [host, phone] = pages;
  for (const [index, page] of pages.entries()) await join(page, invite, ['Ada', 'Bo', 'Cy'][index] as string);
  await button(host, 'Start').click();

  const press = async (page: Page): Promise<void> => {
    // What was found may go before it is pressed, when an earlier answer arrives. Then it is looked for again.
    await expect(async () => {
      if (await frame(page, 'person').count())
        await (await nextControl(page))[page === phone ? 'tap' : 'click']({ ...EDGE, timeout: 1500 });
    }).toPass({ intervals: [0], timeout: 40_000 });
  };
  const responding = async (): Promise<Page> => {
    for (;;) {
      for (const page of pages) {
        if (
          await frame(page, 'person')
            .locator('.question', { hasText: /Flash\?/ })
            .count()
        )
          return page;
        expect(await frame(page, 'over').count(), 'someone is asked for a Flash').toBe(0);
        await press(page);
      }
    }
  };
  const asked = await responding();
  // The ask may have come just before a press. A card that waits for Confirm is the page's alone, and a reload drops it.
  if (await button(asked, 'Back').count()) await button(asked, 'Back').press('Enter');
  await expect(button(asked, 'Pass')).toBeVisible();
  const showing = () => Promise.all(['p.asked', 'pg-hand'].map((part) => asked.locator(part).ariaSnapshot()));
  const before = await showing();
  await asked.reload();
  await expect.poll(showing).toEqual(before);
  await server.stop();
  for (const page of pages) await expect(page.getByText('The connection is lost')).toBeVisible();
  await server.start();
  for (const page of pages) await expect(page.getByText('The connection is lost')).toBeHidden();
  await expect.poll(showing).toEqual(before);
  while (!(await frame(host, 'over').count())) for (const page of pages) await press(page);

  const records = await Promise.all(pages.map((page) => download(page)));
  expect(new Set(records.map(({ record }) => JSON.stringify(record))).size).toBe(1);
  expect(records[0]?.record.outcome?.aborted).toBeUndefined();
  expect(cli('replay', records[0]?.path ?? '')).toContain('Arrow Barrage');
});

test('a room in three taps, behind HTTPS and under a path, for a plugin’s game; the host runs its lobby', async ({
  serve,
  device,
  behindProxy,
}) => {
  const site = await behindProxy(await serve([...STICKS, '--proxies', '1']));
  const host = await device({ ...PHONE, ignoreHTTPSErrors: true });
  const guest = await device({ locale: 'zh-CN', colorScheme: 'dark', ignoreHTTPSErrors: true });
  const scripts: string[] = [];
  host.on('request', (asked) => scripts.push(asked.url()));
  await host.goto(site);
  await host.getByRole('link', { name: 'Play with friends' }).tap();
  await host.getByLabel('Your name').fill('Ada');
  await button(host, 'Open a room for Sticks').evaluate((open: HTMLElement) => [open.click(), open.click()]);
  await button(host, 'Copy link').tap();
  await expect(host.getByText('The link is copied.')).toBeAttached();
  await expect(host.getByLabel('Link to this room')).toHaveValue(host.url());
  expect(scripts.filter((url) => /api\/rooms|plugin-worker|plugins\//.test(url))).toEqual([`${site}api/rooms`]);

  await guest.goto(`${site}#/friends`);
  await guest.getByLabel('你的名字').fill(MARKUP);
  await guest.getByLabel('房间码').fill('222222');
  await button(guest, '加入').click();
  await expect(guest.getByRole('alert')).toContainText('没有这个房间');
  await audit(guest, 'friends');
  const code = await host.locator('.code b').innerText();
  await guest.getByLabel('房间码').fill(` ${code.slice(0, 3)} ${code.slice(3).toLowerCase()}`);
  await guest.keyboard.press('Enter');
  await expect(members(host)).toContainText(['Ada', MARKUP]);
  await expect(guest.getByRole('combobox', { name: '计时' })).toBeDisabled();

  await button(guest, '聊天').click();
  await button(guest, '大家好！').dblclick();
  await guest.getByLabel('消息').fill(MARKUP);
  await guest.keyboard.press('Enter');
  await button(host, 'Chat, 2 unread').tap();
  await expect(host.getByRole('log').locator('p')).toHaveText([`${MARKUP} Hello, everyone!`, `${MARKUP} ${MARKUP}`]);
  await audit(host, 'lobby and chat');
  await host.keyboard.press('Escape');
  await expect(button(host, 'Chat')).toBeFocused();

  // A refused option holds up the start that was pressed with it.
  await host.getByLabel('The size of the heap').fill('0');
  await host.keyboard.press('Tab');
  await expect(host.locator('pg-room-settings .notice')).toContainText('heap');
  await expect(host.getByLabel('The size of the heap')).toHaveValue('');
  await host.getByLabel('The size of the heap').fill('1');
  await host.getByRole('combobox', { name: 'Clock' }).selectOption('None, for a game over days');
  await host.getByLabel(`Seat of ${MARKUP}`).selectOption('Red');
  await button(host, 'Start').tap();
  await button(guest, '1').click();
  await expect(score(host)).toHaveText(['1', '0', '0']);
  await button(host, 'Play again').tap();
  await button(host, '1').tap();
  await expect(score(guest)).toHaveText(['1', '1', '0']);

  await button(host, 'People and invite').tap();
  await audit(host, 'people');
  await button(host, 'Back to the lobby').tap();
  await host.getByRole('combobox', { name: 'Game', exact: true }).selectOption('identity');
  await members(host).nth(2).getByRole('combobox').selectOption('hard');
  await host.getByRole('combobox', { name: /^Players/ }).selectOption('3');
  await expect(members(guest)).toContainText([MARKUP, 'Ada', '电脑：']);
  await expect(members(guest)).toHaveCount(3);
  await audit(guest, 'lobby of a guest');
  await button(host, `Remove ${MARKUP}`).tap();
  await expect(button(host, 'Keep')).toBeFocused();
  await button(host, 'Remove').tap();
  await expect(guest.getByRole('alert').last()).toHaveText('房主已将你移出房间。');
  await button(host, 'Leave the room').tap();
  await expect(host.locator('.tile').first()).toBeVisible();
  expect(await host.evaluate(() => localStorage.getItem('peachgarden.rooms'))).toBeNull();
});

test('people come back to their own seats: in two tabs, from Home, on another device, and after an upgrade', async ({
  serve,
  device,
}) => {
  const server = await serve();
  const { invite } = await createRoom(server.url, { game: 'tic-tac-toe', clock: 'none' });
  const x = await device({ serviceWorkers: 'allow' });
  await join(x, invite, 'Ada');
  const o = await x.context().newPage();
  await o.goto(invite);
  await expect(button(o, 'Go back in as Ada')).toBeVisible();
  await audit(o, 'door');
  await join(o, invite, 'Bo');
  await cell(x, 'b2').click();
  await Promise.all([x.reload(), o.reload()]);
  await expect(frame(o, 'person')).toBeVisible();
  await expect(cell(x, 'b2')).toHaveAccessibleName('b2, X');
  await expect(frame(x, 'person')).toBeHidden();

  await o.getByRole('link', { name: 'Home' }).click();
  await expect(o.locator('pg-my-rooms li')).toHaveCount(2);
  await o.getByRole('button', { name: /As Bo, with Ada/ }).click();
  await button(o, 'People and invite').click();
  await o.getByText('Move to another device').click();
  const phone = await device(PHONE);
  await phone.goto(await o.getByLabel('Your private link').inputValue());
  await o.close();
  await expect(phone).toHaveURL(invite);
  await expect(frame(phone, 'person')).toBeVisible();

  fillDisk(server, true);
  await cell(phone, 'a1').tap();
  await expect(x.getByText('its disk may be full')).toBeVisible();
  fillDisk(server, false);
  await expect(cell(x, 'a1')).toHaveAccessibleName('a1, O');

  await x.waitForFunction(() => navigator.serviceWorker.controller);
  const edition = await x.locator('pg-site').getAttribute('rooms');
  await server.stop();
  // The service worker has the page, and none of the room.
  await x.reload();
  await expect(x.getByRole('alert')).toContainText('The server does not answer');
  await server.start();
  await expect(frame(x, 'person')).toBeVisible();
  await server.stop();
  await serve(STICKS, server);
  await expect(x.getByText('This page is older than the server')).toBeVisible();
  // Each reloads by itself, which would cut off a later step.
  for (const page of [x, phone]) await expect(page.locator('pg-site')).not.toHaveAttribute('rooms', edition ?? '');
  await cell(x, 'c3').click();
  await expect(log(phone)).toHaveCount(3);
  const cached = await x.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stores.flat().map(({ url }) => url);
  });
  expect(cached.join()).toContain('site.js');
  expect(cached.filter((url) => /api\/|\/room-/.test(url))).toEqual([]);

  const script = `<script type="module" src="${server.url}peach-garden.js"></script>`;
  const blog = await serveFiles(() => `${script}<peach-garden room="${invite}"></peach-garden>`);
  await join(phone, blog.url, 'Cy', 'Only watch');
  await phone.reload();
  await expect(cell(phone, 'c3')).toHaveAccessibleName('c3, X');
  expect(await phone.evaluate(() => customElements.get('pg-site'))).toBeUndefined();
  blog.stop();
});

test('a page that plays alone loads no code of rooms, and a site without rooms offers none', async ({
  serve,
  device,
}) => {
  const { url } = await serve();
  const page = await device();
  const loaded: Promise<string>[] = [];
  const read = (reply: Response): unknown => loaded.push(reply.text().then((text) => reply.url() + text));
  page.context().on('response', read);
  const found = async (): Promise<string[]> => {
    const all = (await Promise.all(loaded)).join();
    return ['consumeSeatReservation', 'lobby.chat', 'room.error', `${url}api/`].filter((sign) => all.includes(sign));
  };
  await page.goto(url);
  await expect(page.getByRole('link', { name: 'Play with friends' })).toBeVisible();
  await page.getByRole('link', { name: 'Play Three Kingdoms Duel' }).click();
  await expect(frame(page, 'person')).toBeVisible();
  expect(await found()).toEqual([]);

  // A server that is open to the network names its address there, which is the one to share.
  await page.route('**/api/library', async (route) => {
    const { result } = (await (await route.fetch()).json()) as { result: object };
    await route.fulfill({ json: { result: { ...result, address: 'http://garden.test:7700/' } } });
  });
  await page.goto(`${url}#/friends`);
  await button(page, 'Open a room for Tic-tac-toe').click();
  await expect(page.getByLabel('Link to this room')).toHaveValue(/^http:\/\/garden.test:7700\/#\/room\/\w{32}$/);
  expect(await found()).toHaveLength(4);
  // A reply that is being read when its page goes would fail the test.
  page.context().off('response', read);
  await found();

  await page.route(url, async (route) =>
    route.fulfill({ contentType: 'text/html', body: (await (await route.fetch()).text()).replace(/ rooms="\w+"/, '') }),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('This site has no rooms');
  await expect(page.locator('.tile').first()).toBeVisible();
  await expect(page.getByText(/Play with friends|Your rooms/)).toHaveCount(0);
});
