package trajectory

import (
	"cmp"
	"strings"
)

// decodeManifest returns a session without an ID if data is not a valid manifest.
func decodeManifest(data []byte) Session {
	var c cursor
	var s Session
	valid := c.document(trim(data), func(key []byte) {
		switch string(key) {
		case "sessionId":
			s.ID = c.text()
		case "createdAtMs":
			s.CreatedAt = c.number()
		case "updatedAtMs":
			s.UpdatedAt = c.number()
		case "source":
			s.Source = c.text()
		default:
			c.skip()
		}
	})
	if !valid {
		return Session{}
	}
	s.Origin = OriginMcode
	s.Source = cmp.Or(s.Source, "unknown")
	return s
}

// A lineReader turns the lines of either layout into events, which a censor has yet to see.
type lineReader struct {
	cursor
	layout    string
	sessionID string
	full      bool // keep the text and the tool names
	local     bool // and the tools' arguments and results
}

// decode returns a line's event, or else the warning that it earns.
func (r *lineReader) decode(line []byte) (*Event, string) {
	switch {
	case len(line) > maxLine:
		return nil, warnOversizedLine
	case r.layout == LayoutLedger:
		return r.ledgerLine(line)
	}
	return r.messageLine(line)
}

func (r *lineReader) messageLine(line []byte) (*Event, string) {
	e := &Event{Kind: KindAppended}
	var m *Message
	valid := r.document(line, func(key []byte) {
		switch string(key) {
		case "message_id":
			e.ID = r.text()
		case "turn_id":
			e.TurnID = r.text()
		case "message":
			m = r.message()
		default:
			r.skip()
		}
	})
	switch {
	case !valid:
		return nil, warnMalformedLine
	case m == nil || m.Role == "":
		return nil, warnInvalidRecord
	case m.Role == RoleCompaction:
		e.Kind = KindReplaced
	}
	e.At, e.Messages = m.At, []*Message{m}
	return e, ""
}

func (r *lineReader) ledgerLine(line []byte) (*Event, string) {
	e := &Event{}
	var payload Event // apart from e, since the kind may come after it
	var version int64
	var ours bool
	valid := r.document(line, func(key []byte) {
		switch string(key) {
		case "schemaVersion":
			version = r.number()
		case "sessionId":
			ours = r.text() == r.sessionID
		case "seq":
			e.Seq = r.number()
		case "eventId":
			e.ID = r.text()
		case "kind":
			e.Kind = r.text()
		case "createdAtMs":
			e.At = r.number()
		case "turnId":
			e.TurnID = r.text()
		case "record":
			payload.Session = r.sessionRecord()
		case "message":
			payload.Display = r.displayMessage()
		case "messages":
			r.array(func() { payload.Messages = append(payload.Messages, r.message()) })
		case "removedDisplayMsgIds":
			r.array(func() { payload.removedIDs = append(payload.removedIDs, r.text()) })
		case "ttlSec":
			payload.TTL = r.number()
		case "expiresAtMs":
			payload.ExpiresAt = r.number()
		default:
			r.skip()
		}
	})
	if !valid {
		return nil, warnMalformedLine
	}
	complete := e.Seq >= 1 && e.ID != "" && e.Kind != "" && e.At != 0
	if version != 1 || !ours || !complete {
		return nil, warnInvalidRecord
	}
	e.take(&payload)
	return e, ""
}

// take copies the part of a payload that belongs to e's kind. An unknown kind gets none.
func (e *Event) take(payload *Event) {
	switch e.Kind {
	case KindCreated, KindUpdated:
		e.Session = payload.Session
	case KindDisplay:
		e.Display = payload.Display
	case KindAppended, KindReplaced:
		e.Messages = payload.Messages
	case KindRetracted:
		e.Messages, e.removedIDs = payload.Messages, payload.removedIDs
		e.Removed = new(len(e.removedIDs))
		e.Restored = new(len(e.Messages))
	case KindUploaded:
		e.TTL, e.ExpiresAt = payload.TTL, payload.ExpiresAt
	case KindSnapshot:
		e.Snapshot = true
	}
}

func (r *lineReader) sessionRecord() *SessionRecord {
	s := &SessionRecord{}
	r.object(func(key []byte) {
		switch string(key) {
		case "agentName":
			s.Agent = r.text()
		case "runtime":
			s.Runtime = r.text()
		case "sessionType":
			s.Type = r.text()
		case "status":
			s.Status = r.text()
		case "archived":
			s.Archived = r.boolean()
		case "createdAtMs":
			s.CreatedAt = r.number()
		case "updatedAtMs":
			s.UpdatedAt = r.number()
		case "title":
			s.Title = excerpt(r.text())
		case "workspaceDir":
			dir := strings.TrimRight(r.text(), `/\`)
			s.Workspace = dir[strings.LastIndexAny(dir, `/\`)+1:]
		default:
			r.skip()
		}
	})
	return s
}
