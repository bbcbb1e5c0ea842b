import type { ComponentProps, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { SiteSettings } from '../../../format/site.ts';
import { loadEngine } from '../../../store/engine-files.ts';
import { toolCss } from '../../../theme/tokens.ts';
import { studioPath } from '../../protocol/session.ts';
import { invitationDays } from './accounts.ts';
import { longestPassword, shortestPassword } from './passwords.ts';
import css from './screen.css?raw';

// What can be seen without signing in. Each is whole in itself, so that nothing else has to be served to strangers.

export const longestName = 100;

export const screenPolicy =
  "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

export interface Screen {
  title: string;
  content: ReactNode;
}

function Field({ label, hint, ...input }: ComponentProps<'input'> & { label: string; hint?: string }): ReactNode {
  return (
    <div>
      <label htmlFor={input.name}>{label}</label>
      <input id={input.name} required aria-describedby={hint && `${input.name}-hint`} {...input} />
      {hint && <small id={`${input.name}-hint`}>{hint}</small>}
    </div>
  );
}

export function signInScreen(shown: { email?: string; fault?: string; hasSignedOut?: boolean }): Screen {
  const content = (
    <>
      {shown.hasSignedOut && (
        <p role="status">
          You have signed out. Changes that you had not saved stay in this browser until you are back.
        </p>
      )}
      {shown.fault && <p role="alert">{shown.fault}</p>}
      <form method="post">
        <Field
          label="E-mail address"
          name="email"
          inputMode="email"
          autoCapitalize="none"
          autoComplete="username"
          defaultValue={shown.email}
        />
        <Field label="Password" name="password" type="password" autoComplete="current-password" />
        <button className="button">Sign in</button>
      </form>
      <small>Forgotten your password? Ask whoever looks after the site for a new invitation.</small>
    </>
  );
  return { title: 'Sign in', content };
}

export function invitationScreen(shown: { email: string; name: string | undefined; fault?: string }): Screen {
  const content = (
    <>
      <p>You have been invited to edit this site. Choose a password to begin.</p>
      {shown.fault && <p role="alert">{shown.fault}</p>}
      <form method="post">
        <Field label="E-mail address" name="email" autoComplete="username" readOnly value={shown.email} />
        <Field
          label="Your name"
          hint="Shown beside your changes in the site’s history."
          name="name"
          autoComplete="name"
          maxLength={longestName}
          defaultValue={shown.name}
        />
        <Field
          label="New password"
          hint={`At least ${shortestPassword} characters. A few unrelated words make a good one.`}
          name="password"
          type="password"
          autoComplete="new-password"
          minLength={shortestPassword}
          maxLength={longestPassword}
        />
        <Field label="The same password again" name="again" type="password" autoComplete="new-password" />
        <button className="button">Open the studio</button>
      </form>
    </>
  );
  return { title: 'Welcome', content };
}

export const spentInvitationScreen: Screen = {
  title: 'This link no longer works',
  content: (
    <>
      <p>
        An invitation works once, and for {invitationDays} days. If you have chosen a password, sign in with it. If not,
        ask whoever looks after the site for a new link.
      </p>
      <a className="button" href={studioPath}>
        Sign in
      </a>
    </>
  ),
};

export function screenHtml({ title, content }: Screen, settings: SiteSettings | undefined): string {
  const { files, font } = loadEngine();
  const fontAddress = `data:font/woff2;base64,${files.get(font)?.().toString('base64') ?? ''}`;
  const tokens = toolCss(settings?.theme, fontAddress);
  return `<!DOCTYPE html>${renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{`${title} | ${settings?.name ?? 'Studio'}`}</title>
        <link rel="icon" href="data:," />
        <style>{tokens + css}</style>
      </head>
      <body>
        <header>
          {settings?.name} <span>Studio</span>
        </header>
        <main>
          <h1>{title}</h1>
          {content}
        </main>
      </body>
    </html>,
  )}`;
}
