import { css, injectGlobal } from './css.ts';

function stroke(path: string): string {
  return `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='%23000' stroke-width='2.2' stroke-linecap='round' stroke-linejoin='round'%3E%3Cpath d='${path}'/%3E%3C/svg%3E")`;
}

/** A shadow at the far edge, which a patch covers once there is nothing more to scroll to. */
const scrollHint =
  'linear-gradient(var(--sheet), var(--sheet)) var(--end) / 24px 100% no-repeat local, linear-gradient(to var(--start), rgb(0 0 0 / 16%), transparent) var(--end) / 20px 100% no-repeat var(--sheet)';

injectGlobal(`
  :root {
    --tick: ${stroke('M20 6 9 17l-5-5')};
    --arrow: ${stroke('M5 12h14M12 5l7 7-7 7')};
    --plus: ${stroke('M5 12h14M12 5v14')};
    --minus: ${stroke('M5 12h14')};
    --chevron: ${stroke('m6 9 6 6 6-6')};
    --start: left;
    --end: right;
    --gutter: clamp(20px, 5vw, 40px);
    --space: clamp(52px, 7vw, 96px);
    --header: 112px;
    scroll-padding-top: var(--header);
    -webkit-text-size-adjust: 100%;
    text-size-adjust: 100%;
  }
  /* Layout mirrors by its logical properties. Backgrounds and arrows have none. */
  :root[dir='rtl'] { --start: right; --end: left; --arrow: ${stroke('M19 12H5M12 5l-7 7 7 7')}; }
  [dir='rtl'] [data-mirrors] { transform: scaleX(-1); }
  /* Joined letters cannot be spaced, and their marks need height. */
  [dir='rtl'] :is(h1, h2, h3, h4, h5, h6) { letter-spacing: 0 !important; line-height: 1.35 !important; }
  [dir='rtl'] :is([type='tel'], [type='email']:not(:placeholder-shown)) { direction: ltr; text-align: right; }
  [data-tone] { background: var(--bg); color: var(--body); }
  *, ::before, ::after { box-sizing: border-box; }
  body { margin: 0; background: var(--bg); color: var(--body); font: 1.0625rem/1.6 var(--body-font); overflow-wrap: anywhere; }
  h1, h2, h3, h4, h5, h6, p, ul, ol, dl, dd, figure, blockquote { margin: 0; }
  h1, h2, h3, h4, h5, h6 { color: var(--head); font-family: var(--heading-font); font-weight: var(--heading-weight); line-height: 1.12; letter-spacing: calc(-0.02em * var(--heading-tightness)); text-wrap: balance; }
  [data-long-word]:not(:lang(en)) { -webkit-hyphens: auto; hyphens: auto; }
  p { text-wrap: pretty; }
  ul, ol { padding: 0; list-style: none; }
  a { color: var(--accent); text-underline-offset: 0.2em; }
  img { display: block; max-width: 100%; height: auto; }
  button, input, select, textarea { font: inherit; color: inherit; }
  button, summary { cursor: pointer; }
  summary { list-style: none; }
  summary::-webkit-details-marker { display: none; }
  code { padding: 0.1em 0.35em; border-radius: 5px; background: rgb(128 128 128 / 14%); font: 0.88em ui-monospace, Menlo, Consolas, monospace; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 3px solid var(--accent); outline-offset: 3px; }
  [tabindex='-1']:focus { outline: none; }
  [data-scroll] { overflow-x: auto; border: 1px solid var(--rule); border-radius: var(--radius); background: ${scrollHint}; }
  table { width: 100%; border-collapse: collapse; font-size: 1rem; line-height: 1.45; overflow-wrap: normal; }
  th, td { min-width: 6.4em; padding: 14px clamp(12px, 2vw, 18px); text-align: start; vertical-align: top; }
  th { color: var(--head); font-weight: 600; }
  /* On a phone, three columns of sentences read better wide and scrolling than squeezed to a word a line. */
  @media (max-width: 639px) { table:has(thead th:nth-child(3)) { width: max-content; min-width: 100%; th, td { max-width: 12.5em; } } }
  thead th { background: var(--tint); }
  tbody tr { border-top: 1px solid var(--rule); }
  @media (prefers-reduced-motion: reduce) { *, ::before, ::after { transition: none !important; animation: none !important; } }
  @media (forced-colors: active) { ::before, ::after { forced-color-adjust: none; } }
  @media print {
    :root { --space: 16px; }
    :root, [data-tone][data-tone] { --bg: #fff; --sheet: #fff; --panel: #fff; --tint: #fff; --head: #000; --body: #000; --accent: #000; color-scheme: light; }
    [data-print='no'], form { display: none !important; }
    h2, h3 { break-after: avoid; }
    tr, blockquote { break-inside: avoid; }
  }
`);

export const column = css`
  max-width: calc(1200px + 2 * var(--gutter));
  margin: 0 auto;
  padding-inline: var(--gutter);
`;

export const visuallyHidden = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;

export const glyph = css`
  flex: none;
  width: 1.15em;
  height: 1.15em;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
`;
