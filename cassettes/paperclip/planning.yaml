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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-Ar4xPKQLPlb1HehOItz261oMcFI"]}
      json_spacing: compact
      body: |-
        {
          "id": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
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
          "createdAt": "2027-01-02T19:11:22.091Z",
          "updatedAt": "2027-01-02T19:11:22.481Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
                "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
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
              "id": "8be21034-7ada-4443-9a1f-d0a48c75d930",
              "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
              "principalType": "agent",
              "principalId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:11:22.098Z",
              "updatedAt": "2027-01-02T19:11:22.098Z"
            },
            "grants": [
              {
                "id": "a90fd1eb-3e4d-4e39-87ac-977b61755303",
                "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
                "principalType": "agent",
                "principalId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:11:22.099Z",
                "updatedAt": "2027-01-02T19:11:22.099Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/DRA-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"gDq2r4q0dFKrARgfW2jEq1KameiVANXPyKW3zcdwjQ0"']}
      json_spacing: compact
      body: |-
        {
          "id": "656c6e82-f20f-4676-b2a7-f03d724f7822",
          "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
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
          "workMode": "planning",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "assigneeUserId": null,
          "checkoutRunId": "46e765c9-ae6d-4a15-9c7c-08d322d3b27b",
          "executionRunId": "46e765c9-ae6d-4a15-9c7c-08d322d3b27b",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:22.316Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "DRA-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "f4b04f57-7a3d-4046-9780-bddb976f9b76",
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
          "startedAt": "2027-01-02T19:11:22.328Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:22.117Z",
          "updatedAt": "2027-01-02T19:11:22.328Z",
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
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/7ac21274-5f84-4a63-8247-f55d8129cd65/issues?limit=101&offset=0&parentId=656c6e82-f20f-4676-b2a7-f03d724f7822&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/documents/plan
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 404
      headers: {Content-Length: ["30"], Content-Type: [application/json; charset=utf-8], Etag: [W/"1e-XkFf0+6QVIlXu3POdI7KUqZaAbM"]}
      json_spacing: compact
      body: |-
        {
          "error": "Document not found"
        }
  - id: 8
    request:
      method: PUT
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/documents/plan
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "title": "Plan",
          "body": "1. Greet.",
          "format": "markdown"
        }
    response:
      code: 201
      headers: {Content-Length: ["615"], Content-Type: [application/json; charset=utf-8], Etag: [W/"267-6ONmmkrq2sEAOLepyHvnv5pCY8w"]}
      json_spacing: compact
      body: |-
        {
          "id": "7cb0c3e0-b944-4143-9903-c44e4f076d75",
          "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
          "issueId": "656c6e82-f20f-4676-b2a7-f03d724f7822",
          "key": "plan",
          "title": "Plan",
          "format": "markdown",
          "body": "1. Greet.",
          "latestRevisionId": "6e633e7a-2935-4d48-9cbe-3a84053ea831",
          "latestRevisionNumber": 1,
          "createdByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "createdByUserId": null,
          "updatedByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "updatedByUserId": null,
          "lockedAt": null,
          "lockedByAgentId": null,
          "lockedByUserId": null,
          "sourceTrust": null,
          "createdAt": "2027-01-02T19:11:24.462Z",
          "updatedAt": "2027-01-02T19:11:24.462Z"
        }
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/documents/plan
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["632"], Content-Type: [application/json; charset=utf-8], Etag: ['"NNWrOg5r3G0YoZ4p87qA-NAxRldhIssb8Tz7Iktsj9s"']}
      json_spacing: compact
      body: |-
        {
          "id": "7cb0c3e0-b944-4143-9903-c44e4f076d75",
          "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
          "issueId": "656c6e82-f20f-4676-b2a7-f03d724f7822",
          "key": "plan",
          "title": "Plan",
          "format": "markdown",
          "body": "1. Greet.",
          "latestRevisionId": "6e633e7a-2935-4d48-9cbe-3a84053ea831",
          "latestRevisionNumber": 1,
          "createdByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "createdByUserId": null,
          "updatedByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "updatedByUserId": null,
          "lockedAt": null,
          "lockedByAgentId": null,
          "lockedByUserId": null,
          "sourceTrust": null,
          "createdAt": "2027-01-02T19:11:24.462Z",
          "updatedAt": "2027-01-02T19:11:24.462Z",
          "annotations": []
        }
  - id: 10
    request:
      method: PUT
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/documents/plan
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "title": "Plan",
          "body": "1. Greet warmly.",
          "changeSummary": "Warmer",
          "format": "markdown",
          "baseRevisionId": "6e633e7a-2935-4d48-9cbe-3a84053ea831"
        }
    response:
      code: 200
      headers: {Content-Length: ["647"], Content-Type: [application/json; charset=utf-8], Etag: [W/"287-PZrGNqnX5y3p1cXaVdkfXhL5f7U"]}
      json_spacing: compact
      body: |-
        {
          "id": "7cb0c3e0-b944-4143-9903-c44e4f076d75",
          "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
          "issueId": "656c6e82-f20f-4676-b2a7-f03d724f7822",
          "key": "plan",
          "title": "Plan",
          "format": "markdown",
          "latestBody": "1. Greet.",
          "latestRevisionId": "3497be67-c61c-4e4b-9911-12ebf2be03e4",
          "latestRevisionNumber": 2,
          "createdByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "createdByUserId": null,
          "updatedByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "updatedByUserId": null,
          "lockedAt": null,
          "lockedByAgentId": null,
          "lockedByUserId": null,
          "sourceTrust": null,
          "createdAt": "2027-01-02T19:11:24.462Z",
          "updatedAt": "2027-01-02T19:11:24.506Z",
          "body": "1. Greet warmly."
        }
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/documents/plan
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["639"], Content-Type: [application/json; charset=utf-8], Etag: ['"I-uj4BhKx70aV_3TJ2lUzKL-YBBKQArm-ph82gBv9bY"']}
      json_spacing: compact
      body: |-
        {
          "id": "7cb0c3e0-b944-4143-9903-c44e4f076d75",
          "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
          "issueId": "656c6e82-f20f-4676-b2a7-f03d724f7822",
          "key": "plan",
          "title": "Plan",
          "format": "markdown",
          "body": "1. Greet warmly.",
          "latestRevisionId": "3497be67-c61c-4e4b-9911-12ebf2be03e4",
          "latestRevisionNumber": 2,
          "createdByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "createdByUserId": null,
          "updatedByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "updatedByUserId": null,
          "lockedAt": null,
          "lockedByAgentId": null,
          "lockedByUserId": null,
          "sourceTrust": null,
          "createdAt": "2027-01-02T19:11:24.462Z",
          "updatedAt": "2027-01-02T19:11:24.506Z",
          "annotations": []
        }
  - id: 12
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "kind": "request_confirmation",
          "idempotencyKey": "107de3d678cec85db2d91e80f2dd8627",
          "continuationPolicy": "wake_assignee",
          "payload": {
            "version": 1,
            "prompt": "Go ahead?",
            "target": {
              "type": "issue_document",
              "key": "plan",
              "revisionId": "3497be67-c61c-4e4b-9911-12ebf2be03e4",
              "revisionNumber": 2
            }
          }
        }
    response:
      code: 201
      headers: {Content-Length: ["1275"], Content-Type: [application/json; charset=utf-8], Etag: [W/"4fb-HrgFVCyF+0dDQgzsFl0Tgm/4OTo"]}
      json_spacing: compact
      body: |-
        {
          "id": "03d2ed8e-bb15-4540-af59-fc86cec80257",
          "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
          "issueId": "656c6e82-f20f-4676-b2a7-f03d724f7822",
          "kind": "request_confirmation",
          "status": "pending",
          "continuationPolicy": "wake_assignee",
          "requestedResolverPolicy": "anyone",
          "effectiveResolverPolicy": "anyone",
          "resolverPolicyProvenance": "inherited",
          "effectiveResolverPolicySource": "requested",
          "idempotencyKey": "107de3d678cec85db2d91e80f2dd8627",
          "originCommentIds": [],
          "sourceCommentId": null,
          "sourceIdentityContextId": "f4b04f57-7a3d-4046-9780-bddb976f9b76",
          "sourceRunId": "46e765c9-ae6d-4a15-9c7c-08d322d3b27b",
          "title": null,
          "summary": null,
          "createdByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "addresseeAgentId": null,
          "addresseeUserId": null,
          "createdByUserId": null,
          "resolvedByAgentId": null,
          "resolvedByRunId": null,
          "resolvedByUserId": null,
          "payload": {
            "version": 1,
            "prompt": "Go ahead?",
            "allowDeclineReason": true,
            "supersedeOnUserComment": true,
            "target": {
              "type": "issue_document",
              "key": "plan",
              "revisionId": "3497be67-c61c-4e4b-9911-12ebf2be03e4",
              "revisionNumber": 2
            }
          },
          "result": null,
          "resolvedAt": null,
          "createdAt": "2027-01-02T19:11:24.555Z",
          "updatedAt": "2027-01-02T19:11:24.555Z",
          "resolverPolicy": "anyone",
          "legacyResolverPolicyAliases": {
            "requested": "board_or_agents",
            "effective": "board_or_agents"
          }
        }
  - id: 13
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 14
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["1277"], Content-Type: [application/json; charset=utf-8], Etag: ['"q2y4PaPn5GzSwFwV3I1I4bikvHvBuKfoH_KUTwzSmrQ"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "03d2ed8e-bb15-4540-af59-fc86cec80257",
            "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
            "issueId": "656c6e82-f20f-4676-b2a7-f03d724f7822",
            "kind": "request_confirmation",
            "status": "pending",
            "continuationPolicy": "wake_assignee",
            "requestedResolverPolicy": "anyone",
            "effectiveResolverPolicy": "anyone",
            "resolverPolicyProvenance": "inherited",
            "effectiveResolverPolicySource": "requested",
            "idempotencyKey": "107de3d678cec85db2d91e80f2dd8627",
            "originCommentIds": [],
            "sourceCommentId": null,
            "sourceIdentityContextId": "f4b04f57-7a3d-4046-9780-bddb976f9b76",
            "sourceRunId": "46e765c9-ae6d-4a15-9c7c-08d322d3b27b",
            "title": null,
            "summary": null,
            "createdByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
            "addresseeAgentId": null,
            "addresseeUserId": null,
            "createdByUserId": null,
            "resolvedByAgentId": null,
            "resolvedByRunId": null,
            "resolvedByUserId": null,
            "payload": {
              "version": 1,
              "prompt": "Go ahead?",
              "allowDeclineReason": true,
              "supersedeOnUserComment": true,
              "target": {
                "type": "issue_document",
                "key": "plan",
                "revisionId": "3497be67-c61c-4e4b-9911-12ebf2be03e4",
                "revisionNumber": 2
              }
            },
            "result": null,
            "resolvedAt": null,
            "createdAt": "2027-01-02T19:11:24.555Z",
            "updatedAt": "2027-01-02T19:11:24.555Z",
            "resolverPolicy": "anyone",
            "legacyResolverPolicyAliases": {
              "requested": "board_or_agents",
              "effective": "board_or_agents"
            }
          }
        ]
  - id: 15
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["3877"], Content-Type: [application/json; charset=utf-8], Etag: ['"AKnjbej1KrL8jLE6yQ_1kkRvldEPQrLZmduw-K38jcw"']}
      json_spacing: compact
      body: |-
        {
          "id": "656c6e82-f20f-4676-b2a7-f03d724f7822",
          "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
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
          "workMode": "planning",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "assigneeUserId": null,
          "checkoutRunId": "46e765c9-ae6d-4a15-9c7c-08d322d3b27b",
          "executionRunId": "46e765c9-ae6d-4a15-9c7c-08d322d3b27b",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:22.316Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "DRA-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "f4b04f57-7a3d-4046-9780-bddb976f9b76",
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
          "startedAt": "2027-01-02T19:11:22.328Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:22.117Z",
          "updatedAt": "2027-01-02T19:11:24.561Z",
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
          "planDocument": {
            "id": "7cb0c3e0-b944-4143-9903-c44e4f076d75",
            "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
            "issueId": "656c6e82-f20f-4676-b2a7-f03d724f7822",
            "key": "plan",
            "title": "Plan",
            "format": "markdown",
            "body": "1. Greet warmly.",
            "latestRevisionId": "3497be67-c61c-4e4b-9911-12ebf2be03e4",
            "latestRevisionNumber": 2,
            "createdByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
            "createdByUserId": null,
            "updatedByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
            "updatedByUserId": null,
            "lockedAt": null,
            "lockedByAgentId": null,
            "lockedByUserId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:11:24.462Z",
            "updatedAt": "2027-01-02T19:11:24.506Z"
          },
          "documentSummaries": [
            {
              "id": "7cb0c3e0-b944-4143-9903-c44e4f076d75",
              "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
              "issueId": "656c6e82-f20f-4676-b2a7-f03d724f7822",
              "key": "plan",
              "title": "Plan",
              "format": "markdown",
              "latestRevisionId": "3497be67-c61c-4e4b-9911-12ebf2be03e4",
              "latestRevisionNumber": 2,
              "createdByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
              "createdByUserId": null,
              "updatedByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
              "updatedByUserId": null,
              "lockedAt": null,
              "lockedByAgentId": null,
              "lockedByUserId": null,
              "sourceTrust": null,
              "createdAt": "2027-01-02T19:11:24.462Z",
              "updatedAt": "2027-01-02T19:11:24.506Z"
            }
          ],
          "legacyPlanDocument": null,
          "project": null,
          "goal": null,
          "mentionedProjects": [],
          "currentExecutionWorkspace": null,
          "workProducts": [],
          "linkedCases": [],
          "externalChannelBinding": null
        }
  - id: 16
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 17
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["1277"], Content-Type: [application/json; charset=utf-8], Etag: ['"q2y4PaPn5GzSwFwV3I1I4bikvHvBuKfoH_KUTwzSmrQ"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "03d2ed8e-bb15-4540-af59-fc86cec80257",
            "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
            "issueId": "656c6e82-f20f-4676-b2a7-f03d724f7822",
            "kind": "request_confirmation",
            "status": "pending",
            "continuationPolicy": "wake_assignee",
            "requestedResolverPolicy": "anyone",
            "effectiveResolverPolicy": "anyone",
            "resolverPolicyProvenance": "inherited",
            "effectiveResolverPolicySource": "requested",
            "idempotencyKey": "107de3d678cec85db2d91e80f2dd8627",
            "originCommentIds": [],
            "sourceCommentId": null,
            "sourceIdentityContextId": "f4b04f57-7a3d-4046-9780-bddb976f9b76",
            "sourceRunId": "46e765c9-ae6d-4a15-9c7c-08d322d3b27b",
            "title": null,
            "summary": null,
            "createdByAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
            "addresseeAgentId": null,
            "addresseeUserId": null,
            "createdByUserId": null,
            "resolvedByAgentId": null,
            "resolvedByRunId": null,
            "resolvedByUserId": null,
            "payload": {
              "version": 1,
              "prompt": "Go ahead?",
              "allowDeclineReason": true,
              "supersedeOnUserComment": true,
              "target": {
                "type": "issue_document",
                "key": "plan",
                "revisionId": "3497be67-c61c-4e4b-9911-12ebf2be03e4",
                "revisionNumber": 2
              }
            },
            "result": null,
            "resolvedAt": null,
            "createdAt": "2027-01-02T19:11:24.555Z",
            "updatedAt": "2027-01-02T19:11:24.555Z",
            "resolverPolicy": "anyone",
            "legacyResolverPolicyAliases": {
              "requested": "board_or_agents",
              "effective": "board_or_agents"
            }
          }
        ]
  - id: 18
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/656c6e82-f20f-4676-b2a7-f03d724f7822
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "in_review",
          "comment": "The plan is ready."
        }
    response:
      code: 200
      headers: {Content-Length: ["3050"], Content-Type: [application/json; charset=utf-8], Etag: [W/"bea-A7drjKIXZ8WKbB6Zc0kXrnAm/E0"]}
      json_spacing: compact
      body: |-
        {
          "id": "656c6e82-f20f-4676-b2a7-f03d724f7822",
          "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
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
          "status": "in_review",
          "statusVersion": 3,
          "lastStatusDecisionId": null,
          "workMode": "planning",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "DRA-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "f4b04f57-7a3d-4046-9780-bddb976f9b76",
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
          "startedAt": "2027-01-02T19:11:22.328Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:22.117Z",
          "updatedAt": "2027-01-02T19:11:24.682Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "changes": {
            "status": {
              "from": "in_progress",
              "to": "in_review"
            },
            "statusVersion": {
              "from": 2,
              "to": 3
            },
            "checkoutRunId": {
              "from": "46e765c9-ae6d-4a15-9c7c-08d322d3b27b",
              "to": null
            },
            "executionRunId": {
              "from": "46e765c9-ae6d-4a15-9c7c-08d322d3b27b",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:11:22.316Z",
              "to": null
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "1afcac78-c475-4d66-a278-26454d7edf88",
            "companyId": "7ac21274-5f84-4a63-8247-f55d8129cd65",
            "issueId": "656c6e82-f20f-4676-b2a7-f03d724f7822",
            "authorAgentId": "c4bc66ba-94f9-4716-be1a-62546b4d4610",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "46e765c9-ae6d-4a15-9c7c-08d322d3b27b",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "The plan is ready.",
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
            "createdAt": "2027-01-02T19:11:24.691Z",
            "updatedAt": "2027-01-02T19:11:24.691Z"
          }
        }
