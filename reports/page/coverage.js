// The coverage view: a matrix of items against the scenarios that exercised them.
const fewColumns = 48; // up to this many, each column has its scenario's name
const isHole = (item) => item.scenarios.length === 0;

// evidenceFor returns the search that marks an item in a scenario, if that names it anywhere.
const evidenceFor = (item, s) => {
  const query = /\s/.test(item.name) ? `"${item.name}"` : item.name;
  return new Search(query).matches(scenarioTexts(s)) ? query : '';
};

// The matrix has a column for each scenario that exercised something. Each row is one
// drawing that shrinks to fit, and where names no longer fit, folders head the columns.
function coverageView({ q: filter = '' }) {
  const columns = [...new Set([...coverers.values()].flat())].sort((a, b) => a.name < b.name ? -1 : 1);
  const columnOf = new Map(columns.map((s, x) => [s, x]));
  const bands = [];
  columns.forEach((s, x) => {
    const label = columns.length <= fewColumns ? fullName(s) : folderOf(s.name);
    if (bands.at(-1)?.label === label) bands.at(-1).width++;
    else bands.push({ label, x, width: 1 });
  });
  const stripes = bands
    .map(({ x, width }, i) => i % 2 || bands.length > 200 ? '' : `M${x} 0h${width}v10h-${width}z`)
    .join('');
  const pointed = el('small.cut', 'Point at a mark, or open a row.');

  function strip(item) {
    const covering = coverers.get(item);
    const cells = covering.map((s) => `M${columnOf.get(s) + 0.2} 2h.6v6h-.6z`).join('');
    const node = svg('svg', { viewBox: `0 0 ${columns.length} 10`, preserveAspectRatio: 'none', 'aria-hidden': true },
      svg('path', { class: 'bands', d: stripes }), svg('path', { class: 'cells', d: cells }));
    const scenarioAt = (event) => {
      const box = node.getBoundingClientRect();
      const scale = columns.length / box.width;
      const distance = (s) => Math.abs(columnOf.get(s) + 0.5 - (event.clientX - box.left) * scale);
      const nearest = covering.reduce((a, b) => distance(b) < distance(a) ? b : a, covering[0]);
      return distance(nearest) <= Math.max(0.5, 3 * scale) && nearest;
    };
    node.onmousemove = (event) => fill(pointed, scenarioAt(event) && fullName(scenarioAt(event)));
    node.onclick = (event) => {
      const s = scenarioAt(event);
      if (!s) return;
      event.preventDefault();
      location.hash = scenarioAddress(s, evidenceFor(item, s));
    };
    return node;
  }

  function row(item, group) {
    const covering = coverers.get(item);
    const cells = [set(el('code.cut', item.name), { title: item.name }), el('small', count(covering.length))];
    if (isHole(item)) {
      const note = group.optional ? 'Not covered; optional on this machine' : 'Not covered';
      return el(`div.matrix-row.hole.${group.optional ? 'skipped' : 'failed'}`, cells, el('small', note));
    }
    return folded({
      key: `${group.name} ${item.name}`,
      summary: el('summary.matrix-row', cells, strip(item)),
      content: () => paged(el('div.links'), covering, (s) => link(fullName(s), s, evidenceFor(item, s))),
    });
  }

  const matrix = el('div#matrix');
  const input = set(el('input'), { type: 'search', placeholder: 'Filter items', 'aria-label': 'Filter items' });
  const hasHole = (group) => !group.optional && group.items.some(isHole);
  function groupView(group) {
    const wanted = input.value.trim().toLowerCase();
    const items = group.items.filter((item) => `${group.name} ${item.name}`.toLowerCase().includes(wanted));
    const covered = group.items.filter((item) => !isHole(item)).length;
    return items.length > 0 && [
      el('h3', group.name, el('small', `${covered} of ${group.items.length} covered`)),
      paged(el('div'), items.sort((a, b) => isHole(b) - isHole(a)), (item) => row(item, group)),
    ];
  }
  const drawMatrix = () => fill(matrix, groups.toSorted((a, b) => hasHole(b) - hasHole(a)).map(groupView));
  input.value = filter;
  input.oninput = () => {
    drawMatrix();
    const address = addressOf('coverage', { q: input.value });
    set(views.find(({ id }) => id === 'coverage').tab, { href: address });
    remember(address);
  };
  drawMatrix();

  const heads = bands.map(({ label, width }) => {
    const head = set(el('span', el('small.cut', label)), { title: label });
    head.style.flexGrow = width;
    return head;
  });
  const card = el('div.card',
    el('div#matrix-tools', input, el('small', `Observed in ${plural(columns.length, 'passing scenario')}.`)),
    el('div#matrix-head.matrix-row', pointed, el('span'), el('div#columns', heads)),
    matrix);
  card.classList.toggle('few', columns.length <= fewColumns);
  card.style.setProperty('--widest', `${columns.length * 22}px`);
  return card;
}
