// The list of the session's rows, and the details of one.

// A search looks only at what a row can show: not at its kind, its ids or its other facts.
const rowTexts = (row) => row.texts ??= [row.title, row.failure, row.note, ...row.passages.map(({ text }) => text)];

// headingOf says what stands between a row and the one above it: a new turn, or a wait.
function headingOf(row, above) {
  const wait = above && !above.untimed && !row.untimed ? row.at - above.at : 0;
  const turn = row.turn && row.turn !== above?.latestTurn && `Turn ${count(row.turn)}`;
  return { turn, wait: wait >= 10_000 && wait };
}

// The list places its rows by these heights, so the style sheet must keep each line to one.
function rowHeight(row, above) {
  const { turn, wait } = headingOf(row, above);
  return (turn || wait ? 24 : 0) + (row.passages.length > 0 ? 48 : 30);
}

// shownPassage is the one with the most to say for the search, or else the first.
function shownPassage({ passages }) {
  return passages.find(({ text }) => search.matches([text])) ??
    passages.find(({ text }) => search.touches([text])) ?? passages[0];
}

function timelineRow(row, above) {
  const { turn, wait } = headingOf(row, above);
  const day = wait && dayOf(row.at) !== dayOf(above.at) ? `, on ${dayOf(row.at)}` : '';
  const later = wait && el('span.gap', `${duration(wait)} later${day}`);
  return [
    (turn || wait) && el('div.heading', turn && el('span.turn', turn), later),
    el(`div.row.${toneOf(row)}`,
      el('time', whenOf(row)),
      el('p.gist',
        el('b.cut', marked(row.title)),
        row.failure && el('span.badge.cut', marked(row.failure)),
        el('small.cut', marked(row.note))),
      row.passages.length > 0 && el('p.text.cut', marked(search.excerpt(shownPassage(row).text)))),
  ];
}

// What a reader of a failure at this level may be missing.
const withheld = {
  summary: 'This page has no text and no names. Make one with --detail-level full or local to see them.',
  full: 'This page has no arguments or results. Make one with --detail-level local to see them.',
};

function rowDetails(row) {
  const wait = !row.untimed && row.previous && row.at - row.previous.at;
  const facts = [
    ['Time', row.untimed ? 'not recorded' : date(row.at)],
    wait > 0 && ['Since the last', duration(wait)],
    ...row.facts ?? [],
  ];
  const passageView = ({ label, text }, i) => label
    ? el('div.passage', el('p.caption', label), readable(i, text))
    : el('div.passage', clamped(i, 'p.prose.said', text));
  return [
    el('h2', marked(row.title)),
    row.failure && el('p.failed', el('span.badge', marked(row.failure))),
    row.passages.map(passageView),
    row.failure && row.group === 'tool' && el('p.caption', withheld[detail]),
    el('dl.facts', facts.filter(Boolean).map(([name, value]) => [el('dt', name), el('dd', value)])),
  ];
}

const explorer = new Explorer({
  noun: 'event', path: 'events', items: rows,
  filters: [
    { id: 'failed', label: 'Failures', tone: 'failed', facet: 'outcome', test: isFailure, total: failuresIn(rows) },
    ...Object.entries(groupNames)
      .map(([id, label]) => ({ id, label, tone: id, facet: 'group', test: (row) => row.group === id })),
  ],
  textsOf: rowTexts, isFailure,
  locate: (row) => ({ name: row.id }),
  find: (id) => rows.find((row) => row.id === id),
  heightOf: rowHeight, drawRow: timelineRow, drawDetail: rowDetails,
  onChange: () => chart.update(),
});
