import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { colorAt, grain, halfHeic, phoneHeic, secretPlace } from '../../../tests/support/pictures.ts';
import { preparePicture } from './upload.ts';

const square = '<rect width="20" height="20"/>';

function svg(content: string, attributes = '') {
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 40 40" ${attributes}>${content}</svg>`;
}

async function uploaded(text: string) {
  return (await preparePicture(Buffer.from(text))).bytes.toString();
}

function pixels(text: string) {
  return sharp(Buffer.from(text)).resize(80, 80).raw().toBuffer();
}

describe('an uploaded drawing', () => {
  it('draws as it did, with styles, gradients, clips, filters and an embedded bitmap', async () => {
    const bitmap = (await grain(4, 4).png().toBuffer()).toString('base64');
    const logo = `<?xml version="1.0"?>
      <!DOCTYPE svg [<!ENTITY ns_editor "http://editor.test/ns">]>
      ${svg(
        `<style><![CDATA[ /* Brand (2024) */ g > .a { fill: url("#fade"); stroke: rgb(200, 0, 0) } ]]></style>
        <e:notes/><defs>
          <linearGradient id="fade"><stop stop-color="#00f"/><stop offset="1" style="stop-color:#0f0"/></linearGradient>
          <clipPath id="round"><circle cx="20" cy="20" r="18"/></clipPath>
          <filter id="soft"><feGaussianBlur stdDeviation="1"/></filter><path id="bar" d="M0 30h40v4H0z"/>
        </defs>
        <g clip-path="url(#round)" transform="rotate(5)" e:layer="1"><rect class="a" width="40" height="25"/></g>
        <a href="https://elsewhere.test"><use xlink:href="#bar" filter="url(#soft)"/></a>
        <text y="20" font-size="9">A &amp; B's</text><image width="8" height="8" href="data:image/png;base64,${bitmap}"/>`,
        'xmlns:e="&ns_editor;"',
      )}`;
    expect((await preparePicture(Buffer.from(logo))).extension).toBe('svg');
    expect((await pixels(await uploaded(logo))).equals(await pixels(logo))).toBe(true);
  });

  it.each([
    '<script>unwanted()</script>',
    '<h:script xmlns:h="http://www.w3.org/1999/xhtml">unwanted()</h:script>',
    '<g onclick="unwanted()" xml:base="https://unwanted.test/"/>',
    '<a xlink:href="javascript:unwanted()"><set attributeName="href" to="javascript:unwanted()"/></a>',
    '<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="https://unwanted.test"/></foreignObject>',
    '<image href="https://unwanted.test/a.png"/><use xmlns:l="http://www.w3.org/1999/xlink" l:href="/unwanted.svg#a"/>',
    '<image href="data:image/svg+xml,unwanted"/>',
    '<g fill="URL( //unwanted.test#a)" style="cursor: url(\'/unwanted\'), auto"/>',
    '<style>@import "https://unwanted.test/a.css";</style>',
    '<style>@imp<!-- -->ort "https://unwanted.test/a.css";</style>',
    '<style>@imp@import;ort "https://unwanted.test/a.css";</style>',
    '<style>svg { background: u\\72l(https://unwanted.test) }</style>',
    '<style>svg { background: image-set("https://unwanted.test" 1x) }</style>',
    '<?xml-stylesheet href="https://unwanted.test/a.css"?>',
  ])('loses %s', async (content) => {
    const result = await uploaded(svg(square + content, 'onload="unwanted()"'));
    expect(result).not.toContain('unwanted');
    expect(result).toContain('<rect width="20" height="20">');
  });

  it('keeps its other styles when it loses a web font', async () => {
    const styles = '<style>@import url("https://fonts.test/?w=400;700"); rect { fill: red }</style>';
    expect(await uploaded(svg(styles + square))).toContain('<style> rect { fill: red }</style>');
  });

  it('is refused if it is broken, or nothing of it would show', async () => {
    await expect(uploaded(svg('<g>'))).rejects.toThrow('cannot be read');
    await expect(uploaded(svg('<image href="logo.png" width="9" height="9"/>'))).rejects.toThrow('is empty');
  });
});

describe('an uploaded photograph', () => {
  it('is accepted if it only draws a warning, and refused if it is cut short', async () => {
    const whole = await grain(200, 200).jpeg().toBuffer();
    const scan = whole.indexOf(Buffer.from([0xff, 0xda]));
    const padded = Buffer.concat([whole.subarray(0, scan), Buffer.from([1, 2, 3]), whole.subarray(scan)]);
    await expect(sharp(padded).toBuffer()).rejects.toThrow('extraneous bytes');
    expect((await preparePicture(padded)).extension).toBe('jpg');
    await expect(preparePicture(whole.subarray(0, whole.length / 2))).rejects.toThrow('cannot be read');
  });

  it('becomes an upright JPEG without its location if it is HEIC', async () => {
    const { bytes, extension } = await preparePicture(phoneHeic);
    expect([extension, await colorAt(bytes, 0.5, 0.1), bytes.includes(secretPlace)]).toEqual(['jpg', '#f00', false]);
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'jpeg', width: 96, height: 128 });
    await expect(preparePicture(halfHeic)).rejects.toThrow('cannot be read');
  });
});
