
// Indents JSON without parsing its numbers, which would round the large ones. Other text stays as it is.
function indented(text) {
  try { JSON.parse(text); } catch { return text; }
  let depth = 0;
  const newline = () => '\n' + '  '.repeat(Math.min(depth, 20));
  return text.replace(/"(?:[^"\\]|\\.)*"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g, (token) => {
    if (token === '{' || token === '[') return depth++, token + newline();
    if (token === '}' || token === ']') return depth--, newline() + token;
    return token === ',' ? ',' + newline() : token === ':' ? ': ' : token.trim();
  });
}

const labelled = (label, text) => text ? el('div', el('p.label', label), el('pre', text)) : null;
const bodies = (...parts) => el('div.pair', parts.map(([label, text]) => labelled(label, indented(text || '(empty)'))));

function failureView(s) {
  const f = s.failure;
  const diffLine = (line) => el(line[0] === '+' ? 'span.added.passed' : line[0] === '-' ? 'span.removed.failed' : 'span', line);
  return el('div.notice.failed.failure', el('b', f.message),
    labelled(`${s.file}:${f.line}`, f.step),
    el('div.pair', labelled('Expected', f.expected), labelled('Actual', f.actual)),
    labelled('Diff', f.diff?.split(/(?<=\n)/).map(diffLine)),
    labelled('Also', f.problems?.join('\n')), labelled('Standard error', f.stderr));
}

// A step that made MCP calls opens to show them.
function stepView(step, calls, failed) {
  const line = el(`${calls ? 'summary' : 'div'}.line.step${failed ? '.failed' : ''}`,
    el('small', step.line), el('code.grow', step.text),
    calls?.some((call) => call.isError) && el('span.badge.skipped', 'tool error'), el('small', time(step.durationMs)));
  return !calls ? line : folded(line, () => el('div.pair', calls.map((call) =>
    [...bodies([`Arguments of ${call.tool}`, call.arguments], [`${call.isError ? 'Error' : 'Result'}, after ${time(call.durationMs)}`, call.result]).children])));
}

function exchangeView(e, number) {
  const tone = e.source === 'miss' ? 'failed' : e.source === 'fault' ? 'skipped' : 'plain';
  return folded(el('summary.line.exchange', el('small', number),
    el('code.grow', `${e.method} ${e.path} → `, el(e.status >= 200 && e.status < 400 ? 'span' : 'span.mark.failed', e.status || 'no answer')),
    el('small', joined(e.model, tokensOf(e) && `${count(tokensOf(e))} tokens`, billed(e) && costOf(e))),
    el(`span.badge.${tone}`, e.source), el('small', time(e.durationMs))),
  () => bodies([`Request to ${e.upstream}`, e.request], [joined('Response', tokensOf(e) && tokenSplit(e), e.costUnknown), e.response]));
}

function cassetteView(c) {
  return el('p.cassette', el('code', c.file), ' ', el(`span.badge.${c.provenance === 'live' ? 'passed' : 'skipped'}`, joined(c.provenance, c.host, c.date)));
}

function scenarioView(s) {
  const { steps = [], calls = [], exchanges = [] } = s;
  const callsAt = Map.groupBy(calls, (call) => call.line);
  const stepLines = new Set(steps.map((step) => step.line));
  const strays = calls.filter((call) => !stepLines.has(call.line)).map((call) => ({ ...call, text: call.tool }));
  const covered = (report.coverage ?? []).flatMap((g) => g.items.filter((item) => item.scenarios.includes(s.name)).map((item) => item.name));
  const part = (title, note, content) => [el('h3', title, el('small', note)), content];
  return [
    el('h2', mark(s.status), el('span', s.name), s.fault && el('span.badge.skipped', `fault ${s.fault}`), changeBadge(s)),
    s.title && el('p', s.title),
    el('p.soft', joined(s.file, time(s.durationMs), plural(s.checks, 'check'), tokensOf(s) && `tokens: ${tokenSplit(s)}`, billed(s) && `cost ${costOf(s)}`)),
    s.cassettes?.map(cassetteView),
    s.failure && failureView(s),
    s.status === 'skipped' && el('div.notice.skipped', el('b', 'Skipped: '), s.skipReason),
    labelled('Files rewritten', s.updated?.join('\n')),
    steps.length + calls.length > 0 && part('Steps', calls.length > 0 && plural(calls.length, 'MCP call'),
      paged(el('div.lines'), [...steps, ...strays], (step) => stepView(step, callsAt.get(step.line), step.line === s.failure?.line))),
    exchanges.length > 0 && part('HTTP exchanges', exchanges.length, paged(el('div.lines'), [...exchanges.entries()], ([i, e]) => exchangeView(e, i + 1))),
    covered.length > 0 && part('Covers', covered.length, el('div.links', covered.map((name) => el('code', name)))),
  ];
}

const changes = new Map([['newlyFailing', 'new'], ['stillFailing', 'known'], ['fixed', 'fixed']]
  .flatMap(([list, word]) => (report.baseline?.[list] ?? []).map((name) => [name, word])));

function changeBadge(s) {
  const name = s.trial?.of ?? s.name;
  const word = changes.get(name) ?? changes.get(`${name} (${s.file})`);
  return word && (word === 'fixed') === (s.status === 'passed') && el(`span.badge.${word === 'known' ? 'plain' : s.status}`, word);
}
