// Why a scenario failed, and how to run it again.

const failureTexts = (f = {}) => [f.message, f.step, f.expected, f.actual, f.diff, f.stderr, ...f.problems ?? []];

function failureView(s) {
  const f = s.failure;
  const values = () => el('div.pair', quoted('Expected', f.expected), quoted('Actual', f.actual));
  const summary = el('summary.caption', 'Expected and actual values');
  const hidden = !f.diff && f.expected && f.expected === f.actual;
  return el('div.notice.failed.failure', el('b.prose', marked(f.message)),
    f.step && labelled(`${s.file}:${f.line}`, el('pre.brief', marked(f.step))),
    f.diff ? labelled('Diff', diffView(f.diff)) : values(),
    f.diff && (f.expected || f.actual) &&
      folded({ key: 'values', summary, content: values, texts: [f.expected, f.actual] }),
    hidden && el('p.caption', hiddenDifference),
    rerunView(s),
    quoted('Also', f.problems?.join('\n')),
    quoted('Standard error', f.stderr));
}

// An earlier release's report has no command. That of a plain replay follows from the file.
function rerunView(s) {
  const word = /^[\w./=:@-]+$/.test(s.file) ? s.file : `'${s.file.replaceAll("'", "'\\''")}'`;
  const command = s.failure.rerun ?? (report.mode === 'replay' && !s.fault && `retake eval ${word}`);
  if (!command) return null;
  const text = el('pre.grow', command);
  return labelled('To run it again', el('div.rerun', text, copyButton(text, command)));
}

const hiddenDifference = 'They differ in what a report does not hold: a secret, bytes that are no text, or a cut part.';

// diffView compares the nth line that a change removes with the nth that it adds, and marks where they differ.
function diffView(diff) {
  const notes = [];
  const changeView = (change) => {
    const lines = change.replace(/\n$/, '').split('\n');
    const [removed, added] = ['-', '+'].map((sign) => lines.filter((line) => line[0] === sign));
    const places = { '-': 0, '+': 0 };
    return lines.map((line) => {
      const sign = line[0];
      if (sign === '\\') return `${line}\n`;
      const other = (sign === '-' ? added : removed)[places[sign]++];
      const text = line.slice(1);
      if (sign === '-' && other && !change.includes('\n\\')) notes.push(describeDifference(text, other.slice(1)));
      const content = other ? withDifference(text, other.slice(1)) : marked(text);
      return el(sign === '-' ? 'span.removed.failed' : 'span.added.passed', sign, content, '\n');
    });
  };
  const [, header = '', hunks] = diff.match(/^((?:diff [^\n]*\n)?--- [^\n]*\n\+\+\+ [^\n]*\n)?([^]*)/);
  const pieces = hunks.split(/(?<=^|\n)((?:[-+][^\n]*\n?(?:\\[^\n]*\n)?)+)/);
  const body = pieces.map((piece, i) => i % 2 ? changeView(piece) : marked(piece));
  return [el('pre.diff', el('span.soft', marked(header)), body), el('p.caption', notes.find(Boolean))];
}

// differing splits a text into its start, what differs from the other, and its end.
function differing(text, other) {
  const [ours, theirs] = [[...text], [...other]];
  const shorter = Math.min(ours.length, theirs.length);
  let before = 0;
  let after = 0;
  while (before < shorter && ours[before] === theirs[before]) before++;
  while (before + after < shorter && ours.at(-1 - after) === theirs.at(-1 - after)) after++;
  const end = ours.length - after;
  return [ours.slice(0, before), ours.slice(before, end), ours.slice(end)].map((characters) => characters.join(''));
}

function withDifference(text, other) {
  const [start, middle, end] = differing(text, other);
  return [marked(start), middle && el('span.differs', marked(middle)), marked(end)];
}

// describeDifference names the characters of a difference that the eye could miss. For any other it returns nothing.
function describeDifference(expected, actual) {
  if (expected === actual) return hiddenDifference;
  const middles = [differing(expected, actual)[1], differing(actual, expected)[1]];
  if (middles.some((middle) => middle.length > 4) || !/[^!-~]/.test(middles.join(''))) return '';
  const names = { '\r': 'a carriage return', '\t': 'a tab', ' ': 'a space', '\u00a0': 'a no-break space' };
  const name = (character) => names[character] ??
    `U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  const [wanted, found] = middles.map((middle) => [...middle].map(name).join(', ') || 'nothing');
  return `Where the − line has ${wanted}, the + line has ${found}.`;
}
