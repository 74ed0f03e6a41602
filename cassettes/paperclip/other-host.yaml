version: 2
retake: 3
provenance:
  kind: live
  host: ['127.0.0.1:3100']
  date: "2027-01-02"
interactions:
  - id: 0
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-ruCTzk/6CUgAk9T6EHdEe3E7rWo"]}
      json_spacing: compact
      body: |-
        {
          "id": "2ddd77eb-b950-48f8-847f-152aac5daed6",
          "companyId": "e7746ae0-88b2-4049-a231-903e789b52e3",
          "name": "Mini",
          "role": "engineer",
          "title": null,
          "icon": null,
          "status": "running",
          "reportsTo": null,
          "capabilities": null,
          "adapterType": "process",
          "adapterConfig": {
            "args": [
              "-c",
              "printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"
            ],
            "command": "sh"
          },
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
          "createdAt": "2027-01-02T19:11:16.080Z",
          "updatedAt": "2027-01-02T19:11:16.466Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "2ddd77eb-b950-48f8-847f-152aac5daed6",
                "companyId": "e7746ae0-88b2-4049-a231-903e789b52e3",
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
              "id": "7eeff9de-7493-4962-84d6-1274dde414cb",
              "companyId": "e7746ae0-88b2-4049-a231-903e789b52e3",
              "principalType": "agent",
              "principalId": "2ddd77eb-b950-48f8-847f-152aac5daed6",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:11:16.087Z",
              "updatedAt": "2027-01-02T19:11:16.087Z"
            },
            "grants": [
              {
                "id": "abb756e4-f1ce-4d39-a8c5-b7eb06cfd075",
                "companyId": "e7746ae0-88b2-4049-a231-903e789b52e3",
                "principalType": "agent",
                "principalId": "2ddd77eb-b950-48f8-847f-152aac5daed6",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:11:16.088Z",
                "updatedAt": "2027-01-02T19:11:16.088Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/HOS-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"7QRFEu5zcXIv29c6PjsrzrPCZ2h_D-xm-HYvffw0prQ"']}
      json_spacing: compact
      body: |-
        {
          "id": "c7a2da02-c411-4749-9ce1-0e458bc870c3",
          "companyId": "e7746ae0-88b2-4049-a231-903e789b52e3",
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
          "assigneeAgentId": "2ddd77eb-b950-48f8-847f-152aac5daed6",
          "assigneeUserId": null,
          "checkoutRunId": "2ff72419-1a84-4d5c-83c5-c4f14136917e",
          "executionRunId": "2ff72419-1a84-4d5c-83c5-c4f14136917e",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:16.298Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "HOS-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "c85ef129-2eb9-4429-a8a7-f61ac138b77e",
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
          "startedAt": "2027-01-02T19:11:16.310Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:16.107Z",
          "updatedAt": "2027-01-02T19:11:16.310Z",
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
      url: http://127.0.0.1:3100/api/issues/c7a2da02-c411-4749-9ce1-0e458bc870c3
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"7QRFEu5zcXIv29c6PjsrzrPCZ2h_D-xm-HYvffw0prQ"']}
      json_spacing: compact
      body: |-
        {
          "id": "c7a2da02-c411-4749-9ce1-0e458bc870c3",
          "companyId": "e7746ae0-88b2-4049-a231-903e789b52e3",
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
          "assigneeAgentId": "2ddd77eb-b950-48f8-847f-152aac5daed6",
          "assigneeUserId": null,
          "checkoutRunId": "2ff72419-1a84-4d5c-83c5-c4f14136917e",
          "executionRunId": "2ff72419-1a84-4d5c-83c5-c4f14136917e",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:16.298Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "HOS-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "c85ef129-2eb9-4429-a8a7-f61ac138b77e",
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
          "startedAt": "2027-01-02T19:11:16.310Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:16.107Z",
          "updatedAt": "2027-01-02T19:11:16.310Z",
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
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/c7a2da02-c411-4749-9ce1-0e458bc870c3/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/c7a2da02-c411-4749-9ce1-0e458bc870c3/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/e7746ae0-88b2-4049-a231-903e789b52e3/issues?limit=101&offset=0&parentId=c7a2da02-c411-4749-9ce1-0e458bc870c3&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 6
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/c7a2da02-c411-4749-9ce1-0e458bc870c3
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "blocked",
          "comment": "The agent's settings are not valid: the agent has a MiniMax address of its own but no key of its own, and the server's key goes only to the server's address; give the agent a key, or remove its address\n\nReply on this issue to let me go on.",
          "unblockDescriptor": {
            "owner": {
              "agentId": "2ddd77eb-b950-48f8-847f-152aac5daed6"
            },
            "action": "Go on when the board replies."
          }
        }
    response:
      code: 200
      headers: {Content-Length: ["3619"], Content-Type: [application/json; charset=utf-8], Etag: [W/"e23-1cJiI616fLgMOE7Bs9MH4dFU+/Y"]}
      json_spacing: compact
      body: |-
        {
          "id": "c7a2da02-c411-4749-9ce1-0e458bc870c3",
          "companyId": "e7746ae0-88b2-4049-a231-903e789b52e3",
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
          "status": "blocked",
          "statusVersion": 3,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "2ddd77eb-b950-48f8-847f-152aac5daed6",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "HOS-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "c85ef129-2eb9-4429-a8a7-f61ac138b77e",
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
          "unblockDescriptor": {
            "owner": {
              "agentId": "2ddd77eb-b950-48f8-847f-152aac5daed6"
            },
            "action": "Go on when the board replies."
          },
          "blockedTransitionAt": "2027-01-02T19:11:18.568Z",
          "blockedOwnerNotifiedAt": "2027-01-02T19:11:18.603Z",
          "startedAt": "2027-01-02T19:11:16.310Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:16.107Z",
          "updatedAt": "2027-01-02T19:11:18.568Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "changes": {
            "status": {
              "from": "in_progress",
              "to": "blocked"
            },
            "statusVersion": {
              "from": 2,
              "to": 3
            },
            "checkoutRunId": {
              "from": "2ff72419-1a84-4d5c-83c5-c4f14136917e",
              "to": null
            },
            "executionRunId": {
              "from": "2ff72419-1a84-4d5c-83c5-c4f14136917e",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:11:16.298Z",
              "to": null
            },
            "unblockDescriptor": {
              "from": null,
              "to": {
                "owner": {
                  "agentId": "2ddd77eb-b950-48f8-847f-152aac5daed6"
                },
                "action": "Go on when the board replies."
              }
            },
            "blockedTransitionAt": {
              "from": null,
              "to": "2027-01-02T19:11:18.568Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "63be64f6-2fd1-4601-890c-62198902db74",
            "companyId": "e7746ae0-88b2-4049-a231-903e789b52e3",
            "issueId": "c7a2da02-c411-4749-9ce1-0e458bc870c3",
            "authorAgentId": "2ddd77eb-b950-48f8-847f-152aac5daed6",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "2ff72419-1a84-4d5c-83c5-c4f14136917e",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "The agent's settings are not valid: the agent has a MiniMax address of its own but no key of its own, and the server's key goes only to the server's address; give the agent a key, or remove its address\n\nReply on this issue to let me go on.",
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
            "createdAt": "2027-01-02T19:11:18.610Z",
            "updatedAt": "2027-01-02T19:11:18.610Z"
          }
        }
