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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-iT/IhMgKC4W4r8Uc4hi5b4/uNes"]}
      json_spacing: compact
      body: |-
        {
          "id": "b98ffaf5-7ad7-4dc8-a320-612f31e73013",
          "companyId": "eed1c0fb-0d2e-4be7-94d5-9eb3f0fd78ca",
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
          "createdAt": "2027-01-02T19:10:38.528Z",
          "updatedAt": "2027-01-02T19:10:39.759Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "b98ffaf5-7ad7-4dc8-a320-612f31e73013",
                "companyId": "eed1c0fb-0d2e-4be7-94d5-9eb3f0fd78ca",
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
              "id": "39420a4a-c165-4f3e-bb09-47aa7d15fbfb",
              "companyId": "eed1c0fb-0d2e-4be7-94d5-9eb3f0fd78ca",
              "principalType": "agent",
              "principalId": "b98ffaf5-7ad7-4dc8-a320-612f31e73013",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:10:38.553Z",
              "updatedAt": "2027-01-02T19:10:38.553Z"
            },
            "grants": [
              {
                "id": "5f7f436e-5544-46fb-b84c-19041070adb1",
                "companyId": "eed1c0fb-0d2e-4be7-94d5-9eb3f0fd78ca",
                "principalType": "agent",
                "principalId": "b98ffaf5-7ad7-4dc8-a320-612f31e73013",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:10:38.556Z",
                "updatedAt": "2027-01-02T19:10:38.556Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/GET-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"_NyaGuGp9Na_FM-XNTssR07QTikBaNvFsS23GRk_a-g"']}
      json_spacing: compact
      body: |-
        {
          "id": "7e5f88bb-18c4-440b-9e64-caa859dd0929",
          "companyId": "eed1c0fb-0d2e-4be7-94d5-9eb3f0fd78ca",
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
          "assigneeAgentId": "b98ffaf5-7ad7-4dc8-a320-612f31e73013",
          "assigneeUserId": null,
          "checkoutRunId": "9f9d2dd9-7ff1-4c37-baf6-cd732dccd8f2",
          "executionRunId": "9f9d2dd9-7ff1-4c37-baf6-cd732dccd8f2",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:10:39.230Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "GET-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "15b2d8f1-5e9c-4838-9453-ba962583d07a",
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
          "startedAt": "2027-01-02T19:10:39.273Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:38.651Z",
          "updatedAt": "2027-01-02T19:10:39.273Z",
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
      url: http://127.0.0.1:3100/api/issues/7e5f88bb-18c4-440b-9e64-caa859dd0929/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/7e5f88bb-18c4-440b-9e64-caa859dd0929/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/eed1c0fb-0d2e-4be7-94d5-9eb3f0fd78ca/issues?limit=101&offset=0&parentId=7e5f88bb-18c4-440b-9e64-caa859dd0929&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/7e5f88bb-18c4-440b-9e64-caa859dd0929/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/7e5f88bb-18c4-440b-9e64-caa859dd0929/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/GET-2
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2459"], Content-Type: [application/json; charset=utf-8], Etag: ['"Tg4_zQbpvHwFo6PFvrILy9VonrlECcxGiOfk2mumeBM"']}
      json_spacing: compact
      body: |-
        {
          "id": "319e254a-45ec-44c2-ad67-4d238368aec4",
          "companyId": "eed1c0fb-0d2e-4be7-94d5-9eb3f0fd78ca",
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
          "identifier": "GET-2",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": null,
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
          "createdAt": "2027-01-02T19:10:38.712Z",
          "updatedAt": "2027-01-02T19:10:38.964Z",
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
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/GET-99
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 404
      headers: {Content-Length: ["27"], Content-Type: [application/json; charset=utf-8], Etag: [W/"1b-Dc1YAmxtykOPy6JCQNL+lsQHwe8"]}
      json_spacing: compact
      body: |-
        {
          "error": "Issue not found"
        }
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/7e5f88bb-18c4-440b-9e64-caa859dd0929
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"_NyaGuGp9Na_FM-XNTssR07QTikBaNvFsS23GRk_a-g"']}
      json_spacing: compact
      body: |-
        {
          "id": "7e5f88bb-18c4-440b-9e64-caa859dd0929",
          "companyId": "eed1c0fb-0d2e-4be7-94d5-9eb3f0fd78ca",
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
          "assigneeAgentId": "b98ffaf5-7ad7-4dc8-a320-612f31e73013",
          "assigneeUserId": null,
          "checkoutRunId": "9f9d2dd9-7ff1-4c37-baf6-cd732dccd8f2",
          "executionRunId": "9f9d2dd9-7ff1-4c37-baf6-cd732dccd8f2",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:10:39.230Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "GET-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "15b2d8f1-5e9c-4838-9453-ba962583d07a",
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
          "startedAt": "2027-01-02T19:10:39.273Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:38.651Z",
          "updatedAt": "2027-01-02T19:10:39.273Z",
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
  - id: 10
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/7e5f88bb-18c4-440b-9e64-caa859dd0929
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "done",
          "comment": "Welcome aboard."
        }
    response:
      code: 200
      headers: {Content-Length: ["3119"], Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-CHVKKz+Ep5M9yjn2l21r9EFDKRU"]}
      json_spacing: compact
      body: |-
        {
          "id": "7e5f88bb-18c4-440b-9e64-caa859dd0929",
          "companyId": "eed1c0fb-0d2e-4be7-94d5-9eb3f0fd78ca",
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
          "assigneeAgentId": "b98ffaf5-7ad7-4dc8-a320-612f31e73013",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "GET-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "15b2d8f1-5e9c-4838-9453-ba962583d07a",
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
          "startedAt": "2027-01-02T19:10:39.273Z",
          "completedAt": "2027-01-02T19:10:45.291Z",
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:38.651Z",
          "updatedAt": "2027-01-02T19:10:45.291Z",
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
              "from": "9f9d2dd9-7ff1-4c37-baf6-cd732dccd8f2",
              "to": null
            },
            "executionRunId": {
              "from": "9f9d2dd9-7ff1-4c37-baf6-cd732dccd8f2",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:10:39.230Z",
              "to": null
            },
            "completedAt": {
              "from": null,
              "to": "2027-01-02T19:10:45.291Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "8c931d6a-8c35-400a-bafe-2924f45ce563",
            "companyId": "eed1c0fb-0d2e-4be7-94d5-9eb3f0fd78ca",
            "issueId": "7e5f88bb-18c4-440b-9e64-caa859dd0929",
            "authorAgentId": "b98ffaf5-7ad7-4dc8-a320-612f31e73013",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "9f9d2dd9-7ff1-4c37-baf6-cd732dccd8f2",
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
            "createdAt": "2027-01-02T19:10:45.328Z",
            "updatedAt": "2027-01-02T19:10:45.328Z"
          }
        }
