// A search finds texts that hold each of its words, in any case. Quotes make a phrase of several.
// A word is also found where JSON has escaped it or laid it out in another way.
class Search {
  constructor(query = '') {
    this.query = query;
    const terms = query.match(/"[^"]+"(?!\S)|\S+/g) ?? [];
    const sources = terms.map((term) => Search.#source(term.replace(/^"([^"]+)"$/, '$1')));
    this.patterns = sources.map((source) => new RegExp(source, 'i'));
    this.active = terms.length > 0;
    this.any = new RegExp(sources.toSorted((a, b) => b.length - a.length).join('|') || '(?!)', 'gi');
  }

  static #source(term) {
    return term.replace(/\s+|[^a-z0-9]/gi, (unit, at) => {
      if (unit.trim() === '') return '(?:\\s|\\\\{1,2}[nrt])+';
      const escapes = '"\\/'.includes(unit) ? '\\\\{0,3}' : '';
      const space = ':,{['.includes(unit) && at < term.length - 1 || '}]'.includes(term[at + 1]) ? '\\s*' : '';
      return `(?:${escapes}\\u${hex(unit)}|\\\\{1,2}u${hex(unit)})${space}`;
    });
  }

  static #holds(texts, pattern) {
    return texts.some((text) => Array.isArray(text) ? Search.#holds(text, pattern) : text && pattern.test(text));
  }

  // matches reports whether each word is in one of the texts, which may be nested in arrays.
  matches(texts) {
    return this.patterns.every((pattern) => Search.#holds(texts, pattern));
  }

  // touches reports whether any word is in any of them.
  touches(texts) {
    return this.patterns.some((pattern) => Search.#holds(texts, pattern));
  }

  // excerpt returns a line's worth of text that has its first match near the start.
  excerpt(text, lead = 24) {
    const start = Math.max(0, text.search(this.any) - lead);
    return (start > 0 ? '…' : '') + text.slice(start, start + 400).toWellFormed().replace(/\s+/g, ' ');
  }
}

// The search whose matches are marked in what is drawn.
let search = new Search();

function marked(text = '') {
  const most = 300; // a single letter could otherwise make a page of little but marks
  const pieces = [];
  let copied = 0;
  for (const match of text.matchAll(search.any)) {
    pieces.push(text.slice(copied, match.index), el('mark', match[0]));
    copied = match.index + match[0].length;
    if (pieces.length >= 2 * most) break;
  }
  return [pieces, text.slice(copied)];
}
