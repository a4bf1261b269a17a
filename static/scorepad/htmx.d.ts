// The part of htmx that is called here.
declare const htmx: {
  ajax(
    method: string,
    path: string,
    options: { source: Element | null; values: Record<string, string | number>; target?: string; swap?: string },
  ): Promise<void>;
  swap(what: { text: string; target: Element; sourceElement: Element; swap: string }): Promise<void>;
};
