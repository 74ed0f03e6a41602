package reports

// A Network says how the scenarios' processes were kept from real hosts.
// It is empty in a report from before runs were sealed.
type Network string

// The networks of a run.
const (
	Sealed  Network = "sealed"  // the proxy was the only way out
	Proxied Network = "proxied" // a process that ignored the proxy variables could get out
)

// DescribeNetwork says in a line how far the run was sealed.
func (r *Report) DescribeNetwork() string {
	switch {
	case r.Network == "":
		return "not stated"
	case r.Network == Sealed || r.NetworkReason == "":
		return string(r.Network)
	}
	const warning = ", so a client that ignores the proxy variables can reach real hosts: "
	return string(r.Network) + warning + r.NetworkReason
}

// weakestNetwork is what holds for all the parts: they are sealed only if each says so.
func weakestNetwork(parts []Part) (network Network, reason string) {
	network = Sealed
	for _, part := range parts {
		switch part.Network {
		case Sealed:
		case Proxied:
			return Proxied, part.NetworkReason
		default:
			network = ""
		}
	}
	return network, ""
}
