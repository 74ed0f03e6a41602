// One scenario: its row in the list, and its details.

const stepTexts = (step) => [step.text, step.stdout, step.stderr, step.grade?.reason];
const callTexts = (call) => [call.arguments, call.result];

function scenarioTexts(s) {
  const { steps = [], calls = [], exchanges = [], cassettes = [] } = s;
  return [
    s.name, s.file, s.title, s.skipReason, failureTexts(s.failure), s.updated, cassettes.map(({ file }) => file),
    steps.map(stepTexts), calls.map(callTexts), exchanges.map(exchangeTexts),
  ];
}

// What has changed since the baseline, by scenario. Of its repeats, "fixed" goes on those that passed,
// and the other words on the rest.
const changes = new Map([['newlyFailing', 'new'], ['stillFailing', 'known'], ['fixed', 'fixed']]
  .flatMap(([list, word]) => (report.baseline?.[list] ?? []).flatMap(runsOf).map((s) => [s, word]))
  .filter(([s, word]) => (word === 'fixed') === (s.status === 'passed')));
const costRises = new Map((report.baseline?.costlier ?? []).flatMap((rise) => runsOf(rise.name).map((s) => [s, rise])));
const riseOf = ({ percent: rise, beforeUsd, knownPart }) => [
  rise != null && `+${rise.toFixed(1)}%`,
  rise != null && beforeUsd == null && 'in tokens',
  knownPart && 'beside requests without a price',
].filter(Boolean).join(' ');

function changeBadges(s) {
  const word = changes.get(s);
  return [
    word && el(`span.badge.${word === 'known' ? 'plain' : s.status}`, word),
    costRises.has(s) && el('span.badge.skipped', 'costlier'),
  ];
}

function scenarioRow(s) {
  const name = el('span.name.grow.cut', marked(s.name), hasNamesake(s) && el('small', ' ', s.file));
  const row = el(`div.row.${s.status}`, statusMark(s.status), name, changeBadges(s), el('small', time(s.durationMs)));
  return set(row, { title: fullName(s) });
}

// A step opens to show its calls and its output. That of a program is evidence for the checks, and so starts open.
function stepView(step, calls = [], { failed, open }) {
  const hasMore = calls.length > 0 || step.stdout || step.stderr;
  const line = el(`${hasMore ? 'summary' : 'div'}.line.step${failed ? '.failed' : ''}`,
    el('small.number', step.line), el('code.grow', marked(step.text)),
    el('span.figures',
      calls.some((call) => call.isError) && el('span.badge.skipped', 'tool error'),
      step.exits?.map((status) => el('small', status)),
      el('small.time', time(step.durationMs))));
  if (!hasMore) return line;
  const key = `step ${step.line}`;
  const body = (label, text) => quoted(label, indented(text || '(empty)'));
  const callView = (call) => el('div.pair',
    body(`Arguments of ${call.tool}`, call.arguments),
    body(`${call.isError ? 'Error' : 'Result'}, after ${time(call.durationMs)}`, call.result));
  const output = (name) => step[name] && labelled(name, clamped(`${key} ${name}`, 'pre', step[name]));
  return folded({
    key, summary: line, open: open || Boolean(step.exits),
    texts: [step.stdout, step.stderr, ...calls.flatMap(callTexts)],
    content: () => el('div.inside', calls.map(callView), el('div.pair', output('stdout'), output('stderr'))),
  });
}

function stepsView({ steps = [], calls = [], failure }) {
  const callsAt = Map.groupBy(calls, (call) => call.line);
  const stepLines = new Set(steps.map((step) => step.line));
  // A call whose step is not in the report gets a line of its own.
  const strays = calls.filter((call) => !stepLines.has(call.line)).map((call) => ({ ...call, text: call.tool }));
  const checked = failure && steps.findLast((step) => step.line <= failure.line && callsAt.has(step.line));
  const render = (step) =>
    stepView(step, callsAt.get(step.line), { failed: step.line === failure?.line, open: step === checked });
  const textsOf = (step) => [...stepTexts(step), ...(callsAt.get(step.line) ?? []).flatMap(callTexts)];
  return paged(el('div.lines'), [...steps, ...strays], render, { textsOf });
}

function cassetteView(c) {
  const tone = c.provenance === 'live' ? 'passed' : 'skipped';
  const provenance = el(`span.badge.${tone}`, joined(c.provenance, c.host, c.date));
  return el('p.cassette', el('code', marked(c.file)), ' ', provenance);
}

function riseView(rise) {
  const amounts = `${dollars(rise.beforeUsd)} in the baseline, ${dollars(rise.afterUsd)} now`;
  return el('p.notice.skipped.rise', el('b', 'Costlier: '), joined(amounts, riseOf(rise)));
}

// section is a titled part of the details, with a button that leads to it.
function section(title, note, content) {
  const heading = el('h3', title, el('small', note));
  const rows = () => [...content.querySelectorAll(':scope > details')];
  const setAll = (open) => rows().forEach((row) => row.open !== open && row.firstChild.click());
  if (rows().length > 1) {
    add(heading, button('.more', () => setAll(true), 'Open all'), button('.more', () => setAll(false), 'Close all'));
  }
  return { nodes: [heading, content], shortcut: button('', () => explorer.scrollTo(heading, { toTop: true }), title) };
}

function scenarioView(s) {
  const { steps = [], calls = [], exchanges = [] } = s;
  const turns = exchanges.filter((e) => e.turn).length;
  const others = exchanges.length - turns;
  const covered = coverageItems.filter((item) => coverers.get(item).includes(s));
  const sections = [
    steps.length + calls.length > 0 &&
      section('Steps', calls.length > 0 && plural(calls.length, 'MCP call'), stepsView(s)),
    exchanges.length > 0 && section(turns ? 'Conversation' : 'HTTP exchanges',
      turns ? joined(plural(turns, 'turn'), others && plural(others, 'other exchange')) : count(others),
      exchangesView(exchanges)),
    covered.length > 0 &&
      section('Covers', covered.length, el('div.links', covered.map(({ name }) => el('code', name)))),
  ].filter(Boolean);
  const grades = steps.filter((step) => step.grade)
    .map(({ line, grade }) => `Line ${line}, by ${grade.model}: ${grade.reason}`);
  return [
    el('h2', statusMark(s.status), el('span', marked(s.name)),
      s.fault && el('span.badge.skipped', `fault ${s.fault}`), changeBadges(s)),
    s.title && el('p', marked(s.title)),
    el('p.soft', marked(s.file), ' · ',
      joined(time(s.durationMs), plural(s.checks, 'check'), billed(s) && `${tokenSplit(s)} · cost ${costOf(s)}`)),
    s.cassettes?.map(cassetteView),
    exchanges.length > 0 && el('p.shortcuts', sections.map(({ shortcut }) => shortcut)),
    s.failure && failureView(s),
    costRises.has(s) && riseView(costRises.get(s)),
    s.status === 'skipped' && el('div.notice.skipped', el('b', 'Skipped: '), marked(s.skipReason)),
    quoted('Model-graded', grades.join('\n')),
    quoted('Files rewritten', s.updated?.join('\n')),
    sections.map(({ nodes }) => nodes),
  ];
}

// Among those of a status, a scenario that matches by name comes first.
function namesFirst(found) {
  const named = new Set(found.filter((s) => search.matches([s.name])));
  return found.sort((a, b) => rank[a.status] - rank[b.status] || named.has(b) - named.has(a));
}

const explorer = new Explorer({
  noun: 'scenario', path: 'scenarios', items: scenarios, exclusive: true,
  filters: Object.entries({ failed: 'Failed', passed: 'Passed', skipped: 'Skipped' })
    .map(([id, label]) => ({ id, label, tone: id, test: (s) => s.status === id })),
  textsOf: scenarioTexts, order: namesFirst, locate, find: findScenario,
  isFailure: (s) => s.status === 'failed',
  heightOf: () => 30, drawRow: scenarioRow, drawDetail: scenarioView,
  onChange: () => set(views[0].tab, { href: explorer.address }),
});
