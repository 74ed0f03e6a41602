version: 2
retake: 3
provenance:
  kind: live
  host: ['127.0.0.1:3100']
  date: "2027-01-02"
varying:
  - kind: id
    at: comment
    pattern: '`minimax-bridge changes ([\w-]{12})'
    values: [nmovd36vbjrr]
interactions:
  - id: 0
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-18cA9D9uMia4q6cv/1l4a2NBwzY"]}
      json_spacing: compact
      body: |-
        {
          "id": "90506be4-e285-4be6-95da-85978dc3f220",
          "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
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
          "createdAt": "2027-01-02T19:14:30.200Z",
          "updatedAt": "2027-01-02T19:14:31.010Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "90506be4-e285-4be6-95da-85978dc3f220",
                "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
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
              "id": "ffa02476-7756-48d1-be19-782351e2c86f",
              "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
              "principalType": "agent",
              "principalId": "90506be4-e285-4be6-95da-85978dc3f220",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:14:30.222Z",
              "updatedAt": "2027-01-02T19:14:30.222Z"
            },
            "grants": [
              {
                "id": "e96e2b63-92a6-4912-982b-9ebecccd4863",
                "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
                "principalType": "agent",
                "principalId": "90506be4-e285-4be6-95da-85978dc3f220",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:14:30.230Z",
                "updatedAt": "2027-01-02T19:14:30.230Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/RES-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"T6u8MhiOmt-ZyIwMusKGek5mLq5uhuYTJQLjDCdGwVw"']}
      json_spacing: compact
      body: |-
        {
          "id": "ba40c49f-5f88-471e-921d-72bc1cf09aed",
          "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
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
          "assigneeAgentId": "90506be4-e285-4be6-95da-85978dc3f220",
          "assigneeUserId": null,
          "checkoutRunId": "4b7b252f-19a2-412e-bcf5-44e5d0a904b7",
          "executionRunId": "4b7b252f-19a2-412e-bcf5-44e5d0a904b7",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:30.615Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "RES-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "36a3864d-b146-4721-b192-c331620d10e1",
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
          "startedAt": "2027-01-02T19:14:30.632Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:30.311Z",
          "updatedAt": "2027-01-02T19:14:30.632Z",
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
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f/issues?limit=101&offset=0&parentId=ba40c49f-5f88-471e-921d-72bc1cf09aed&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-18cA9D9uMia4q6cv/1l4a2NBwzY"]}
      json_spacing: compact
      body: |-
        {
          "id": "90506be4-e285-4be6-95da-85978dc3f220",
          "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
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
          "createdAt": "2027-01-02T19:14:30.200Z",
          "updatedAt": "2027-01-02T19:14:31.010Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "90506be4-e285-4be6-95da-85978dc3f220",
                "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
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
              "id": "ffa02476-7756-48d1-be19-782351e2c86f",
              "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
              "principalType": "agent",
              "principalId": "90506be4-e285-4be6-95da-85978dc3f220",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:14:30.222Z",
              "updatedAt": "2027-01-02T19:14:30.222Z"
            },
            "grants": [
              {
                "id": "e96e2b63-92a6-4912-982b-9ebecccd4863",
                "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
                "principalType": "agent",
                "principalId": "90506be4-e285-4be6-95da-85978dc3f220",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:14:30.230Z",
                "updatedAt": "2027-01-02T19:14:30.230Z"
              }
            ]
          }
        }
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/RES-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"T6u8MhiOmt-ZyIwMusKGek5mLq5uhuYTJQLjDCdGwVw"']}
      json_spacing: compact
      body: |-
        {
          "id": "ba40c49f-5f88-471e-921d-72bc1cf09aed",
          "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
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
          "assigneeAgentId": "90506be4-e285-4be6-95da-85978dc3f220",
          "assigneeUserId": null,
          "checkoutRunId": "4b7b252f-19a2-412e-bcf5-44e5d0a904b7",
          "executionRunId": "4b7b252f-19a2-412e-bcf5-44e5d0a904b7",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:30.615Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "RES-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "36a3864d-b146-4721-b192-c331620d10e1",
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
          "startedAt": "2027-01-02T19:14:30.632Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:30.311Z",
          "updatedAt": "2027-01-02T19:14:30.632Z",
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
      method: GET
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f/issues?limit=101&offset=0&parentId=ba40c49f-5f88-471e-921d-72bc1cf09aed&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 12
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 13
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 14
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"T6u8MhiOmt-ZyIwMusKGek5mLq5uhuYTJQLjDCdGwVw"']}
      json_spacing: compact
      body: |-
        {
          "id": "ba40c49f-5f88-471e-921d-72bc1cf09aed",
          "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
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
          "assigneeAgentId": "90506be4-e285-4be6-95da-85978dc3f220",
          "assigneeUserId": null,
          "checkoutRunId": "4b7b252f-19a2-412e-bcf5-44e5d0a904b7",
          "executionRunId": "4b7b252f-19a2-412e-bcf5-44e5d0a904b7",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:30.615Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "RES-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "36a3864d-b146-4721-b192-c331620d10e1",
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
          "startedAt": "2027-01-02T19:14:30.632Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:30.311Z",
          "updatedAt": "2027-01-02T19:14:30.632Z",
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
  - id: 15
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 16
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [multipart/form-data; boundary=e182b639c028fc677f5babc0acc0d4249d478ce43056da37c036949ceafdf39c], Retake-Upstream: [paperclip]}
      body: "--e182b639c028fc677f5babc0acc0d4249d478ce43056da37c036949ceafdf39c\r\n\
        Content-Disposition: form-data; name=\"file\"; filename=\"RES-1.diff\"\r\n\
        Content-Type: text/plain\r\n\
        \r\n\
        diff --git a/greeting.txt b/greeting.txt\n\
        new file mode 100644\n\
        --- /dev/null\n\
        +++ b/greeting.txt\n\
        @@ -0,0 +1 @@\n\
        +Hello\n\
        \\ No newline at end of file\n\
        \r\n\
        --e182b639c028fc677f5babc0acc0d4249d478ce43056da37c036949ceafdf39c--\r\n"
    response:
      code: 201
      headers: {Content-Length: ["1004"], Content-Type: [application/json; charset=utf-8], Etag: [W/"3ec-AiOCxaQiNe/xcckQ6iM5txMZpMM"]}
      json_spacing: compact
      body: |-
        {
          "id": "dad437fe-8b29-4567-bf3a-4e2c107a373f",
          "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
          "issueId": "ba40c49f-5f88-471e-921d-72bc1cf09aed",
          "issueCommentId": null,
          "originatingRunId": "4b7b252f-19a2-412e-bcf5-44e5d0a904b7",
          "assetId": "20cc6e1a-c424-4f57-ba8a-6b1f3f53c3e2",
          "provider": "local_disk",
          "objectKey": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed/2027/01/02/cd066c52-50c7-4aa8-83bd-9d85c274c573-RES-1.diff",
          "contentType": "text/plain",
          "byteSize": 144,
          "sha256": "e182b639c028fc677f5babc0acc0d4249d478ce43056da37c036949ceafdf39c",
          "originalFilename": "RES-1.diff",
          "createdByAgentId": "90506be4-e285-4be6-95da-85978dc3f220",
          "createdByUserId": null,
          "createdAt": "2027-01-02T19:14:36.912Z",
          "updatedAt": "2027-01-02T19:14:36.912Z",
          "contentPath": "/api/attachments/dad437fe-8b29-4567-bf3a-4e2c107a373f/content",
          "openPath": "/api/attachments/dad437fe-8b29-4567-bf3a-4e2c107a373f/content",
          "downloadPath": "/api/attachments/dad437fe-8b29-4567-bf3a-4e2c107a373f/content?download=1"
        }
  - id: 17
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/ba40c49f-5f88-471e-921d-72bc1cf09aed
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "done",
          "comment": "Written.\n\n---\n\n**Changed for this issue:** 1 file, +1 −0\n\n- added `greeting.txt` +1 −0\n\nThe diff: [RES-1.diff](/api/attachments/dad437fe-8b29-4567-bf3a-4e2c107a373f/content). Nothing is committed. To undo, run `minimax-bridge changes nmovd36vbjrr --undo` in `${retake.work}/repo`, as the user who runs Paperclip."
        }
    response:
      code: 200
      headers: {Content-Length: ["3468"], Content-Type: [application/json; charset=utf-8], Etag: [W/"d8c-h0i95qmTpR8FGe8b3R5xOPmjFfA"]}
      json_spacing: compact
      body: |-
        {
          "id": "ba40c49f-5f88-471e-921d-72bc1cf09aed",
          "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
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
          "assigneeAgentId": "90506be4-e285-4be6-95da-85978dc3f220",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "RES-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "36a3864d-b146-4721-b192-c331620d10e1",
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
          "startedAt": "2027-01-02T19:14:30.632Z",
          "completedAt": "2027-01-02T19:14:37.017Z",
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:30.311Z",
          "updatedAt": "2027-01-02T19:14:37.017Z",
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
              "from": "4b7b252f-19a2-412e-bcf5-44e5d0a904b7",
              "to": null
            },
            "executionRunId": {
              "from": "4b7b252f-19a2-412e-bcf5-44e5d0a904b7",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:14:30.615Z",
              "to": null
            },
            "completedAt": {
              "from": null,
              "to": "2027-01-02T19:14:37.017Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "1d581bc8-ec5c-41d3-ab53-f70d17c628c3",
            "companyId": "9c5e6ce7-6876-419a-9fa5-2fc8e1d98a7f",
            "issueId": "ba40c49f-5f88-471e-921d-72bc1cf09aed",
            "authorAgentId": "90506be4-e285-4be6-95da-85978dc3f220",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "4b7b252f-19a2-412e-bcf5-44e5d0a904b7",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Written.\n\n---\n\n**Changed for this issue:** 1 file, +1 −0\n\n- added `greeting.txt` +1 −0\n\nThe diff: [RES-1.diff](/api/attachments/dad437fe-8b29-4567-bf3a-4e2c107a373f/content). Nothing is committed. To undo, run `minimax-bridge changes nmovd36vbjrr --undo` in `${retake.work}/repo`, as the user who runs Paperclip.",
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
            "createdAt": "2027-01-02T19:14:37.042Z",
            "updatedAt": "2027-01-02T19:14:37.042Z"
          }
        }
