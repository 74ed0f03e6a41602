// The page's data, and the making of elements. Strings only ever become text, so no data is parsed as markup.
const $ = (id) => document.getElementById(id);
const data = JSON.parse($('data').textContent);
$('data').remove();

// el makes an element from "tag#id.class". Its children may be nested in arrays, and empty ones are dropped.
function el(shape, ...children) {
  const [head, ...classes] = shape.split('.');
  const [tag, id] = head.split('#');
  const node = document.createElement(tag);
  if (id) node.id = id;
  if (classes.length > 0) node.classList.add(...classes);
  return fill(node, children);
}

function svg(tag, attributes, ...children) {
  return fill(set(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes), children);
}

function fill(node, ...children) {
  node.replaceChildren();
  return add(node, children);
}

function add(node, ...children) {
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node) node.append(child);
    else if (child || child === 0) addText(node, String(child));
  }
  return node;
}

// These characters cannot be seen, or would reorder the text around them.
const unseen = /([\0-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028\u2029\ufeff\p{Bidi_Control}]+)/u;
const hex = (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0');

function addText(node, text) {
  const spell = (character) => character === '\r' ? '\\r' : `\\u${hex(character)}`;
  text.split(unseen).forEach((piece, i) => {
    if (piece) node.append(i % 2 ? el('span.escape', [...piece].map(spell).join('')) : piece);
  });
}

function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function button(shape, onClick, ...children) {
  const node = set(el(`button${shape}`, children), { type: 'button' });
  node.addEventListener('click', onClick);
  return node;
}

function focusOn(input) {
  input.focus();
  input.select();
}

// tile is one figure at the head of a page. With an action, it is a button.
function tile({ label, value, note, bad, action }) {
  const content = [el('span.label', label), el('span.value', value), el('span.note', note)];
  const shape = `.card.tile${bad ? '.failed' : ''}`;
  return action ? button(shape, action, content) : el(`div${shape}`, content);
}

// copyButton also selects the text, for where the browser keeps the clipboard closed.
function copyButton(source, text) {
  const node = button('.copy', async () => {
    getSelection().selectAllChildren(source);
    try {
      await navigator.clipboard.writeText(text);
      fill(node, 'Copied');
    } catch {
      fill(node, 'Selected');
    }
  }, 'Copy');
  return node;
}

// themeButton switches between light and dark, and applies the last choice.
function themeButton() {
  const { style } = document.documentElement;
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null; // storage is closed to a sandboxed page
    }
  };
  style.colorScheme = stored((storage) => storage.getItem('retake-theme')) ?? '';
  return button('#theme', () => {
    const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    style.colorScheme = dark ? 'light' : 'dark';
    stored((storage) => storage.setItem('retake-theme', style.colorScheme));
  }, set(el('span', '◐'), { role: 'img', 'aria-label': 'Light or dark', title: 'Light or dark' }));
}
