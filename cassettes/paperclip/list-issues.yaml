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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-ipw+Jdg68tj/bHjuAIIQzqZ7L38"]}
      json_spacing: compact
      body: |-
        {
          "id": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
          "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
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
          "createdAt": "2027-01-02T19:11:02.098Z",
          "updatedAt": "2027-01-02T19:11:02.555Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
                "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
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
              "id": "12141ed3-f079-47dd-9041-107b7e5796cf",
              "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
              "principalType": "agent",
              "principalId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:11:02.106Z",
              "updatedAt": "2027-01-02T19:11:02.106Z"
            },
            "grants": [
              {
                "id": "465446b9-96d2-4135-898f-f5b05efa19fa",
                "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
                "principalType": "agent",
                "principalId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:11:02.107Z",
                "updatedAt": "2027-01-02T19:11:02.107Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/LIS-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"wKtbEjm7Ne06yZAA3KuIFu6pgMlwILabNmHRTr5f0BY"']}
      json_spacing: compact
      body: |-
        {
          "id": "bfc07a67-2301-451e-a3c0-96ab776728ea",
          "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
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
          "assigneeAgentId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
          "assigneeUserId": null,
          "checkoutRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
          "executionRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:02.356Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "LIS-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "2485fe43-ea17-416b-a13c-d9d61b8552fa",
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
          "startedAt": "2027-01-02T19:11:02.371Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:02.162Z",
          "updatedAt": "2027-01-02T19:11:02.371Z",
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
      url: http://127.0.0.1:3100/api/issues/bfc07a67-2301-451e-a3c0-96ab776728ea/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/bfc07a67-2301-451e-a3c0-96ab776728ea/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/24ef0ad2-338f-46b7-9f79-dbf7849411f3/issues?limit=101&offset=0&parentId=bfc07a67-2301-451e-a3c0-96ab776728ea&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/bfc07a67-2301-451e-a3c0-96ab776728ea/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/bfc07a67-2301-451e-a3c0-96ab776728ea/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/24ef0ad2-338f-46b7-9f79-dbf7849411f3/issues?limit=3&offset=0&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["7241"], Content-Type: [application/json; charset=utf-8], Etag: [W/"1c49-zE8OpRMN/cUXy2htKcseS0jEEm4"]}
      json_spacing: compact
      body: |-
        [
          {
            "conversationAgentId": null,
            "conversationUserId": null,
            "conversationState": null,
            "conversationSessionGeneration": 0,
            "conversationBoundaryCommentId": null,
            "id": "27b348da-db15-45c9-9de4-b90c08657c98",
            "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
            "projectId": null,
            "projectWorkspaceId": null,
            "goalId": null,
            "parentId": null,
            "title": "Choose a logo",
            "description": "Round or square?",
            "descriptionTruncated": false,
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
            "identifier": "LIS-2",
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
            "createdAt": "2027-01-02T19:11:02.178Z",
            "updatedAt": "2027-01-02T19:11:02.261Z",
            "labels": [],
            "labelIds": [],
            "watchdog": null,
            "activeRun": null,
            "lastActivityAt": "2027-01-02T19:11:02.268Z",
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
            "activeRecoveryAction": null
          },
          {
            "conversationAgentId": null,
            "conversationUserId": null,
            "conversationState": null,
            "conversationSessionGeneration": 0,
            "conversationBoundaryCommentId": null,
            "id": "9e505a79-0ebf-4b5b-b80e-64b13b762fef",
            "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
            "projectId": null,
            "projectWorkspaceId": null,
            "goalId": null,
            "parentId": null,
            "title": "Order paper",
            "description": "",
            "descriptionTruncated": false,
            "status": "backlog",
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
            "issueNumber": 3,
            "identifier": "LIS-3",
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
            "createdAt": "2027-01-02T19:11:02.195Z",
            "updatedAt": "2027-01-02T19:11:02.195Z",
            "labels": [],
            "labelIds": [],
            "watchdog": null,
            "activeRun": null,
            "lastActivityAt": "2027-01-02T19:11:02.209Z",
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
            "activeRecoveryAction": null
          },
          {
            "conversationAgentId": null,
            "conversationUserId": null,
            "conversationState": null,
            "conversationSessionGeneration": 0,
            "conversationBoundaryCommentId": null,
            "id": "bfc07a67-2301-451e-a3c0-96ab776728ea",
            "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
            "projectId": null,
            "projectWorkspaceId": null,
            "goalId": null,
            "parentId": null,
            "title": "Write a greeting",
            "description": "Two lines for new customers.",
            "descriptionTruncated": false,
            "status": "in_progress",
            "statusVersion": 2,
            "lastStatusDecisionId": null,
            "workMode": "standard",
            "harnessKind": null,
            "priority": "medium",
            "reviewPolicy": null,
            "assigneeAgentId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
            "assigneeUserId": null,
            "checkoutRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
            "executionRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
            "executionAgentNameKey": "mini",
            "executionLockedAt": "2027-01-02T19:11:02.356Z",
            "createdByAgentId": null,
            "createdByUserId": "local-board",
            "responsibleUserId": "local-board",
            "issueNumber": 1,
            "identifier": "LIS-1",
            "originKind": "manual",
            "originId": null,
            "originRunId": null,
            "originIdentityContextId": null,
            "continuationIdentityContextId": "2485fe43-ea17-416b-a13c-d9d61b8552fa",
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
            "startedAt": "2027-01-02T19:11:02.371Z",
            "completedAt": null,
            "cancelledAt": null,
            "hiddenAt": null,
            "createdAt": "2027-01-02T19:11:02.162Z",
            "updatedAt": "2027-01-02T19:11:02.371Z",
            "labels": [],
            "labelIds": [],
            "watchdog": null,
            "activeRun": {
              "id": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
              "status": "running",
              "agentId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
              "invocationSource": "assignment",
              "triggerDetail": "system",
              "startedAt": "2027-01-02T19:11:02.356Z",
              "finishedAt": null,
              "createdAt": "2027-01-02T19:11:02.315Z",
              "execution": {
                "phase": "working",
                "label": "Working",
                "cause": null,
                "lastConfirmedActivityAt": "2027-01-02T19:11:02.562Z",
                "retryAt": null,
                "attempt": 1,
                "maxAttempts": 3,
                "recoveryOwner": null,
                "nextAction": null,
                "permittedActions": [
                  "inspect_run"
                ],
                "predecessorRunId": null,
                "successorRunId": null
              }
            },
            "lastActivityAt": "2027-01-02T19:11:02.371Z",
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
            "activeRecoveryAction": null
          }
        ]
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/24ef0ad2-338f-46b7-9f79-dbf7849411f3/issues?limit=3&offset=2&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2916"], Content-Type: [application/json; charset=utf-8], Etag: [W/"b64-2AWaKmLB/lPSG0F4X/jdrQwIibw"]}
      json_spacing: compact
      body: |-
        [
          {
            "conversationAgentId": null,
            "conversationUserId": null,
            "conversationState": null,
            "conversationSessionGeneration": 0,
            "conversationBoundaryCommentId": null,
            "id": "bfc07a67-2301-451e-a3c0-96ab776728ea",
            "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
            "projectId": null,
            "projectWorkspaceId": null,
            "goalId": null,
            "parentId": null,
            "title": "Write a greeting",
            "description": "Two lines for new customers.",
            "descriptionTruncated": false,
            "status": "in_progress",
            "statusVersion": 2,
            "lastStatusDecisionId": null,
            "workMode": "standard",
            "harnessKind": null,
            "priority": "medium",
            "reviewPolicy": null,
            "assigneeAgentId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
            "assigneeUserId": null,
            "checkoutRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
            "executionRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
            "executionAgentNameKey": "mini",
            "executionLockedAt": "2027-01-02T19:11:02.356Z",
            "createdByAgentId": null,
            "createdByUserId": "local-board",
            "responsibleUserId": "local-board",
            "issueNumber": 1,
            "identifier": "LIS-1",
            "originKind": "manual",
            "originId": null,
            "originRunId": null,
            "originIdentityContextId": null,
            "continuationIdentityContextId": "2485fe43-ea17-416b-a13c-d9d61b8552fa",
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
            "startedAt": "2027-01-02T19:11:02.371Z",
            "completedAt": null,
            "cancelledAt": null,
            "hiddenAt": null,
            "createdAt": "2027-01-02T19:11:02.162Z",
            "updatedAt": "2027-01-02T19:11:02.371Z",
            "labels": [],
            "labelIds": [],
            "watchdog": null,
            "activeRun": {
              "id": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
              "status": "running",
              "agentId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
              "invocationSource": "assignment",
              "triggerDetail": "system",
              "startedAt": "2027-01-02T19:11:02.356Z",
              "finishedAt": null,
              "createdAt": "2027-01-02T19:11:02.315Z",
              "execution": {
                "phase": "working",
                "label": "Working",
                "cause": null,
                "lastConfirmedActivityAt": "2027-01-02T19:11:02.562Z",
                "retryAt": null,
                "attempt": 1,
                "maxAttempts": 3,
                "recoveryOwner": null,
                "nextAction": null,
                "permittedActions": [
                  "inspect_run"
                ],
                "predecessorRunId": null,
                "successorRunId": null
              }
            },
            "lastActivityAt": "2027-01-02T19:11:02.371Z",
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
            "activeRecoveryAction": null
          }
        ]
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/24ef0ad2-338f-46b7-9f79-dbf7849411f3/issues?assigneeAgentId=7cc1195d-6d38-4770-b7b9-81241c4815a8&limit=21&offset=0&sortDir=asc&sortField=id&status=todo%2Cin_progress
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2916"], Content-Type: [application/json; charset=utf-8], Etag: [W/"b64-2AWaKmLB/lPSG0F4X/jdrQwIibw"]}
      json_spacing: compact
      body: |-
        [
          {
            "conversationAgentId": null,
            "conversationUserId": null,
            "conversationState": null,
            "conversationSessionGeneration": 0,
            "conversationBoundaryCommentId": null,
            "id": "bfc07a67-2301-451e-a3c0-96ab776728ea",
            "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
            "projectId": null,
            "projectWorkspaceId": null,
            "goalId": null,
            "parentId": null,
            "title": "Write a greeting",
            "description": "Two lines for new customers.",
            "descriptionTruncated": false,
            "status": "in_progress",
            "statusVersion": 2,
            "lastStatusDecisionId": null,
            "workMode": "standard",
            "harnessKind": null,
            "priority": "medium",
            "reviewPolicy": null,
            "assigneeAgentId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
            "assigneeUserId": null,
            "checkoutRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
            "executionRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
            "executionAgentNameKey": "mini",
            "executionLockedAt": "2027-01-02T19:11:02.356Z",
            "createdByAgentId": null,
            "createdByUserId": "local-board",
            "responsibleUserId": "local-board",
            "issueNumber": 1,
            "identifier": "LIS-1",
            "originKind": "manual",
            "originId": null,
            "originRunId": null,
            "originIdentityContextId": null,
            "continuationIdentityContextId": "2485fe43-ea17-416b-a13c-d9d61b8552fa",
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
            "startedAt": "2027-01-02T19:11:02.371Z",
            "completedAt": null,
            "cancelledAt": null,
            "hiddenAt": null,
            "createdAt": "2027-01-02T19:11:02.162Z",
            "updatedAt": "2027-01-02T19:11:02.371Z",
            "labels": [],
            "labelIds": [],
            "watchdog": null,
            "activeRun": {
              "id": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
              "status": "running",
              "agentId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
              "invocationSource": "assignment",
              "triggerDetail": "system",
              "startedAt": "2027-01-02T19:11:02.356Z",
              "finishedAt": null,
              "createdAt": "2027-01-02T19:11:02.315Z",
              "execution": {
                "phase": "working",
                "label": "Working",
                "cause": null,
                "lastConfirmedActivityAt": "2027-01-02T19:11:02.562Z",
                "retryAt": null,
                "attempt": 1,
                "maxAttempts": 3,
                "recoveryOwner": null,
                "nextAction": null,
                "permittedActions": [
                  "inspect_run"
                ],
                "predecessorRunId": null,
                "successorRunId": null
              }
            },
            "lastActivityAt": "2027-01-02T19:11:02.371Z",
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
            "activeRecoveryAction": null
          }
        ]
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/24ef0ad2-338f-46b7-9f79-dbf7849411f3/issues?limit=21&offset=0&q=paper&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2156"], Content-Type: [application/json; charset=utf-8], Etag: [W/"86c-HX4F2l3Y06vDXARPSn7V3itSXy0"]}
      json_spacing: compact
      body: |-
        [
          {
            "conversationAgentId": null,
            "conversationUserId": null,
            "conversationState": null,
            "conversationSessionGeneration": 0,
            "conversationBoundaryCommentId": null,
            "id": "9e505a79-0ebf-4b5b-b80e-64b13b762fef",
            "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
            "projectId": null,
            "projectWorkspaceId": null,
            "goalId": null,
            "parentId": null,
            "title": "Order paper",
            "description": "",
            "descriptionTruncated": false,
            "status": "backlog",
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
            "issueNumber": 3,
            "identifier": "LIS-3",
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
            "createdAt": "2027-01-02T19:11:02.195Z",
            "updatedAt": "2027-01-02T19:11:02.195Z",
            "labels": [],
            "labelIds": [],
            "watchdog": null,
            "activeRun": null,
            "lastActivityAt": "2027-01-02T19:11:02.209Z",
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
            "activeRecoveryAction": null
          }
        ]
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/bfc07a67-2301-451e-a3c0-96ab776728ea
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"wKtbEjm7Ne06yZAA3KuIFu6pgMlwILabNmHRTr5f0BY"']}
      json_spacing: compact
      body: |-
        {
          "id": "bfc07a67-2301-451e-a3c0-96ab776728ea",
          "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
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
          "assigneeAgentId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
          "assigneeUserId": null,
          "checkoutRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
          "executionRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:02.356Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "LIS-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "2485fe43-ea17-416b-a13c-d9d61b8552fa",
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
          "startedAt": "2027-01-02T19:11:02.371Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:02.162Z",
          "updatedAt": "2027-01-02T19:11:02.371Z",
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
      url: http://127.0.0.1:3100/api/issues/bfc07a67-2301-451e-a3c0-96ab776728ea
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "done",
          "comment": "Welcome aboard."
        }
    response:
      code: 200
      headers: {Content-Length: ["3119"], Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-oQbanGy/VBovoM+dJD9K7D4cxW0"]}
      json_spacing: compact
      body: |-
        {
          "id": "bfc07a67-2301-451e-a3c0-96ab776728ea",
          "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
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
          "assigneeAgentId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "LIS-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "2485fe43-ea17-416b-a13c-d9d61b8552fa",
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
          "startedAt": "2027-01-02T19:11:02.371Z",
          "completedAt": "2027-01-02T19:11:04.752Z",
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:02.162Z",
          "updatedAt": "2027-01-02T19:11:04.752Z",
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
              "from": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
              "to": null
            },
            "executionRunId": {
              "from": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:11:02.356Z",
              "to": null
            },
            "completedAt": {
              "from": null,
              "to": "2027-01-02T19:11:04.752Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "7f8350fe-afb4-43cd-8435-e810109f7530",
            "companyId": "24ef0ad2-338f-46b7-9f79-dbf7849411f3",
            "issueId": "bfc07a67-2301-451e-a3c0-96ab776728ea",
            "authorAgentId": "7cc1195d-6d38-4770-b7b9-81241c4815a8",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "09f1b52a-a6fb-40c8-834c-cfa2da5c7924",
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
            "createdAt": "2027-01-02T19:11:04.771Z",
            "updatedAt": "2027-01-02T19:11:04.771Z"
          }
        }
