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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-oX/eMOpDPktZehi7cUdTY99QmT4"]}
      json_spacing: compact
      body: |-
        {
          "id": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
          "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          "createdAt": "2027-01-02T19:12:04.596Z",
          "updatedAt": "2027-01-02T19:12:06.072Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
                "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
              "id": "418e1e0d-32ea-4cde-a51f-e25995772ca0",
              "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
              "principalType": "agent",
              "principalId": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:12:04.616Z",
              "updatedAt": "2027-01-02T19:12:04.616Z"
            },
            "grants": [
              {
                "id": "9ba5cdc5-7f57-440f-b95b-97f93d037a5d",
                "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
                "principalType": "agent",
                "principalId": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:12:04.631Z",
                "updatedAt": "2027-01-02T19:12:04.631Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/SUB-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"6kTaNR2Yqr4SggQQAhANiJytFSmPWQj0vKg9s5p__a0"']}
      json_spacing: compact
      body: |-
        {
          "id": "2cafb8a5-3ed6-44f6-9673-3717ef53e468",
          "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          "assigneeAgentId": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
          "assigneeUserId": null,
          "checkoutRunId": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
          "executionRunId": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:12:05.429Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "SUB-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "c8eb7d95-68cb-4213-9ba3-c2bf7fe94636",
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
          "startedAt": "2027-01-02T19:12:05.467Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:12:04.730Z",
          "updatedAt": "2027-01-02T19:12:05.467Z",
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
      url: http://127.0.0.1:3100/api/issues/2cafb8a5-3ed6-44f6-9673-3717ef53e468/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/2cafb8a5-3ed6-44f6-9673-3717ef53e468/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2/issues?limit=101&offset=0&parentId=2cafb8a5-3ed6-44f6-9673-3717ef53e468&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/2cafb8a5-3ed6-44f6-9673-3717ef53e468/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/2cafb8a5-3ed6-44f6-9673-3717ef53e468/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2/agents
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1911"], Content-Type: [application/json; charset=utf-8], Etag: [W/"777-xdJql2kWTqIa/e4HQgBexGyAWSQ"]}
      json_spacing: compact
      body: |-
        [
          {
            "id": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
            "createdAt": "2027-01-02T19:12:04.666Z",
            "updatedAt": "2027-01-02T19:12:04.666Z",
            "urlKey": "dana",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
                  "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          },
          {
            "id": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
            "createdAt": "2027-01-02T19:12:04.596Z",
            "updatedAt": "2027-01-02T19:12:06.072Z",
            "urlKey": "mini",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
                  "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          }
        ]
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2/agents
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1911"], Content-Type: [application/json; charset=utf-8], Etag: [W/"777-xdJql2kWTqIa/e4HQgBexGyAWSQ"]}
      json_spacing: compact
      body: |-
        [
          {
            "id": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
            "createdAt": "2027-01-02T19:12:04.666Z",
            "updatedAt": "2027-01-02T19:12:04.666Z",
            "urlKey": "dana",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
                  "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          },
          {
            "id": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
            "createdAt": "2027-01-02T19:12:04.596Z",
            "updatedAt": "2027-01-02T19:12:06.072Z",
            "urlKey": "mini",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
                  "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          }
        ]
  - id: 9
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2/issues
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "title": "Draw a border",
          "description": "Thin.",
          "parentId": "2cafb8a5-3ed6-44f6-9673-3717ef53e468",
          "assigneeAgentId": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
          "idempotencyKey": "77bf34fd530e60d60518a98b8e766af3"
        }
    response:
      code: 201
      headers: {Content-Length: ["1853"], Content-Type: [application/json; charset=utf-8], Etag: [W/"73d-IxlReQ8zssQzdViXq0W0BeZ86c4"]}
      json_spacing: compact
      body: |-
        {
          "id": "aa5cb6d5-92a0-4d2e-ac3e-11ca93ccbb3d",
          "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": "2cafb8a5-3ed6-44f6-9673-3717ef53e468",
          "title": "Draw a border",
          "description": "Thin.",
          "status": "todo",
          "statusVersion": 0,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
          "createdByUserId": null,
          "responsibleUserId": "local-board",
          "issueNumber": 4,
          "identifier": "SUB-4",
          "originKind": "manual",
          "originId": null,
          "originRunId": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
          "originIdentityContextId": "c8eb7d95-68cb-4213-9ba3-c2bf7fe94636",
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
          "createdAt": "2027-01-02T19:12:12.185Z",
          "updatedAt": "2027-01-02T19:12:12.185Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "blockedBy": [],
          "blocks": [],
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": []
        }
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2/agents
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1911"], Content-Type: [application/json; charset=utf-8], Etag: [W/"777-xdJql2kWTqIa/e4HQgBexGyAWSQ"]}
      json_spacing: compact
      body: |-
        [
          {
            "id": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
            "createdAt": "2027-01-02T19:12:04.666Z",
            "updatedAt": "2027-01-02T19:12:04.666Z",
            "urlKey": "dana",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
                  "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          },
          {
            "id": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
            "createdAt": "2027-01-02T19:12:04.596Z",
            "updatedAt": "2027-01-02T19:12:06.072Z",
            "urlKey": "mini",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
                  "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          }
        ]
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2/agents
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1911"], Content-Type: [application/json; charset=utf-8], Etag: [W/"777-xdJql2kWTqIa/e4HQgBexGyAWSQ"]}
      json_spacing: compact
      body: |-
        [
          {
            "id": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
            "createdAt": "2027-01-02T19:12:04.666Z",
            "updatedAt": "2027-01-02T19:12:04.666Z",
            "urlKey": "dana",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
                  "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          },
          {
            "id": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
            "createdAt": "2027-01-02T19:12:04.596Z",
            "updatedAt": "2027-01-02T19:12:06.072Z",
            "urlKey": "mini",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
                  "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          }
        ]
  - id: 12
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2/issues
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "title": "Draw a border",
          "parentId": "2cafb8a5-3ed6-44f6-9673-3717ef53e468",
          "assigneeAgentId": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
          "idempotencyKey": "77bf34fd530e60d60518a98b8e766af3"
        }
    response:
      code: 200
      headers: {Content-Length: ["1913"], Content-Type: [application/json; charset=utf-8], Etag: [W/"779-zNOL7+IMVn7F9Ma9LvltcGWjLK0"]}
      json_spacing: compact
      body: |-
        {
          "id": "aa5cb6d5-92a0-4d2e-ac3e-11ca93ccbb3d",
          "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": "2cafb8a5-3ed6-44f6-9673-3717ef53e468",
          "title": "Draw a border",
          "description": "Thin.",
          "status": "todo",
          "statusVersion": 0,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
          "createdByUserId": null,
          "responsibleUserId": "local-board",
          "issueNumber": 4,
          "identifier": "SUB-4",
          "originKind": "manual",
          "originId": null,
          "originRunId": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
          "originIdentityContextId": "c8eb7d95-68cb-4213-9ba3-c2bf7fe94636",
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
          "createdAt": "2027-01-02T19:12:12.185Z",
          "updatedAt": "2027-01-02T19:12:12.185Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "blockedBy": [],
          "blocks": [],
          "deduplicated": true,
          "deduplicationReason": "idempotency_key",
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": []
        }
  - id: 13
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/2cafb8a5-3ed6-44f6-9673-3717ef53e468/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 14
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/2cafb8a5-3ed6-44f6-9673-3717ef53e468/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 15
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2/issues?limit=101&offset=0&parentId=2cafb8a5-3ed6-44f6-9673-3717ef53e468&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2321"], Content-Type: [application/json; charset=utf-8], Etag: [W/"911-JSM9PrHL7ZurCRRjASmLCoxv6FA"]}
      json_spacing: compact
      body: |-
        [
          {
            "conversationAgentId": null,
            "conversationUserId": null,
            "conversationState": null,
            "conversationSessionGeneration": 0,
            "conversationBoundaryCommentId": null,
            "id": "aa5cb6d5-92a0-4d2e-ac3e-11ca93ccbb3d",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
            "projectId": null,
            "projectWorkspaceId": null,
            "goalId": null,
            "parentId": "2cafb8a5-3ed6-44f6-9673-3717ef53e468",
            "title": "Draw a border",
            "description": "Thin.",
            "descriptionTruncated": false,
            "status": "todo",
            "statusVersion": 0,
            "lastStatusDecisionId": null,
            "workMode": "standard",
            "harnessKind": null,
            "priority": "medium",
            "reviewPolicy": null,
            "assigneeAgentId": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
            "assigneeUserId": null,
            "checkoutRunId": null,
            "executionRunId": null,
            "executionAgentNameKey": null,
            "executionLockedAt": null,
            "createdByAgentId": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
            "createdByUserId": null,
            "responsibleUserId": "local-board",
            "issueNumber": 4,
            "identifier": "SUB-4",
            "originKind": "manual",
            "originId": null,
            "originRunId": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
            "originIdentityContextId": "c8eb7d95-68cb-4213-9ba3-c2bf7fe94636",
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
            "createdAt": "2027-01-02T19:12:12.185Z",
            "updatedAt": "2027-01-02T19:12:12.185Z",
            "labels": [],
            "labelIds": [],
            "watchdog": null,
            "activeRun": null,
            "lastActivityAt": "2027-01-02T19:12:12.224Z",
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
  - id: 16
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/2cafb8a5-3ed6-44f6-9673-3717ef53e468
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"6kTaNR2Yqr4SggQQAhANiJytFSmPWQj0vKg9s5p__a0"']}
      json_spacing: compact
      body: |-
        {
          "id": "2cafb8a5-3ed6-44f6-9673-3717ef53e468",
          "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          "assigneeAgentId": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
          "assigneeUserId": null,
          "checkoutRunId": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
          "executionRunId": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:12:05.429Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "SUB-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "c8eb7d95-68cb-4213-9ba3-c2bf7fe94636",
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
          "startedAt": "2027-01-02T19:12:05.467Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:12:04.730Z",
          "updatedAt": "2027-01-02T19:12:05.467Z",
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
  - id: 17
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/2cafb8a5-3ed6-44f6-9673-3717ef53e468/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 18
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/2cafb8a5-3ed6-44f6-9673-3717ef53e468/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 19
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2/issues?limit=101&offset=0&parentId=2cafb8a5-3ed6-44f6-9673-3717ef53e468&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2321"], Content-Type: [application/json; charset=utf-8], Etag: [W/"911-JSM9PrHL7ZurCRRjASmLCoxv6FA"]}
      json_spacing: compact
      body: |-
        [
          {
            "conversationAgentId": null,
            "conversationUserId": null,
            "conversationState": null,
            "conversationSessionGeneration": 0,
            "conversationBoundaryCommentId": null,
            "id": "aa5cb6d5-92a0-4d2e-ac3e-11ca93ccbb3d",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
            "projectId": null,
            "projectWorkspaceId": null,
            "goalId": null,
            "parentId": "2cafb8a5-3ed6-44f6-9673-3717ef53e468",
            "title": "Draw a border",
            "description": "Thin.",
            "descriptionTruncated": false,
            "status": "todo",
            "statusVersion": 0,
            "lastStatusDecisionId": null,
            "workMode": "standard",
            "harnessKind": null,
            "priority": "medium",
            "reviewPolicy": null,
            "assigneeAgentId": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
            "assigneeUserId": null,
            "checkoutRunId": null,
            "executionRunId": null,
            "executionAgentNameKey": null,
            "executionLockedAt": null,
            "createdByAgentId": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
            "createdByUserId": null,
            "responsibleUserId": "local-board",
            "issueNumber": 4,
            "identifier": "SUB-4",
            "originKind": "manual",
            "originId": null,
            "originRunId": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
            "originIdentityContextId": "c8eb7d95-68cb-4213-9ba3-c2bf7fe94636",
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
            "createdAt": "2027-01-02T19:12:12.185Z",
            "updatedAt": "2027-01-02T19:12:12.185Z",
            "labels": [],
            "labelIds": [],
            "watchdog": null,
            "activeRun": null,
            "lastActivityAt": "2027-01-02T19:12:12.224Z",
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
  - id: 20
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/2cafb8a5-3ed6-44f6-9673-3717ef53e468
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "blocked",
          "comment": "Dana has the border.",
          "blockedByIssueIds": [
            "aa5cb6d5-92a0-4d2e-ac3e-11ca93ccbb3d"
          ]
        }
    response:
      code: 200
      headers: {Content-Length: ["3531"], Content-Type: [application/json; charset=utf-8], Etag: [W/"dcb-w2eVLEacSWsx3rfJ8H4aq5M/OVc"]}
      json_spacing: compact
      body: |-
        {
          "id": "2cafb8a5-3ed6-44f6-9673-3717ef53e468",
          "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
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
          "assigneeAgentId": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "SUB-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "c8eb7d95-68cb-4213-9ba3-c2bf7fe94636",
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
          "blockedTransitionAt": "2027-01-02T19:12:12.808Z",
          "blockedOwnerNotifiedAt": null,
          "startedAt": "2027-01-02T19:12:05.467Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:12:04.730Z",
          "updatedAt": "2027-01-02T19:12:12.808Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "blockedByIssueIds": [
            "aa5cb6d5-92a0-4d2e-ac3e-11ca93ccbb3d"
          ],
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
              "from": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
              "to": null
            },
            "executionRunId": {
              "from": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:12:05.429Z",
              "to": null
            },
            "blockedTransitionAt": {
              "from": null,
              "to": "2027-01-02T19:12:12.808Z"
            },
            "blockedByIssueIds": {
              "from": [],
              "to": [
                "aa5cb6d5-92a0-4d2e-ac3e-11ca93ccbb3d"
              ]
            }
          },
          "blockedBy": [
            {
              "id": "aa5cb6d5-92a0-4d2e-ac3e-11ca93ccbb3d",
              "identifier": "SUB-4",
              "title": "Draw a border",
              "status": "todo",
              "priority": "medium",
              "assigneeAgentId": "ae26eec9-8105-431f-9054-d1fb98d9c07d",
              "assigneeUserId": null,
              "scheduledRetry": null
            }
          ],
          "blocks": [],
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "094a1317-5355-4714-8915-5890865495f9",
            "companyId": "b4dfcaf2-4130-4e6e-88ab-c565a5fec2b2",
            "issueId": "2cafb8a5-3ed6-44f6-9673-3717ef53e468",
            "authorAgentId": "b10b4bee-4d2e-4656-bd0c-8b37a92449cf",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "085ccbab-399e-4f3d-8f1c-a7420005a6c0",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Dana has the border.",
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
            "createdAt": "2027-01-02T19:12:12.860Z",
            "updatedAt": "2027-01-02T19:12:12.860Z"
          }
        }
