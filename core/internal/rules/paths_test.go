package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/core/internal/rules"
)

func TestSecretNames(t *testing.T) {
	for _, path := range []string{
		".env", "api/.ENV", ".env.", ".env.local", ".env~", ".env-prod", ".envrc.local", ".env.example.local", "prod.env", "mongo.env", ".dev.vars", ".dev.vars.staging",
		".npmrc", ".pypirc", "prod.auto.tfvars", "terraform.tfvars.json", "terraform.tfstate.backup", ".ssh/config",
	} {
		assert.True(t, rules.Lifted{}.IsSecret(path), path)
		assert.False(t, rules.Lifted{"secret-read"}.IsSecret(path), path)
	}
	for _, path := range []string{
		".env.example", ".env.local.sample", ".env.d.ts", "example.env", "app.template.env", "go.env", "node_modules/a/.npmrc", ".env-example", ".dev.vars.example",
		"terraform.tfvars.example", "example.tfvars", ".venv/bin/python", "env", "environment.ts", ".git/config",
	} {
		assert.False(t, rules.Lifted{}.IsSecret(path), path)
	}
}
