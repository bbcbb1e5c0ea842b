import { at, sprite, type Art, type Scenes } from '../geometry/art.ts';
import { extrude } from '../geometry/extrusion.ts';
import { grid, line, move, rect, ring } from '../geometry/flat.ts';
import { polygon, soften } from '../geometry/outlines.ts';
import { wall } from '../geometry/projection.ts';
import { box, cylinder, strut } from '../geometry/solids.ts';
import { laptop, tower } from '../objects/computers.ts';
import { bolt, chipGlyph, fan, sparkle } from '../objects/glyphs.ts';
import { mat, roundShadow, shadow } from '../objects/ground.ts';
import { hardDisk, memoryStick, processor } from '../objects/parts.ts';
import { healthyScreen } from '../objects/screens.ts';
import { brush, screw, screwdriver, screwTray, tweezers } from '../objects/tools.ts';
import {
  AMBER,
  amber,
  BRAND,
  CORAL,
  INK,
  mint,
  MINT,
  MIST,
  NAVY,
  navy,
  NIGHT,
  SLATE,
  steel,
  STEEL,
  WHITE,
  white,
} from '../palette.ts';

function bench(): Art {
  return [
    mat(344, 256),
    at([16, 80, 0], laptop(healthyScreen()), 1.08),
    at([256, 14, 0], tower()),
    at([44, 224, 0], screwdriver()),
    at([184, 216, 0], screw()),
    at([172, 232, 0], screw()),
    at([216, 160, 0], memoryStick()),
    shadow(280, 205, 36, 36, 3, 0),
    at([280, 205, 0], processor(), 0.9),
    at([212, 206, 0], screwTray()),
  ];
}

function drive(): Art {
  return [
    mat(240, 200),
    at([20, 18, 0], hardDisk()),
    at([50, 176, 0], screwdriver()),
    at([186, 176, 0], screw()),
    at([204, 168, 0], screw()),
  ];
}

function laptopRepair(): Art {
  const insides = [
    rect(5, 5, 140, 94, NIGHT, 4),
    rect(46, 9, 95, 48, BRAND, 2),
    fan(26, 31, 18, STEEL),
    line('M30 11H66q8 0 8 8v12', '#e58c6c', 5),
    rect(64, 26, 20, 20, MIST, 2),
    rect(69, 31, 10, 10, AMBER),
    grid(96, 14, 4, 2, 8, 8, 2.5, INK),
    grid(96, 36, 14, 1, 2, 4, 0.9, AMBER),
    grid(52, 50, 9, 1, 5, 3, 4.5, MINT),
    grid(12, 63, 3, 1, 40, 31, 3, SLATE),
    bolt(75, 78.5, 11, AMBER),
  ];
  const screen =
    rect(0, 0, 160, 100, NAVY) +
    move(
      80,
      50,
      1,
      ring(0, 0, 18, MINT, 12),
      `<circle r="27" stroke="${MINT}" stroke-width="10" stroke-dasharray="10.6 10.6" stroke-linecap="butt"/>`,
    );
  return [
    mat(264, 196),
    at([18, 34, 0], laptop(screen, insides)),
    at([196, 30, 0], screwTray()),
    shadow(186, 84, 56, 52, 4),
    box([186, 84, 0], [56, 52, 6], navy, { radius: 4, top: [fan(28, 26, 22)] }),
    at([30, 168, 0], screwdriver()),
    at([168, 166, 0], tweezers()),
  ];
}

function aerosol(): Art {
  return [
    roundShadow(0, 0, 18),
    cylinder([0, 0, 0], 16, 20, white),
    cylinder([0, 0, 20], 16, 36, mint),
    cylinder([0, 0, 56], 16, 14, white),
    cylinder([0, 0, 70], 10, 5, steel),
    cylinder([0, 0, 75], 5, 10, navy),
    strut(CORAL, 2.4, [4, -2, 81], [30, -14, 81]),
  ];
}

function toolbox(): Art {
  const latches = [24, 110].map((x) => box([x, 96, 42], [16, 3, 22], white, { left: [rect(4, 12, 8, 5, STEEL)] }));
  const handle = polygon(0, 0, 0, -24, 66, -24, 66, 0, 57, 0, 57, -15, 9, -15, 9, 0);
  return [
    mat(256, 180),
    shadow(18, 24, 146, 70, 16),
    box([18, 24, 0], [146, 70, 54], amber, {
      radius: 5,
      left: [rect(54, 18, 38, 22, NAVY, 4), chipGlyph(73, 29, 8, WHITE)],
      right: [rect(20, 14, 30, 7, amber[1], 3)],
    }),
    box([16, 22, 54], [150, 74, 20], navy, { radius: 6, top: [rect(10, 10, 130, 54, navy[1], 5)] }),
    at([16, 0, 0], latches),
    extrude(wall([58, 64, 74]), soften(handle, 4), 10, white),
    at([222, 40, 0], aerosol()),
    at([30, 142, 0], screwdriver()),
    at([156, 140, 0], brush()),
    at([222, 40, 112], sprite(40, 14, sparkle(0, 0, 12, AMBER))),
  ];
}

export const workshop: Scenes = { 'laptop-repair': laptopRepair, toolbox, bench, drive };
