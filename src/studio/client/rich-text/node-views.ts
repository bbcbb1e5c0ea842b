import type { Node } from 'prosemirror-model';
import type { NodeViewConstructor } from 'prosemirror-view';
import type { Json } from '../../../format/json.ts';
import { wholePlaceholder } from '../values/placeholders.ts';
import type { EditorOptions } from './editor.ts';
import { withValues } from './placeholders.ts';
import { attr } from './schema.ts';

/** The placeholder that a node stands for. */
export function valueNameOf(node: Node): string | undefined {
  if (node.type.name === 'part') return wholePlaceholder(node.attrs['written'] as Json);
  return node.type.name === 'value' ? attr(node, 'name') : undefined;
}

/** Draws the nodes whose look depends on the site's values, and can draw them again. */
export function createNodeViews({ describeValue, pictureAddress }: EditorOptions): {
  nodeViews: Record<string, NodeViewConstructor>;
  redraw: () => void;
} {
  const drawings = new Set<() => void>();
  const viewOf =
    (tag: string, draw: (dom: HTMLElement, node: Node) => void): NodeViewConstructor =>
    (node, view) => {
      const dom = view.dom.ownerDocument.createElement(tag);
      const drawing = (): void => draw(dom, node);
      drawing();
      drawings.add(drawing);
      return { dom, destroy: () => drawings.delete(drawing) };
    };

  const drawValue = (dom: HTMLElement, node: Node): void => {
    const name = valueNameOf(node);
    const shared = { text: '', label: 'Text that is shared with other pages' };
    const value = name === undefined ? shared : describeValue(name);
    dom.classList.add(node.isInline ? 'rich-value' : 'rich-part');
    if (name !== undefined) dom.dataset['value'] = name;
    dom.toggleAttribute('data-unknown', !value);
    dom.toggleAttribute('data-empty', !value?.text);
    dom.title = value?.label ?? 'There is no such value';
    dom.textContent = value ? value.text || value.label : (name ?? '');
  };

  const drawPicture = (dom: HTMLElement, node: Node): void => {
    const shown = (name: string): string => withValues(attr(node, name), describeValue);
    dom.setAttribute('src', pictureAddress(shown('src')));
    dom.setAttribute('alt', shown('alt'));
  };

  return {
    nodeViews: {
      value: viewOf('span', drawValue),
      part: viewOf('div', drawValue),
      picture: viewOf('img', drawPicture),
    },
    redraw: () => drawings.forEach((drawing) => drawing()),
  };
}
