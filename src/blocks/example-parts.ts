/** Pieces that examples share. Their routes and pictures are those of the site in the gallery folder. */

export const shopPicture = { src: '/images/shop-front.svg', alt: 'A brick shop with a striped awning' };
export const streetPicture = { src: '/images/town.svg', alt: 'A small main street' };
export const portraitPictures = [
  { src: '/images/portrait-1.svg', alt: 'Someone with grey hair, in an apron' },
  { src: '/images/portrait-2.svg', alt: 'Someone with a bun, in an apron' },
  { src: '/images/portrait-3.svg', alt: 'Someone with short hair, in an apron' },
] as const;
export const bookButton = { label: 'Book a repair', href: '/contact' };

/** A word that no line can hold on a phone, and marks that mean something in HTML or in a replacement pattern. */
export const longWord = 'Fahrradreparaturwerkstattterminvereinbarungsformular';
export const markup = 'AT&T <b>$& $1,599</b> </script>';

export function thirteen<Item>(make: (number: number) => Item): Item[] {
  return Array.from({ length: 13 }, (_, index) => make(index + 1));
}
