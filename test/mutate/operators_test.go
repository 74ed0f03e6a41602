package mutate_test

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// opposites are the changes of operator that a random sample draws from.
var opposites = map[token.Token]token.Token{
	token.EQL: token.NEQ, token.NEQ: token.EQL,
	token.LSS: token.GEQ, token.GEQ: token.LSS, token.GTR: token.LEQ, token.LEQ: token.GTR,
	token.LAND: token.LOR, token.LOR: token.LAND,
	token.ADD: token.SUB, token.SUB: token.ADD, token.MUL: token.QUO, token.QUO: token.MUL,
	token.ADD_ASSIGN: token.SUB_ASSIGN, token.SUB_ASSIGN: token.ADD_ASSIGN,
}

// An operatorSite is one operator in the source.
type operatorSite struct {
	token.Position
	operator token.Token
}

func (s operatorSite) String() string {
	return fmt.Sprintf("%s:%d:%d %s to %s", filepath.Base(s.Filename), s.Line, s.Column, s.operator, opposites[s.operator])
}

// mutated returns the site's file with the opposite operator in its place.
func (s operatorSite) mutated(t *testing.T) string {
	text, err := os.ReadFile(s.Filename)
	require.NoError(t, err)
	return string(text[:s.Offset]) + opposites[s.operator].String() + string(text[s.Offset+len(s.operator.String()):])
}

// operatorSites lists, in order, those in the files of a package that are built for this system.
func operatorSites(t *testing.T, dir string) (sites []operatorSite) {
	built, err := build.ImportDir(dir, 0)
	require.NoError(t, err)
	positions := token.NewFileSet()
	for _, name := range built.GoFiles {
		file, err := parser.ParseFile(positions, filepath.Join(dir, name), nil, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			var at token.Pos
			var operator token.Token
			switch node := node.(type) {
			case *ast.BinaryExpr:
				at, operator = node.OpPos, node.Op
			case *ast.AssignStmt:
				at, operator = node.TokPos, node.Tok
			}
			if _, changeable := opposites[operator]; changeable && !joinsText(node) {
				sites = append(sites, operatorSite{positions.Position(at), operator})
			}
		}
	}
	return sites
}

// joinsText spares the compiler most of the sums of strings, whose opposite does not build.
func joinsText(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.BasicLit:
		return node.Kind == token.STRING
	case *ast.BinaryExpr:
		return node.Op == token.ADD && (joinsText(node.X) || joinsText(node.Y))
	}
	return false
}

func TestOperatorsAreFoundAndChanged(t *testing.T) {
	dir := t.TempDir()
	const code = "package p\n\nfunc f(a, b int, s string) bool { a += 1; s = s + \"<\" + s; return a <= b && a%2 == 0 }\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "p.go"), []byte(code), 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "p_plan9.go"), []byte("package p\n\nvar x = 1 + 2\n"), 0o644))
	var got []string
	for _, site := range operatorSites(t, dir) {
		got = append(got, site.mutated(t))
	}
	var want []string
	for _, change := range [][2]string{{"+=", "-="}, {"&&", "||"}, {"<=", ">"}, {"==", "!="}} {
		want = append(want, strings.Replace(code, change[0], change[1], 1))
	}
	assert.Equal(t, want, got)
}
