import { actions, flag, optional, plain, titled, unsearched } from 'mainstreet/block';

/** The keys that every block of forms has. */
export const formKeys = {
  submitLabel: optional(
    titled('Words on the button', unsearched(plain('Replaces the words on the button.')), { help: '' }),
  ),
  showDetails: optional(
    titled(
      'Show your details',
      flag('Shows the name, address, phone, email and hours of the business beside the form.'),
    ),
  ),
  actions: optional(actions),
};
