
// The details of one scenario.

// Indents JSON without parsing its numbers, which would round the large ones. Other text stays as it is.
function indented(text) {
  try { JSON.parse(text); } catch { return text; }
  let depth = 0;
  const newline = () => '\n' + '  '.repeat(Math.min(depth, 20));
  return text.replace(/"(?:[^"\\]|\\.)*"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g, (token) => {
    if (token === '{' || token === '[') {
      depth++;
      return token + newline();
    }
    if (token === '}' || token === ']') {
      depth--;
      return newline() + token;
    }
    return token === ',' ? ',' + newline() : token === ':' ? ': ' : token.trim();
  });
}

const labelled = (label, text) => text ? el('div', el('p.label', label), el('pre', text)) : null;
const bodies = (...parts) => el('div.pair', parts.map(([label, text]) => labelled(label, indented(text || '(empty)'))));

function failureView(s) {
  const f = s.failure;
  const diffLine = (line) => el({ '+': 'span.added.passed', '-': 'span.removed.failed' }[line[0]] ?? 'span', line);
  return el('div.notice.failed.failure', el('b', f.message),
    labelled(`${s.file}:${f.line}`, f.step),
    el('div.pair', labelled('Expected', f.expected), labelled('Actual', f.actual)),
    labelled('Diff', f.diff?.split(/(?<=\n)/).map(diffLine)),
    labelled('Also', f.problems?.join('\n')), labelled('Standard error', f.stderr),
    labelled('To run it again', f.rerun));
}

// A step that made MCP calls opens to show them.
function stepView(step, calls, failed) {
  const line = el(`${calls ? 'summary' : 'div'}.line.step${failed ? '.failed' : ''}`,
    el('small', step.line), el('code.grow', step.text),
    calls?.some((call) => call.isError) && el('span.badge.skipped', 'tool error'), el('small', time(step.durationMs)));
  if (!calls) return line;
  const callView = (call) => bodies(
    [`Arguments of ${call.tool}`, call.arguments],
    [`${call.isError ? 'Error' : 'Result'}, after ${time(call.durationMs)}`, call.result]);
  return folded(line, () => el('div.pair', calls.map((call) => [...callView(call).children])));
}

function exchangeView(e, number) {
  const tone = e.source === 'miss' ? 'failed' : e.source === 'fault' ? 'skipped' : 'plain';
  const status = el(e.status >= 200 && e.status < 400 ? 'span' : 'span.mark.failed', e.status || 'no answer');
  const line = el('summary.line.exchange',
    el('small', number),
    el('code.grow', `${e.method} ${e.path} → `, status),
    el('small', joined(e.model, tokensOf(e) && `${count(tokensOf(e))} tokens`, billed(e) && costOf(e))),
    el(`span.badge.${tone}`, e.source),
    el('small', time(e.durationMs)));
  return folded(line, () => bodies(
    [`Request to ${e.upstream}`, e.request],
    [joined('Response', tokensOf(e) && tokenSplit(e), e.costUnknown), e.response]));
}

function cassetteView(c) {
  const tone = c.provenance === 'live' ? 'passed' : 'skipped';
  return el('p.cassette', el('code', c.file), ' ', el(`span.badge.${tone}`, joined(c.provenance, c.host, c.date)));
}

function scenarioView(s) {
  const { steps = [], calls = [], exchanges = [] } = s;
  const callsAt = Map.groupBy(calls, (call) => call.line);
  const stepLines = new Set(steps.map((step) => step.line));
  // A call whose step is not in the report gets a line of its own.
  const strays = calls.filter((call) => !stepLines.has(call.line)).map((call) => ({ ...call, text: call.tool }));
  const stepLine = (step) => stepView(step, callsAt.get(step.line), step.line === s.failure?.line);
  const covered = items.filter((item) => item.scenarios.includes(s.name)).map((item) => item.name);
  const part = (title, note, content) => [el('h3', title, el('small', note)), content];
  return [
    el('h2', mark(s.status), el('span', s.name),
      s.fault && el('span.badge.skipped', `fault ${s.fault}`), changeBadge(s)),
    s.title && el('p', s.title),
    el('p.soft', joined(s.file, time(s.durationMs), plural(s.checks, 'check'),
      tokensOf(s) && `tokens: ${tokenSplit(s)}`, billed(s) && `cost ${costOf(s)}`)),
    s.cassettes?.map(cassetteView),
    s.failure && failureView(s),
    s.status === 'skipped' && el('div.notice.skipped', el('b', 'Skipped: '), s.skipReason),
    labelled('Model-graded', steps.filter((step) => step.grade)
      .map(({ line, grade }) => `Line ${line}, by ${grade.model}: ${grade.reason}`).join('\n')),
    labelled('Files rewritten', s.updated?.join('\n')),
    steps.length + calls.length > 0 && part('Steps', calls.length > 0 && plural(calls.length, 'MCP call'),
      paged(el('div.lines'), [...steps, ...strays], stepLine)),
    exchanges.length > 0 && part('HTTP exchanges', exchanges.length,
      paged(el('div.lines'), [...exchanges.entries()], ([i, e]) => exchangeView(e, i + 1))),
    covered.length > 0 && part('Covers', covered.length, el('div.links', covered.map((name) => el('code', name)))),
  ];
}

const changes = new Map([['newlyFailing', 'new'], ['stillFailing', 'known'], ['fixed', 'fixed']]
  .flatMap(([list, word]) => (report.baseline?.[list] ?? []).map((name) => [name, word])));

function changeBadge(s) {
  const name = s.trial?.of ?? s.name;
  const word = changes.get(name) ?? changes.get(`${name} (${s.file})`);
  // Of a scenario's repeats, "fixed" goes on those that passed, and the other words on the rest.
  const applies = word && (word === 'fixed') === (s.status === 'passed');
  return applies && el(`span.badge.${word === 'known' ? 'plain' : s.status}`, word);
}
