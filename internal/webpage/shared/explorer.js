// An explorer is a list beside the details of its chosen item, with a search, filters, keys and an address.
// On a narrow screen the details cover the list while they are inspected. A page has one, and gives it:
//
//   noun, path      what an item is called, and the first segment of its address
//   items           in their order
//   filters         { id, label, test, tone, facet, total }. Those of a facet add up, and facets narrow each other
//   exclusive       only one filter applies at a time
//   textsOf         the texts of an item that a search looks in, all of which the page must show
//   order           optional: sorts what a search has found
//   locate, find    from an item to its { name, parameters } in an address, and back
//   isFailure, heightOf, drawRow, drawDetail
//   onChange        optional: hears that what is shown or chosen has changed
class Explorer {
  only = new Set(); // the ids of the filters that apply
  #input = el('input#search');
  #detail = el('article#detail.pane');
  #filters = el('div#filters');
  #count = set(el('span#count'), { role: 'status' });
  #matches = button('#matches', () => this.#nextMatch(1));
  #match = -1;

  constructor(page) {
    this.page = page;
    const { noun, heightOf, drawRow } = page;
    this.list = new List({ label: `All ${noun}s`, heightOf, drawRow, onPick: (item) => this.inspect(item) });
    set(this.#input, { type: 'search', placeholder: 'Search', 'aria-label': `Search ${noun}s`, spellcheck: false });
    set(this.#detail, { tabindex: 0, 'aria-label': `The chosen ${noun}` });
    this.#input.addEventListener('input', () => this.#searchFor(this.#input.value));
    this.#makeFilters();
    const key = (name) => el('kbd', name);
    const step = (label, symbol, rows) => set(button('', () => this.#move(rows), symbol), { 'aria-label': label });
    this.node = el('div#explorer',
      el('div#finder.card',
        el('div#tools', this.#input, this.#filters),
        this.list.node,
        el('p#keys', this.#count, el('span', key('/'), 'search', key('j'), key('k'), 'move', key('f'), 'failure'))),
      el('div#inspector.card',
        el('div#sheet-bar', button('#close', () => this.#close(), 'Close'),
          step('Previous', '↑', -1), step('Next', '↓', 1)),
        this.#detail, this.#matches));
    addEventListener('keydown', (event) => this.#onKey(event));
  }

  get address() {
    const { name, parameters } = this.list.chosen ? this.page.locate(this.list.chosen) : {};
    const path = name === undefined ? this.page.path : `${this.page.path}/${name}`;
    return addressOf(path, { ...parameters, q: this.#input.value, only: [...this.only].join(',') });
  }

  // go shows what an address names. An item that is not there is never replaced by another.
  go({ path, parameters }) {
    const name = path.startsWith(`${this.page.path}/`) ? path.slice(this.page.path.length + 1) : '';
    const wanted = name ? this.page.find(name, parameters) : undefined;
    this.#narrow(parameters.q ?? '', parameters.only?.split(',') ?? []);
    if (wanted && !this.list.items.includes(wanted)) this.#narrow('', []);
    this.#setInspecting(memory.inspecting ?? Boolean(name));
    this.#choose(name ? wanted : this.#likeliest());
    if (name && !wanted) {
      const missing = joined(name, ...Object.values({ ...parameters, q: '', only: '' }));
      fill(this.#detail, el('p.notice.skipped', `This page has no ${this.page.noun} `, el('code', missing), '.'));
    }
  }

  // filter applies these filters and no others, and keeps the chosen item if it passes.
  filter(ids, query = this.#input.value) {
    this.#narrow(query, ids);
    this.pick(this.list.index < 0 ? this.#likeliest() : this.list.chosen);
  }

  // pick is the reader's own choice, which goes into the address.
  pick(item) {
    this.#choose(item);
    remember(this.address);
  }

  // inspect is pick, and on a narrow screen it also brings up the details.
  inspect(item) {
    if (!item) return;
    if (!this.#detail.checkVisibility()) {
      branch();
      this.#setInspecting(true);
      this.#detail.focus();
    }
    this.pick(item);
  }

  #close() {
    this.#setInspecting(false);
    this.list.node.focus({ preventScroll: true });
    remember();
  }

  #setInspecting(inspecting) {
    memory.inspecting = inspecting;
    this.node.classList.toggle('inspecting', inspecting);
  }

  #likeliest() {
    return this.list.items.find(this.page.isFailure) ?? this.list.items[0];
  }

  #searchFor(query) {
    // What the reader has closed must not hide the new matches.
    for (const [key, open] of Object.entries(memory.folds)) if (!open) delete memory.folds[key];
    this.#narrow(query, [...this.only]);
    this.pick(search.active || this.list.index < 0 ? this.list.items[0] : this.list.chosen);
  }

  #narrow(query, ids) {
    const { items, filters, textsOf, order } = this.page;
    const applying = filters.filter(({ id }) => ids.includes(id));
    const facets = [...Map.groupBy(applying, ({ facet }) => facet).values()];
    const passes = (item) => facets.every((facet) => facet.some(({ test }) => test(item)));
    search = new Search(query);
    const shown = items.filter((item) => passes(item) && (!search.active || search.matches(textsOf(item))));
    this.list.show(search.active && order ? order(shown) : shown);
    this.only = new Set(applying.map(({ id }) => id));
    if (this.#input.value !== query) this.#input.value = query;
    for (const chip of this.#filters.children) {
      set(chip, { 'aria-pressed': chip.value ? this.only.has(chip.value) : this.only.size === 0 });
    }
    fill(this.#count, `${count(shown.length)} of ${count(items.length)}`);
  }

  #choose(item) {
    const { noun, items, locate, drawDetail, onChange } = this.page;
    this.list.choose(item);
    beginFolds(item ? JSON.stringify(locate(item)) : '');
    const nothing = items.length > 0 ? `No ${noun} matches.` : `There are no ${noun}s.`;
    fill(this.#detail, item ? drawDetail(item) : el('p.soft', nothing));
    set(this.list.node, { 'data-empty': this.list.items.length > 0 ? '' : nothing });
    this.#detail.scrollTop = 0;
    this.#match = -1;
    this.#nextMatch(1);
    onChange?.();
  }

  // nextMatch scrolls the details to another mark, and opens what hides it.
  #nextMatch(step) {
    const stops = () => [...this.#detail.querySelectorAll('mark, .hides-match')]
      .filter((stop) => !stop.parentElement.closest('details:not([open]) > :not(summary)'));
    let found = stops();
    this.#matches.hidden = found.length === 0;
    if (found.length === 0) return;
    this.#match = (this.#match + step + found.length) % found.length;
    while (found[this.#match]?.matches('.hides-match')) {
      found[this.#match].click();
      found = stops();
    }
    const mark = found[this.#match];
    this.#detail.querySelector('mark.current')?.classList.remove('current');
    const more = found.some((stop) => stop.matches('.hides-match')) ? '+' : '';
    fill(this.#matches, `Match ${count(this.#match + 1)} of ${count(found.length)}${more}`, el('kbd', 'n'));
    if (!mark) return;
    mark.classList.add('current');
    this.scrollTo(mark);
  }

  // scrollTo brings a part of the details into view. Unlike scrollIntoView, it leaves the window where it is.
  scrollTo(node, { toTop = false } = {}) {
    const margin = toTop ? 10 : 60;
    for (let pane = node; pane !== this.#detail;) {
      pane = pane.parentElement;
      const { top, bottom } = pane.getBoundingClientRect();
      const wanted = node.getBoundingClientRect();
      if (toTop || wanted.top < top || wanted.bottom > bottom - margin) pane.scrollTop += wanted.top - top - margin;
    }
  }

  #makeFilters() {
    const { items, filters, exclusive } = this.page;
    const chip = (shape, value, label, total, onClick) =>
      set(button(shape, onClick, label, el('small', count(total))), { value });
    const toggled = (id) => {
      const others = exclusive ? [] : [...this.only].filter((other) => other !== id);
      return this.only.has(id) ? others : [...others, id];
    };
    fill(set(this.#filters, { role: 'group', 'aria-label': 'Show only' }),
      chip('', '', 'All', items.length, () => this.filter([])),
      filters.map(({ id, label, tone, test, total = items.filter(test).length }) => {
        return total > 0 && chip(`.dotted.${tone}`, id, label, total, () => this.filter(toggled(id)));
      }));
  }

  #move(rows) {
    const { items, index } = this.list;
    if (items.length > 0) this.pick(items[Math.max(0, Math.min(items.length - 1, index + rows))]);
  }

  #nextFailure(step) {
    const { items, index } = this.list;
    const around = [...items.slice(index + 1), ...items.slice(0, Math.max(index, 0))];
    const failure = step > 0 ? around.find(this.page.isFailure) : around.findLast(this.page.isFailure);
    if (failure) this.pick(failure);
  }

  #escape() {
    const coversList = getComputedStyle(this.#detail.parentNode).position === 'fixed' && memory.inspecting;
    if (!coversList) this.filter([], '');
    this.#close();
  }

  // Arrows and paging keys move in the list, unless the focus is in the details.
  #actionOf({ key, target }) {
    const arrows = {
      ArrowDown: () => this.#move(1), ArrowUp: () => this.#move(-1),
      PageDown: () => this.#move(15), PageUp: () => this.#move(-15),
    };
    const escape = { Escape: () => this.#escape() };
    if (target === this.#input) return { ...arrows, ...escape, Enter: () => this.list.node.focus() }[key];
    const anywhere = {
      ...escape,
      '/': () => focusOn(this.#input),
      j: () => this.#move(1), k: () => this.#move(-1),
      f: () => this.#nextFailure(1), F: () => this.#nextFailure(-1),
      n: () => this.#nextMatch(1), N: () => this.#nextMatch(-1),
    };
    if (this.#detail.contains(target)) return anywhere[key];
    const enter = () => {
      this.inspect(this.list.chosen);
      this.#detail.focus();
    };
    return {
      ...anywhere, ...arrows,
      Home: () => this.#move(-Infinity), End: () => this.#move(Infinity),
      Enter: target.matches('body, #list') && enter,
    }[key];
  }

  #onKey(event) {
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.isComposing;
    const action = plain && this.node.checkVisibility() && this.#actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
}
