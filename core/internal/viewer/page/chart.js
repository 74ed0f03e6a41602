// The chart of tokens and events over time. It draws by the pixel, so its size does not grow with the session's.

function roundUp(value) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 10)));
  return [1, 2, 3, 4, 6, 8, 10].find((step) => step * unit >= value) * unit;
}

const chartLabel = (x, y, anchor, text, kind = '') => svg('text', { x, y, 'text-anchor': anchor, class: kind }, text);

class Chart {
  #node = $('chart');
  #marks = svg('g', {});
  #cursor = svg('line', { id: 'cursor' });
  #marked; // the rows that the marks were drawn for
  #frame;
  #range = [0, 1]; // the shares that are in view
  #band = svg('rect', { class: 'pause', y: 0, height: '100%' });
  #pressedAt; // where a drag began
  #dragged = false; // the click that follows is no choice of a row
  #responses = []; // from left to right

  constructor() {
    // In true time, a session that is mostly pauses would have all its work at the edges.
    this.#shorten(memory.folds.pauses ?? makeAxis(false).idle > 2 / 3);
    $('idle').hidden = this.axis.pauses.length === 0;
    $('idle').addEventListener('click', () => {
      memory.folds.pauses = $('idle').ariaPressed !== 'true';
      remember();
      this.#shorten(memory.folds.pauses);
      this.#zoom([0, 1]);
    });
    $('whole').addEventListener('click', () => this.#zoom([0, 1]));
    const listen = (type, listener) => this.#node.addEventListener(type, (event) => {
      listener(event.clientX - this.#node.getBoundingClientRect().left, event);
    });
    listen('pointerdown', (x, { pointerId }) => {
      this.#pressedAt = x;
      this.#node.setPointerCapture(pointerId);
    });
    listen('pointermove', (x) => this.#onMove(x));
    listen('pointerup', (x) => this.#onRelease(x));
    listen('click', (x) => this.#dragged || explorer.inspect(this.#rowAt(x)));
    listen('lostpointercapture', () => {
      this.#pressedAt = undefined;
      set(this.#band, { width: 0 });
    });
    listen('pointerleave', () => this.#showTip());
    new ResizeObserver(() => this.draw()).observe($('overview'));
  }

  #shorten(shorten) {
    this.axis = makeAxis(shorten);
    for (const row of rows) row.share = this.axis.shareOf(row);
    this.#responses = rows.filter((row) => row.context).sort((a, b) => a.share - b.share);
    set($('idle'), { 'aria-pressed': shorten });
  }

  #onMove(x) {
    this.#showTip(this.#rowAt(x));
    if (this.#pressedAt === undefined) return;
    set(this.#band, { x: Math.min(x, this.#pressedAt), width: Math.abs(x - this.#pressedAt) });
  }

  // A drag zooms in.
  #onRelease(x) {
    if (this.#pressedAt === undefined) return;
    const { left, right } = this.#frame;
    const [from, to] = this.#range;
    const shareAt = (at) => from + Math.max(0, Math.min(1, (at - left) / (right - left))) * (to - from);
    const range = [shareAt(x), shareAt(this.#pressedAt)].sort((a, b) => a - b);
    this.#dragged = Math.abs(x - this.#pressedAt) >= 10 && range[0] < range[1];
    if (this.#dragged) this.#zoom(range);
  }

  #zoom(range) {
    this.#range = range;
    $('whole').hidden = range[1] - range[0] === 1;
    this.draw();
  }

  #inView = ({ share }) => share >= this.#range[0] && share <= this.#range[1];

  // x puts what is out of view at the edge.
  #x(share) {
    const { left, right } = this.#frame;
    const [from, to] = this.#range;
    return Math.round(left + Math.max(0, Math.min(1, (share - from) / (to - from))) * (right - left));
  }

  draw() {
    const { width, height } = this.#node.getBoundingClientRect();
    this.#frame = { left: 44, right: width - 44, top: 8, base: height - 46, lane: height - 36, foot: height - 6 };
    this.#marked = undefined;
    const pauses = this.#pauses();
    fill(this.#node, pauses.bands, this.#curves(), this.#marks, this.#ticks(), pauses.labels, this.#cursor,
      this.#band);
    this.update();
  }

  // update follows the list: it dims the rows that are filtered out, and points at the chosen one.
  update() {
    if (!this.#frame) return;
    const { items, chosen } = explorer.list;
    if (this.#marked !== items) {
      this.#marked = items;
      fill(this.#marks, items.length < rows.length && this.#paths(rows, 'dim'), this.#paths(items, ''));
    }
    const x = chosen && this.#inView(chosen) ? this.#x(chosen.share) : -10;
    set(this.#cursor, { x1: x, x2: x, y1: this.#frame.top, y2: this.#frame.lane - 5 });
  }

  #pauses() {
    const { top, base } = this.#frame;
    const spans = this.axis.pauses.map(({ gap, from, to }) => ({ gap, x: this.#x(from), end: this.#x(to) }))
      .filter(({ x, end }) => end > x);
    const d = spans.map(({ x, end }) => `M${x} ${top}H${end}V${base}H${x}Z`).join('');
    return {
      bands: svg('path', { class: 'pause', d }),
      labels: spans.filter(({ x, end }) => end - x > 40)
        .map(({ gap, x, end }) => chartLabel((x + end) / 2, base - 6, 'middle', duration(gap), 'over')),
    };
  }

  #curves() {
    const { left, right, top, base } = this.#frame;
    const firstAt = (isPast) => firstIndex(this.#responses.length, (i) => isPast(this.#responses[i].share));
    const first = firstAt((share) => share >= this.#range[0]);
    // The response just before the view says where the curves begin.
    const points = this.#responses.slice(Math.max(0, first - 1), firstAt((share) => share > this.#range[1]));
    const levels = [0, 0.5, 1];
    const y = (level) => base - level * (base - top);
    const grid = svg('path', { class: 'grid', d: levels.map((level) => `M${left} ${y(level)}H${right}`).join('') });
    if (points.length === 0) return [grid, chartLabel((left + right) / 2, y(0.6), 'middle', 'No tokens recorded')];
    const columns = Map.groupBy(points, (row) => this.#x(row.share));
    const curve = (field) => {
      const ceiling = roundUp(points.reduce((most, row) => Math.max(most, row[field]), 0));
      // Of the responses within one pixel, the highest, the lowest and the last are drawn.
      const steps = [...columns].map(([x, column]) => {
        const values = column.map((row) => row[field]).sort((a, b) => a - b);
        const heights = [values.at(-1), values[0], column.at(-1)[field]].map((value) => `V${y(value / ceiling)}`);
        return `H${x}${heights.join('')}`;
      });
      return { ceiling, d: `M${this.#x(points[0].share)} ${y(points[0][field] / ceiling)}${steps.join('')}H${right}` };
    };
    const [context, spent] = [curve('context'), curve('spent')];
    // A lone response at the right edge would otherwise have no length.
    const dots = points.length > 20 ? [] : points.filter(this.#inView).map((row) =>
      svg('circle', { class: 'dot model', cx: this.#x(row.share), cy: y(row.context / context.ceiling), r: 3 }));
    return [
      grid, dots,
      levels.map((level) => chartLabel(left - 6, y(level) + 4, 'end', compact(level * context.ceiling), 'model')),
      levels.map((level) => chartLabel(right + 6, y(level) + 4, 'start', compact(level * spent.ceiling))),
      svg('path', { class: 'area', d: `${context.d}V${base}H${this.#x(points[0].share)}Z` }),
      svg('path', { class: `curve model ${points.length > 4 * (right - left) ? 'dense' : ''}`, d: context.d }),
      svg('path', { class: 'curve dashed plain', d: spent.d }),
    ];
  }

  // paths draws one shape for each kind of row, the rarer kinds on top.
  #paths(shown, extra) {
    const { top, lane } = this.#frame;
    const tick = (x) => `M${x - 1} ${lane}h2v12h-2Z`;
    const byKind = Map.groupBy(shown.filter(this.#inView), (row) => row.failure ? 'failed' : row.group);
    const fewCompactions = byKind.get('compaction')?.length <= 20; // more of their lines would hide the curves
    const shapes = {
      host: tick, transcript: tick, tool: tick, model: tick, prompt: tick,
      compaction: (x) => tick(x) + (fewCompactions ? `M${x - 0.5} ${top}h1V${lane}h-1Z` : ''),
      failed: (x) => `M${x} ${lane - 4}l6 10l-6 10l-6 -10Z`,
    };
    return Object.entries(shapes).filter(([kind]) => byKind.has(kind)).map(([kind, shape]) => {
      const places = new Set(byKind.get(kind).map((row) => this.#x(row.share)));
      return svg('path', { class: `marks ${kind} ${extra}`, d: [...places].map(shape).join('') });
    });
  }

  #ticks() {
    const ticks = this.axis.ticks.filter(this.#inView);
    const apart = 90;
    const labelled = [];
    for (const row of ticks) {
      const x = this.#x(row.share);
      const crowdsLast = row !== ticks.at(-1) && this.#x(ticks.at(-1).share) - x < apart;
      if (labelled.length === 0 || x - this.#x(labelled.at(-1).share) >= apart && !crowdsLast) labelled.push(row);
    }
    return labelled.map((row, i) =>
      chartLabel(this.#x(row.share), this.#frame.foot, 'middle', this.axis.labelOf(row, labelled[i - 1])));
  }

  // rowAt returns the listed row nearest to the pointer. A failure or a compaction wins among those that are close.
  #rowAt(x) {
    const reach = (row) => row.failure ? 6 : row.group === 'compaction' ? 3 : 0;
    const distance = (row) => Math.abs(this.#x(row.share) - x) - reach(row);
    const items = explorer.list.items.filter(this.#inView);
    return items.reduce((nearest, row) => distance(row) < distance(nearest) ? row : nearest, items[0]);
  }

  #showTip(row) {
    const tip = $('tip');
    tip.hidden = !row;
    if (!row) return;
    const isLater = ({ share, index }) => share > row.share || share === row.share && index > row.index;
    const response = this.#responses[firstIndex(this.#responses.length, (i) => isLater(this.#responses[i])) - 1];
    fill(tip, el('p.cut', el('b', row.title)), el('p.soft', joined(whenOf(row), row.failure)),
      response && [el('p', `Context: ${count(response.context)}`), el('p', `Tokens so far: ${count(response.spent)}`)]);
    const x = this.#x(row.share);
    const fitsRight = x + 12 + tip.offsetWidth < this.#node.clientWidth;
    tip.style.left = `${Math.max(0, fitsRight ? x + 12 : x - 12 - tip.offsetWidth)}px`;
  }
}

const chart = new Chart();
