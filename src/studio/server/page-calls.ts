import { Type } from '@sinclair/typebox';
import type { PageFile, PageSummary } from '../../compiler/page/summary.ts';
import { withOwnPage } from '../../edit/branches.ts';
import { describeTown, findTowns, gazetteerCredit } from '../../edit/gazetteer.ts';
import { setValue } from '../../edit/json-text.ts';
import { laidOut } from '../../edit/json-layout.ts';
import { linksTo } from '../../edit/links.ts';
import { requireTemplate, templatePageText } from '../../edit/new.ts';
import { copyOf, planAdding, planMoving } from '../../edit/pages/add.ts';
import { categoriesOf, hostsFor, planCategory, siblingsOf, startingPage, tagsOfNew } from '../../edit/pages/kinds.ts';
import { stringsAt } from '../../edit/pages/lists.ts';
import { planTemplate } from '../../edit/pages/make-template.ts';
import { planShowing, showingsOf } from '../../edit/pages/shown-on.ts';
import { planPublishing, planWithdrawal } from '../../edit/pages/withdraw.ts';
import { placeParams, planPosition, townValues } from '../../edit/place.ts';
import type { JsonObject } from '../../format/json.ts';
import { inLatin } from '../../format/latin.ts';
import { escapePlaceholders } from '../../format/placeholder-syntax.ts';
import { routeOfFile } from '../../format/route.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { defineCall, editable, planned } from './define-call.ts';
import type { Drafted } from './drafted.ts';

function pageFileOf(drafted: Drafted, file: string): PageFile {
  const pageFile = editable(drafted).site.routes.files.get(routeOfFile(file));
  if (!pageFile) throw new UsageError('That page is no longer there.');
  return pageFile;
}

function soundPage(drafted: Drafted, file: string): PageSummary {
  const { page } = pageFileOf(drafted, file);
  if (!page) throw new UsageError('Something on this page needs mending first.');
  return page;
}

function family(drafted: Drafted, file: string, withBelow: boolean): PageFile[] {
  const head = pageFileOf(drafted, file);
  const all = new Set(withBelow ? editable(drafted).site.routes.files.values() : []);
  return [head, ...[...all].filter(({ route }) => route.startsWith(`${head.route}/`))];
}

const [string, flag] = [Type.String(), Type.Boolean()];
const kind = Type.Union([Type.Literal('blank'), Type.Literal('article'), Type.Literal('service')]);
const position = Type.Object({ latitude: Type.Number(), longitude: Type.Number(), region: Type.Optional(string) });

export const pageCalls = {
  links: defineCall(Type.Object({ route: string }), ({ route }, drafted) => linksTo(editable(drafted), route)),
  towns: defineCall(Type.Object({ name: string }), ({ name }, { site }) => ({
    credit: gazetteerCredit,
    towns: findTowns(name, site?.context.settings.address).map((town) => ({ ...town, label: describeTown(town) })),
  })),
  inLatin: defineCall(Type.Object({ text: string }), ({ text }) => ({ text: inLatin(text) })),
  newPageOptions: defineCall(
    Type.Object({ kind, template: Type.Optional(string), category: string }),
    (input, drafted) => {
      const { site } = editable(drafted);
      const template = input.template === undefined ? undefined : requireTemplate(site, input.template);
      const place = template && placeParams(template);
      const tags = template
        ? stringsAt(template.page, 'tags')
        : input.kind === 'blank'
          ? []
          : tagsOfNew(site, input.kind, input.category);
      return {
        folders: {
          blank: '',
          article: siblingsOf(site, 'article')?.folder,
          service: siblingsOf(site, 'service')?.folder,
        },
        categories: categoriesOf(site),
        shownOn: hostsFor(site, tags),
        townKey: place?.latitude && place.name?.[0],
      };
    },
  ),
  addPage: defineCall(
    Type.Object({
      kind,
      route: string,
      isDraft: flag,
      title: string,
      description: string,
      category: string,
      today: string,
    }),
    async (input, drafted) => {
      if (input.title.trim() === '' || input.description.trim() === '')
        throw new UsageError('A page needs a title and a description.');
      const text = `${laidOut(startingPage(editable(drafted).site, input.kind, input))}\n`;
      return planned(await planAdding(editable(drafted), input.route, text, input.isDraft));
    },
  ),
  addTemplatePage: defineCall(
    Type.Object({
      template: string,
      route: string,
      isDraft: flag,
      values: Type.Object({}),
      town: Type.Optional(position),
      ownPageOf: Type.Optional(string),
    }),
    async ({ template: name, route, isDraft, values, town, ownPageOf }, drafted) => {
      const template = requireTemplate(editable(drafted).site, name);
      const typed = Object.entries(values as JsonObject).map(
        ([key, value]) => [key, typeof value === 'string' ? escapePlaceholders(value) : value] as const,
      );
      let text = templatePageText(name, Object.fromEntries(typed));
      for (const { path, value } of template && town ? townValues(template, town) : [])
        text = setValue(text, ['values', ...path], value);
      const plan = await planAdding(editable(drafted), route, text, isDraft);
      // No link may lead to a draft.
      return planned(
        ownPageOf === undefined || isDraft ? plan : withOwnPage(editable(drafted).site, plan, ownPageOf, route),
      );
    },
  ),
  duplicatePage: defineCall(
    Type.Object({ file: string, route: string, name: string, today: string }),
    async ({ file, route, name, today }, drafted) => {
      const text = copyOf(editable(drafted).site, pageFileOf(drafted, file), name, today);
      return planned(await planAdding(editable(drafted), route, text, true));
    },
  ),
  movePage: defineCall(
    Type.Object({ file: string, route: string, withBelow: flag }),
    async ({ file, route, withBelow }, drafted) =>
      planned(await planMoving(editable(drafted), family(drafted, file, withBelow), routeOfFile(file), route)),
  ),
  withdrawPage: defineCall(
    Type.Object({ file: string, to: string, withBelow: flag, isDeleting: flag }),
    async ({ file, to, withBelow, isDeleting }, drafted) =>
      planned(
        await planWithdrawal(editable(drafted), family(drafted, file, withBelow), to, isDeleting ? 'delete' : 'draft'),
      ),
  ),
  publishPage: defineCall(Type.Object({ file: string }), async ({ file }, drafted) =>
    planned(await planPublishing(editable(drafted), pageFileOf(drafted, file))),
  ),
  makeTemplate: defineCall(
    Type.Object({ file: string, name: string, words: string }),
    async ({ file, name, words }, drafted) =>
      planned(await planTemplate(editable(drafted), soundPage(drafted, file), name, words.trim())),
  ),
  aboutPage: defineCall(Type.Object({ file: string }), ({ file }, { site }) => {
    const page = site?.routes.files.get(routeOfFile(file))?.page;
    const { place, article } = page?.content ?? {};
    return {
      file,
      place,
      article,
      categories: site ? categoriesOf(site) : [],
      showings: site && page && showingsOf(site, page),
    };
  }),
  showPage: defineCall(Type.Object({ file: string, id: string, isIn: flag }), async ({ file, id, isIn }, drafted) =>
    planned(await planShowing(editable(drafted), soundPage(drafted, file), id, isIn)),
  ),
  setCategory: defineCall(Type.Object({ file: string, category: string }), async ({ file, category }, drafted) =>
    planned(await planCategory(editable(drafted), soundPage(drafted, file), category)),
  ),
  placePage: defineCall(Type.Object({ file: string, town: position }), async ({ file, town }, drafted) =>
    planned(await planPosition(editable(drafted), editable(drafted).site.open(soundPage(drafted, file)), town)),
  ),
};
