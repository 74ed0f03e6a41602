'use strict';
// What every view needs. html.go joins the scripts into one, so they share their top-level names.
const $ = (id) => document.getElementById(id);
const report = JSON.parse($('report').textContent);
$('report').remove();
const groups = report.coverage ?? [];
const items = groups.flatMap((group) => group.items);

// Spells out the characters that are invisible or would reorder the text around them.
const visible = (text) => String(text).replace(/[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\p{Bidi_Control}]/gu,
  (c) => '\\u' + c.charCodeAt(0).toString(16).padStart(4, '0'));

// el makes an element from "tag.class". A child that is not a node becomes text; empty ones are dropped.
function el(shape, ...children) {
  const [tag, ...classes] = shape.split('.');
  const node = document.createElement(tag);
  node.classList.add(...classes);
  return fill(node, children);
}

function fill(node, children) {
  node.replaceChildren();
  for (const child of [children].flat(Infinity)) {
    if (child || child === 0) node.append(child instanceof Node ? child : visible(child));
  }
  return node;
}

function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

// folded is a disclosure whose content is made when it is first opened.
function folded(summary, content) {
  const node = el('details', summary);
  node.addEventListener('toggle', () => node.append(content()), { once: true });
  return node;
}

// paged fills parent with the first items, and a button that adds more.
function paged(parent, items, render, size = 300) {
  parent.append(...items.slice(0, size).map(render));
  if (items.length > size) {
    const more = el('button', `Show more (${count(items.length - size)} left)`);
    more.onclick = () => {
      more.remove();
      paged(parent, items.slice(size), render, size);
    };
    parent.append(more);
  }
  return parent;
}

const count = (n) => n.toLocaleString('en-US');
const plural = (n, noun) => `${count(n)} ${noun}${n === 1 ? '' : 's'}`;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const dollars = (usd) => usd == null ? 'unknown' : '$' + usd.toFixed(usd === 0 || usd >= 1 ? 2 : 6);
const time = (ms) => ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : ms >= 1 ? `${Math.round(ms)} ms` : '<1 ms';
const date = (iso) => `${new Date(iso).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
const joined = (...parts) => parts.filter(Boolean).join(' · ');
const tokensOf = ({ tokens }) => tokens.inputTokens + tokens.outputTokens;
const billed = (spend) => tokensOf(spend) || spend.unpricedRequests;
function costOf({ costUsd, unpricedRequests }) {
  if (!unpricedRequests) return dollars(costUsd);
  return costUsd ? `≥ ${dollars(costUsd)}` : 'unknown';
}
const among = (tokens, what) => tokens ? ` (${count(tokens)} ${what})` : '';
function tokenSplit({ tokens: t }) {
  const cache = among(t.cachedInputTokens, 'cached') + among(t.cacheWriteTokens, 'written to the cache');
  return `${count(t.inputTokens)} in${cache}, ${count(t.outputTokens)} out`;
}

// Failures come first. A scenario's address is its name, so that it survives the next run.
const rank = { failed: 0, passed: 1, skipped: 2 };
const scenarios = report.scenarios.toSorted((a, b) => rank[a.status] - rank[b.status]);
const named = new Map(); // by each name under which the report's lists may mention a scenario
const addressed = new Map();
scenarios.forEach((s, place) => {
  s.place = place;
  const address = `#scenarios/${encodeURIComponent(s.name).replaceAll('%2F', '/')}`;
  // Not enumerable, so that a search passes over it.
  Object.defineProperty(s, 'address', { value: addressed.has(address) ? `${address}?${place}` : address });
  addressed.set(s.address, s);
  for (const name of [s.name, `${s.name} (${s.file})`, s.trial?.of]) if (!named.has(name)) named.set(name, s);
});
const folderOf = (name) => name.slice(0, Math.max(0, name.lastIndexOf('/')));
const link = (name, s = named.get(name)) =>
  s ? set(el('a.cut', name), { href: s.address, title: name }) : el('span', name);
const links = (names) => paged(el('div.links'), names, (name) => link(name));
const symbols = { passed: '✓', failed: '✗', skipped: '–' };
const mark = (status) => set(el(`span.mark.${status}`, symbols[status]), { role: 'img', 'aria-label': status });
