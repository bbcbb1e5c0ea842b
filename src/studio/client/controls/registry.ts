import type { ComponentType } from 'react';
import { isObject, valueAt, type Json } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { BranchControl, namesBranch } from '../branches/branch-choice.tsx';
import type { FieldProps, NestingProps } from '../form/shape.ts';
import { settingsFile } from '../state/source.ts';
import { ColourControl } from './colour.tsx';
import { DateControl } from './date.tsx';
import { FontControl } from './font.tsx';
import { HolidaysControl } from './holidays.tsx';
import { LatitudeControl } from './latitude.tsx';
import { LinkListControl } from './link-list.tsx';
import { LinkControl } from './link.tsx';
import { MediaControl } from './media.tsx';
import { PictureAddressControl, PictureControl } from './picture.tsx';
import { TimeZoneControl } from './time-zone.tsx';
import { WebAddressControl } from './web-address.tsx';
import { NewHoursControl, WeekControl } from './week.tsx';

type Test = (value: Json | undefined) => boolean;

const isText: Test = (value) => value === undefined || typeof value === 'string';
const isLiteral: Test = (value) => value === undefined || (typeof value === 'string' && !value.includes('{{'));
const isFlag: Test = (value) => typeof value === 'boolean';
const isDate: Test = (value) =>
  value === undefined || (typeof value === 'string' && /^(\d{4}-\d\d-\d\d)?$/.test(value));

function listOf(isItem: Test): Test {
  return (value) => value === undefined || (Array.isArray(value) && value.every(isItem));
}

/** An object with no keys but these, since a control must not hide what it cannot edit. */
function objectOf(keys: Record<string, Test>): Test {
  return (value) =>
    value === undefined ||
    (isObject(value) && Object.entries(value).every(([key, part]) => Object.hasOwn(keys, key) && keys[key]?.(part)));
}

const isSpans = listOf(isLiteral);
const isHolidays = listOf(objectOf({ date: isDate, until: isDate, label: isText, hours: isSpans }));
const isLinks = listOf(objectOf({ label: isText, href: isText }));
const isMenu = listOf(objectOf({ label: isText, href: isText, links: isLinks, pages: isObject, button: isFlag }));
const isPicture = objectOf({ src: isLiteral, alt: isText, focus: Array.isArray, when: isText, unless: isText });

function keysOf(schema: Schema | undefined): string {
  return Object.keys(schema?.properties ?? {}).join(' ');
}

/** The control that suits a field better than the form's own. A value that it could not show is left to the form. */
export function controlFor(props: FieldProps): ComponentType<NestingProps> | undefined {
  const { file, path, schema, value } = props;
  if (namesBranch(props) && isLiteral(value)) return BranchControl;
  const { field, properties = {}, items, pattern } = schema;
  if (
    (field === 'image' || keysOf(schema) === 'src alt focus') &&
    isPicture(value) &&
    isLiteral(valueAt(schema.default, ['src']))
  )
    return PictureControl;
  if (field === 'file' && isLiteral(value)) return PictureAddressControl;
  if (file === settingsFile && path.join() === 'url' && isLiteral(value)) return WebAddressControl;
  if (path.at(-1) === 'latitude' && schema.type === 'number' && isLiteral(typeof value === 'number' ? '' : value))
    return LatitudeControl;
  if ((field === 'footage' || field === 'captions') && isLiteral(value)) return MediaControl;
  if (field === 'color' && isLiteral(value)) return ColourControl;
  if (field === 'font' && isLiteral(value)) return FontControl;
  if (field === 'date' && isDate(value)) return DateControl;
  const isWebLink = path.at(-1) === 'href' && pattern?.startsWith('^https?:');
  if ((field === 'link' || field === 'route' || isWebLink) && isText(value)) return LinkControl;
  if (keysOf(items) === 'label href' && schema.default === undefined && isLinks(value)) return LinkListControl;
  if (keysOf(items) === 'label href links pages button' && isMenu(value)) return LinkListControl;
  if (path.at(-1) === 'timeZone' && isLiteral(value)) return TimeZoneControl;
  if ('weekly' in properties && 'timeZone' in properties && value === undefined) return NewHoursControl;
  if (keysOf(items) === 'date until label hours' && isHolidays(value)) return HolidaysControl;
  const days = Object.fromEntries(Object.keys(properties).map((day) => [day, isSpans]));
  return path.at(-1) === 'weekly' && 'monday' in properties && objectOf(days)(value) ? WeekControl : undefined;
}
