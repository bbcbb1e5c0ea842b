import './styles/base.css';
import './styles/layout.css';
import './styles/canvas.css';
import './styles/form.css';
import './styles/dialogs.css';
import { createRoot } from 'react-dom/client';
import { handleShortcuts } from './editor/shortcuts.ts';
import { firstDetails } from './launch/former-details.tsx';
import { asRefused } from './state/api.ts';
import { connectToSite } from './state/sync.ts';
import { Studio } from './studio.tsx';

const root = createRoot(document.body.appendChild(document.createElement('div')));
handleShortcuts(document);
connectToSite().then(
  () => {
    // Noted before the owner can change them.
    firstDetails();
    root.render(<Studio />);
  },
  (error: unknown) =>
    root.render(
      <p className="fault" role="alert">
        {asRefused(error).message}
      </p>,
    ),
);
