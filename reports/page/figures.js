// The views of cost, pass rates and the baseline.

// bar covers a part of its track, given as shares from 0 to 1.
function bar(from, to) {
  const node = el('div.bar');
  Object.assign(node.style, { left: percent(from), width: percent(to - from) });
  return node;
}

// A heading that begins with * is that of the wide column, which holds a drawing. Each cell also bears its heading,
// for where the table is too narrow to have columns.
function table(headings, entries, cellsOf, size) {
  const heading = (text) => text[0] === '*' ? el('th.wide', text.slice(1)) : el('th', text);
  const cell = (content, i) => headings[i][0] === '*'
    ? el('td.wide', content)
    : set(el('td', content), { 'data-heading': headings[i] });
  const more = (node) => el('tr', set(el('td', node), { colspan: headings.length }));
  return el('table', el('thead', el('tr', headings.map(heading))),
    paged(el('tbody'), entries, (entry) => el('tr', cellsOf(entry).map(cell)), { size, more }));
}

// chart draws entries as bars, the largest first.
function chart({ title, entries, limit, size, headings, cells }) {
  const sorted = entries.toSorted((a, b) => size(b) - size(a));
  const row = (entry) => [
    entry.status ? link(fullName(entry), entry) : entry.name,
    el('div.track', size(entry) > 0 && bar(0, size(entry) / size(sorted[0]))),
    ...cells(entry),
  ];
  return entries.length > 0 && el('div.card.chart',
    el('h2', title, el('small', count(entries.length))), table(['', '*', ...headings], sorted, row, limit));
}

// A request of unknown cost could be the costliest of all, so those are counted in a chart of their own.
function costCharts(by, entries, limit) {
  return [
    chart({
      title: `Cost by ${by}`, entries: entries.filter((e) => e.costUsd > 0 || !e.unpricedRequests), limit,
      size: (e) => e.costUsd, headings: ['Tokens', 'Cost'], cells: (e) => [tokenCount(e), costOf(e)],
    }),
    chart({
      title: `Requests of unknown cost by ${by}`, entries: entries.filter((e) => e.unpricedRequests), limit: 50,
      size: (e) => e.unpricedRequests, headings: ['Requests', 'Tokens in all', 'Cost'],
      cells: (e) => [count(e.unpricedRequests), tokenCount(e), costOf(e)],
    }),
  ];
}

function totalsBy(spends, key) {
  return [...Map.groupBy(spends, key)].map(([name, group]) => {
    const sum = (figure) => group.reduce((total, spend) => total + (figure(spend) ?? 0), 0);
    return {
      name,
      costUsd: sum((s) => s.costUsd),
      unpricedRequests: sum((s) => s.unpricedRequests),
      unmeteredRequests: sum((s) => s.unmeteredRequests),
      tokens: { inputTokens: sum((s) => s.tokens.inputTokens), outputTokens: sum((s) => s.tokens.outputTokens) },
    };
  });
}

function costView() {
  const metered = scenarios.filter(billed);
  const exchanges = metered.flatMap((s) => s.exchanges ?? []).filter(billed);
  const models = totalsBy(exchanges, (e) => e.model || 'not named');
  const folders = totalsBy(metered, (s) => folderOf(s.name) || '.');
  const timeChart = chart({
    title: 'Time by scenario', entries: scenarios, limit: 10,
    size: (s) => s.durationMs, headings: ['Checks', 'Time'], cells: (s) => [s.checks, time(s.durationMs)],
  });
  const noTokens = el('p.card.soft', 'The proxy metered no tokens in this run.');
  return [
    el('div.stack', metered.length > 0 ? costCharts('scenario', metered, 20) : noTokens, timeChart),
    el('div.stack', costCharts('model', models, 10), folders.length > 1 && costCharts('folder', folders, 15)),
  ];
}

const interval = (s) => `${percent(s.passRateLow)}–${percent(s.passRateHigh)}`;

function liveView() {
  const row = ([label, s]) => [
    label,
    el('div.track.scale', bar(s.passRateLow, s.passRateHigh), bar(s.passRate, s.passRate)),
    `${s.passed}/${s.runs}`, percent(s.passRate), interval(s),
    dollars(s.costPerPassUsd), time(s.medianMs), time(s.p95Ms),
  ];
  const lowestFirst = report.live.scenarios.toSorted((a, b) => a.passRate - b.passRate);
  return el('div.card.rates',
    el('h2', 'Pass rates', el('small', 'Lowest first. Cost per pass includes the cost of failed runs.')),
    table(['Scenario', '*0 to 100%', 'Passed', 'Rate', 'Wilson 95%', 'Cost per pass', 'Median', 'p95'], [
      [el('b', 'Overall'), report.live.overall],
      ...(report.live.models ?? []).map((m) => [el('b', m.name), m]),
      ...lowestFirst.map((stats) => [runsLink(stats), stats]),
    ], row));
}

function runsLink({ name, file }) {
  const runs = byTitle.get(name) ?? [];
  const label = runs.some((s) => s.file !== file) ? `${name} (${file})` : name;
  return link(label, runs.find((s) => s.file === file));
}

function baselineView() {
  const b = report.baseline;
  const labelLink = (label) => link(label, runsOf(label)[0]);
  const card = (title, tone, entries, content = paged(el('div.links'), entries, labelLink)) => entries.length > 0 &&
    el(`div.card.changes.${tone}`, el('h2', title, el('small', count(entries.length))), content);
  const rise = (c) => [labelLink(c.name), dollars(c.beforeUsd), dollars(c.afterUsd), riseOf(c)];
  const cards = [
    card('Newly failing', 'failed', b.newlyFailing),
    card('Costlier', 'skipped', b.costlier, table(['Scenario', 'Before', 'Now', 'Rise'], b.costlier, rise)),
    card('Newly skipped', 'skipped', b.newlySkipped),
    card('Still failing', 'plain', b.stillFailing),
    card('Fixed', 'passed', b.fixed),
    card('Added', 'plain', b.added),
    card('Gone', 'plain', b.gone),
  ];
  return [
    el('p.soft', `Against the ${b.mode} run of ${date(b.startedAt)}.`),
    cards.some(Boolean) ? cards : el('p.card', 'Nothing fails, is gone or costs more.'),
  ];
}
