// An axis gives each row its share of the chart's width, from 0 to 1, and has the pauses and the rows to label.

const longPause = 30 * 60_000;

function makeAxis(shorten) {
  const times = [...new Set(timedRows.map((row) => row.at))].sort((a, b) => a - b);
  return times.length < 2 || timedRows.length < rows.length / 2 ? orderAxis() : timeAxis(times, shorten);
}

// orderAxis is for a session in which most rows have no time.
function orderAxis() {
  const shareOf = (row) => rows.length > 1 ? row.index / (rows.length - 1) : 0.5;
  return { pauses: [], idle: 0, shareOf, ticks: rows, labelOf: (row) => `#${row.id}` };
}

// timeAxis is true to time, unless it shortens the pauses: the gaps that are far longer than a typical one.
function timeAxis(times, shorten) {
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const typical = gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 1];
  const isPause = (gap) => gap > Math.min(Math.max(12 * typical, 5000), longPause);
  const active = sum(gaps.filter((gap) => !isPause(gap)));
  // Long pauses and short ones each share a small part of the axis, so that a night does not look like a minute.
  const longCount = gaps.filter((gap) => gap > longPause).length;
  const shortCount = gaps.filter(isPause).length - longCount;
  const longRoom = Math.min(0.08, 0.16 / longCount) * active || 1;
  const shortRoom = Math.min(0.04, 0.16 / shortCount) * active;
  const lengthOf = (gap) => shorten && isPause(gap) ? Math.min(gap, gap > longPause ? longRoom : shortRoom) : gap;

  const places = new Map([[times[0], 0]]);
  gaps.forEach((gap, i) => places.set(times[i + 1], places.get(times[i]) + lengthOf(gap)));
  const shareAt = (time) => (places.get(time) ?? 0) / places.get(times.at(-1));
  return {
    pauses: gaps.flatMap((gap, i) => isPause(gap) ? { gap, from: shareAt(times[i]), to: shareAt(times[i + 1]) } : []),
    idle: 1 - active / sum(gaps),
    shareOf: (row) => shareAt(row.at),
    ticks: timedRows.toSorted((a, b) => a.at - b.at),
    labelOf(row, left) {
      const newDay = byClock && (!left || dayOf(left.at) !== dayOf(row.at));
      return newDay ? `${dayOf(row.at)} ${clockOf(row.at).replace(/\D\d\d$/, '')}` : whenOf(row);
    },
  };
}
