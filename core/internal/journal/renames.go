package journal

import (
	"slices"

	"github.com/retake-harness/retake/core/internal/linediff"
)

// findRenames joins each deleted file with an added one that is at least half the same, as git does.
func (j *Journal) findRenames(pairs []pair) []pair {
	const leastSimilarity, maxComparisons = 50, 10_000
	var deleted, added []*pair
	for i := range pairs {
		if p := &pairs[i]; p.before.isFile() && p.after == nil && p.before.Size > 0 {
			deleted = append(deleted, p)
		} else if p.before == nil && p.after.isFile() {
			added = append(added, p)
		}
	}
	join := func(gone, made *pair) {
		made.from, made.before = gone.from, gone.before
		gone.before = nil
	}
	byDigest := map[string][]*pair{}
	for _, gone := range deleted {
		byDigest[gone.before.Digest] = append(byDigest[gone.before.Digest], gone)
	}
	for _, made := range added {
		same := byDigest[made.after.Digest]
		if made.after.Digest == "" || len(same) == 0 {
			continue
		}
		if gone := same[0]; gone.before.isLink() == made.after.isLink() && gone.from != made.to {
			join(gone, made)
			byDigest[made.after.Digest] = same[1:]
		}
	}
	deleted = slices.DeleteFunc(deleted, func(p *pair) bool { return !p.before.isRegular() })
	added = slices.DeleteFunc(added, func(p *pair) bool { return p.before != nil || !p.after.isRegular() })
	if len(deleted)*len(added) <= maxComparisons {
		for _, gone := range deleted {
			if made := j.mostSimilar(gone, added, leastSimilarity); made != nil {
				join(gone, made)
			}
		}
	}
	return slices.DeleteFunc(pairs, func(p pair) bool { return p.before == nil && p.after == nil })
}

// mostSimilar returns the added file, not yet joined, that is most like gone. It returns nil if none reaches least
// percent.
func (j *Journal) mostSimilar(gone *pair, added []*pair, least int) (best *pair) {
	const maxBytes = 1 << 20
	var old []byte
	for _, made := range added {
		smaller, larger := min(gone.before.Size, made.after.Size), max(gone.before.Size, made.after.Size)
		sizesTooFarApart := 100*smaller < int64(least)*larger
		if made.before != nil || made.to == gone.from || larger > maxBytes || sizesTooFarApart {
			continue
		}
		if old == nil {
			old, _ = j.content(gone.before) // what cannot be read is like nothing
		}
		content, _ := j.content(made.after)
		if similarity := linediff.Similarity(old, content); similarity >= least {
			best = made
			least = similarity + 1
		}
	}
	return best
}
