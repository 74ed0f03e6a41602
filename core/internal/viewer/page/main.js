// The header and the notices. This script comes last, and starts the page.

function drawHeader() {
  const origins = { mcode: 'MiniMax Code session', tasks: 'Task', paperclip: 'Paperclip run' };
  const levels = {
    summary: ['plain', 'Summary only, no message text'],
    full: ['plain', 'Redacted previews'],
    local: ['skipped', 'Holds arguments, results and paths: not for sharing'],
  };
  const kind = origins[session.origin] ?? 'Session';
  const title = session.titlePreview ?? kind;
  const [tone, level] = levels[detail];
  set(fill($('title'), title), { title });
  fill($('about'), el('code', session.sessionId), ' ',
    joined(session.titlePreview && kind, session.status, startedAt > 0 && date(startedAt)), ' ',
    el(`span#level.badge.${tone}`, level)).after(themeButton());
}

// Each tile leads to the rows that it counts.
function metrics() {
  const show = (ids, measure) => () => {
    explorer.filter(ids, '');
    const { items } = explorer.list;
    if (measure) explorer.pick(items.reduce((most, row) => measure(row) > measure(most) ? row : most, items[0]));
  };
  const failures = failuresIn(rows);
  const inTools = failuresIn(rows.filter((row) => row.group === 'tool'));
  const unmetered = life.responsesWithoutUsage ?? 0;
  // A task of an earlier release has the cost of all its responses, and the usage of none.
  const hasWholeCost = life.costUsd !== null && (unmetered === 0 || life.totalTokens === null);
  const unpriced = (life.unpricedResponses ?? 0) + unmetered;
  const costGap = unpriced ? `${plural(unpriced, 'response')} unknown` : 'not all was recorded';
  return [
    {
      label: 'Elapsed', value: timedRows.length > 0 ? duration(summary.durationMs) : 'unknown',
      note: plural(summary.totalRecords, 'record'), action: show([]),
    },
    {
      label: 'Answered', value: `${count(life.turns - life.unansweredTurns)} of ${count(life.turns)}`,
      note: life.turns === 1 ? 'turn' : 'turns', bad: life.unansweredTurns,
      action: show(life.unansweredTurns ? ['failed', 'prompt', 'model'] : ['prompt']),
    },
    {
      label: 'Tool calls', value: count(life.toolCalls), action: show(['tool']),
      note: life.childToolCalls > 0 && `${count(life.childToolCalls)} more nested`,
    },
    {
      label: 'Failures', value: count(failures), bad: failures, action: show(['failed']),
      note: joined(inTools && `${count(inTools)} in tools`, failures > inTools && `${count(failures - inTools)} other`),
    },
    {
      label: 'Tokens', value: bounded(life.totalTokens, unmetered, compact),
      note: life.totalTokens > 0 && `${compact(life.cachedInputTokens ?? 0)} cached`,
      action: show(['model'], (row) => row.context ?? 0),
    },
    {
      label: 'Compactions', value: count(life.compactions), action: show(['compaction']),
      note: life.peakContextTokens > 0 && `peak context ${compact(life.peakContextTokens)}`,
    },
    {
      label: 'Cost', value: bounded(life.costUsd ?? life.pricedCostUsd, !hasWholeCost, dollars),
      note: hasWholeCost ? 'at API prices' : costGap,
      action: show(['model'], (row) => row.cost ?? 0),
    },
  ];
}

function drawNotices() {
  const meanings = {
    incomplete_tail_ignored: 'The last line was still being written, and is left out.',
    malformed_jsonl_line: 'A line that is not JSON is left out.',
    oversized_jsonl_line: 'A line over 2 MiB is left out, so totals may be low.',
    invalid_ledger_record_ignored: 'A line that is not a record of this session is left out.',
    symlink_artifact_rejected: 'A symbolic link was not followed.',
    snapshot_unreadable: 'A snapshot could not be read, so totals may be low.',
  };
  const { totalRecords, returnedRecords } = summary;
  fill($('notices'),
    totalRecords > returnedRecords &&
      el('li', `Only the newest ${count(returnedRecords)} of ${count(totalRecords)} records are in this page.`),
    life.inheritedResponses && el('li', `The tokens and the cost leave out ` +
      `${plural(life.inheritedResponses, 'response')} copied from the session that this one was forked from.`),
    warnings.map((code) => el('li', meanings[code], ' ', el('code', code))));
}

drawHeader();
fill($('metrics'), metrics().map(tile));
drawNotices();
fill(document.querySelector('main'), explorer.node);
followAddress((address) => explorer.go(address));
