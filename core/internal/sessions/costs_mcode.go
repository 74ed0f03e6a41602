package sessions

import (
	"context"
	"fmt"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/mcode/store"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/pricing"
)

// mcodeSpending takes the usage in mcode's database, as its session commands do. That is quick, and has what
// a rewind took out of a history. Only the sessions that have no usage there are read from their histories.
func (l Library) mcodeSpending(ctx context.Context, s *spending) error {
	var catalog *trajectory.Catalog
	var group errgroup.Group
	group.Go(func() (err error) {
		catalog, err = l.Mcode.Open(ctx)
		return err
	})
	stored, metered, err := l.storedSpending(ctx, s)
	if err != nil {
		*s = spending{notes: []string{"mcode's database cannot be read, so its histories were: " + err.Error()}}
		metered = nil
	}
	if err := group.Wait(); err != nil {
		return err
	}
	defer catalog.Close()
	list := catalog.List(math.MaxInt)
	if warnings := slices.DeleteFunc(list.Warnings, isHarmless); len(warnings) > 0 {
		s.notes = append(s.notes, fmt.Sprintf("Some of mcode's sessions may be missing: %v.", warnings))
	}
	all := append(list.Sessions, catalog.Unreadable()...)
	unmetered := slices.DeleteFunc(all, func(session trajectory.Session) bool { return metered[session.ID] })
	s.addHistories(ctx, catalog, unmetered, stored)
	return context.Cause(ctx)
}

// isHarmless reports whether a warning says only that mcode has no sessions.
func isHarmless(warning string) bool { return warning == "sessions_root_missing" }

// storedSpending returns the database's sessions, and the ids of those that have usage there.
func (l Library) storedSpending(ctx context.Context, s *spending) (map[string]store.Session, map[string]bool, error) {
	stored, err := l.storedSessions(ctx)
	if err != nil {
		return nil, nil, err
	}
	metered := map[string]bool{}
	err = l.withDatabase(ctx, func(db *store.Store) error {
		return db.Charges(ctx, func(c store.Charge) {
			metered[c.SessionID] = true
			used := pricing.Tokens{Input: c.Input, Output: c.Output, Cached: c.CacheRead}
			charge := trajectory.Charge{At: millis(c.At), Model: c.ModelID(), Usage: used, Cost: c.Cost}
			s.addCharge(stored[c.SessionID], charge)
		})
	})
	return stored, metered, err
}

func (s *spending) addHistories(
	ctx context.Context, catalog *trajectory.Catalog, sessions []trajectory.Session, stored map[string]store.Session,
) {
	charges := make([][]trajectory.Charge, len(sessions))
	errs := make([]error, len(sessions))
	inParallel(len(sessions), func(i int) { charges[i], errs[i] = catalog.Charges(ctx, sessions[i].ID) })
	for i, session := range sessions {
		if errs[i] != nil {
			s.notes = append(s.notes, fmt.Sprintf("Session %s cannot be read: %v", session.ID, errs[i]))
			charges[i] = append(charges[i], trajectory.Charge{At: session.ActiveAt})
		}
		for _, charge := range charges[i] {
			s.addCharge(stored[session.ID], charge)
		}
	}
}

func (s *spending) addCharge(session store.Session, charge trajectory.Charge) {
	sum := usage.Totals{Requests: 1, Tokens: charge.Usage}
	if charge.Cost == nil {
		sum.Unpriced = 1
	} else {
		sum.Cost = *charge.Cost
	}
	s.add(slot{dayOf(charge.At), session.Workspace, charge.Model, trajectory.OriginMcode}, sum)
}
