package task

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/journal"
)

func TestFilesThatDecideWhatPassesAreNamed(t *testing.T) {
	const tests = `a_test.go pkg/testdata/in.txt test_a.py a_test.py tests/helpers.py conftest.py pyproject.toml tests.py
		src/a.spec.ts src/__snapshots__/a.snap vitest.config.mts web/package.json src/test/java/A.java SumTest.java
		pom.xml build.gradle.kts src/tests.rs Cargo.toml Makefile CMakeLists.txt test-sum.c .github/workflows/ci.yml test.sh
		a_unittest.cc phpunit.xml Foo.Tests/A.cs`
	for file := range strings.FieldsSeq(tests) {
		assert.Equal(t, []string{file}, testsAmong([]journal.Change{{Path: file}}, nil))
	}
	const others = `main.go latest.py contest/a.go attestation.ts src/Request.java README.md inspect.rs testament.txt`
	for file := range strings.FieldsSeq(others) {
		assert.Empty(t, testsAmong([]journal.Change{{Path: file}}, nil))
	}
}

func TestTestsBesideTheCodeAreNamed(t *testing.T) {
	for _, tt := range []struct {
		path, patch string
		named       bool
	}{
		{"lib.rs", " #[test]\n+#[ignore]\n", true},
		{"lib.rs", "-    assert_eq!(sum(), 5);\n", true},
		{"lib.rs", "-a - b\n+a + b\n #[cfg(test)]\n", false},
		{"sum.py", "     >>> sum()\n-    5\n+    4\n", true},
		{"sum.py", "     >>> sum()\n     5\n-    return a\n", false},
	} {
		found := testsAmong([]journal.Change{{Path: tt.path, Patch: tt.patch}}, nil)
		assert.Equal(t, tt.named, len(found) == 1, tt.patch)
	}
}

func TestAChecksScriptsAreFollowed(t *testing.T) {
	scripts := gjson.Parse(`{"test": "npm run v", "v": "node scripts/v.js && npm test", "start": "node app.js"}`).Map()
	files := filesRunBy(withPackageScripts("python3 -m tools.v", scripts))
	assert.Subset(t, files, []string{"scripts/v.js", "tools/v.py", "tools/v/__main__.py"})
	assert.NotContains(t, files, "app.js")
}
