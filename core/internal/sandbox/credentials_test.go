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

func TestAFoldersCredentialWithoutAWordIsMasked(t *testing.T) {
	s := newMachine(t, "proj/.aws/credentials: secret = a1!b2#c3%d4\n").box("proj", Options{})
	assert.Equal(t, redact.Mask, s.secrets.mask(script(t, "cat"), "a1!b2#c3%d4", &jail.Refusals{}))
}

func TestCredentialsThatAreOnlyAPartOfAValue(t *testing.T) {
	const dotenv = `SIGNING_SECRET="F1rstLineOfIt
S3condLineOfIt==
Th1rdLineOfIt"
export BACKUP_KEY='
0wnLineOfIt
'
ESCAPED_KEY="B3foreTheBreak\nAft3rTheBreak"
GREETING="Welcome2OurShop
Open24Hours"
DB_PASSWORD=${DB_PASSWORD:-Fa11backPass}
ADMIN_TOKEN="${OTHER_TOKEN-0therFallback}"
CACHE_PASSWORD=${REDIS_PASSWORD:?set-it-first}
SENTRY_DSN=https://4f9c2a7be1d04c66a3b8@o1.ingest.example.test/7
MYSQL_DSN=app:Mysq1Passw0rd@tcp(db:3306)/app
REMOTE=https://organisationwithalongname@dev.example.test/a
`
	secrets := strings.Fields(`F1rstLineOfIt S3condLineOfIt== Th1rdLineOfIt 0wnLineOfIt B3foreTheBreak Aft3rTheBreak
		Fa11backPass 0therFallback 4f9c2a7be1d04c66a3b8 Mysq1Passw0rd`)
	for _, lineEnd := range []string{"\n", "\r\n"} {
		s := newMachine(t, "proj/.env: "+strings.ReplaceAll(dotenv, "\n", lineEnd)).box("proj", Options{})
		for _, value := range secrets {
			assert.Equal(t, redact.Mask, redact.Literals(value, s.Credentials()...), "%s in a file", value)
			assert.Equal(t, redact.Mask, s.secrets.mask(script(t, "cat"), value, &jail.Refusals{}), "%s in an output", value)
		}
		const ordinary = "Welcome2OurShop Open24Hours set-it-first REDIS_PASSWORD organisationwithalongname"
		assert.Equal(t, ordinary, redact.Literals(ordinary, s.Credentials()...))
	}
}
