// What a still drawing is made of. Script, animation, HTML and links are absent, since each can run or fetch something.

function names(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

export const elements = names(`
  svg g defs symbol use switch title desc style image
  path rect circle ellipse line polyline polygon text tspan textPath
  linearGradient radialGradient stop pattern clipPath mask marker filter
  feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
  feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode
  feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence
`);

/** Their values are words or names, which a browser never reads as styles. */
export const wordAttributes = names(
  'id class role aria-label aria-labelledby aria-hidden lang xml:lang xml:space data-brand',
);

export const drawingAttributes = names(`
  style type media version viewBox preserveAspectRatio systemLanguage requiredExtensions
  x y x1 x2 y1 y2 z cx cy r rx ry fx fy fr dx dy d points width height pathLength transform transform-origin
  fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit
  stroke-dasharray stroke-dashoffset paint-order vector-effect opacity color display visibility overflow
  clip clip-path clip-rule clipPathUnits mask mask-type maskUnits maskContentUnits
  shape-rendering text-rendering image-rendering color-interpolation color-interpolation-filters
  offset stop-color stop-opacity gradientUnits gradientTransform spreadMethod
  patternUnits patternContentUnits patternTransform
  marker-start marker-mid marker-end markerUnits markerWidth markerHeight orient refX refY
  font-family font-size font-size-adjust font-stretch font-style font-variant font-weight letter-spacing word-spacing
  text-anchor text-decoration dominant-baseline alignment-baseline baseline-shift direction unicode-bidi writing-mode
  rotate textLength lengthAdjust startOffset method spacing side
  filter filterUnits primitiveUnits in in2 result mode values operator k1 k2 k3 k4 stdDeviation edgeMode radius scale
  flood-color flood-opacity lighting-color tableValues slope intercept amplitude exponent order kernelMatrix divisor
  bias targetX targetY kernelUnitLength preserveAlpha surfaceScale diffuseConstant specularConstant specularExponent
  azimuth elevation pointsAtX pointsAtY pointsAtZ limitingConeAngle xChannelSelector yChannelSelector
  baseFrequency numOctaves seed stitchTiles
`);

/** In lower case. */
export const styleFunctions = names(`
  rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix light-dark icc-color var calc min max clamp
  matrix translate translatex translatey scale scalex scaley rotate skew skewx skewy cubic-bezier steps
  blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia
  rect inset circle ellipse polygon path format local media not is where nth-child nth-of-type
`);
