package reports_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/reports"
)

func TestAMergeIsSealedOnlyIfEveryPartWas(t *testing.T) {
	for _, tt := range []struct {
		parts []reports.Network
		want  string
	}{
		{[]reports.Network{reports.Sealed, reports.Sealed}, "^sealed$"},
		{[]reports.Network{reports.Sealed, reports.Proxied}, "^proxied, .*: reason 1$"},
		{[]reports.Network{"", reports.Proxied, reports.Sealed}, "^proxied, .*: reason 1$"},
		{[]reports.Network{"", reports.Sealed}, "^not stated$"},
		{[]reports.Network{reports.Sealed, "airtight"}, "^not stated$"},
	} {
		var parts []reports.Part
		for i, network := range tt.parts {
			name := fmt.Sprint(i)
			scenarios := []*reports.Scenario{{Name: name, File: name, Status: reports.Passed}}
			part := reports.New("replay", time.Now(), scenarios)
			part.Network, part.NetworkReason = network, "reason "+name
			parts = append(parts, reports.Part{Path: name, Report: part})
		}
		merged, err := reports.Merge(parts)
		require.NoError(t, err)
		assert.Regexp(t, tt.want, merged.DescribeNetwork(), tt.parts)
	}
}
