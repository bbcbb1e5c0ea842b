import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { buildSite, serve } from '../support/command-line.ts';
import { makeSite, minimalSettings, page } from '../support/folders.ts';
import { startFirefox, startWebKit } from './drivers.ts';
import { patience, visitorUsing } from './visitor.ts';

const mail = { status: 200, received: [] as object[] };
const mailService = createServer((request, response) => {
  const headers = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Headers': '*' };
  void text(request).then((body) => {
    if (body) mail.received.push(JSON.parse(body).template_params);
    response.writeHead(body ? mail.status : 204, headers).end();
  });
});

/** It names no outside address, since WebKit's driver cannot intercept a request. */
function siteMailingTo(origin: string) {
  const titled = (title: string, ...blocks: object[]) => page([{ type: 'hero', heading: title }, ...blocks], { title });
  const questions = [
    { id: 'time', question: 'How long does it take?', answer: 'Two days as a rule.' },
    { id: 'booking', question: 'Do I need to book?', answer: 'Just walk in.' },
  ];
  return makeSite({
    '_site.json': {
      ...minimalSettings,
      email: 'owner@corner.test',
      mail: { serviceId: 'a', templateId: 'b', publicKey: 'c', origin },
      menu: [
        { label: 'Questions', href: '/questions' },
        { label: 'Contact', href: '/contact' },
      ],
    },
    'index.json': titled('Welcome'),
    'questions.json': titled('Your questions', { type: 'faq', items: questions }),
    'saddles.json': titled('Leather saddles'),
    'contact.json': titled('Write to us', { type: 'contact-form' }),
  });
}

let preview: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  await once(mailService.listen(0, '127.0.0.1'), 'listening');
  const site = siteMailingTo(`http://127.0.0.1:${(mailService.address() as AddressInfo).port}`);
  preview = await serve(['preview', '--out', buildSite(site)]);
});
afterAll(async () => {
  mailService.close();
  await preview.stop();
});

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('in %s', (_, start) => {
  let visitor: ReturnType<typeof visitorUsing>;
  beforeAll(async () => {
    visitor = visitorUsing(await start(), preview.origin);
  });
  afterAll(() => visitor.stop());
  beforeEach(() => visitor.resize(1360, 900).then(() => Object.assign(mail, { status: 200, received: [] })));
  // A full load, which no link should need, would have lost the list.
  afterEach(async () => expect(await visitor.evaluate('window.errors')).toEqual([]));

  test('the menu, Back and Forward move between pages inside the app', async () => {
    await visitor.open('/');
    await visitor.click('link', /^Questions$/);
    await visitor.untilAt('/questions');
    await visitor.sees('heading', /Your questions/);
    await visitor.untilTrue(`document.title.startsWith('Your questions')`);
    await visitor.evaluate('history.back()');
    await visitor.sees('heading', /Welcome/);
    await visitor.evaluate('history.forward()');
    await visitor.sees('heading', /Your questions/);
  });

  test('on a narrow screen, the menu opens from its button', async () => {
    await visitor.resize(500, 900);
    await visitor.open('/');
    await visitor.clickLabelled('Menu');
    await visitor.click('link', /^Contact$/);
    await visitor.untilAt('/contact');
    expect(await visitor.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
  });

  test('search forgives a slip, and leads to the page', async () => {
    await visitor.open('/');
    await visitor.click('button', /^Search$/);
    await visitor.untilTrue(`document.activeElement.getAttribute('role') === 'combobox'`);
    await visitor.type('lether saddles');
    await visitor.sees('option', /Leather saddles/);
    await visitor.press('Enter');
    await visitor.untilAt('/saddles');
    await visitor.sees('heading', /Leather saddles/);
  });

  test('one answer is open at a time, by a link, a click or the keys', async () => {
    const isOnlyOpen = (id: string) =>
      visitor.untilTrue(`[...document.querySelectorAll('main details[open]')].map(({ id }) => id).join() === '${id}'`);
    await visitor.open('/questions#booking');
    await visitor.reads('Just walk in.');
    await visitor.clickText('How long does it take?');
    await isOnlyOpen('time');
    await visitor.reads('Two days as a rule.');
    await visitor.press('ArrowDown');
    await visitor.press('Enter');
    await isOnlyOpen('booking');
  });

  test('a form keeps a message that was refused, and sends it when asked again', async () => {
    const message = 'it clicks, and then stops.';
    mail.status = 400;
    await visitor.open('/contact');
    await visitor.fill(/Name/, 'A Visitor');
    await visitor.fill(/Email/, 'visitor@example.com');
    await visitor.fill(/Subject/, 'A drive');
    await visitor.fill(/Message/, message);
    await visitor.click('button', /^Send/);
    await visitor.sees('link', /email instead/);
    expect(await visitor.valueOf(/Message/)).toBe(message);

    mail.status = 200;
    await visitor.click('button', /^Send/);
    await visitor.reads('Message Sent');
    await expect.poll(() => visitor.valueOf(/Message/), patience).toBe('');
    const sent = {
      from_name: 'A Visitor',
      from_email: 'visitor@example.com',
      message: expect.stringContaining(message),
    };
    expect(mail.received).toMatchObject([sent, sent]);
  });
});
