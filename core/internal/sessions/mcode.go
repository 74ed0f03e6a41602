package sessions

import (
	"context"
	"errors"
	"math"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/store"
	"github.com/retake-harness/retake/core/trajectory"
)

// warnDatabase says that mcode's sessions lack their titles, projects and errors.
const warnDatabase = "mcode_database_unreadable"

// withDatabase calls use with mcode's database, if there is one.
func (l Library) withDatabase(ctx context.Context, use func(*store.Store) error) error {
	db, err := store.Open(ctx, store.Options{Client: mcode.Client{DataDir: l.Mcode.DataDir}, Prices: l.Mcode.Prices})
	if errors.Is(err, store.ErrNoDatabase) {
		return nil
	}
	if err != nil {
		return err
	}
	defer db.Close()
	return use(db)
}

// storedSessions returns what only the database knows of each session, by id.
func (l Library) storedSessions(ctx context.Context) (map[string]store.Session, error) {
	stored := map[string]store.Session{}
	err := l.withDatabase(ctx, func(db *store.Store) error {
		all, err := db.List(ctx, store.Filter{IncludeArchived: true})
		for _, session := range all {
			stored[session.ID] = session
		}
		return err
	})
	return stored, err
}

func (l Library) addMcode(ctx context.Context, x *index) (err error) {
	var stored map[string]store.Session
	queried := make(chan error, 1)
	go func() {
		var err error
		stored, err = l.storedSessions(ctx)
		queried <- err
	}()
	x.catalog, err = l.Mcode.Open(ctx)
	if <-queried != nil {
		x.warn(warnDatabase)
	}
	if err != nil {
		return err
	}
	list := x.catalog.List(math.MaxInt)
	x.unavailable += list.Unavailable
	x.warnings = append(x.warnings, list.Warnings...)
	for _, session := range list.Sessions {
		read := func(ctx context.Context, query trajectory.Query) (*trajectory.Trajectory, error) {
			query.SessionID = session.ID
			if s, known := stored[session.ID]; known {
				query.Known = metadataOf(s)
			}
			return x.catalog.Get(ctx, query)
		}
		x.entries = append(x.entries, entry{Session: session, project: stored[session.ID].Workspace, read: read})
	}
	return nil
}

func metadataOf(s store.Session) trajectory.Metadata {
	return trajectory.Metadata{
		Agent:     s.Agent,
		Type:      s.Type,
		Status:    s.Status,
		Archived:  &s.Archived,
		Title:     s.Title,
		Workspace: folderName(s.Workspace),
		Error:     s.Error,
	}
}
