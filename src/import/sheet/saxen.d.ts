// The package ships no types. These are the parts in use.
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string> | false, decode: Decode) => void,
    ): this;
    on(event: 'text', listener: (text: string, decode: Decode) => void): this;
    on(event: 'closeTag' | 'cdata', listener: (text: string) => void): this;
    /** Throws at the first error, unless there is a listener for errors. */
    parse(xml: string): void;
  }
}
