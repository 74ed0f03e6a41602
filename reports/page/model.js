// The report, its figures as text, and the ways from one part of it to a scenario.
const report = data;
const groups = report.coverage ?? [];
const coverageItems = groups.flatMap((group) => group.items);

function dollars(usd) {
  if (usd == null) return 'unknown';
  if (usd > 0 && usd < 1e-6) return '<$0.000001';
  return '$' + usd.toFixed(usd === 0 || usd >= 1 ? 2 : 6);
}
const time = (ms) => ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : ms >= 1 ? `${Math.round(ms)} ms` : '<1 ms';
const date = (iso) => `${new Date(iso).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

// These take a spend.
const tokensOf = ({ tokens }) => tokens.inputTokens + tokens.outputTokens;
const billed = (spend) => tokensOf(spend) > 0 || spend.unpricedRequests > 0;
const costOf = (spend) => bounded(spend.costUsd, spend.unpricedRequests, dollars);
const tokenCount = (spend) => bounded(tokensOf(spend), spend.unmeteredRequests, count);
function tokenSplit(spend) {
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens } = spend.tokens;
  if (tokensOf(spend) === 0) return 'tokens unknown';
  const share = Math.floor(100 * cachedInputTokens / (inputTokens || 1)); // so that 100% means all
  const cache = `${share === 0 && cachedInputTokens ? '<1' : share}% cached`;
  const written = cacheWriteTokens ? `, ${count(cacheWriteTokens)} written` : '';
  const unknown = spend.unmeteredRequests ? `, and ${plural(spend.unmeteredRequests, 'request')} unknown` : '';
  return `${count(inputTokens)} in (${cache}${written}), ${count(outputTokens)} out${unknown}`;
}

// Failures come first.
const rank = { failed: 0, passed: 1, skipped: 2 };
const scenarios = report.scenarios.toSorted((a, b) => rank[a.status] - rank[b.status]);

// Two suites may share a name, and then only the file tells their scenarios apart.
const byName = Map.groupBy(scenarios, (s) => s.name);
const hasNamesake = (s) => byName.get(s.name).length > 1;
const locate = (s) => ({ name: s.name, parameters: { file: hasNamesake(s) ? s.file : '' } });
const findScenario = (name, { file }) => byName.get(name)?.find((s) => !file || s.file === file);

// A comparison and the pass rates name all the runs of a scenario at once, and a comparison may add the file.
const titleOf = (s) => s.trial?.of ?? (report.mode === 'live' ? s.name.replace(/, run \d+$/, '') : s.name);
const byTitle = Map.groupBy(scenarios, titleOf);
const byLabel = Map.groupBy(scenarios, (s) => `${titleOf(s)} (${s.file.replace(/^(\.\/)+/, '')})`);
const runsOf = (label) => byTitle.get(label) ?? byLabel.get(label) ?? [];

const coverers = new Map(coverageItems.map((item) => {
  const files = item.files && new Set(item.files);
  const covers = (s) => s.status === 'passed' && (!files || files.has(s.file));
  return [item, item.scenarios.flatMap((name) => byName.get(name) ?? []).filter(covers)];
}));

function scenarioAddress(s, query) {
  const { name, parameters } = locate(s);
  return addressOf(`scenarios/${name}`, { ...parameters, q: query });
}

const fullName = (s) => hasNamesake(s) ? `${s.name} (${s.file})` : s.name;
const link = (label, s, query) => s ? set(el('a', label), { href: scenarioAddress(s, query) }) : el('span', label);
const folderOf = (name) => name.slice(0, Math.max(0, name.lastIndexOf('/')));
const symbols = { passed: '✓', failed: '✗', skipped: '–' };
const statusMark = (status) => set(el(`span.mark.${status}`, symbols[status]), { role: 'img', 'aria-label': status });
const labelled = (label, content) => el('div', el('p.caption', label), content);
const quoted = (label, text) => text ? labelled(label, el('pre', marked(text))) : null;
