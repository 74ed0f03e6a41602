package main

import (
	"strings"

	"github.com/tidwall/gjson"
)

func metaMember(params gjson.Result, name string) gjson.Result {
	return params.Get("_meta").Map()["io.modelcontextprotocol/"+name]
}

func isStateless(params gjson.Result) bool { return metaMember(params, "protocolVersion").Exists() }

// stateless turns the body of a response into that of the generation without a handshake.
func stateless(method string, params gjson.Result, body string) string {
	if metaMember(params, "protocolVersion").Str != "2026-07-28" {
		supported := unless("unknown-version", `,"data":{"supported":["2026-07-28"]}`, "")
		return `"error":{"code":-32022,"message":"no"` + supported + "}"
	}
	if !metaMember(params, "clientCapabilities").Exists() && fault != "required-meta" {
		return refusal(-32602)
	}
	members := `"resultType":"` + unless("result-type", "complete", "finished") + `",`
	if method != "tools/call" {
		scope := unless("scope", "public", "everyone")
		if params.Get("cursor").Exists() {
			scope = unless("mixed-scopes", scope, "private")
		}
		members += `"ttlMs":` + unless("cache-hints", "0", "-1") + `,"cacheScope":"` + scope + `",`
	}
	members = unless("untyped", members, `"ttlMs":0,"cacheScope":"public",`)
	return strings.Replace(body, `"result":{`, `"result":{`+members, 1)
}
