
// The views of cost, pass rates and the baseline.

// bar covers a part of its track, given as shares from 0 to 1.
function bar(from, to) {
  const node = el('div.bar');
  Object.assign(node.style, { left: percent(from), width: percent(to - from) });
  return node;
}

// A heading that begins with * is that of the wide column, which holds a drawing.
function table(headings, rows) {
  const heading = (text) => text[0] === '*' ? el('th.wide', text.slice(1)) : el('th', text);
  const row = (cells) => el('tr', cells.map((cell) => el('td', cell)));
  return el('table', el('thead', el('tr', headings.map(heading))), el('tbody', rows.map(row)));
}

// chart draws the largest entries as bars.
function chart(title, entries, limit, size, headings, cells) {
  const top = entries.toSorted((a, b) => size(b) - size(a)).slice(0, limit);
  const row = (entry) => [
    entry.status ? link(entry.name, entry) : entry.name,
    el('div.track', size(entry) > 0 && bar(0, size(entry) / size(top[0]))),
    ...cells(entry),
  ];
  return top.length > 0 && el('div.card.chart',
    el('h2', title, entries.length > limit && el('small', `top ${limit} of ${count(entries.length)}`)),
    table([headings[0], '*', ...headings.slice(1)], top.map(row)));
}

function totalsBy(spends, key) {
  return [...Map.groupBy(spends, key)].map(([name, group]) => {
    const sum = (figure) => group.reduce((total, spend) => total + (figure(spend) ?? 0), 0);
    return {
      name, costUsd: sum((s) => s.costUsd), unpricedRequests: sum((s) => s.unpricedRequests),
      tokens: { inputTokens: sum((s) => s.tokens.inputTokens), outputTokens: sum((s) => s.tokens.outputTokens) },
    };
  });
}

function costView() {
  const metered = scenarios.filter(billed);
  const exchanges = metered.flatMap((s) => s.exchanges ?? []).filter(billed);
  const models = totalsBy(exchanges, (e) => e.model || 'not named');
  const folders = totalsBy(metered, (s) => folderOf(s.name) || '.');
  const costChart = (by, entries, limit) => chart(`Cost by ${by}`, entries, limit,
    (e) => e.costUsd, ['', 'Tokens', 'Cost'], (e) => [count(tokensOf(e)), costOf(e)]);
  const timeChart = chart('Time by scenario', scenarios, 10,
    (s) => s.durationMs, ['', 'Checks', 'Time'], (s) => [s.checks, time(s.durationMs)]);
  const noTokens = el('p.card.soft', 'The proxy metered no tokens in this run.');
  return [
    el('div.stack', costChart('scenario', metered, 20) || noTokens, timeChart),
    el('div.stack', costChart('model', models, 10), folders.length > 1 && costChart('folder', folders, 15)),
  ];
}

const interval = (s) => `${percent(s.passRateLow)}–${percent(s.passRateHigh)}`;

function liveView() {
  const row = (label, s) => [
    label,
    el('div.track.scale', bar(s.passRateLow, s.passRateHigh), bar(s.passRate, s.passRate)),
    `${s.passed}/${s.runs}`, percent(s.passRate), interval(s),
    dollars(s.costPerPassUsd), time(s.medianMs), time(s.p95Ms),
  ];
  const lowestFirst = report.live.scenarios.toSorted((a, b) => a.passRate - b.passRate);
  return el('div.card.rates',
    el('h2', 'Pass rates', el('small', 'Lowest first. Cost per pass includes the cost of failed runs.')),
    table(['Scenario', '*0 to 100%', 'Passed', 'Rate', 'Wilson 95%', 'Cost per pass', 'Median', 'p95'],
      [row(el('b', 'Overall'), report.live.overall),
        ...(report.live.models ?? []).map((m) => row(el('b', m.name), m)),
        ...lowestFirst.map((s) => row(link(s.name), s))]));
}

function baselineView() {
  const b = report.baseline;
  const card = (title, tone, entries, content) => entries.length > 0 &&
    el(`div.card.changes.${tone}`, el('h2', title, el('small', count(entries.length))), content ?? links(entries));
  const rise = (c) => c.percent == null ? '' : `+${c.percent.toFixed(1)}%${c.beforeUsd == null ? ' in tokens' : ''}`;
  const costlier = b.costlier.map((c) => [link(c.name), dollars(c.beforeUsd), dollars(c.afterUsd), rise(c)]);
  const cards = [
    card('Newly failing', 'failed', b.newlyFailing),
    card('Costlier', 'skipped', b.costlier, table(['Scenario', 'Before', 'Now', 'Rise'], costlier)),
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
