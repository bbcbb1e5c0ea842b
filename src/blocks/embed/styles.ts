import { css } from 'mainstreet/block';

/** Drawn as masks, so that they take the theme's colour and cost no script. */
function sketch(shapes: string): string {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 400' stroke-linecap='round'>${shapes}</svg>`;
  return `url("data:image/svg+xml,${svg.replaceAll('<', '%3C').replaceAll('>', '%3E')}")`;
}

const streets = sketch(
  "<g fill='none' stroke='black'><path stroke-width='16' d='M-9 320 650 215M215-9l70 420'/>" +
    "<path stroke-width='5' d='M-9 70 480-9M-9 155 650 50M-9 238 650 133M0 402 650 298M20-9l70 420M118-9l70 420M330-9l70 420M440-9l48 290M560 60l58 350'/>" +
    "<path stroke-width='30' opacity='.45' d='M470-20c10 90 110 60 120 150s40 100 80 120'/></g>" +
    "<path opacity='.45' d='m60 156 78-12 11 60-78 12zM404 348l190-30 14 90H414z'/>",
);
const days = sketch(
  Array.from({ length: 35 }, (_, day) => {
    const isFree = [3, 8, 13, 21, 26, 30].includes(day);
    return `<path d='M${24 + (day % 7) * 86} ${20 + Math.floor(day / 7) * 74}h76v64h-76z'${isFree ? '' : " opacity='.4'"}/>`;
  }).join(''),
);
const sheet = sketch(
  "<path opacity='.45' d='M0 0h640v40H0zM40 130h260v230H40zM340 280h260v80H340z'/>" +
    "<path stroke='black' stroke-width='12' d='M24 20h0M44 20h0M64 20h0M46 86h300M346 140h250M346 176h250M346 212h250M346 248h150'/>",
);

export const frame = css`
  position: relative;
  display: grid;
  place-content: center;
  min-height: 280px;
  aspect-ratio: 16 / 10;
  width: 100%;
  overflow: hidden;
  padding: 24px;
  border-radius: var(--radius);
  background: var(--tint);
  font-size: 0.94rem;
  iframe,
  img,
  &[data-sketch]::before {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    object-fit: cover;
  }
  &[data-sketch]::before {
    content: '';
    background: var(--accent);
    opacity: 0.2;
    -webkit-mask: var(--sketch) center / cover;
    mask: var(--sketch) center / cover;
  }
  &[data-sketch='map'] {
    --sketch: ${streets};
  }
  &[data-sketch='calendar'] {
    --sketch: ${days};
  }
  &[data-sketch='page'] {
    --sketch: ${sheet};
  }
  > div {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 16px 16px 12px;
    border-radius: var(--radius);
  }
`;
