// A scenario's HTTP exchanges. Those with a model are the turns of a conversation.

const partsOf = ({ added = [], answer = [] }) => [...added, ...answer];
const turnTexts = (turn) => [turn.error, partsOf(turn).map((part) => [part.text, part.label])];
const exchangeTexts = (e) => [e.path, e.model, e.request, e.response, e.turn && turnTexts(e.turn)];
const succeeded = (e) => e.status >= 200 && e.status < 400;
const wentWrong = (e) => !succeeded(e) || Boolean(e.turn?.error);

// The finish reasons, in any dialect, of an answer that ended as the model meant it to.
const naturalEnd = /^(stop|stop_sequence|end_turn|completed|tool_calls|tool_use|function_call)$/i;

// pairCalls finds the call that each result answers, in its own conversation: by id, or else by tool and order.
// It maps each of the two parts to the other, and to the number of that one's exchange.
function pairCalls(exchanges) {
  const pairs = new Map();
  const latestCalls = []; // after each exchange; each call links to the one before it in its conversation
  exchanges.forEach(({ turn }, i) => {
    if (!turn) return;
    let latest = latestCalls[turn.continues - 1];
    for (const part of partsOf(turn)) {
      if (part.kind === 'call') latest = { part, number: i + 1, before: latest };
      if (part.kind !== 'result') continue;
      const calls = [];
      for (let call = latest; call; call = call.before) calls.push(call);
      const isOpen = (call) => !pairs.has(call.part);
      const hasName = ({ part: call }) => !(part.callId && call.callId) && call.label === part.label;
      // A client may rewrite a call, or a result, and so an id may come twice.
      const byId = calls.filter((call) => part.callId && call.part.callId === part.callId);
      const answered = byId.length > 0 ? byId : calls.filter(isOpen).filter(hasName).slice(-1);
      if (answered.length > 0) pairs.set(part, { ...answered[0], again: !isOpen(answered[0]) });
      for (const call of answered.filter(isOpen)) pairs.set(call.part, { part, number: i + 1 });
    }
    latestCalls[i] = latest;
  });
  return pairs;
}

function exchangesView(exchanges) {
  const pairs = pairCalls(exchanges);
  const isShort = exchanges.length <= 12;
  const render = ([i, e]) => e.turn
    ? turnView(e, i + 1, { exchanges, pairs, open: isShort || i === exchanges.length - 1 })
    : plainExchangeView(e, i + 1);
  return paged(el('div.lines'), [...exchanges.entries()], render, { size: 500, textsOf: ([, e]) => exchangeTexts(e) });
}

function exchangeLine(e, number, title) {
  const tone = { miss: 'failed', fault: 'skipped' }[e.source] ?? 'plain';
  return el('summary.line.exchange', el('small.number', number), title,
    el('span.figures',
      billed(e) && [el('small', tokenSplit(e)), el('small.cost', e.unpricedRequests ? 'cost unknown' : costOf(e))],
      el(`span.badge.${tone}`, e.source),
      el('small.time', time(e.durationMs))));
}

function requestLine(e) {
  const status = el(succeeded(e) ? 'span' : 'span.mark.failed', e.status || 'no answer');
  return el('code.grow', `${e.method} `, marked(e.path), ' → ', status, e.model && [' · ', marked(e.model)]);
}

function bodiesView(e) {
  const body = (label, text) => quoted(label, indented(text || '(empty)'));
  return el('div.pair', body(`Request to ${e.upstream}`, e.request), body('Response', e.response));
}

function plainExchangeView(e, number) {
  return folded({
    key: `exchange ${number}`,
    summary: exchangeLine(e, number, requestLine(e)),
    texts: [e.request, e.response],
    content: () => el('div.inside', e.costUnknown && el('p.caption', `Cost unknown: ${e.costUnknown}.`), bodiesView(e)),
  });
}

// gist says in a few words what the model did.
function gist(e) {
  const { answer = [], error, finish } = e.turn;
  const calls = [...Map.groupBy(answer.filter((part) => part.kind === 'call'), (part) => part.label)]
    .map(([tool, { length }]) => length > 1 ? `${tool} ×${length}` : tool);
  const text = answer.find((part) => part.kind === 'text')?.text.slice(0, 200).replace(/\s+/g, ' ');
  const trouble = !succeeded(e) ? `${e.status || 'no answer'}` : error ? 'error' : finish ?? 'unfinished';
  return el('span.gist',
    !naturalEnd.test(trouble) && el(`span.badge.${wentWrong(e) ? 'failed' : 'skipped'}`, trouble),
    el('span.cut', calls.length > 0 ? `Calls ${calls.join(', ')}` : text ?? error ?? 'No answer'));
}

function turnView(e, number, context) {
  const { turn } = e;
  const parts = (list, side) => paged(el('div.parts'), [...list.entries()],
    ([i, part]) => partView(part, `${side} ${number}.${i}`, context),
    { size: 100, textsOf: ([, part]) => [part.text, part.label] });
  const content = () => el('div.inside',
    el('p.caption', lineage(turn, number)),
    turn.tools && toolsView(turn.tools, turn.continues, number),
    parts(turn.added ?? [], 'added'),
    parts(turn.answer ?? [], 'answer'),
    endingView(e, number),
    folded({
      key: `raw ${number}`,
      summary: el('summary.raw', el('span', 'Raw exchange'), requestLine(e)),
      texts: search.touches(turnTexts(turn)) ? [] : [e.request, e.response], // no match need be shown twice
      content: () => bodiesView(e),
    }));
  const summary = exchangeLine(e, number, gist(e));
  const node = folded({ key: `exchange ${number}`, summary, content, texts: exchangeTexts(e), open: context.open });
  return set(node, { class: 'turn' });
}

// lineage says what a turn builds on, unless that is simply all of the one before.
function lineage({ continues, repeated = 0, dropped, added }, number) {
  if (!continues) return number > 1 && 'A new conversation.';
  if (dropped) {
    return `Continues ${continues}, but leaves out or changes ${plural(dropped, 'earlier part')}, ` +
      `and keeps ${count(repeated)}.`;
  }
  if (!added) return `Continues ${continues}, and adds no message.`;
  return continues !== number - 1 && `Continues ${continues}.`;
}

function toolsView(tools, changed, number) {
  if (tools.length === 0) return changed && el('p.caption', 'No tools are offered any more.');
  return folded({
    key: `tools ${number}`,
    summary: el('summary.caption', `${plural(tools.length, 'tool')} ${changed ? 'now ' : ''}offered`),
    content: () => el('pre', marked(tools.join(', '))),
  });
}

function endingView(e, number) {
  const { answer, error, finish, otherChoices } = e.turn;
  const notice = (tone, text) => text && el(`p.notice.prose.${tone}`, marked(text));
  const unread = !answer && !error && !finish && e.response;
  return [
    notice('failed', error),
    unread && labelled('No answer can be read in the reply', clamped(`reply ${number}`, 'pre', e.response)),
    notice('skipped', answer && !finish && !error && 'The reply ends without a finish reason, and may be cut short.'),
    notice('skipped', finish && !naturalEnd.test(finish) && `The model stopped for the reason "${finish}".`),
    notice('plain', otherChoices && `${plural(otherChoices, 'more choice')} in the raw exchange.`),
    e.costUnknown && el('p.caption', `Cost unknown: ${e.costUnknown}.`),
  ];
}

const speakers = new Map([
  ['system', ['plain', 'System']], ['user', ['prompt', 'User']], ['assistant', ['model', 'Model']],
]);

function partView(part, key, { exchanges, pairs }) {
  const [exchange, place] = part.sameAs ?? [];
  const text = (part.sameAs ? exchanges[exchange - 1]?.turn?.added?.[place - 1] : part)?.text ?? '';
  const [tone, name] = speakers.get(part.role) ?? ['plain', part.role];
  // What the request puts in the model's mouth must not pass for its answer.
  const speaker = part.role === 'assistant' && key.startsWith('added') ? 'Model, as the request has it' : name;
  const pair = pairs.get(part);
  const shown = (shape, heading, content) => el(`div.part.${shape}`, el('p.speaker', heading), content);
  const tucked = (shape, heading) => el(`div.part.${shape}`, folded({
    key, texts: [text],
    summary: el('summary.speaker', heading, el('small.cut', text.slice(0, 200).replace(/\s+/g, ' '))),
    content: () => clamped(`${key} text`, 'pre', text),
  }));
  switch (part.kind) {
    case 'call': {
      const outcome = pair ? `result in ${pair.number}` : 'no result was sent back';
      const heading = [el('b', `${speaker} calls `, el('code', marked(part.label))), el('small', outcome)];
      return shown('call.model', heading, readable(key, text || '{}'));
    }
    case 'result': {
      const tool = pair?.part.label ?? part.label ?? `an unknown call ${part.callId ?? ''}`;
      const title = el('b', part.isError ? 'Error from ' : 'Result of ', el('code', marked(tool)));
      const again = pair?.again && el('span.badge.skipped', 'sent again, changed');
      const heading = [title, again, el('small.cut', pair?.part.text?.slice(0, 200).replace(/\n\s*/g, ' '))];
      return shown(part.isError ? 'result.failed' : 'result.tool', heading, readable(key, text || '(empty)'));
    }
    case 'reasoning':
      return tucked('reasoning.plain', el('b', 'Reasoning'));
    case 'text':
      if (part.role === 'system') return tucked('text.plain', el('b', speaker));
      return shown(`text.${tone}`, el('b', speaker), clamped(key, 'p.prose', text));
    default:
      return tucked(`other.${tone}`, el('b', `${speaker}: `, marked(part.label)));
  }
}
