
// The list draws only the rows in view, so its length costs nothing.
const rowHeight = 30;
let shown = scenarios; // those that pass the filters
let chosen;
let only = ''; // the status to show; empty means any

function drawRows() {
  const first = Math.max(0, Math.floor($('list').scrollTop / rowHeight) - 10);
  $('rows').style.height = `${shown.length * rowHeight}px`;
  fill($('rows'), shown.slice(first, first + Math.ceil(innerHeight / rowHeight) + 20).map((s, i) => {
    const row = el(`div.row.${s.status}`,
      mark(s.status), el('span.name.grow.cut', s.name), changeBadge(s), el('small', time(s.durationMs)));
    row.style.top = `${(first + i) * rowHeight}px`;
    row.onclick = () => pick(s);
    return set(row, {
      id: `row-${s.place}`, title: s.name, role: 'option',
      'aria-selected': s === chosen, 'aria-posinset': first + i + 1, 'aria-setsize': shown.length,
    });
  }));
}

function choose(s) {
  chosen = s;
  const list = $('list');
  const top = shown.indexOf(s) * rowHeight;
  $('rows').style.height = `${shown.length * rowHeight}px`;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + rowHeight - list.clientHeight));
  set(list, { 'aria-activedescendant': s ? `row-${s.place}` : '' });
  drawRows();
  fill($('detail'), s ? scenarioView(s) : el('p.soft', 'No scenario matches.'));
  $('detail').scrollTop = 0;
}

// pick is the reader's own choice, which a reload keeps.
// It changes the address after a wait, as browsers limit how often that may be done.
let remembering;
function pick(s) {
  if (!s) return;
  choose(s);
  clearTimeout(remembering);
  const from = location.hash;
  remembering = setTimeout(() => location.hash === from && history.replaceState(null, '', s.address), 300);
}

const holds = (value, pattern) => typeof value === 'string' ? pattern.test(value)
  : typeof value === 'object' && value !== null && Object.values(value).some((inner) => holds(inner, pattern));

const literally = (word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');

// A scenario matches if each word is somewhere in its text. Those that match by name come first among their status.
function narrow(preferred = chosen) {
  const words = $('search').value.split(/\s+/).filter(Boolean).map(literally);
  const matches = (value) => words.every((word) => holds(value, word));
  shown = scenarios.filter((s) => (!only || s.status === only) && matches(s));
  if (words.length > 0) {
    const byName = new Set(shown.filter((s) => matches(s.name)));
    shown.sort((a, b) => rank[a.status] - rank[b.status] || byName.has(b) - byName.has(a));
  }
  for (const button of $('filters').children) set(button, { 'aria-pressed': button.value === only });
  fill($('count'), `${count(shown.length)} of ${count(scenarios.length)}`);
  choose(shown.includes(preferred) ? preferred : shown[0]);
}

function clearFilters(preferred) {
  $('search').value = '';
  only = '';
  narrow(preferred);
}

const move = (rows) => pick(shown[Math.max(0, Math.min(shown.length - 1, shown.indexOf(chosen) + rows))]);

function nextFailure() {
  const failures = shown.filter((s) => s.status === 'failed');
  pick(failures[(failures.indexOf(chosen) + 1) % failures.length]);
}

function startList() {
  const filters = [['', 'All'], ['failed', 'Failed'], ['passed', 'Passed'], ['skipped', 'Skipped']];
  fill($('filters'), filters.map(([value, label]) => {
    const total = value ? report.summary[value] : scenarios.length;
    const button = set(el('button', label, el('small', count(total))), { value });
    button.onclick = () => {
      only = value;
      narrow();
    };
    return total > 0 && button;
  }));
  $('search').oninput = () => narrow(null);
  $('list').onscroll = window.onresize = drawRows;
}
