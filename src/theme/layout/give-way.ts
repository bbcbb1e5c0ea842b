const controls = 'a[href], button, input, select, textarea, summary, iframe, video';

/** A button comes back only once the page has rested this long, or it would flicker past every link. */
const restDelay = 150;

function covers(over: DOMRect, control: Element): boolean {
  return [...control.getClientRects()].some((under) => {
    const [left, right] = [Math.max(over.left, under.left), Math.min(over.right, under.right)];
    const [top, bottom] = [Math.max(over.top, under.top), Math.min(over.bottom, under.bottom)];
    // A control that is folded away or clipped still has a box.
    return (
      left < right &&
      top < bottom &&
      document.elementsFromPoint((left + right) / 2, (top + bottom) / 2).includes(control)
    );
  });
}

/** Marks each of the floating buttons with `data-away` while a control lies under it. Returns a function that stops it. */
export function giveWay(floating: HTMLElement): () => void {
  let timer: number | undefined;
  const mark = (isAtRest: boolean): void => {
    const others = [...document.querySelectorAll(controls)].filter((control) => !floating.contains(control));
    for (const button of floating.children) {
      const box = button.getBoundingClientRect();
      const isCovering = box.width > 0 && others.some((control) => covers(box, control));
      if (isCovering || isAtRest) button.toggleAttribute('data-away', isCovering);
    }
  };
  const update = (): void => {
    mark(false);
    clearTimeout(timer);
    timer = window.setTimeout(mark, restDelay, true);
  };
  // The body's size changes with the page and its open answers, and that of `floating` as a button is added.
  const sizes = new ResizeObserver(update);
  sizes.observe(document.body);
  sizes.observe(floating);
  const listening = new AbortController();
  for (const type of ['scroll', 'resize']) window.addEventListener(type, update, { signal: listening.signal });
  return () => {
    clearTimeout(timer);
    sizes.disconnect();
    listening.abort();
  };
}
