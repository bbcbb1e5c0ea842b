import type { Schema } from '../../format/schema.ts';
import { defaultLanguage, derivedValues, type SiteSettings } from '../../format/site.ts';
import { holdsBroken, type Traced } from '../../source/traced.ts';
import { validate } from '../validate/validate.ts';
import { addressLines } from './address-lines.ts';
import { hoursText } from './hours-text.ts';
import { brokenValue } from './scope.ts';

type Name = keyof typeof derivedValues;

const derivations: Record<Name, (settings: Partial<SiteSettings>, language: string) => string | undefined> = {
  hoursText: ({ hours }, language) => hours && hoursText(hours, language),
  addressText: ({ address }, language) => address && addressLines(address, language).join(', '),
};

export function isDerived(name: string): name is Name {
  return Object.hasOwn(derivedValues, name);
}

/** A value that is worked out from a setting, and has that setting's origin. */
export function derivedValue(
  name: Name,
  lookUp: (key: string) => Traced | undefined,
  { properties }: Schema,
): Traced | undefined {
  const key = derivedValues[name];
  const setting = lookUp(key);
  if (!setting) return undefined;
  // A setting in the wrong form is reported in _site.json.
  if (holdsBroken(setting) || !validate(properties?.[key] ?? {}, setting, key, () => undefined))
    return brokenValue(setting.origin);
  const language = lookUp('language')?.value;
  const value = derivations[name](
    { [key]: setting.value },
    typeof language === 'string' && language !== '' ? language : defaultLanguage,
  );
  return value === undefined ? undefined : { value, origin: setting.origin, plain: true };
}
