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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-7ekQcmFs3FA2CSX8k1hzc+b4qoM"]}
      json_spacing: compact
      body: |-
        {
          "id": "39386334-5804-4af9-aca4-2215cf4fc387",
          "companyId": "21232e83-a29b-4458-8028-ff670846b018",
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
          "createdAt": "2027-01-02T19:14:21.543Z",
          "updatedAt": "2027-01-02T19:14:22.915Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "39386334-5804-4af9-aca4-2215cf4fc387",
                "companyId": "21232e83-a29b-4458-8028-ff670846b018",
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
              "id": "1ab3ee4e-acf5-43ae-9736-49667a58b593",
              "companyId": "21232e83-a29b-4458-8028-ff670846b018",
              "principalType": "agent",
              "principalId": "39386334-5804-4af9-aca4-2215cf4fc387",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:14:21.557Z",
              "updatedAt": "2027-01-02T19:14:21.557Z"
            },
            "grants": [
              {
                "id": "ceb35c55-3961-4dfc-ac9f-7a0c5540213c",
                "companyId": "21232e83-a29b-4458-8028-ff670846b018",
                "principalType": "agent",
                "principalId": "39386334-5804-4af9-aca4-2215cf4fc387",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:14:21.560Z",
                "updatedAt": "2027-01-02T19:14:21.560Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/REA-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"aVUZJiZ5LOGSBe-LaV6AZ6o77ULB2lE48VfN5B9eFrc"']}
      json_spacing: compact
      body: |-
        {
          "id": "20bd05e4-bc45-4b4c-9edc-3dec56950e3b",
          "companyId": "21232e83-a29b-4458-8028-ff670846b018",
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
          "assigneeAgentId": "39386334-5804-4af9-aca4-2215cf4fc387",
          "assigneeUserId": null,
          "checkoutRunId": "a3807841-4c66-4348-9973-588410c0fc14",
          "executionRunId": "a3807841-4c66-4348-9973-588410c0fc14",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:22.055Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "REA-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "a9379572-d528-43fa-94f1-5809b7cd2ad0",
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
          "startedAt": "2027-01-02T19:14:22.084Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:21.615Z",
          "updatedAt": "2027-01-02T19:14:22.084Z",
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
      url: http://127.0.0.1:3100/api/issues/20bd05e4-bc45-4b4c-9edc-3dec56950e3b/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/20bd05e4-bc45-4b4c-9edc-3dec56950e3b/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/21232e83-a29b-4458-8028-ff670846b018/issues?limit=101&offset=0&parentId=20bd05e4-bc45-4b4c-9edc-3dec56950e3b&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/20bd05e4-bc45-4b4c-9edc-3dec56950e3b/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/20bd05e4-bc45-4b4c-9edc-3dec56950e3b/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/21232e83-a29b-4458-8028-ff670846b018/agents
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1911"], Content-Type: [application/json; charset=utf-8], Etag: [W/"777-sDi+jVPd+1gtPmSkRN95kHoXGmg"]}
      json_spacing: compact
      body: |-
        [
          {
            "id": "39386334-5804-4af9-aca4-2215cf4fc387",
            "companyId": "21232e83-a29b-4458-8028-ff670846b018",
            "name": "Mini",
            "role": "engineer",
            "title": null,
            "icon": null,
            "status": "running",
            "reportsTo": null,
            "capabilities": null,
            "adapterType": "process",
            "adapterConfig": {},
            "runtimeConfig": {},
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
            "createdAt": "2027-01-02T19:14:21.543Z",
            "updatedAt": "2027-01-02T19:14:22.915Z",
            "urlKey": "mini",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "39386334-5804-4af9-aca4-2215cf4fc387",
                  "companyId": "21232e83-a29b-4458-8028-ff670846b018",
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
            }
          },
          {
            "id": "8e03c29c-8915-409b-810a-bbe4849b1a01",
            "companyId": "21232e83-a29b-4458-8028-ff670846b018",
            "name": "Dana",
            "role": "designer",
            "title": null,
            "icon": null,
            "status": "idle",
            "reportsTo": null,
            "capabilities": null,
            "adapterType": "process",
            "adapterConfig": {},
            "runtimeConfig": {},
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
            "createdAt": "2027-01-02T19:14:21.575Z",
            "updatedAt": "2027-01-02T19:14:21.575Z",
            "urlKey": "dana",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "8e03c29c-8915-409b-810a-bbe4849b1a01",
                  "companyId": "21232e83-a29b-4458-8028-ff670846b018",
                  "name": "Dana",
                  "status": "idle",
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
            }
          }
        ]
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/20bd05e4-bc45-4b4c-9edc-3dec56950e3b
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"aVUZJiZ5LOGSBe-LaV6AZ6o77ULB2lE48VfN5B9eFrc"']}
      json_spacing: compact
      body: |-
        {
          "id": "20bd05e4-bc45-4b4c-9edc-3dec56950e3b",
          "companyId": "21232e83-a29b-4458-8028-ff670846b018",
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
          "assigneeAgentId": "39386334-5804-4af9-aca4-2215cf4fc387",
          "assigneeUserId": null,
          "checkoutRunId": "a3807841-4c66-4348-9973-588410c0fc14",
          "executionRunId": "a3807841-4c66-4348-9973-588410c0fc14",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:22.055Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "REA-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "a9379572-d528-43fa-94f1-5809b7cd2ad0",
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
          "startedAt": "2027-01-02T19:14:22.084Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:21.615Z",
          "updatedAt": "2027-01-02T19:14:22.084Z",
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
      url: http://127.0.0.1:3100/api/issues/20bd05e4-bc45-4b4c-9edc-3dec56950e3b
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "title": "Write a welcome",
          "description": "Short.",
          "priority": "high"
        }
    response:
      code: 200
      headers: {Content-Length: ["2065"], Content-Type: [application/json; charset=utf-8], Etag: [W/"811-v+cy6G+Z8PvuQOnD1UTh1h96sUE"]}
      json_spacing: compact
      body: |-
        {
          "id": "20bd05e4-bc45-4b4c-9edc-3dec56950e3b",
          "companyId": "21232e83-a29b-4458-8028-ff670846b018",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": null,
          "title": "Write a welcome",
          "description": "Short.",
          "status": "in_progress",
          "statusVersion": 2,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "high",
          "reviewPolicy": null,
          "assigneeAgentId": "39386334-5804-4af9-aca4-2215cf4fc387",
          "assigneeUserId": null,
          "checkoutRunId": "a3807841-4c66-4348-9973-588410c0fc14",
          "executionRunId": "a3807841-4c66-4348-9973-588410c0fc14",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:22.055Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "REA-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "a9379572-d528-43fa-94f1-5809b7cd2ad0",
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
          "startedAt": "2027-01-02T19:14:22.084Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:21.615Z",
          "updatedAt": "2027-01-02T19:14:28.485Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "changes": {
            "title": {
              "from": "Write a greeting",
              "to": "Write a welcome"
            },
            "description": {
              "from": "Two lines for new customers.",
              "to": "Short.",
              "updated": true
            },
            "priority": {
              "from": "medium",
              "to": "high"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": null
        }
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/REA-2
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2459"], Content-Type: [application/json; charset=utf-8], Etag: ['"S7EsgMaC2wE2AxiZ3VDMyPny9p7jnLxODYqzZrHgClY"']}
      json_spacing: compact
      body: |-
        {
          "id": "eaaad8f5-b587-46ab-8a87-3f3490f14ef9",
          "companyId": "21232e83-a29b-4458-8028-ff670846b018",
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
          "identifier": "REA-2",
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
          "createdAt": "2027-01-02T19:14:21.663Z",
          "updatedAt": "2027-01-02T19:14:21.874Z",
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
  - id: 11
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/REA-3
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "blockedByIssueIds": [
            "eaaad8f5-b587-46ab-8a87-3f3490f14ef9"
          ]
        }
    response:
      code: 200
      headers: {Content-Length: ["1972"], Content-Type: [application/json; charset=utf-8], Etag: [W/"7b4-jc89qRaA1TI+lhM5BwsfyULQDtU"]}
      json_spacing: compact
      body: |-
        {
          "id": "aeafed80-0fbe-49cb-b788-7e0785214a5f",
          "companyId": "21232e83-a29b-4458-8028-ff670846b018",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": null,
          "title": "Order paper",
          "description": "",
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
          "identifier": "REA-3",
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
          "createdAt": "2027-01-02T19:14:21.701Z",
          "updatedAt": "2027-01-02T19:14:28.776Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "blockedByIssueIds": [
            "eaaad8f5-b587-46ab-8a87-3f3490f14ef9"
          ],
          "changes": {
            "blockedByIssueIds": {
              "from": [],
              "to": [
                "eaaad8f5-b587-46ab-8a87-3f3490f14ef9"
              ]
            }
          },
          "blockedBy": [
            {
              "id": "eaaad8f5-b587-46ab-8a87-3f3490f14ef9",
              "identifier": "REA-2",
              "title": "Choose a logo",
              "status": "todo",
              "priority": "medium",
              "assigneeAgentId": null,
              "assigneeUserId": null,
              "scheduledRetry": null
            }
          ],
          "blocks": [],
          "comment": null
        }
  - id: 12
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/21232e83-a29b-4458-8028-ff670846b018/agents
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1911"], Content-Type: [application/json; charset=utf-8], Etag: [W/"777-sDi+jVPd+1gtPmSkRN95kHoXGmg"]}
      json_spacing: compact
      body: |-
        [
          {
            "id": "39386334-5804-4af9-aca4-2215cf4fc387",
            "companyId": "21232e83-a29b-4458-8028-ff670846b018",
            "name": "Mini",
            "role": "engineer",
            "title": null,
            "icon": null,
            "status": "running",
            "reportsTo": null,
            "capabilities": null,
            "adapterType": "process",
            "adapterConfig": {},
            "runtimeConfig": {},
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
            "createdAt": "2027-01-02T19:14:21.543Z",
            "updatedAt": "2027-01-02T19:14:22.915Z",
            "urlKey": "mini",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "39386334-5804-4af9-aca4-2215cf4fc387",
                  "companyId": "21232e83-a29b-4458-8028-ff670846b018",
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
            }
          },
          {
            "id": "8e03c29c-8915-409b-810a-bbe4849b1a01",
            "companyId": "21232e83-a29b-4458-8028-ff670846b018",
            "name": "Dana",
            "role": "designer",
            "title": null,
            "icon": null,
            "status": "idle",
            "reportsTo": null,
            "capabilities": null,
            "adapterType": "process",
            "adapterConfig": {},
            "runtimeConfig": {},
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
            "createdAt": "2027-01-02T19:14:21.575Z",
            "updatedAt": "2027-01-02T19:14:21.575Z",
            "urlKey": "dana",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "8e03c29c-8915-409b-810a-bbe4849b1a01",
                  "companyId": "21232e83-a29b-4458-8028-ff670846b018",
                  "name": "Dana",
                  "status": "idle",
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
            }
          }
        ]
  - id: 13
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/20bd05e4-bc45-4b4c-9edc-3dec56950e3b
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2638"], Content-Type: [application/json; charset=utf-8], Etag: ['"uZbojWuzPvbwqlCXXvvsPCIGiogIitXKFA8dn9kw_io"']}
      json_spacing: compact
      body: |-
        {
          "id": "20bd05e4-bc45-4b4c-9edc-3dec56950e3b",
          "companyId": "21232e83-a29b-4458-8028-ff670846b018",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": null,
          "title": "Write a welcome",
          "description": "Short.",
          "status": "in_progress",
          "statusVersion": 2,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "high",
          "reviewPolicy": null,
          "assigneeAgentId": "39386334-5804-4af9-aca4-2215cf4fc387",
          "assigneeUserId": null,
          "checkoutRunId": "a3807841-4c66-4348-9973-588410c0fc14",
          "executionRunId": "a3807841-4c66-4348-9973-588410c0fc14",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:22.055Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "REA-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "a9379572-d528-43fa-94f1-5809b7cd2ad0",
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
          "startedAt": "2027-01-02T19:14:22.084Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:21.615Z",
          "updatedAt": "2027-01-02T19:14:28.485Z",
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
  - id: 14
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/20bd05e4-bc45-4b4c-9edc-3dec56950e3b
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "comment": "Dana writes better.",
          "assigneeAgentId": "8e03c29c-8915-409b-810a-bbe4849b1a01",
          "assigneeUserId": null
        }
    response:
      code: 200
      headers: {Content-Length: ["2790"], Content-Type: [application/json; charset=utf-8], Etag: [W/"ae6-Q+A4A+7DvcCgFwIIDJJusUrBOV4"]}
      json_spacing: compact
      body: |-
        {
          "id": "20bd05e4-bc45-4b4c-9edc-3dec56950e3b",
          "companyId": "21232e83-a29b-4458-8028-ff670846b018",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": null,
          "title": "Write a welcome",
          "description": "Short.",
          "status": "in_progress",
          "statusVersion": 2,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "high",
          "reviewPolicy": null,
          "assigneeAgentId": "8e03c29c-8915-409b-810a-bbe4849b1a01",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "REA-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "a9379572-d528-43fa-94f1-5809b7cd2ad0",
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
          "startedAt": "2027-01-02T19:14:22.084Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:21.615Z",
          "updatedAt": "2027-01-02T19:14:29.371Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "changes": {
            "assigneeAgentId": {
              "from": "39386334-5804-4af9-aca4-2215cf4fc387",
              "to": "8e03c29c-8915-409b-810a-bbe4849b1a01"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "d9acc454-b9f0-4bb9-9cd2-b43cbf2cbc6f",
            "companyId": "21232e83-a29b-4458-8028-ff670846b018",
            "issueId": "20bd05e4-bc45-4b4c-9edc-3dec56950e3b",
            "authorAgentId": "39386334-5804-4af9-aca4-2215cf4fc387",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "a3807841-4c66-4348-9973-588410c0fc14",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Dana writes better.",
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
            "createdAt": "2027-01-02T19:14:29.443Z",
            "updatedAt": "2027-01-02T19:14:29.443Z"
          }
        }
