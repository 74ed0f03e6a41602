package nested

import "strings"

// addURL finds the values of a word that is, or ends in, a URL or a form. It reports whether the word is one.
func (v *Value) addURL(start, end int) bool {
	word := v.Text[start:end]
	scheme := strings.Index(word, "://")
	equals := strings.IndexByte(word, '=')
	question := strings.IndexAny(word, "?#")
	switch {
	case scheme >= 0 && (equals < 0 || scheme < equals):
		v.addAuthority(start+scheme+len("://"), end)
	case question >= 0 && question < equals:
		v.addTarget(start, end)
	case equals >= 0 && strings.Contains(word, "&"):
		v.addParams(start, end)
	default:
		return false
	}
	return true
}

// addAuthority finds the values of a URL from after its "://".
func (v *Value) addAuthority(start, end int) {
	host := end
	if i := strings.IndexAny(v.Text[start:end], "/?#"); i >= 0 {
		host = start + i
	}
	if at := strings.LastIndexByte(v.Text[start:host], '@'); at >= 0 {
		user, _, _ := strings.Cut(v.Text[start:start+at], ":")
		v.add(Value{Kind: Field, Name: "userinfo"}, start, start+len(user), inUserinfo)
		v.add(Value{Kind: Password}, start+len(user)+1, start+at, inUserinfo)
	}
	v.addTarget(host, end)
}

// addTarget finds the path, and the fields of the query and of the fragment.
func (v *Value) addTarget(start, end int) {
	query := end
	if i := strings.IndexAny(v.Text[start:end], "?#"); i >= 0 {
		query = start + i
	}
	v.add(Value{}, start, query, inPath)
	for from, to := range pieces(v.Text, query+1, end, "#") {
		v.addParams(from, to)
	}
}

func (v *Value) addParams(start, end int) {
	for from, to := range pieces(v.Text, start, end, "&") {
		name, _, named := strings.Cut(v.Text[from:to], "=")
		if !named {
			v.add(Value{}, from, to, inQuery)
			continue
		}
		v.add(Value{Kind: Param, Name: inQuery.decode(name)}, from+len(name)+1, to, inQuery)
	}
}
