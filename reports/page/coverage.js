
// The coverage view: a matrix of items against the scenarios that exercised them.
const fewColumns = 48; // up to this many, each column has its scenario's name
const isHole = (item) => item.scenarios.length === 0;

function svg(tag, attributes, ...children) {
  const node = set(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);
  node.append(...children);
  return node;
}

// The matrix has a column for each scenario that exercised something. Each row is one
// drawing that shrinks to fit, and where names no longer fit, folders head the columns.
function coverageView() {
  const columns = [...new Set(report.coverage.flatMap((g) => g.items.flatMap((item) => item.scenarios)))].sort();
  const columnOf = new Map(columns.map((name, x) => [name, x]));
  const bands = [];
  columns.forEach((name, x) => {
    const label = columns.length <= fewColumns ? name : folderOf(name);
    if (bands.at(-1)?.label === label) bands.at(-1).width++;
    else bands.push({ label, x, width: 1 });
  });
  const stripes = bands
    .map(({ x, width }, i) => i % 2 || bands.length > 200 ? '' : `M${x} 0h${width}v10h-${width}z`)
    .join('');
  const pointed = el('small.cut', 'Point at a mark, or open a row.');

  function strip(item) {
    const cells = item.scenarios.map((name) => `M${columnOf.get(name) + 0.2} 2h.6v6h-.6z`).join('');
    const node = svg('svg', { viewBox: `0 0 ${columns.length} 10`, preserveAspectRatio: 'none', 'aria-hidden': true },
      svg('path', { class: 'bands', d: stripes }), svg('path', { class: 'cells', d: cells }));
    const nameAt = (event) => {
      const box = node.getBoundingClientRect();
      const scale = columns.length / box.width;
      const distance = (name) => Math.abs(columnOf.get(name) + 0.5 - (event.clientX - box.left) * scale);
      const nearest = item.scenarios.reduce((a, b) => distance(b) < distance(a) ? b : a);
      return distance(nearest) <= Math.max(0.5, 3 * scale) && nearest;
    };
    node.onmousemove = (event) => fill(pointed, nameAt(event));
    node.onclick = (event) => {
      const s = named.get(nameAt(event));
      if (!s) return;
      event.preventDefault();
      location.hash = s.address;
    };
    return node;
  }

  function row(item, optional) {
    const cells = [set(el('code.cut', item.name), { title: item.name }), el('small', count(item.scenarios.length))];
    if (!isHole(item)) return folded(el('summary.matrix-row', cells, strip(item)), () => links(item.scenarios));
    const note = optional ? 'Not covered; optional on this machine' : 'Not covered';
    return el(`div.matrix-row.hole.${optional ? 'skipped' : 'failed'}`, cells, el('small', note));
  }

  const matrix = set(el('div'), { id: 'matrix' });
  const search = set(el('input'), { type: 'search', placeholder: 'Filter items', 'aria-label': 'Filter items' });
  const hasHole = (group) => !group.optional && group.items.some(isHole);
  function groupView(group) {
    const wanted = search.value.trim().toLowerCase();
    const items = group.items.filter((item) => `${group.name} ${item.name}`.toLowerCase().includes(wanted));
    const covered = group.items.filter((item) => !isHole(item)).length;
    return items.length > 0 && [
      el('h3', group.name, el('small', `${covered} of ${group.items.length} covered`)),
      paged(el('div'), items.sort((a, b) => isHole(b) - isHole(a)), (item) => row(item, group.optional)),
    ];
  }
  search.oninput = () => fill(matrix, report.coverage.toSorted((a, b) => hasHole(b) - hasHole(a)).map(groupView));
  search.oninput();

  const heads = bands.map(({ label, width }) => {
    const head = set(el('span', width / columns.length >= 0.012 && el('small.cut', label)), { title: label });
    head.style.flexGrow = width;
    return head;
  });
  const caption = el('small', `Observed in ${plural(columns.length, 'passing scenario')}, one to a column.`);
  const headRow = el('div.matrix-row', pointed, el('span'), set(el('div', heads), { id: 'columns' }));
  const card = el('div.card',
    set(el('div', search, caption), { id: 'matrix-tools' }),
    set(headRow, { id: 'matrix-head' }),
    matrix);
  card.classList.toggle('few', columns.length <= fewColumns);
  card.style.setProperty('--widest', `${columns.length * 22}px`);
  return card;
}
