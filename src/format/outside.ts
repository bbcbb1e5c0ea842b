import { Type } from '@sinclair/typebox';
import { flag, list, object, optional, patterned, plain, titled } from './fields.ts';

const host = '[a-z0-9-]+(\\.[a-z0-9-]+)*(:\\d+)?';
const ownMachine = '(localhost|127\\.0\\.0\\.1)(:\\d+)?';

export const analytics = titled(
  'Visitor statistics',
  object(
    {
      id: optional(
        titled('Measurement ID', patterned('The measurement ID.', '^[A-Z]{1,3}-[A-Z0-9-]+$', 'an ID like G-ABC123'), {
          help: 'From Google Analytics. It starts with G-.',
        }),
      ),
      consent: optional(
        titled(
          'Ask visitors first',
          flag('Loads it only once the visitor has said yes. Without this, it waits if a script does.'),
          {
            help: 'Nobody is counted until they have said yes, as the law of many countries requires.',
          },
        ),
      ),
    },
    'Google Analytics 4.',
  ),
  { advanced: true },
);

const script = object({
  name: optional(
    titled('Name', plain('What visitors are told it is, when they are asked. Defaults to its host.'), {
      help: 'What visitors are told it is, such as “Online booking by Calendly”.',
    }),
  ),
  src: titled(
    'Address of the script',
    Type.String({
      field: 'link',
      description: 'The address of the script, or a file in _public.',
      pattern: `^((https://${host}|http://${ownMachine})/\\S*|/[^\\s/]\\S*\\.js)$`,
      expected: 'the address of a script, like https://example.com/widget.js',
    }),
    { help: 'Its maker gives you this.' },
  ),
  origins: optional(
    titled(
      'Other servers that it uses',
      list(
        patterned(
          'One origin.',
          `^((https|wss)://(\\*\\.(?=.*\\.))?${host}|(http|ws)://${ownMachine})/?$`,
          'the address of a server, like https://api.example.com or https://*.example.com',
        ),
        'Other origins that it loads from or talks to, which the content policy then allows.',
      ),
      { help: 'Browsers let it reach only these, and its own. Its maker lists them under “Content Security Policy”.' },
    ),
  ),
  consent: optional(
    titled(
      'Ask visitors first',
      flag('Loads it only once the visitor has said yes. Without this, it waits if anything else does.'),
      {
        help: 'It is loaded only once they have said yes.',
      },
    ),
  ),
});

export const scripts = titled(
  'Booking and chat widgets',
  list(script, 'Scripts that run on every page, such as a booking or chat widget.'),
  {
    help: 'Programs from other companies that run on every page.',
    advanced: true,
  },
);
