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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-XE0kip7hiLVK9SS0UrZ6XyBS68k"]}
      json_spacing: compact
      body: |-
        {
          "id": "1623c6d1-c7c1-4174-885e-54f97027bf54",
          "companyId": "8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5",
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
          "createdAt": "2027-01-02T19:11:13.127Z",
          "updatedAt": "2027-01-02T19:11:13.540Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "1623c6d1-c7c1-4174-885e-54f97027bf54",
                "companyId": "8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5",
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
              "id": "e0cef697-6d0d-43ba-bf99-dee11cd0a617",
              "companyId": "8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5",
              "principalType": "agent",
              "principalId": "1623c6d1-c7c1-4174-885e-54f97027bf54",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:11:13.136Z",
              "updatedAt": "2027-01-02T19:11:13.136Z"
            },
            "grants": [
              {
                "id": "c2c5ce2d-1f27-4b95-a660-7509c6164cca",
                "companyId": "8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5",
                "principalType": "agent",
                "principalId": "1623c6d1-c7c1-4174-885e-54f97027bf54",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:11:13.137Z",
                "updatedAt": "2027-01-02T19:11:13.137Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/MEN-2
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2493"], Content-Type: [application/json; charset=utf-8], Etag: ['"Ey9KxrHbYoWtKvPmiDADiTYnXaIdjrOOtskP8JaFPKk"']}
      json_spacing: compact
      body: |-
        {
          "id": "24380478-6095-4b80-8596-4e6e9b976b21",
          "companyId": "8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": null,
          "title": "Choose a logo",
          "description": "Round or square?",
          "status": "todo",
          "statusVersion": 0,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": null,
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 2,
          "identifier": "MEN-2",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "20706a11-4147-4b1a-81d3-3e043a0b4f74",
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
          "startedAt": null,
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:13.184Z",
          "updatedAt": "2027-01-02T19:11:13.321Z",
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
      url: http://127.0.0.1:3100/api/issues/24380478-6095-4b80-8596-4e6e9b976b21/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2755"], Content-Type: [application/json; charset=utf-8], Etag: ['"6rRgQsLyS-CChNm4ccEGKY0hrjGHjBKrI26IrobNWns"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "228a9859-667b-47d9-9639-1add9e3ffb79",
            "companyId": "8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5",
            "issueId": "24380478-6095-4b80-8596-4e6e9b976b21",
            "authorAgentId": null,
            "authorUserId": "local-board",
            "onBehalfOfUserId": null,
            "authorType": "user",
            "createdByRunId": null,
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "[@Mini](agent://1623c6d1-c7c1-4174-885e-54f97027bf54) what do you think?",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:11:13.319Z",
            "updatedAt": "2027-01-02T19:11:13.319Z"
          },
          {
            "id": "6551ee46-780b-45fa-8411-5280f60331f2",
            "companyId": "8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5",
            "issueId": "24380478-6095-4b80-8596-4e6e9b976b21",
            "authorAgentId": null,
            "authorUserId": "local-board",
            "onBehalfOfUserId": null,
            "authorType": "user",
            "createdByRunId": null,
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Decide by Friday.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:11:13.273Z",
            "updatedAt": "2027-01-02T19:11:13.273Z"
          },
          {
            "id": "2e210861-5f27-4171-9149-eb57b330fe29",
            "companyId": "8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5",
            "issueId": "24380478-6095-4b80-8596-4e6e9b976b21",
            "authorAgentId": null,
            "authorUserId": "local-board",
            "onBehalfOfUserId": null,
            "authorType": "user",
            "createdByRunId": null,
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Square prints better.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:11:13.244Z",
            "updatedAt": "2027-01-02T19:11:13.244Z"
          },
          {
            "id": "814aa19e-f316-4920-b70c-ab684329d59e",
            "companyId": "8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5",
            "issueId": "24380478-6095-4b80-8596-4e6e9b976b21",
            "authorAgentId": null,
            "authorUserId": "local-board",
            "onBehalfOfUserId": null,
            "authorType": "user",
            "createdByRunId": null,
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Round is friendlier.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:11:13.226Z",
            "updatedAt": "2027-01-02T19:11:13.226Z"
          }
        ]
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/24380478-6095-4b80-8596-4e6e9b976b21/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5/issues?limit=101&offset=0&parentId=24380478-6095-4b80-8596-4e6e9b976b21&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/24380478-6095-4b80-8596-4e6e9b976b21/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/24380478-6095-4b80-8596-4e6e9b976b21/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/24380478-6095-4b80-8596-4e6e9b976b21/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "Round."
        }
    response:
      code: 201
      headers: {Content-Length: ["899"], Content-Type: [application/json; charset=utf-8], Etag: [W/"383-F7Rbkt+ldTwb5eyGyt0UaKyad88"]}
      json_spacing: compact
      body: |-
        {
          "id": "632d7ae5-1b4a-4145-8af8-d0f2ba630a0d",
          "companyId": "8d2e980f-b1c5-41ed-afdd-0a1c1c1508b5",
          "issueId": "24380478-6095-4b80-8596-4e6e9b976b21",
          "authorAgentId": "1623c6d1-c7c1-4174-885e-54f97027bf54",
          "authorUserId": null,
          "onBehalfOfUserId": "local-board",
          "authorType": "agent",
          "createdByRunId": "b38d8a0d-7f1b-4e65-b465-c593a31c6522",
          "derivedAuthorAgentId": null,
          "derivedCreatedByRunId": null,
          "derivedAuthorSource": null,
          "clientRequestId": null,
          "conversationSessionGeneration": null,
          "body": "Round.",
          "presentation": null,
          "metadata": {
            "version": 1,
            "authorizationReason": "allow_company_agent",
            "sections": [
              {
                "title": "Authorization",
                "rows": [
                  {
                    "type": "key_value",
                    "label": "Reason",
                    "value": "allow_company_agent"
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
          "createdAt": "2027-01-02T19:11:15.555Z",
          "updatedAt": "2027-01-02T19:11:15.555Z"
        }
