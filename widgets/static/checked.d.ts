// TypeScript's own declarations let these give anything, unchecked.
interface JSON {
  parse(text: string, reviver?: (key: string, value: unknown) => unknown): unknown;
}
interface Body {
  json(): Promise<unknown>;
}
interface ArrayConstructor {
  isArray(value: unknown): value is unknown[];
}
