package pricing

import (
	"fmt"
	"slices"
	"strings"
)

// A Medium is the price of a model that makes speech, music or video. It has the one of its fields that fits.
type Medium struct {
	ID         string   `json:"id"`
	Aliases    []string `json:"aliases,omitempty"`
	Characters *USD     `json:"characters,omitempty"` // per million that are spoken
	Song       *USD     `json:"song,omitempty"`
	Clips      []Clip   `json:"clips,omitempty"`
}

// A Clip is the price of one video.
type Clip struct {
	Resolution string `json:"resolution"`
	Seconds    int    `json:"seconds"`
	Price      *USD   `json:"price"`
}

// Medium finds a model's row, in any letter case. That of an unknown model prices nothing.
func (t *Table) Medium(id string) Medium {
	isID := func(name string) bool { return strings.EqualFold(name, id) }
	for _, row := range t.Media {
		if isID(row.ID) || slices.ContainsFunc(row.Aliases, isID) {
			return row
		}
	}
	return Medium{}
}

// SpeechCost prices the characters that the API has counted. It returns nil if the price or the count is unknown.
func (m Medium) SpeechCost(characters int64) *USD {
	if m.Characters == nil || characters <= 0 {
		return nil
	}
	return new(m.Characters.times(characters))
}

// ClipCost returns nil if the price of such a video is unknown.
func (m Medium) ClipCost(resolution string, seconds int) *USD {
	for _, clip := range m.Clips {
		if strings.EqualFold(clip.Resolution, resolution) && clip.Seconds == seconds {
			return clip.Price
		}
	}
	return nil
}

func checkMedia(rows []Medium) error {
	incomplete := func(clip Clip) bool { return clip.Resolution == "" || clip.Seconds <= 0 || clip.Price == nil }
	for i, row := range rows {
		if row.ID == "" || row.Characters == nil && row.Song == nil && len(row.Clips) == 0 {
			return fmt.Errorf(`row %d of "media" needs "id", and "characters", "song" or "clips"`, i+1)
		}
		if slices.ContainsFunc(row.Clips, incomplete) {
			return fmt.Errorf(`each clip in row %d of "media" needs "resolution", "seconds" and "price"`, i+1)
		}
	}
	return nil
}
