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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-/6yZ2JvBGp/HRh+/YQreLvIuF4k"]}
      json_spacing: compact
      body: |-
        {
          "id": "7a0cdebd-0d09-4657-954a-1fb7053a5e41",
          "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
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
          "createdAt": "2027-01-02T19:10:15.351Z",
          "updatedAt": "2027-01-02T19:10:16.649Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "7a0cdebd-0d09-4657-954a-1fb7053a5e41",
                "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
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
              "id": "ab05a9ee-758c-4b59-9636-50c4a83aea6b",
              "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
              "principalType": "agent",
              "principalId": "7a0cdebd-0d09-4657-954a-1fb7053a5e41",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:10:15.386Z",
              "updatedAt": "2027-01-02T19:10:15.386Z"
            },
            "grants": [
              {
                "id": "40366fca-efd8-4e35-8638-14a71c974414",
                "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
                "principalType": "agent",
                "principalId": "7a0cdebd-0d09-4657-954a-1fb7053a5e41",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:10:15.390Z",
                "updatedAt": "2027-01-02T19:10:15.390Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/DEC-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"2Z3_uiS2IE-jKMT-uz8t-0qbJiIKBgtbYtRwxRf8kKA"']}
      json_spacing: compact
      body: |-
        {
          "id": "af208c57-72cf-40d6-8dc8-d16308364e7e",
          "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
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
          "assigneeAgentId": "7a0cdebd-0d09-4657-954a-1fb7053a5e41",
          "assigneeUserId": null,
          "checkoutRunId": "0a6d01a0-582a-4b92-bf0a-53cc10480fdd",
          "executionRunId": "0a6d01a0-582a-4b92-bf0a-53cc10480fdd",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:10:16.110Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "DEC-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "9b1405e1-c5d7-4f7c-b291-736af338197c",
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
          "startedAt": "2027-01-02T19:10:16.147Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:15.527Z",
          "updatedAt": "2027-01-02T19:10:16.147Z",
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
      method: POST
      url: http://127.0.0.1:3100/api/issues/af208c57-72cf-40d6-8dc8-d16308364e7e/checkout
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "agentId": "7a0cdebd-0d09-4657-954a-1fb7053a5e41",
          "expectedStatuses": [
            "todo",
            "in_progress",
            "in_review",
            "blocked"
          ]
        }
    response:
      code: 200
      headers: {Content-Length: ["1805"], Content-Type: [application/json; charset=utf-8], Etag: [W/"70d-cFt8fQVBlgZ4oQzyrM3hENE2l4U"]}
      json_spacing: compact
      body: |-
        {
          "id": "af208c57-72cf-40d6-8dc8-d16308364e7e",
          "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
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
          "assigneeAgentId": "7a0cdebd-0d09-4657-954a-1fb7053a5e41",
          "assigneeUserId": null,
          "checkoutRunId": "0a6d01a0-582a-4b92-bf0a-53cc10480fdd",
          "executionRunId": "0a6d01a0-582a-4b92-bf0a-53cc10480fdd",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:10:16.110Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "DEC-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "9b1405e1-c5d7-4f7c-b291-736af338197c",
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
          "startedAt": "2027-01-02T19:10:21.292Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:15.527Z",
          "updatedAt": "2027-01-02T19:10:21.292Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null
        }
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/af208c57-72cf-40d6-8dc8-d16308364e7e/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["671"], Content-Type: [application/json; charset=utf-8], Etag: ['"u4lKkml-o4g866virqRNJ4iztxPcgw_h_GUj1MBmgkg"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "deb92f09-06a6-4735-bbca-b5f9e5e183e9",
            "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
            "issueId": "af208c57-72cf-40d6-8dc8-d16308364e7e",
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
            "body": "Keep it short.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:10:15.884Z",
            "updatedAt": "2027-01-02T19:10:15.884Z"
          }
        ]
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/af208c57-72cf-40d6-8dc8-d16308364e7e/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["429"], Content-Type: [application/json; charset=utf-8], Etag: ['"QkUXFF_hPEyoh1Jg51-DCPUlViMvaoE-dxdDDVeUZuU"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "6ff9ac15-cdc7-4d30-aa6a-d4c072eedb0d",
            "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
            "type": "request_board_approval",
            "requestedByAgentId": null,
            "requestedByUserId": "local-board",
            "status": "rejected",
            "payload": {
              "title": "Hire a poet"
            },
            "decisionNote": "Write it yourself.",
            "decidedByUserId": "local-board",
            "decidedAt": "2027-01-02T19:10:15.847Z",
            "createdAt": "2027-01-02T19:10:15.812Z",
            "updatedAt": "2027-01-02T19:10:15.847Z"
          }
        ]
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/c7ebb2d0-e139-40c6-a44d-1150f7d8576c/issues?limit=101&offset=0&parentId=af208c57-72cf-40d6-8dc8-d16308364e7e&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/af208c57-72cf-40d6-8dc8-d16308364e7e/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/af208c57-72cf-40d6-8dc8-d16308364e7e/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/af208c57-72cf-40d6-8dc8-d16308364e7e
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"7D433IP3aqZdVR3NqCoSud9oNTcZ1hkS3BR6GRKs-tw"']}
      json_spacing: compact
      body: |-
        {
          "id": "af208c57-72cf-40d6-8dc8-d16308364e7e",
          "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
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
          "assigneeAgentId": "7a0cdebd-0d09-4657-954a-1fb7053a5e41",
          "assigneeUserId": null,
          "checkoutRunId": "0a6d01a0-582a-4b92-bf0a-53cc10480fdd",
          "executionRunId": "0a6d01a0-582a-4b92-bf0a-53cc10480fdd",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:10:16.110Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "DEC-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "9b1405e1-c5d7-4f7c-b291-736af338197c",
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
          "startedAt": "2027-01-02T19:10:21.292Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:15.527Z",
          "updatedAt": "2027-01-02T19:10:21.292Z",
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
  - id: 9
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/af208c57-72cf-40d6-8dc8-d16308364e7e
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "done",
          "comment": "Welcome aboard."
        }
    response:
      code: 200
      headers: {Content-Length: ["3119"], Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-HoeWVQK0Pt+8IQ2minswPEVjXQc"]}
      json_spacing: compact
      body: |-
        {
          "id": "af208c57-72cf-40d6-8dc8-d16308364e7e",
          "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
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
          "assigneeAgentId": "7a0cdebd-0d09-4657-954a-1fb7053a5e41",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "DEC-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "9b1405e1-c5d7-4f7c-b291-736af338197c",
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
          "startedAt": "2027-01-02T19:10:21.292Z",
          "completedAt": "2027-01-02T19:10:21.604Z",
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:15.527Z",
          "updatedAt": "2027-01-02T19:10:21.604Z",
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
              "from": "0a6d01a0-582a-4b92-bf0a-53cc10480fdd",
              "to": null
            },
            "executionRunId": {
              "from": "0a6d01a0-582a-4b92-bf0a-53cc10480fdd",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:10:16.110Z",
              "to": null
            },
            "completedAt": {
              "from": null,
              "to": "2027-01-02T19:10:21.604Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "f5b142fb-da0c-46d9-ac08-c59a2e7b0783",
            "companyId": "c7ebb2d0-e139-40c6-a44d-1150f7d8576c",
            "issueId": "af208c57-72cf-40d6-8dc8-d16308364e7e",
            "authorAgentId": "7a0cdebd-0d09-4657-954a-1fb7053a5e41",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "0a6d01a0-582a-4b92-bf0a-53cc10480fdd",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Welcome aboard.",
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
            "createdAt": "2027-01-02T19:10:21.632Z",
            "updatedAt": "2027-01-02T19:10:21.632Z"
          }
        }
