// The session, and its figures as text.
const { session, summary, warnings, detail, rows } = data;
const life = summary.lifetime;
const timedRows = rows.filter((row) => !row.untimed);
const startedAt = summary.firstEventAtMs ?? session.createdAtMs;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 }).format;
const dollars = (amount) => '$' + amount.toFixed(amount >= 1 || amount === 0 ? 2 : amount >= 0.001 ? 4 : 6);
const date = (ms) => new Date(ms).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
const dayOf = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' }).format;
const clockOf = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' }).format;

// The time since the start is too coarse for a long session, which goes by the clock.
const byClock = summary.durationMs >= 36e5;
function whenOf({ at, untimed }) {
  if (untimed) return 'no time';
  if (byClock) return clockOf(at);
  return at > startedAt ? `+${duration(at - startedAt)}` : 'start';
}

function duration(ms) {
  const [seconds, minutes, hours, days] = [1e3, 6e4, 36e5, 864e5].map((unit) => Math.floor(ms / unit));
  if (seconds < 1) return `${Math.round(ms)}ms`;
  if (minutes < 1) return `${Math.floor(ms / 100) / 10}s`;
  if (hours < 1) return `${minutes}m ${seconds % 60}s`;
  return days < 1 ? `${hours}h ${minutes % 60}m` : `${days}d ${hours % 24}h`;
}

const groupNames = {
  prompt: 'Prompts', model: 'Model', tool: 'Tool results',
  compaction: 'Compactions', transcript: 'Transcript', host: 'Host',
};
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isFailure = (row) => Boolean(row.failure);
const failuresIn = (some) => sum(some.filter(isFailure).map((row) => row.failedCalls ?? 1));
const toneOf = (row) => row.failure ? `${row.group}.failed` : row.group;

// Each row learns its place, the turn that it falls in, and the last row before it that has a time.
rows.forEach((row, index) => {
  const above = rows[index - 1];
  row.index = index;
  row.passages ??= [];
  row.latestTurn = row.turn ?? above?.latestTurn;
  row.previous = above?.untimed ? above.previous : above;
});
