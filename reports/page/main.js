
// The header, the tabs and the keys. This script comes last, and starts the page.
const holes = groups.filter((group) => !group.optional).flatMap((group) => group.items).filter(isHole).length;

function drawHeader() {
  const sum = report.summary;
  const verdict = report.ok ? 'passed' : 'failed';
  document.title = `Retake ${verdict}: ${sum.passed} passed, ${sum.failed} failed, ${sum.skipped} skipped`;
  fill($('verdict'), [mark(verdict), ` Retake ${verdict}`]);
  $('verdict').className = verdict;
  const shard = report.shard && `shard ${report.shard}`;
  const merged = report.mergedFrom && `merged from ${plural(report.mergedFrom, 'report')}`;
  fill($('run'), joined(report.mode, report.network, shard, merged, date(report.startedAt)));
  fill($('metrics'), metrics());
  fill($('gates'), report.gates.map(gateView));
}

function metrics() {
  const { summary: sum, live } = report;
  const metric = (label, value, note, bad) =>
    el(bad ? 'div.card.failed' : 'div.card', el('dt', label), el('dd.value', value), el('dd.soft', note));
  const uncovered = items.filter(isHole).length;
  const costNote = report.costCapUsd
    ? `of a cap of ${dollars(report.costCapUsd)}`
    : sum.unpricedRequests && `${plural(sum.unpricedRequests, 'request')} of unknown cost`;
  const cassettes = Object.entries(sum.cassettes);
  return [
    metric('Passed', `${count(sum.passed)} of ${count(scenarios.length)}`,
      `${count(sum.failed)} failed, ${count(sum.skipped)} skipped`, sum.failed),
    live && metric('Pass rate', percent(live.overall.passRate), `95%: ${interval(live.overall)}`),
    items.length > 0 && metric('Covered', `${items.length - uncovered} of ${items.length}`,
      joined(plural(holes, 'hole'), uncovered > holes && `${uncovered - holes} optional`), holes),
    metric(report.mode === 'replay' ? 'Cost metered, not spent' : 'Cost', costOf(sum), costNote, report.capReached),
    metric('Tokens', count(tokensOf(sum)),
      `${count(sum.tokens.inputTokens)} in, ${count(sum.tokens.outputTokens)} out`),
    metric('Time', time(report.durationMs), plural(sum.checks, 'check')),
    cassettes.length > 0 && metric('Cassettes', count(cassettes.reduce((total, [, n]) => total + n, 0)),
      cassettes.map(([kind, n]) => `${n} ${kind}`).join(', ')),
  ];
}

function gateView(gate) {
  const outcome = gate.passed ? 'passed' : 'failed';
  return el(`div.notice.gate.${outcome}`,
    el('b', `Gate ${outcome}, ${gate.name}: `), `${gate.message}.`, gate.causes && el('p', gate.causes.join(' · ')));
}

const alarm = (n, what) => n > 0 && `${count(n)} ${what}`;

// Each view but the first is drawn when it is first shown.
const views = [
  { id: 'scenarios', label: 'Scenarios', alarm: alarm(report.summary.failed, 'failed') },
  items.length > 0 && {
    id: 'coverage', label: 'Coverage', draw: coverageView, alarm: holes > 0 && plural(holes, 'hole'),
  },
  { id: 'cost', label: 'Cost and time', draw: costView },
  report.live && { id: 'live', label: 'Pass rates', draw: liveView },
  report.baseline && {
    id: 'baseline', label: 'Baseline', draw: baselineView,
    alarm: alarm(report.baseline.newlyFailing.length, 'newly failing'),
  },
].filter(Boolean);

function route() {
  const [id] = location.hash.slice(1).split('/');
  const current = views.find((view) => view.id === id) ?? views[0];
  if (!$(`view-${current.id}`)) {
    const attributes = { id: `view-${current.id}`, 'aria-label': current.label, tabindex: -1 };
    document.querySelector('main').append(set(el('section', current.draw()), attributes));
  }
  for (const view of views) {
    set(view.tab, { 'aria-current': view === current });
    $(`view-${view.id}`)?.toggleAttribute('hidden', view !== current);
  }
  if (current !== views[0]) return $(`view-${current.id}`).focus(); // so that keys scroll it
  const wanted = addressed.get(location.hash);
  if (wanted && !shown.includes(wanted)) clearFilters(wanted);
  else narrow(wanted);
}

// keyAction returns what a key does. Arrows and paging keys move in the list unless the focus is in the scenario.
function keyAction({ key, target }) {
  const typing = target.matches('input');
  if (!typing && /^[1-9]$/.test(key) && views[key - 1]) return () => { location.hash = views[key - 1].id; };
  if (!typing && key === '/') return () => document.querySelector('section:not([hidden]) input')?.select();
  if ($('view-scenarios').hidden) return undefined;
  const arrows = {
    ArrowDown: () => move(1), ArrowUp: () => move(-1),
    PageDown: () => move(15), PageUp: () => move(-15),
  };
  const escape = () => {
    clearFilters();
    $('list').focus();
  };
  if (typing) return { ...arrows, Escape: escape, Enter: () => $('list').focus() }[key];
  const anywhere = { Escape: escape, j: () => move(1), k: () => move(-1), f: nextFailure };
  if (target.closest('#detail')) return anywhere[key];
  return {
    ...anywhere, ...arrows,
    Home: () => move(-Infinity), End: () => move(Infinity),
    Enter: target.matches('body, #list') && (() => $('detail').focus()),
  }[key];
}

document.onkeydown = (event) => {
  const action = !event.ctrlKey && !event.metaKey && !event.altKey && keyAction(event);
  if (!action) return;
  event.preventDefault();
  action();
};
$('theme').onclick = () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = dark ? 'light' : 'dark';
};
views.forEach((view, i) => {
  const tab = el('a', view.label, view.alarm && el('small.failed', view.alarm));
  view.tab = set(tab, { href: `#${view.id}`, title: `Key ${i + 1}` });
});
fill(document.querySelector('nav'), views.map((view) => view.tab));
window.onhashchange = route;
drawHeader();
startList();
route();
