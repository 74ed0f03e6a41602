package reports

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
)

// A Part is a report to merge, with the file that it came from.
type Part struct {
	Path string
	*Report
}

// Merge makes one report of all the shards of a run, or of whole runs that share no scenario.
// Its duration is that of the longest part, and its cost cap the sum of theirs.
func Merge(parts []Part) (*Report, error) {
	if len(parts) == 0 {
		return nil, errors.New("there is no report to merge")
	}
	if err := checkShards(parts); err != nil {
		return nil, err
	}
	first := parts[0]
	merged := &Report{Version: FormatVersion, Mode: first.Mode, StartedAt: first.StartedAt, MergedFrom: len(parts)}
	source := map[string]int{} // the part that holds each scenario's file
	for i, part := range parts {
		if part.Mode != first.Mode {
			return nil, fmt.Errorf("%s is of mode %q, but %s is of mode %q: merge each mode apart",
				first.Path, first.Mode, part.Path, part.Mode)
		}
		for _, s := range part.Scenarios {
			file := path.Clean(s.File)
			if other, ok := source[file]; ok && other != i {
				const remedy = "run every shard on the same commit, and give each report once"
				return nil, fmt.Errorf("%q is in both %s and %s: %s", file, parts[other].Path, part.Path, remedy)
			}
			source[file] = i
		}
		merged.include(part.Report)
	}
	if len(merged.Scenarios) == 0 {
		return nil, errors.New("the reports hold no scenario")
	}
	slices.SortStableFunc(merged.Scenarios, func(a, b *Scenario) int { return strings.Compare(a.File, b.File) })
	merged.recount()
	merged.Coverage = uniteCoverage(parts)
	merged.Network, merged.NetworkReason = weakestNetwork(parts)
	return merged, nil
}

func (r *Report) include(part *Report) {
	r.Scenarios = append(r.Scenarios, part.Scenarios...)
	r.DurationMs = max(r.DurationMs, part.DurationMs)
	r.CapReached = r.CapReached || part.CapReached
	if part.StartedAt.Before(r.StartedAt) {
		r.StartedAt = part.StartedAt
	}
	if part.CostCap != nil {
		sum := *part.CostCap
		if r.CostCap != nil {
			sum += *r.CostCap
		}
		r.CostCap = &sum
	}
}

// checkShards accepts whole runs, or each shard of one run exactly once.
func checkShards(parts []Part) error {
	kind := func(p Part) string {
		if p.Shard == "" {
			return p.Path + " is a whole run"
		}
		return p.Path + " is shard " + p.Shard
	}
	_, total, _ := parts[0].shard()
	found := map[int]string{}
	for _, part := range parts {
		index, count, err := part.shard()
		switch {
		case err != nil:
			return err
		case count != total:
			return fmt.Errorf("%s, but %s: merge the shards of one run", kind(parts[0]), kind(part))
		case part.ShardList != parts[0].ShardList:
			const remedy = "run every shard on the same commit, with the same paths and --run"
			return fmt.Errorf("%s and %s are shards of different lists of scenarios: %s",
				parts[0].Path, part.Path, remedy)
		case count > 0 && found[index] != "":
			return fmt.Errorf("shard %s is there twice, in %s and %s", part.Shard, found[index], part.Path)
		}
		found[index] = part.Path
	}
	for index := 1; index <= total; index++ {
		if found[index] == "" {
			const format = "shard %d/%d is missing: only %d of the %d were found, and a merged report needs them all"
			return fmt.Errorf(format, index, total, len(parts), total)
		}
	}
	return nil
}

// uniteCoverage credits an item to the scenarios of every part. A group is optional only if it was wherever it appears.
func uniteCoverage(parts []Part) []CoverageGroup {
	var groups []CoverageGroup
	for _, part := range parts {
		for _, group := range part.Coverage {
			at := slices.IndexFunc(groups, func(g CoverageGroup) bool { return g.Name == group.Name })
			if at < 0 {
				at = len(groups)
				groups = append(groups, CoverageGroup{Name: group.Name, Optional: true})
			}
			groups[at].Optional = groups[at].Optional && group.Optional
			groups[at].Items = append(groups[at].Items, group.Items...)
		}
	}
	for i, group := range groups {
		groups[i].Items = UniteItems(group.Items)
	}
	return groups
}
