// Content that is drawn only when it is wanted. What the reader opens stays open, and what holds a match opens itself.

const folds = {
  scope: '', // begins the keys of what is being drawn
  allowance: 0, // how many more may open for a match, as opening thousands would stall the page
};

function beginFolds(scope) {
  Object.assign(folds, { scope, allowance: 20 });
}

// foldState decides whether something starts open. texts are those that it hides.
function foldState(key, texts, open) {
  const fullKey = `${folds.scope} ${key}`;
  const hasMatch = search.touches(texts);
  return {
    hasMatch,
    open: memory.folds[fullKey] ?? (open || hasMatch && folds.allowance-- > 0),
    keep(isOpen) {
      memory.folds[fullKey] = isOpen;
      remember();
    },
  };
}

// folded is a disclosure. While it is closed over a match, its summary has the class hides-match.
function folded({ key, summary, content, texts = [], open = false }) {
  const state = foldState(key, texts, open);
  const node = el('details', summary);
  const draw = () => node.children.length === 1 && add(node, content());
  const flag = (isOpen) => summary.classList.toggle('hides-match', state.hasMatch && !isOpen);
  node.open = state.open;
  if (node.open) draw();
  flag(node.open);
  summary.addEventListener('click', (event) => {
    if (event.defaultPrevented) return;
    draw();
    flag(!node.open);
    state.keep(!node.open);
  });
  node.addEventListener('toggle', () => node.open && draw()); // as when the browser's own search opens it
  return node;
}

// clamped shows the start of a long text, and a button for the rest.
function clamped(key, shape, text) {
  if (text.trim() === '' && text.length > 1) return el(`${shape}.soft`, `(${count(text.length)} blank characters)`);
  const start = text.slice(0, 900).split('\n', 10).join('\n').toWellFormed();
  if (text.length - start.length < 200) return el(shape, marked(text));
  const state = foldState(key, [text.slice(Math.max(0, start.length - search.query.length))], false);
  const node = el('div.clamped');
  const draw = (whole) => {
    const lines = text.trimEnd().split('\n').length;
    const size = lines > 10 ? plural(lines, 'line') : plural(text.length, 'character');
    const toggle = button('.more', () => {
      state.keep(!whole);
      draw(!whole);
      node.lastChild.focus();
    }, whole ? 'Show less' : `Show all ${size}`);
    toggle.classList.toggle('hides-match', state.hasMatch && !whole);
    fill(node, el(shape, whole ? marked(text) : [marked(start), '…']), toggle);
  };
  draw(state.open);
  return node;
}

// paged fills parent with the first items, and a button that adds more. Those up to the first match are always drawn.
function paged(parent, items, render, { size = 300, textsOf = () => [], more = (node) => node } = {}) {
  const hasMatch = (item) => search.active && search.touches(textsOf(item));
  const drawn = Math.max(size, items.findIndex(hasMatch) + 1);
  const rest = items.slice(drawn);
  add(parent, items.slice(0, drawn).map((item) => render(item)));
  if (rest.length === 0) return parent;
  const holder = more(button(rest.some(hasMatch) ? '.more.hides-match' : '.more', () => {
    holder.remove();
    paged(parent, rest, render, { size: Math.max(2 * size, 100), textsOf, more });
  }, `Show more (${count(rest.length)} left)`));
  return add(parent, holder);
}

// readable shows a tool's arguments or result. The members of an object stand apart, and their strings are unescaped.
function readable(key, text) {
  const fields = members(text);
  if (!fields || fields.length > 50) return clamped(key, 'pre', indented(text));
  const shown = (value) => value[0] === '"' && value !== '""' ? JSON.parse(value) : indented(value);
  return el('dl.fields', fields.map(([name, value], i) =>
    [el('dt', marked(name)), el('dd', clamped(`${key}.${i}`, 'pre', shown(value)))]));
}
