"use strict";
const $ = (id) => document.getElementById(id);
const { session, summary, warnings, rows } = JSON.parse($("data").textContent);
const life = summary.lifetime;
const origin = summary.firstEventAtMs ?? session.createdAtMs;
const state = { groups: new Set(), failures: false, shorten: false, visible: rows, chosen: null, x: () => 0 };

// Strings become text nodes, so nothing in a session is ever parsed as markup.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS($("chart").namespaceURI, tag), attributes, children);

const exact = new Intl.NumberFormat("en").format;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;
const dollars = (amount) => "$" + amount.toFixed(amount >= 1 || amount === 0 ? 2 : amount >= 0.001 ? 4 : 6);
const date = (ms) => new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
const tone = (row) => row.group + (row.failure ? " failed" : "");

function duration(ms) {
  const s = Math.floor(ms / 1000), m = Math.floor(s / 60), h = Math.floor(m / 60);
  if (ms < 1000) return `${Math.round(ms)}ms`;
  if (s < 60) return `${Math.floor(ms / 100) / 10}s`;
  if (m < 60) return `${m}m ${s % 60}s`;
  return h < 24 ? `${h}h ${m % 60}m` : `${Math.floor(h / 24)}d ${h % 24}h`;
}

function drawMetrics() {
  const failures = life.failedToolCalls + life.failedChildToolCalls;
  const priced = life.costUsd ?? life.pricedCostUsd;
  const metrics = [
    ["Elapsed", duration(summary.durationMs), `${exact(summary.totalRecords)} records`],
    ["Answered", `${exact(life.turns - life.unansweredTurns)} of ${exact(life.turns)}`, "turns", life.unansweredTurns],
    ["Tool calls", exact(life.toolCalls), `${exact(life.childToolCalls)} more nested`],
    ["Failed calls", exact(failures), `${life.failedChildToolCalls} nested`, failures],
    ["Tokens", compact(life.totalTokens), `${compact(life.cachedInputTokens ?? 0)} cached`],
    ["Compactions", exact(life.compactions), `peak context ${compact(life.peakContextTokens)}`],
    ["Cost", priced === undefined ? "Unknown" : dollars(priced) + (life.costUsd === null ? "+" : ""),
      life.costUsd === null ? `${life.unpricedResponses} without a price` : "at API prices"],
  ];
  $("metrics").append(...metrics.map(([name, value, aside, bad]) => html("div", { class: bad ? "failed" : "" },
    html("dt", {}, name), html("dd", { class: "value" }, value), html("dd", { class: "aside" }, aside))));
  $("began").textContent = date(origin);
}

function drawNotices() {
  const meanings = {
    incomplete_tail_ignored: "The last line was still being written, and is left out.",
    malformed_jsonl_line: "A line that is not JSON is left out.",
    oversized_jsonl_line: "A line over 2 MiB is left out, so totals may be low.",
    invalid_ledger_record_ignored: "A line that is not a record of this session is left out.",
    symlink_artifact_rejected: "A symbolic link among the sessions was not followed.",
    snapshot_unreadable: "A snapshot could not be read, so totals may be low.",
  };
  if (summary.totalRecords > summary.returnedRecords) {
    $("notices").append(html("li", {}, `The chart and the list show the newest ${exact(summary.returnedRecords)} of ` +
      `${exact(summary.totalRecords)} records. The figures above cover them all.`));
  }
  $("notices").append(...warnings.map((code) => html("li", {}, meanings[code], " ", html("code", {}, code))));
}

// The axis runs in real time. When pauses are shortened, each takes the room of a typical few steps.
function timeAxis() {
  const times = [...new Set(rows.map((row) => row.at))].sort((a, b) => a - b);
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const longest = Math.max(1000, 12 * ([...gaps].sort((a, b) => a - b)[gaps.length >> 1] ?? 0));
  const places = new Map([[times[0], 0]]);
  const pauses = [];
  let length = 0;
  gaps.forEach((gap, i) => {
    if (gap > longest) pauses.push([times[i], times[i + 1]]);
    length += state.shorten && gap > longest ? longest / 3 : gap;
    places.set(times[i + 1], length);
  });
  return { times, pauses, share: (time) => length ? places.get(time) / length : 0.5 };
}

function roundUp(value) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 10)));
  return [1, 2, 3, 4, 6, 8, 10].find((step) => step * unit >= value) * unit;
}

function drawChart() {
  const left = 50, right = $("chart").clientWidth - 50, top = 10, base = 140, lane = 152, foot = 190;
  const { times, pauses, share } = timeAxis();
  const x = (time) => left + share(time) * (right - left);
  state.x = x;
  const label = (x, y, anchor, text, kind = "") => svg("text", { x, y, "text-anchor": anchor, class: kind }, text);
  const parts = [], captions = [];
  for (const [from, to] of pauses) {
    const width = x(to) - x(from);
    parts.push(svg("rect", { class: "pause", x: x(from), y: top, width, height: base - top }));
    if (width > 40) captions.push(label(x(from) + width / 2, base - 7, "middle", duration(to - from), "over"));
  }
  const points = rows.filter((row) => row.context).sort((a, b) => a.at - b.at);
  const most = (field) => roundUp(Math.max(0, ...points.map((row) => row[field])));
  for (const level of [0, 0.5, 1]) {
    const y = base - level * (base - top);
    parts.push(svg("line", { class: "grid", x1: left, x2: right, y1: y, y2: y }));
    if (!points.length) continue;
    parts.push(label(left - 8, y + 4, "end", compact(level * most("context")), "model"));
    parts.push(label(right + 8, y + 4, "start", compact(level * most("spent"))));
  }
  const steps = (field) => {
    const ceiling = most(field);
    const y = (row) => base - row[field] / ceiling * (base - top);
    const step = (row, i) => i ? `H${x(row.at)}V${y(row)}` : `M${x(row.at)} ${y(row)}`;
    return points.map(step).join("") + `H${right}`;
  };
  if (points.length) {
    parts.push(svg("path", { class: "area", d: `${steps("context")}V${base}H${x(points[0].at)}Z` }),
      svg("path", { class: "curve spent", d: steps("spent") }),
      svg("path", { class: "curve model", d: steps("context") }));
  } else {
    parts.push(label((left + right) / 2, 60, "middle", "No tokens were recorded."));
  }
  const visible = new Set(state.visible);
  for (const row of [...rows].sort((a, b) => !!a.failure - !!b.failure)) {
    const at = x(row.at);
    if (row.group === "compaction") {
      parts.push(svg("line", { class: "cut compaction", x1: at, x2: at, y1: top, y2: lane }));
    }
    const diamond = `M${at} ${lane - 4}l6 11l-6 11l-6 -11Z`;
    const tick = `M${at - 1} ${lane}h2v14h-2Z`;
    const kind = `mark ${tone(row)}${visible.has(row) ? "" : " dim"}`;
    parts.push(svg("path", { class: kind, d: row.failure ? diamond : tick }));
  }
  let taken = -Infinity;
  for (const time of times) {
    const last = time === times.at(-1);
    if (x(time) - taken < 90 || !last && right - x(time) < 90) continue;
    taken = x(time);
    parts.push(label(taken, foot, "middle", offset(time)));
  }
  $("chart").replaceChildren(...parts, ...captions, svg("line", { id: "cursor", y1: top, y2: lane - 6 }));
  drawCursor();
}

function offset(time) {
  return time > origin ? "+" + duration(time - origin) : "start";
}

function drawCursor() {
  const at = state.chosen ? state.x(state.chosen.at) : -10;
  fill($("cursor"), { x1: at, x2: at }, []);
}

function makeRow(row, index) {
  row.words = [row.title, row.text, row.failure, ...row.facts.map(([, value]) => value)].join("\n").toLowerCase();
  row.node = html("div", { id: `row-${index}`, class: `row ${tone(row)}`, role: "option", "aria-selected": false },
    html("time", {}, offset(row.at)),
    html("b", {}, row.title),
    row.failure && html("span", { class: "badge" }, row.failure),
    html("span", { class: "note" }, row.note),
    row.text && html("span", { class: "text" }, row.text));
  row.node.addEventListener("click", () => inspect(row));
}

function drawTimeline() {
  const nodes = [];
  let turn = 0;
  state.visible.forEach((row, i) => {
    const gap = i ? row.at - state.visible[i - 1].at : 0;
    if (gap >= 5000) {
      nodes.push(html("div", { class: "gap", role: "presentation" }, `${duration(gap)} later`));
      nodes.at(-1).style.height = `${Math.min(96, 6 + 7 * Math.log(gap / 1000))}px`;
    }
    if (row.turn && row.turn !== turn) {
      turn = row.turn;
      nodes.push(html("div", { class: "turn", role: "presentation" }, `Turn ${turn}`));
    }
    nodes.push(row.node);
  });
  $("timeline").replaceChildren(...nodes);
  $("none").hidden = nodes.length > 0;
}

function choose(row) {
  state.chosen?.node.setAttribute("aria-selected", false);
  state.chosen = row;
  $("timeline").setAttribute("aria-activedescendant", row?.node.id ?? "");
  drawCursor();
  if (!row) return $("details").replaceChildren("Nothing is selected.");
  row.node.setAttribute("aria-selected", true);
  const before = rows[rows.indexOf(row) - 1];
  const since = before ? [["Since the last", duration(Math.max(0, row.at - before.at))]] : [];
  const facts = [["Time", date(row.at)], ...since, ...row.facts];
  $("details").replaceChildren();
  fill($("details"), {}, [html("h2", {}, row.title), row.failure && html("span", { class: "badge" }, row.failure),
    row.text && html("p", { class: "text" }, row.text),
    html("dl", {}, ...facts.flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]))]);
}

// inspect is choose at the user's request: it also brings the row and the inspector into view.
function inspect(row) {
  if (!row) return;
  choose(row);
  document.body.classList.add("inspecting");
  $("timeline").focus({ preventScroll: true });
  row.node.scrollIntoView({ block: "nearest" });
}

function applyFilters() {
  const words = $("search").value.trim().toLowerCase();
  state.visible = rows.filter((row) => (!state.groups.size || state.groups.has(row.group)) &&
    (!state.failures || row.failure) && row.words.includes(words));
  for (const button of $("filters").children) {
    button.setAttribute("aria-pressed", button.value === "failed" ? state.failures : state.groups.has(button.value));
  }
  drawTimeline();
  drawChart();
  const fallback = state.visible.find((row) => row.failure) ?? state.visible[0];
  choose(state.visible.includes(state.chosen) ? state.chosen : fallback);
}

function makeFilters() {
  const names = {
    failed: "Failures", prompt: "Prompts", model: "Model", tool: "Tools",
    compaction: "Compactions", transcript: "Transcript", host: "Host",
  };
  for (const [group, name] of Object.entries(names)) {
    const count = rows.filter((row) => group === "failed" ? row.failure : row.group === group).length;
    if (!count) continue;
    const button = html("button", { type: "button", class: group, value: group },
      name, html("small", {}, exact(count)));
    button.addEventListener("click", () => {
      if (group === "failed") state.failures = !state.failures;
      else if (!state.groups.delete(group)) state.groups.add(group);
      applyFilters();
    });
    $("filters").append(button);
  }
}

function clear() {
  document.body.classList.remove("inspecting");
  state.groups.clear();
  state.failures = false;
  $("search").value = "";
  applyFilters();
  $("timeline").focus({ preventScroll: true });
}

function onKey(event) {
  const list = state.visible;
  const at = list.indexOf(state.chosen);
  const next = () => inspect(list[at + 1]);
  const previous = () => inspect(list[at - 1]);
  const open = () => inspect(state.chosen);
  const actions = event.target === $("search") ? { Escape: clear, Enter: open, ArrowDown: open } : {
    ArrowDown: next, j: next, ArrowUp: previous, k: previous, Escape: clear,
    Home: () => inspect(list[0]),
    End: () => inspect(list.at(-1)),
    f: () => inspect([...list.slice(at + 1), ...list].find((row) => row.failure)),
    "/": () => $("search").focus(),
    ...event.target === $("timeline") && { Enter: open },
  };
  if (event.ctrlKey || event.metaKey || event.altKey || !actions[event.key]) return;
  event.preventDefault();
  actions[event.key]();
}

function onChartClick(event) {
  const clicked = event.clientX - $("chart").getBoundingClientRect().left;
  const distance = (row) => Math.abs(state.x(row.at) - clicked) - (row.failure ? 4 : 0); // a failure's mark is wider
  inspect([...state.visible].sort((a, b) => distance(a) - distance(b))[0]);
}

rows.forEach(makeRow);
drawMetrics();
drawNotices();
makeFilters();
applyFilters();
addEventListener("keydown", onKey);
addEventListener("resize", drawChart);
$("search").addEventListener("input", applyFilters);
$("chart").addEventListener("click", onChartClick);
$("close").addEventListener("click", () => document.body.classList.remove("inspecting"));
$("idle").addEventListener("click", () => {
  state.shorten = !state.shorten;
  $("idle").setAttribute("aria-pressed", state.shorten);
  drawChart();
});
