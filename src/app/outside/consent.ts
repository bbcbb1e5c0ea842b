const html = document.documentElement;

/** As in `ids`. Importing that would make a file of its own, which every site would have to fetch. */
const noticeId = 'ms-consent';

function storedAnswer(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? '';
  } catch {
    return undefined;
  }
}

function store(key: string, answer: string): void {
  try {
    localStorage.setItem(key, answer);
  } catch {
    // The answer then holds until the next page load, which asks again.
  }
}

/** The root's `data-consent` holds "yes", "no" or nothing yet, and `data-asking` shows the notice. */
export function followConsent(key: string, onAnswer: () => void): void {
  let opener: HTMLElement | null = null;
  const take = (answer: string): void => {
    html.dataset['consent'] = answer;
    html.toggleAttribute('data-asking', !answer);
    onAnswer();
  };

  // The app draws the notice and the link anew in each language, and would follow the link if it heard the click first.
  const onClick = (event: MouseEvent): void => {
    const control =
      event.target instanceof Element && event.target.closest(`#${noticeId} button, [href="#${noticeId}"]`);
    if (control instanceof HTMLButtonElement) {
      store(key, control.value);
      take(control.value);
      (opener?.isConnected ? opener : document.querySelector('main'))?.focus({ preventScroll: !opener });
    } else if (control instanceof HTMLElement) {
      event.preventDefault();
      opener = control;
      html.toggleAttribute('data-asking', true);
      document.getElementById(noticeId)?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  };
  document.addEventListener('click', onClick, true);

  // Another tab may have answered, or a later page while this one lay in the back-forward cache.
  const reread = (): void => {
    const answer = storedAnswer(key);
    if (answer ? answer !== html.dataset['consent'] : answer === '' && html.dataset['consent'] === 'yes')
      take(answer ?? '');
  };
  window.addEventListener('storage', reread);
  window.addEventListener('pageshow', ({ persisted }) => persisted && reread());
}
