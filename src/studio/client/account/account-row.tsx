import { CircleUser } from 'lucide';
import type { ReactNode } from 'react';
import { Glyph } from '../parts/glyph.tsx';
import { announceFault } from '../state/notices.ts';
import { signOut } from '../state/session.ts';
import { useStudio } from '../state/store.ts';
import './account.css';

export function AccountRow(): ReactNode {
  const editor = useStudio((state) => state.editor);
  return (
    editor && (
      <div className="account-row">
        <Glyph of={CircleUser} />
        <span title={editor.email}>{editor.name}</span>
        <button type="button" onClick={() => void signOut().catch(announceFault)}>
          Sign out
        </button>
      </div>
    )
  );
}
