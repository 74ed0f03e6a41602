package mcode

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/internal/redact"
)

func TestACommandLineIsMasked(t *testing.T) {
	for line, want := range map[string]string{
		"postgresql://app:Xk2/fLq@db.test/shop":           "postgresql://§@db.test/shop",
		"sqlserver://db.test;user=sa;password=x":          "sqlserver://db.test;user=sa;password=§",
		"app:x@tcp(db.test:3306)/shop":                    "§@tcp(db.test:3306)/shop",
		"--pass x --pwd=x --pat x --auth a:x db_pass=x":   "--pass § --pwd=§ --pat § --auth § db_pass=§",
		"--api_key_2 x --path x --compat x":               "--api_key_2 § --path x --compat x",
		"--url=https://a.test/mcp?k=x&y https://a.test#x": "--url=https://a.test/mcp?k=§&§ https://a.test#§",
		"https://a.test/s/Zq8vN2xLp4Rt7Kw1Zq8vN2xLp4/mcp": "https://a.test/s/§/mcp",
		"-uroot -px db":                                "-uroot -p§ db",
		"srv -u bob:x sshpass -p x ssh":                "srv -u bob:§ sshpass -p § ssh",
		"--class AbstractSingletonProxyFactory":        "--class AbstractSingletonProxyFactory",
		"npx @scope/server https://a.test/@scope/name": "npx @scope/server https://a.test/@scope/name",
	} {
		assert.Equal(t, strings.ReplaceAll(want, "§", redact.Mask), strings.Join(maskArgs("mysql", strings.Fields(line)), " "))
	}
}
