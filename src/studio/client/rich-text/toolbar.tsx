import './editor.css';
import './toolbar.css';
import { Image, Link } from 'lucide';
import type { Command } from 'prosemirror-state';
import { isInTable } from 'prosemirror-tables';
import { useEffect, useState, useSyncExternalStore, type KeyboardEvent, type ReactNode } from 'react';
import { Glyph } from '../parts/glyph.tsx';
import { linkAround, placePicture, selectedPicture } from './commands.ts';
import { DescriptionDialog } from './description-dialog.tsx';
import { resumeTyping, type TextEditor } from './editor.ts';
import { LinkDialog } from './link-dialog.tsx';
import { blockTools, codeTool, headingTools, listTools, markTools, tableTools, type Tool } from './tools.ts';

function moveAmongButtons({ key, currentTarget, target }: KeyboardEvent<HTMLElement>): void {
  const buttons = Array.from(currentTarget.querySelectorAll('button'));
  const index = buttons.findIndex((button) => button === target);
  const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : 0;
  if (step !== 0 && index >= 0) buttons.at((index + step) % buttons.length)?.focus();
}

/** The buttons that suit the editor's kind of text, and then `children`. */
export function Toolbar({ editor, children }: { editor: TextEditor; children?: ReactNode }): ReactNode {
  const { kind, view } = editor;
  const state = useSyncExternalStore(editor.subscribe, () => view.state);
  const [dialog, setDialog] = useState<'link' | 'description'>();
  const isRich = kind === 'body' || kind === 'article';

  useEffect(() => {
    const openLink = (event: globalThis.KeyboardEvent): void => {
      if (!isRich || event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      setDialog('link');
    };
    view.dom.addEventListener('keydown', openLink);
    return () => view.dom.removeEventListener('keydown', openLink);
  }, [view, isRich]);

  const close = (): void => {
    setDialog(undefined);
    resumeTyping(editor);
  };
  const addPicture = async (): Promise<void> => {
    const picture = await editor.askForPicture?.();
    if (picture && !view.isDestroyed) placePicture(picture)(view.state, view.dispatch);
    resumeTyping(editor);
  };
  const asking =
    (ask: () => unknown): Command =>
    (_, dispatch) => {
      if (dispatch) ask();
      return true;
    };

  const link: Tool = {
    label: 'Link',
    icon: Link,
    command: asking(() => setDialog('link')),
    isOn: () => linkAround(state) !== undefined,
  };
  const picture: Tool = { label: 'Picture', icon: Image, command: asking(addPicture) };
  const pictureTools: Tool[] = [
    { label: 'Replace picture', command: asking(addPicture) },
    { label: 'Describe picture', command: asking(() => setDialog('description')) },
  ];
  const words = [...markTools, link];
  const groups: Tool[][] = kind === 'body' ? [words, listTools, [codeTool]] : [];
  if (kind === 'article') {
    if (isInTable(state)) groups.push(words, tableTools);
    else groups.push(words, headingTools, listTools, [picture, ...blockTools, codeTool]);
    if (selectedPicture(state)) groups.push(pictureTools);
  }

  const button = ({ label, icon, command, isOn }: Tool): ReactNode => (
    <button
      key={label}
      type="button"
      className={icon ? 'icon-button' : 'text-tool'}
      aria-label={icon && label}
      title={icon && label}
      aria-pressed={isOn?.(state)}
      aria-disabled={!command(state)}
      onClick={() => {
        command(view.state, view.dispatch);
        view.focus();
      }}
    >
      {icon ? <Glyph of={icon} /> : label}
    </button>
  );

  if (!isRich && !children) return null;
  return (
    <>
      <div
        className="text-toolbar"
        role="toolbar"
        aria-label="Text"
        tabIndex={-1}
        onKeyDown={moveAmongButtons}
        // A press leaves the focus, and so the selection, in the text. A child's dialog lies outside this element.
        onMouseDown={(event) => event.currentTarget.contains(event.target as Node) && event.preventDefault()}
      >
        {groups.map((tools) => (
          <span key={tools[0]?.label} className="text-tools">
            {tools.map(button)}
          </span>
        ))}
        {children}
      </div>
      {dialog === 'link' && <LinkDialog editor={editor} onClose={close} />}
      {dialog === 'description' && <DescriptionDialog editor={editor} onClose={close} />}
    </>
  );
}
