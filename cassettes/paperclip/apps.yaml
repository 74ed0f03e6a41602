version: 2
retake: 3
provenance:
  kind: live
  host: ['127.0.0.1:39919']
  date: "2027-01-02"
interactions:
  - id: 0
    request:
      method: GET
      url: http://127.0.0.1:39919/api/agents/me
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1727"], Content-Type: [application/json; charset=utf-8], Etag: [W/"6bf-jDEVRaQ43Yef6ncwZ5EJ3+938yU"]}
      json_spacing: compact
      body: |-
        {
          "id": "6d536515-ac89-49ae-af51-f745e97b557c",
          "companyId": "2add18e9-5c6b-4ed1-bfa3-336c293ad889",
          "name": "Mini",
          "role": "engineer",
          "title": null,
          "icon": null,
          "status": "running",
          "reportsTo": null,
          "capabilities": null,
          "adapterType": "stand_in",
          "adapterConfig": {},
          "runtimeConfig": {
            "heartbeat": {
              "wakeOnDemand": true
            }
          },
          "defaultEnvironmentId": null,
          "budgetMonthlyCents": 0,
          "spentMonthlyCents": 0,
          "pauseReason": null,
          "pausedAt": null,
          "errorReason": null,
          "permissions": {
            "canCreateAgents": true,
            "canCreateSkills": true
          },
          "lastHeartbeatAt": null,
          "metadata": null,
          "createdAt": "2027-01-02T19:20:27.432Z",
          "updatedAt": "2027-01-02T19:20:28.712Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "6d536515-ac89-49ae-af51-f745e97b557c",
                "companyId": "2add18e9-5c6b-4ed1-bfa3-336c293ad889",
                "name": "Mini",
                "status": "running",
                "reportsTo": null,
                "depth": 0,
                "relation": "self"
              }
            ],
            "firstInvalidAncestor": null,
            "invalidAncestors": [],
            "repairGuidance": null,
            "pausedAncestors": [],
            "escalationWarning": null
          },
          "chainOfCommand": [],
          "access": {
            "canAssignTasks": true,
            "taskAssignSource": "agent_creator",
            "membership": {
              "id": "fc457161-b98b-4f70-852f-bb4f3b2b9c5e",
              "companyId": "2add18e9-5c6b-4ed1-bfa3-336c293ad889",
              "principalType": "agent",
              "principalId": "6d536515-ac89-49ae-af51-f745e97b557c",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:20:27.444Z",
              "updatedAt": "2027-01-02T19:20:27.444Z"
            },
            "grants": [
              {
                "id": "033f38a1-0033-4070-b2e3-824b080f71be",
                "companyId": "2add18e9-5c6b-4ed1-bfa3-336c293ad889",
                "principalType": "agent",
                "principalId": "6d536515-ac89-49ae-af51-f745e97b557c",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:20:27.446Z",
                "updatedAt": "2027-01-02T19:20:27.446Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:39919/api/issues/GAT-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"ZQRQx-oeR5tSNADOnNBc2eA8o_xkG5rnRqFK63h5Fb4"']}
      json_spacing: compact
      body: |-
        {
          "id": "5abb8750-d084-4dd5-876b-9a2a616e30df",
          "companyId": "2add18e9-5c6b-4ed1-bfa3-336c293ad889",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": null,
          "title": "Write a greeting",
          "description": "Two lines for new customers.",
          "status": "in_progress",
          "statusVersion": 2,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "6d536515-ac89-49ae-af51-f745e97b557c",
          "assigneeUserId": null,
          "checkoutRunId": "d7a14dcf-1cae-4423-8fd2-3e33527504c2",
          "executionRunId": "d7a14dcf-1cae-4423-8fd2-3e33527504c2",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:20:28.400Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "GAT-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "b6ffb0a6-a812-471d-9001-3ea2ae0bffac",
          "originFingerprint": "default",
          "requestDepth": 0,
          "billingCode": null,
          "assigneeAdapterOverrides": null,
          "executionPolicy": null,
          "executionState": null,
          "monitorNextCheckAt": null,
          "monitorWakeRequestedAt": null,
          "monitorLastTriggeredAt": null,
          "monitorAttemptCount": 0,
          "monitorNotes": null,
          "monitorScheduledBy": null,
          "executionWorkspaceId": null,
          "executionWorkspacePreference": null,
          "executionWorkspaceSettings": null,
          "sourceTrust": null,
          "unblockDescriptor": null,
          "blockedTransitionAt": null,
          "blockedOwnerNotifiedAt": null,
          "startedAt": "2027-01-02T19:20:28.432Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:20:27.495Z",
          "updatedAt": "2027-01-02T19:20:28.432Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "ancestors": [],
          "blockerAttention": {
            "state": "none",
            "reason": null,
            "unresolvedBlockerCount": 0,
            "coveredBlockerCount": 0,
            "stalledBlockerCount": 0,
            "attentionBlockerCount": 0,
            "pendingFinalizeBlockerIssueIds": [],
            "sampleBlockerIdentifier": null,
            "sampleStalledBlockerIdentifier": null,
            "blockingTreeLive": false,
            "directBlockerIssueId": null,
            "terminalBlockerIssueId": null,
            "terminalBlocker": null
          },
          "reviewAttention": {
            "state": "none",
            "paths": [],
            "reason": null
          },
          "successfulRunHandoff": null,
          "executionBlocker": null,
          "scheduledRetry": null,
          "activeRecoveryAction": null,
          "blockedBy": [],
          "blocks": [],
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "planDocument": null,
          "documentSummaries": [],
          "legacyPlanDocument": null,
          "project": null,
          "goal": null,
          "mentionedProjects": [],
          "currentExecutionWorkspace": null,
          "workProducts": [],
          "linkedCases": [],
          "externalChannelBinding": null
        }
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:39919/api/issues/5abb8750-d084-4dd5-876b-9a2a616e30df/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:39919/api/issues/5abb8750-d084-4dd5-876b-9a2a616e30df/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:39919/api/companies/2add18e9-5c6b-4ed1-bfa3-336c293ad889/issues?limit=101&offset=0&parentId=5abb8750-d084-4dd5-876b-9a2a616e30df&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:39919/api/issues/5abb8750-d084-4dd5-876b-9a2a616e30df/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:39919/api/issues/5abb8750-d084-4dd5-876b-9a2a616e30df/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:39919/mcp/gateways/granted
      headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "jsonrpc": "2.0",
          "id": 1,
          "method": "initialize",
          "params": {
            "protocolVersion": "2025-11-25",
            "clientInfo": {
              "name": "paperclip-adapter-minimax-bridge",
              "version": "1.0.0"
            },
            "capabilities": {}
          }
        }
    response:
      code: 200
      headers: {Content-Length: ["336"], Content-Type: [application/json; charset=utf-8], Etag: [W/"150-IZskmObIVgydRVGJvi/7oIcidoo"]}
      json_spacing: compact
      body: |-
        {
          "jsonrpc": "2.0",
          "id": 1,
          "result": {
            "protocolVersion": "2025-03-26",
            "capabilities": {
              "tools": {},
              "resources": {},
              "prompts": {}
            },
            "serverInfo": {
              "name": "Paperclip MCP Gateway",
              "version": "1.0.0"
            },
            "_meta": {
              "paperclip/mcp-app-ui": "unsupported",
              "paperclip/mcp-app-ui-detail": "Interactive ui:// iframe hosting is not available in Paperclip Runner."
            }
          }
        }
  - id: 8
    request:
      method: POST
      url: http://127.0.0.1:39919/mcp/gateways/granted
      headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Mcp-Protocol-Version: ["2025-03-26"], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "jsonrpc": "2.0",
          "method": "notifications/initialized"
        }
    response:
      code: 202
      headers: {Content-Length: ["0"]}
  - id: 9
    request:
      method: POST
      url: http://127.0.0.1:39919/mcp/gateways/granted
      headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Mcp-Protocol-Version: ["2025-03-26"], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "jsonrpc": "2.0",
          "id": 2,
          "method": "tools/list",
          "params": {}
        }
    response:
      code: 200
      headers: {Content-Length: ["1475"], Content-Type: [application/json; charset=utf-8], Etag: [W/"5c3-RoG6I7IxLaFKfeTPQB0qAjil1Yw"]}
      json_spacing: compact
      body: |-
        {
          "jsonrpc": "2.0",
          "id": 2,
          "result": {
            "tools": [
              {
                "name": "mcp.app-gallery-link-af8c3a49-7524-400a-bd79-c6257e77ea3b-1421fb7e:minimax-cost-report",
                "title": "minimax_cost_report",
                "description": "Report what this session has spent on MiniMax and the tokens it offloaded, with its latest requests, and a short history of all sessions by tool, model, month and day. It is free.",
                "inputSchema": {
                  "type": "object",
                  "required": [],
                  "properties": {
                    "to": {
                      "type": "string",
                      "description": "The history's last day."
                    },
                    "from": {
                      "type": "string",
                      "description": "The history's first day, as YYYY-MM-DD in UTC. Default: the start of the log."
                    }
                  },
                  "additionalProperties": false
                }
              },
              {
                "name": "paperclip_list_resources",
                "description": "List resources from fully assigned MCP connections.",
                "inputSchema": {
                  "type": "object",
                  "properties": {},
                  "additionalProperties": false
                }
              },
              {
                "name": "paperclip_read_resource",
                "description": "Read a resource URI returned by paperclip_list_resources.",
                "inputSchema": {
                  "type": "object",
                  "required": [
                    "uri"
                  ],
                  "properties": {
                    "uri": {
                      "type": "string"
                    }
                  },
                  "additionalProperties": false
                }
              },
              {
                "name": "paperclip_list_prompts",
                "description": "List prompts from fully assigned MCP connections.",
                "inputSchema": {
                  "type": "object",
                  "properties": {},
                  "additionalProperties": false
                }
              },
              {
                "name": "paperclip_get_prompt",
                "description": "Get a prompt returned by paperclip_list_prompts.",
                "inputSchema": {
                  "type": "object",
                  "required": [
                    "name"
                  ],
                  "properties": {
                    "name": {
                      "type": "string"
                    },
                    "arguments": {
                      "type": "object"
                    }
                  },
                  "additionalProperties": false
                }
              }
            ]
          }
        }
  - id: 10
    request:
      method: POST
      url: http://127.0.0.1:39919/mcp/gateways/granted
      headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Mcp-Protocol-Version: ["2025-03-26"], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "jsonrpc": "2.0",
          "id": 3,
          "method": "tools/call",
          "params": {
            "name": "mcp.app-gallery-link-af8c3a49-7524-400a-bd79-c6257e77ea3b-1421fb7e:minimax-cost-report",
            "arguments": {}
          }
        }
    response:
      code: 200
      headers: {Content-Length: ["2325"], Content-Type: [application/json; charset=utf-8], Etag: [W/"915-VXVxeX5taa3Kt2xuRRvl1iRKG9w"]}
      json_spacing: compact
      body: |-
        {
          "jsonrpc": "2.0",
          "id": 3,
          "result": {
            "content": [
              {
                "type": "text",
                "text": "{\"session\":{\"callCount\":0,\"requestCount\":0,\"totalTokens\":{\"inputTokens\":0,\"outputTokens\":0},\"minimaxCost\":\"$0.000000\"},\"savings\":{\"tokensOffloaded\":{\"input\":0,\"output\":0,\"total\":0},\"equivalentSonnetCalls\":0,\"avgTokensPerCall\":8000,\"dataPointsUsed\":0,\"confidence\":\"LOW\",\"cacheSaved\":0,\"message\":\"MiniMax handled 0 tokens in this session, about 0.0 calls of the usual size.\"},\"breakdown\":[],\"history\":{\"period\":{},\"calls\":0,\"requests\":0,\"tokensOffloaded\":{\"input\":0,\"output\":0,\"total\":0},\"equivalentSonnetCalls\":0,\"cost\":0,\"avgTokensPerCall\":8000,\"dataPointsUsed\":0,\"confidence\":\"LOW\",\"byTool\":[],\"byModel\":[],\"monthly\":[],\"daily\":[],\"skippedLines\":0}}"
              }
            ],
            "structuredContent": {
              "content": [
                {
                  "type": "text",
                  "text": "{\"session\":{\"callCount\":0,\"requestCount\":0,\"totalTokens\":{\"inputTokens\":0,\"outputTokens\":0},\"minimaxCost\":\"$0.000000\"},\"savings\":{\"tokensOffloaded\":{\"input\":0,\"output\":0,\"total\":0},\"equivalentSonnetCalls\":0,\"avgTokensPerCall\":8000,\"dataPointsUsed\":0,\"confidence\":\"LOW\",\"cacheSaved\":0,\"message\":\"MiniMax handled 0 tokens in this session, about 0.0 calls of the usual size.\"},\"breakdown\":[],\"history\":{\"period\":{},\"calls\":0,\"requests\":0,\"tokensOffloaded\":{\"input\":0,\"output\":0,\"total\":0},\"equivalentSonnetCalls\":0,\"cost\":0,\"avgTokensPerCall\":8000,\"dataPointsUsed\":0,\"confidence\":\"LOW\",\"byTool\":[],\"byModel\":[],\"monthly\":[],\"daily\":[],\"skippedLines\":0}}"
                }
              ],
              "structuredContent": {
                "session": {
                  "callCount": 0,
                  "requestCount": 0,
                  "totalTokens": "***REDACTED***",
                  "minimaxCost": "$0.000000"
                },
                "savings": {
                  "tokensOffloaded": "***REDACTED***",
                  "equivalentSonnetCalls": 0,
                  "avgTokensPerCall": "***REDACTED***",
                  "dataPointsUsed": 0,
                  "confidence": "LOW",
                  "cacheSaved": 0,
                  "message": "MiniMax handled 0 tokens in this session, about 0.0 calls of the usual size."
                },
                "breakdown": [],
                "history": {
                  "period": {},
                  "calls": 0,
                  "requests": 0,
                  "tokensOffloaded": "***REDACTED***",
                  "equivalentSonnetCalls": 0,
                  "cost": 0,
                  "avgTokensPerCall": "***REDACTED***",
                  "dataPointsUsed": 0,
                  "confidence": "LOW",
                  "byTool": [],
                  "byModel": [],
                  "monthly": [],
                  "daily": [],
                  "skippedLines": 0
                }
              },
              "isError": false,
              "transport": "mcp_http",
              "spawnedLocalProcess": false
            },
            "isError": false
          }
        }
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:39919/api/issues/5abb8750-d084-4dd5-876b-9a2a616e30df
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"ZQRQx-oeR5tSNADOnNBc2eA8o_xkG5rnRqFK63h5Fb4"']}
      json_spacing: compact
      body: |-
        {
          "id": "5abb8750-d084-4dd5-876b-9a2a616e30df",
          "companyId": "2add18e9-5c6b-4ed1-bfa3-336c293ad889",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": null,
          "title": "Write a greeting",
          "description": "Two lines for new customers.",
          "status": "in_progress",
          "statusVersion": 2,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "6d536515-ac89-49ae-af51-f745e97b557c",
          "assigneeUserId": null,
          "checkoutRunId": "d7a14dcf-1cae-4423-8fd2-3e33527504c2",
          "executionRunId": "d7a14dcf-1cae-4423-8fd2-3e33527504c2",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:20:28.400Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "GAT-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "b6ffb0a6-a812-471d-9001-3ea2ae0bffac",
          "originFingerprint": "default",
          "requestDepth": 0,
          "billingCode": null,
          "assigneeAdapterOverrides": null,
          "executionPolicy": null,
          "executionState": null,
          "monitorNextCheckAt": null,
          "monitorWakeRequestedAt": null,
          "monitorLastTriggeredAt": null,
          "monitorAttemptCount": 0,
          "monitorNotes": null,
          "monitorScheduledBy": null,
          "executionWorkspaceId": null,
          "executionWorkspacePreference": null,
          "executionWorkspaceSettings": null,
          "sourceTrust": null,
          "unblockDescriptor": null,
          "blockedTransitionAt": null,
          "blockedOwnerNotifiedAt": null,
          "startedAt": "2027-01-02T19:20:28.432Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:20:27.495Z",
          "updatedAt": "2027-01-02T19:20:28.432Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "ancestors": [],
          "blockerAttention": {
            "state": "none",
            "reason": null,
            "unresolvedBlockerCount": 0,
            "coveredBlockerCount": 0,
            "stalledBlockerCount": 0,
            "attentionBlockerCount": 0,
            "pendingFinalizeBlockerIssueIds": [],
            "sampleBlockerIdentifier": null,
            "sampleStalledBlockerIdentifier": null,
            "blockingTreeLive": false,
            "directBlockerIssueId": null,
            "terminalBlockerIssueId": null,
            "terminalBlocker": null
          },
          "reviewAttention": {
            "state": "none",
            "paths": [],
            "reason": null
          },
          "successfulRunHandoff": null,
          "executionBlocker": null,
          "scheduledRetry": null,
          "activeRecoveryAction": null,
          "blockedBy": [],
          "blocks": [],
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "planDocument": null,
          "documentSummaries": [],
          "legacyPlanDocument": null,
          "project": null,
          "goal": null,
          "mentionedProjects": [],
          "currentExecutionWorkspace": null,
          "workProducts": [],
          "linkedCases": [],
          "externalChannelBinding": null
        }
  - id: 12
    request:
      method: PATCH
      url: http://127.0.0.1:39919/api/issues/5abb8750-d084-4dd5-876b-9a2a616e30df
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "done",
          "comment": "It cost nothing."
        }
    response:
      code: 200
      headers: {Content-Length: ["3120"], Content-Type: [application/json; charset=utf-8], Etag: [W/"c30-VruxSROewkAeq2bhyP/xG6BRLLc"]}
      json_spacing: compact
      body: |-
        {
          "id": "5abb8750-d084-4dd5-876b-9a2a616e30df",
          "companyId": "2add18e9-5c6b-4ed1-bfa3-336c293ad889",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": null,
          "title": "Write a greeting",
          "description": "Two lines for new customers.",
          "status": "done",
          "statusVersion": 3,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "6d536515-ac89-49ae-af51-f745e97b557c",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "GAT-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "b6ffb0a6-a812-471d-9001-3ea2ae0bffac",
          "originFingerprint": "default",
          "requestDepth": 0,
          "billingCode": null,
          "assigneeAdapterOverrides": null,
          "executionPolicy": null,
          "executionState": null,
          "monitorNextCheckAt": null,
          "monitorWakeRequestedAt": null,
          "monitorLastTriggeredAt": null,
          "monitorAttemptCount": 0,
          "monitorNotes": null,
          "monitorScheduledBy": null,
          "executionWorkspaceId": null,
          "executionWorkspacePreference": null,
          "executionWorkspaceSettings": null,
          "sourceTrust": null,
          "unblockDescriptor": null,
          "blockedTransitionAt": null,
          "blockedOwnerNotifiedAt": null,
          "startedAt": "2027-01-02T19:20:28.432Z",
          "completedAt": "2027-01-02T19:20:31.673Z",
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:20:27.495Z",
          "updatedAt": "2027-01-02T19:20:31.673Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "changes": {
            "status": {
              "from": "in_progress",
              "to": "done"
            },
            "statusVersion": {
              "from": 2,
              "to": 3
            },
            "checkoutRunId": {
              "from": "d7a14dcf-1cae-4423-8fd2-3e33527504c2",
              "to": null
            },
            "executionRunId": {
              "from": "d7a14dcf-1cae-4423-8fd2-3e33527504c2",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:20:28.400Z",
              "to": null
            },
            "completedAt": {
              "from": null,
              "to": "2027-01-02T19:20:31.673Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "4bab39d9-4f63-466e-8ec5-6029f3f4401f",
            "companyId": "2add18e9-5c6b-4ed1-bfa3-336c293ad889",
            "issueId": "5abb8750-d084-4dd5-876b-9a2a616e30df",
            "authorAgentId": "6d536515-ac89-49ae-af51-f745e97b557c",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "d7a14dcf-1cae-4423-8fd2-3e33527504c2",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "It cost nothing.",
            "presentation": null,
            "metadata": {
              "version": 1,
              "authorizationReason": "allow_self",
              "sections": [
                {
                  "title": "Authorization",
                  "rows": [
                    {
                      "type": "key_value",
                      "label": "Reason",
                      "value": "allow_self"
                    }
                  ]
                }
              ]
            },
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:20:31.731Z",
            "updatedAt": "2027-01-02T19:20:31.731Z"
          }
        }
