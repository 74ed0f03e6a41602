// The header and the tabs. This script comes last, and starts the page.
const holes = groups.filter((group) => !group.optional).flatMap((group) => group.items).filter(isHole).length;

function drawHeader() {
  const sum = report.summary;
  const verdict = report.ok ? 'passed' : 'failed';
  document.title = `Retake ${verdict}: ${sum.passed} passed, ${sum.failed} failed, ${sum.skipped} skipped`;
  set(fill($('verdict'), statusMark(verdict), ` Retake ${verdict}`), { class: verdict });
  const shard = report.shard && `shard ${report.shard}`;
  const merged = report.mergedFrom && `merged from ${plural(report.mergedFrom, 'report')}`;
  fill($('run'), joined(report.mode, report.network, shard, merged, date(report.startedAt))).after(themeButton());
  fill($('metrics'), metrics().filter(Boolean).map(tile));
  fill($('gates'), report.gates.map(gateView));
}

function metrics() {
  const { summary: sum, live } = report;
  const goTo = (path, parameters) => () => navigate(addressOf(path, parameters));
  const uncovered = coverageItems.filter(isHole).length;
  const cassettes = Object.entries(sum.cassettes);
  const costNote = joined(
    report.costCapUsd && `of a cap of ${dollars(report.costCapUsd)}`,
    sum.unpricedRequests && `${plural(sum.unpricedRequests, 'request')} unknown`);
  return [
    {
      label: 'Passed', value: `${count(sum.passed)} of ${count(scenarios.length)}`, bad: sum.failed,
      note: `${count(sum.failed)} failed, ${count(sum.skipped)} skipped`,
      action: goTo('scenarios', { only: sum.failed && 'failed' }),
    },
    live && {
      label: 'Pass rate', value: percent(live.overall.passRate), note: `95%: ${interval(live.overall)}`,
      action: goTo('live'),
    },
    coverageItems.length > 0 && {
      label: 'Covered', value: `${coverageItems.length - uncovered} of ${coverageItems.length}`, bad: holes,
      note: joined(plural(holes, 'hole'), uncovered > holes && `${uncovered - holes} optional`),
      action: goTo('coverage'),
    },
    {
      label: report.mode === 'replay' ? 'Cost, not spent' : 'Cost', value: costOf(sum), note: costNote,
      bad: report.capReached, action: goTo('cost'),
    },
    {
      label: 'Tokens', value: tokenCount(sum), action: goTo('cost'),
      note: tokensOf(sum) > 0 && `${count(sum.tokens.inputTokens)} in, ${count(sum.tokens.outputTokens)} out`,
    },
    { label: 'Time', value: time(report.durationMs), note: plural(sum.checks, 'check'), action: goTo('cost') },
    cassettes.length > 0 && {
      label: 'Cassettes', value: count(cassettes.reduce((total, [, n]) => total + n, 0)),
      note: cassettes.map(([kind, n]) => `${n} ${kind}`).join(', '),
    },
  ];
}

function gateView(gate) {
  const outcome = gate.passed ? 'passed' : 'failed';
  return el(`div.notice.gate.${outcome}`,
    el('b', `Gate ${outcome}, ${gate.name}: `), `${gate.message}.`, gate.causes && el('p', gate.causes.join(' · ')));
}

const alarm = (n, what) => n > 0 && `${count(n)} ${what}`;

// Each view but the first is drawn whenever it is shown.
const views = [
  { id: 'scenarios', label: 'Scenarios', alarm: alarm(report.summary.failed, 'failed') },
  coverageItems.length > 0 && {
    id: 'coverage', label: 'Coverage', draw: coverageView, alarm: holes > 0 && plural(holes, 'hole'),
  },
  { id: 'cost', label: 'Cost and time', draw: costView },
  report.live && { id: 'live', label: 'Pass rates', draw: liveView },
  report.baseline && {
    id: 'baseline', label: 'Baseline', draw: baselineView,
    alarm: alarm(report.baseline.newlyFailing.length, 'newly failing'),
  },
].filter(Boolean);

function route(address) {
  const current = views.find((view) => view.id === address.path) ?? views[0];
  for (const view of views) {
    set(view.tab, { 'aria-current': view === current });
    view.section.hidden = view !== current;
  }
  if (!current.draw) return explorer.go(address);
  beginFolds(current.id);
  fill(current.section, current.draw(address.parameters)).focus({ preventScroll: true }); // so that keys scroll it
}

addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches('input')) return;
  const filter = event.key === '/' && document.querySelector('section:not([hidden]) #matrix-tools input');
  if (filter) {
    event.preventDefault();
    focusOn(filter);
  }
  if (/^[1-9]$/.test(event.key)) views[event.key - 1]?.tab.click();
});

views.forEach((view, i) => {
  const tab = el('a', view.label, view.alarm && el('small.failed', view.alarm));
  view.tab = set(tab, { href: `#${view.id}`, title: `Key ${i + 1}`, 'data-view': view.id });
  view.tab.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(view.tab.hash);
  });
  view.section = set(el(`section#view-${view.id}.pane`), { 'aria-label': view.label, tabindex: -1 });
});
fill(views[0].section, explorer.node);
fill(document.querySelector('nav'), views.map((view) => view.tab));
fill(document.querySelector('main'), views.map((view) => view.section));
drawHeader();
followAddress(route);
