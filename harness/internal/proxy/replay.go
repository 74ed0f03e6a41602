package proxy

import (
	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/harness/internal/match"
)

// replay answers from the cassette, or with the fault if this is the request that gets it.
func (t *transaction) replay() {
	p, player := t.proxy, t.tape.player
	var faulty bool
	p.update(func() {
		p.replayed++
		faulty = p.replayed == p.opts.Fault.At
	})
	var hit match.Hit
	var found bool
	if faulty && p.opts.Fault.Kind != TinyChunks {
		hit, found = player.Peek(t.exchange.Scrubbed) // the entry stays for a retry
	} else {
		hit, found = player.Take(t.incoming.Context(), t.exchange.Scrubbed)
	}
	if !found && p.opts.Mode == Learn {
		hit, found = player.Learn(t.exchange.Scrubbed)
	}
	switch {
	case !found:
		t.miss()
	case faulty:
		t.injectFault(p.opts.Fault, hit)
	default:
		t.forgetFaulted(hit)
		t.play(FromCassette, t.restore(hit))
	}
}

// refresh answers from the cassette, and pairs that answer with the request as it is now.
func (t *transaction) refresh() {
	hit, changed, found := t.tape.player.Refresh(t.exchange.Scrubbed)
	if !found {
		t.miss()
		return
	}
	t.draft.Response = hit.Response
	t.draft.former = hit.Index
	if changed {
		t.tape.refreshed.Store(true)
		isMadeUp := t.tape.Cassette.Provenance.Kind == cassette.Synthetic
		if !isMadeUp && dialect.Of(t.exchange.Request.ForModel()) != nil {
			t.proxy.unasked.Add(1)
		}
	}
	t.play(FromCassette, t.restore(hit))
}

// Unasked returns how often an update has given a real model's answer to a request that the model never saw.
func (p *Proxy) Unasked() int64 { return p.unasked.Load() }

// replayOrForward keeps the cassette's answer if it has one, and otherwise records the upstream's.
func (t *transaction) replayOrForward(upstream Upstream) {
	// A write must not go to the upstream again only because it has moved.
	hit, moved, found := t.tape.player.TakeInAnyOrder(t.exchange.Scrubbed)
	if moved || !found {
		t.tape.refreshed.Store(true)
	}
	if !found {
		t.forward(upstream)
		return
	}
	t.draft.Response = hit.Response
	t.draft.former = hit.Index
	t.play(FromCassette, t.restore(hit))
}

// miss refuses a request that has no entry. Explaining is slow, so it stops once no more problems are kept.
func (t *transaction) miss() {
	why := "is not in cassette " + t.tape.Name
	if len(t.proxy.Problems()) < maxProblems {
		why += ": " + t.tape.player.Explain(t.exchange.Scrubbed).String()
	}
	problem := t.problem(why)
	if stop := t.proxy.opts.OnMiss; stop != nil {
		stop()
	}
	t.refuseWith(problem)
}

// restore returns an entry's response as the program saw it while recording.
func (t *transaction) restore(hit match.Hit) cassette.Response {
	scrubber := t.proxy.opts.Scrubber
	scrubber.Bind(hit.Bound)
	return scrubber.Replay(hit.Response, !t.tape.Cassette.Strict)
}
