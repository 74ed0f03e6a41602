// Figures and JSON as text.
const count = new Intl.NumberFormat('en-US').format;
const plural = (n, noun, many = `${noun}s`) => `${count(n)} ${n === 1 ? noun : many}`;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const joined = (...parts) => parts.filter(Boolean).join(' · ');

// bounded words an amount. What is known of one that is partly unknown is its lower bound.
function bounded(known, isPartial, format) {
  if (!isPartial) return format(known);
  return known ? `≥ ${format(known)}` : 'unknown';
}

const jsonToken = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|[^\s"{}[\],:]+/g;

// jsonTokens splits JSON without parsing its numbers, which would round the large ones. It is null for other text.
function jsonTokens(text) {
  try {
    JSON.parse(text);
  } catch {
    return null;
  }
  return text.match(jsonToken);
}

const nesting = (token) => token === '{' || token === '[' ? 1 : token === '}' || token === ']' ? -1 : 0;

// indented lays out JSON. Other text stays as it is.
function indented(text) {
  let depth = 0;
  const newline = () => '\n' + '  '.repeat(Math.min(depth, 20));
  return jsonTokens(text)?.map((token) => {
    depth += nesting(token);
    if (nesting(token) < 0) return newline() + token;
    if (nesting(token) > 0 || token === ',') return token + newline();
    return token === ':' ? ': ' : token;
  }).join('') ?? text;
}

// members returns the name and the JSON of each member of an object. It is null for any other text.
function members(text) {
  const tokens = jsonTokens(text);
  if (tokens?.[0] !== '{') return null;
  const found = [[]];
  let depth = 0;
  for (const token of tokens.slice(1, -1)) {
    depth += nesting(token);
    if (depth === 0 && token === ',') found.push([]);
    else found.at(-1).push(token);
  }
  return found.map(([name, , ...value]) => [JSON.parse(name), value.join('')]);
}
