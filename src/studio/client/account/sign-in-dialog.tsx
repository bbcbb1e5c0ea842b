import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { Dialog } from '../parts/dialog.tsx';
import { asRefused } from '../state/api.ts';
import { signIn } from '../state/session.ts';
import { useStudio } from '../state/store.ts';

function PasswordForm({ email, onSignedIn }: { email: string; onSignedIn: () => void }): ReactNode {
  const id = useId();
  const [password, setPassword] = useState('');
  const [fault, setFault] = useState<string>();
  const [isSending, setSending] = useState(false);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (isSending) return;
    setSending(true);
    setFault(undefined);
    signIn(email, password).then(onSignedIn, (error: unknown) => {
      setFault(asRefused(error).message);
      setSending(false);
    });
  };
  return (
    <form className="fields" onSubmit={submit}>
      <div className="field">
        <label className="field-label" htmlFor={id}>
          Password for {email}
        </label>
        <input
          id={id}
          type="password"
          autoComplete="current-password"
          required
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
      </div>
      {/* A password manager finds the account by this. */}
      <input hidden readOnly autoComplete="username" value={email} />
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
      <div className="dialog-buttons">
        <button className="button" data-look="primary" aria-disabled={isSending}>
          Sign in
        </button>
      </div>
    </form>
  );
}

/** Shown over whatever was going on when the session ended, which then goes on. */
export function SignInDialog(): ReactNode {
  const editor = useStudio((state) => state.editor);
  const endSignIn = useStudio((state) => state.endSignIn);
  return (
    editor &&
    endSignIn && (
      <Dialog title="Sign in again" onClose={() => endSignIn(false)}>
        <p>You have been signed out. Your changes are still here, and you can go on where you were.</p>
        <PasswordForm email={editor.email} onSignedIn={() => endSignIn(true)} />
      </Dialog>
    )
  );
}
