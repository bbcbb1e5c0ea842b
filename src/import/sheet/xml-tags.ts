// Enough of XML to look up what the workbook reader does not pass on. That reader does the real parsing.

/** The opening tags of a name, whatever their namespace. `name` is a regular expression. */
export function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:[\\w.-]+:)?(?:${name})[\\s/>][^<]*`, 'g')) ?? [];
}

export function attributeOf(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`).exec(tag)?.slice(1).join('');
}
