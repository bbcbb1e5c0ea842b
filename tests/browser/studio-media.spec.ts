import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeSite, page as pageOf, repository, writeFiles } from '../support/folders.ts';
import { drawing, flatPicture } from '../support/pictures.ts';
import { expect, test } from './studio-fixtures.ts';

const van = { src: '/images/van.svg', alt: 'The van' };
const site = () =>
  makeSite({
    'index.json': pageOf([{ type: 'hero', heading: 'Welcome', image: van }]),
    '_public/images/van.svg': drawing('red'),
  });
const upload = (name: string, buffer: Buffer) => ({ name, mimeType: 'application/octet-stream', buffer });

test('a gallery takes many pictures at once', async ({ page, openStudio }) => {
  const { button, dialog, field, save, saved, canvas, expectAccessible } = await openStudio(site());
  await button('Add a section').last().click();
  await button(/^Picture gallery/).click();
  await button('Add pictures').click();
  const photograph = await flatPicture(600, 800).jpeg().toBuffer();
  await dialog
    .getByLabel('Upload pictures')
    .setInputFiles([
      upload('Bar.jpg', photograph),
      upload('notes.jpg', Buffer.from('Words')),
      upload('Yard.jpg', photograph),
    ]);
  await expect(button('Continue with 2 pictures')).toBeEnabled();
  await dialog.getByRole('button', { name: /^Van/ }).click();
  await expectAccessible();
  await button('Continue with 3 pictures').click();
  await page.keyboard.type('The bar\n');
  await expect(field('Description of Yard')).toBeFocused();
  await expectAccessible();
  await page.keyboard.type('The yard\n');
  await expect(canvas.getByRole('img', { name: 'The yard' })).toBeVisible();
  await save();
  expect(saved('index.json').blocks[1].items).toEqual([
    { image: { src: '/images/bar.jpg', alt: 'The bar' } },
    { image: { src: '/images/yard.jpg', alt: 'The yard' } },
    { image: van },
  ]);

  await button('Add pictures').click();
  for (const name of [/^Yard/, /^Bar/, 'Continue with 2 pictures', 'Add 2 pictures'])
    await dialog.getByRole('button', { name }).click();
  await save();
  expect(saved('index.json').blocks[1].items.map(({ image }: { image: typeof van }) => image.alt)).toEqual([
    'The bar',
    'The yard',
    'The van',
    'The yard',
    'The bar',
  ]);
});

test('a video is pasted, or uploaded with its captions', async ({ page, openStudio }) => {
  const { button, field, form, save, saved, changes, canvas, expectAccessible } = await openStudio(site());
  await button('Add a section').last().click();
  await button(/^Video/).click();
  await field('Video').fill('https://www.youtube.com/@shop');
  await expect(field('Video')).toHaveAccessibleDescription(/This needs the address of one video/);
  await field('Video').fill('vimeo.com/1234');
  await expect(canvas.getByText('Plays from Vimeo')).toBeVisible();

  await page.getByLabel('Upload a video').setInputFiles(upload('tour.mp4', Buffer.from('<html></html>')));
  await expect(form.getByText('This is not a video that browsers play.')).toBeVisible();
  const film = readFileSync(join(repository, 'gallery/_public/videos/street.webm'));
  await page.getByLabel('Upload a video').setInputFiles(upload('Our tour.mp4', film));
  await expect(form.getByRole('combobox', { name: 'Video' })).toHaveValue('/videos/our-tour.webm');
  await page
    .getByLabel('Upload captions')
    .setInputFiles(upload('Our tour.srt', Buffer.from('1\n00:00:01,000 --> 00:00:02,000\nHello')));
  await expect(canvas.locator('track')).toHaveAttribute('src', '/videos/our-tour.vtt');
  await expectAccessible();
  await save();
  expect(saved('index.json').blocks[1]).toMatchObject({
    src: '/videos/our-tour.webm',
    captions: '/videos/our-tour.vtt',
  });
  expect(changes()['_public/videos/our-tour.vtt']).toBe('WEBVTT\n\n1\n00:00:01.000 --> 00:00:02.000\nHello\n');
});

test('a video that nothing shows can be deleted', async ({ page, openStudio }) => {
  const film = readFileSync(join(repository, 'gallery/_public/videos/street.webm'));
  const { button, link, save, changes, expectAccessible } = await openStudio(
    writeFiles(site(), { '_public/videos/old.webm': film }),
  );
  await link('Pictures').click();
  await expect(page.getByRole('region', { name: 'Videos and other files' })).toContainText('old.webm');
  await expectAccessible();
  await button('Delete old.webm').click();
  await expect(button('Delete old.webm')).toBeHidden();
  await save();
  expect(changes()).toEqual({ '_public/videos/old.webm': null });
});
