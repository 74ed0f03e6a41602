//go:build unix

package sandbox

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/core/internal/sandbox/jail"
	"github.com/retake-harness/retake/internal/redact"
)

func TestFileToolsAndCommandsMaskTheSameCredentials(t *testing.T) {
	const project = "main/.claude/worktrees/w"
	m := newMachine(t,
		"main/.git/worktrees/w/gitdir: ../../../.claude/worktrees/w/.git", project+"/.git: gitdir: ../../../.git/worktrees/w",
		"main/.env: DB_PASSWORD=R00tPassw0rd\nAPI_KEYS=F1rstKey1,S3condKey2\n",
		project+"/.env: DATABASE_URL=postgres://app:Tr0ub%40dor3xyz@db/app\nMAIL_PASSWORD=qzvhxkwmrtplnbdf\n"+
			"POSTGRES_PASSWORD=postgres\nAUTH_URL=http://localhost:3000\nTOKEN_EXPIRY=86400000\n"+
			"SSH_KEY=~/.ssh/id_ed25519\nSECRET_NAME=prod/app/db1\nSRC=src/components\nREGION=eu-central-1\n",
		project+"/.pgpass: db:5432:app:ada:Pg9fileP4ss\n", project+"/.netrc: machine h login ada password N3trcP4ss\n",
		project+"/.aws/credentials: [default]\naws_secret_access_key = Aw5SecretAAAA1111\n")
	s := m.box(project, Options{})
	const secrets, ordinary = "R00tPassw0rd S3condKey2 Tr0ub%40dor3xyz Tr0ub@dor3xyz qzvhxkwmrtplnbdf Pg9fileP4ss N3trcP4ss Aw5SecretAAAA1111",
		"postgres http://localhost:3000 86400000 ~/.ssh/id_ed25519 prod/app/db1 src/components eu-central-1"
	for value := range strings.FieldsSeq(secrets + " " + ordinary) {
		want := value
		if strings.Contains(secrets, value) {
			want = redact.Mask
		}
		assert.Equal(t, want, redact.Literals(value, s.Credentials()...), "%s in a file", value)
		assert.Equal(t, want, s.secrets.mask(script(t, "cat"), value, &jail.Refusals{}), "%s in an output", value)
	}
}
