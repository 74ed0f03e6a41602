// A list with one chosen item. It draws only the rows in view, so its length costs next to nothing.
class List {
  items = [];
  chosen;
  #tops = [0]; // of each row, and then the end of the last
  #rows = el('div#rows');
  #drawn = new Map(); // by index
  #isChosenInView = true; // as the reader last left the list

  // heightOf and drawRow get an item and the one above it.
  constructor({ label, heightOf, drawRow, onPick }) {
    Object.assign(this, { heightOf, drawRow, onPick });
    this.node = set(el('div#list', this.#rows), { role: 'listbox', tabindex: 0, 'aria-label': label });
    this.node.addEventListener('scroll', () => {
      const { scrollTop, clientHeight } = this.node;
      const top = this.#tops[this.index];
      this.#isChosenInView = clientHeight === 0 || top > scrollTop - 1 && top < scrollTop + clientHeight;
      this.#draw();
    });
    // A phone's toolbar resizes the page during a scroll, which must not lead back to the chosen row.
    new ResizeObserver(() => this.#isChosenInView ? this.#reveal() : this.#draw()).observe(this.node);
  }

  show(items) {
    this.items = items;
    this.#tops = [0];
    items.forEach((item, i) => this.#tops.push(this.#tops[i] + this.heightOf(item, items[i - 1])));
    this.#rows.style.height = `${this.#tops.at(-1)}px`;
    this.#rows.replaceChildren();
    this.#drawn.clear();
  }

  // choose also brings the item into view, in the list and in the window.
  choose(item) {
    this.chosen = item;
    this.#isChosenInView = true;
    this.#reveal();
    this.#drawn.get(this.index)?.scrollIntoView({ block: 'nearest' });
  }

  get index() {
    return this.items.indexOf(this.chosen);
  }

  #reveal() {
    const { node, index } = this;
    const top = this.#tops[index] ?? 0;
    const bottom = this.#tops[index + 1];
    const isFar = bottom < node.scrollTop - 100 || top > node.scrollTop + node.clientHeight + 100;
    node.scrollTop = isFar
      ? (top + bottom - node.clientHeight) / 2
      : Math.min(top, Math.max(node.scrollTop, bottom - node.clientHeight));
    set(node, { 'aria-activedescendant': index < 0 ? '' : `row-${index}` });
    this.#draw();
  }

  #draw() {
    const margin = 200;
    const rowAt = (y) => firstIndex(this.items.length, (i) => this.#tops[i + 1] > y);
    const first = rowAt(this.node.scrollTop - margin);
    const last = Math.min(this.items.length - 1, rowAt(this.node.scrollTop + this.node.clientHeight + margin));
    const earlier = this.#drawn;
    this.#drawn = new Map();
    for (let i = first; i <= last; i++) {
      this.#drawn.set(i, set(earlier.get(i) ?? this.#row(i), { 'aria-selected': this.items[i] === this.chosen }));
    }
    // The rows that stay are left in place, since a touch ends if its element is moved.
    earlier.forEach((row, i) => this.#drawn.has(i) || row.remove());
    let above = null;
    for (const row of this.#drawn.values()) {
      if (!row.parentNode) this.#rows.insertBefore(row, above ? above.nextSibling : this.#rows.firstChild);
      above = row;
    }
  }

  #row(index) {
    const item = this.items[index];
    const row = el(`div#row-${index}.entry`, this.drawRow(item, this.items[index - 1]));
    row.style.top = `${this.#tops[index]}px`;
    row.style.height = `${this.#tops[index + 1] - this.#tops[index]}px`;
    row.addEventListener('click', () => this.onPick(item));
    return set(row, { role: 'option', 'aria-posinset': index + 1, 'aria-setsize': this.items.length });
  }
}

// firstIndex returns the lowest index below length at which holds is true, or length. It must stay true from there on.
function firstIndex(length, holds) {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
