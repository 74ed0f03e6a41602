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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-e0ycIounuj9YEjgiARgK2tpzf/g"]}
      json_spacing: compact
      body: |-
        {
          "id": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
          "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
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
          "createdAt": "2027-01-02T19:09:17.597Z",
          "updatedAt": "2027-01-02T19:09:19.311Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
                "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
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
              "id": "566e6f20-a0db-4cc3-ad07-8036f4438afd",
              "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
              "principalType": "agent",
              "principalId": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:09:17.676Z",
              "updatedAt": "2027-01-02T19:09:17.676Z"
            },
            "grants": [
              {
                "id": "1b2778ae-e96a-4740-976b-dab3040a8db8",
                "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
                "principalType": "agent",
                "principalId": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:09:17.687Z",
                "updatedAt": "2027-01-02T19:09:17.687Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/APP-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"LlT8c36z14vQYYlP4nIK3N_LZ2ToiY6et2q8fMnHjTM"']}
      json_spacing: compact
      body: |-
        {
          "id": "d13bbb18-2d64-4afc-8d9d-9992b57d45a9",
          "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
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
          "assigneeAgentId": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
          "assigneeUserId": null,
          "checkoutRunId": "793a2565-0522-4e3e-871b-6d42b0dc9bc2",
          "executionRunId": "793a2565-0522-4e3e-871b-6d42b0dc9bc2",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:09:18.545Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "APP-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "f2043789-30f8-405d-a9c0-71dc49be162f",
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
          "startedAt": "2027-01-02T19:09:18.592Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:09:17.785Z",
          "updatedAt": "2027-01-02T19:09:18.592Z",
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
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/0046181a-8f01-46bd-bd18-43535538e4d9/issues?limit=101&offset=0&parentId=d13bbb18-2d64-4afc-8d9d-9992b57d45a9&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 8
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/0046181a-8f01-46bd-bd18-43535538e4d9/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "type": "request_board_approval",
          "payload": {
            "title": "Buy a font",
            "summary": "It costs 20 dollars.",
            "risks": [
              "None"
            ]
          },
          "issueIds": [
            "d13bbb18-2d64-4afc-8d9d-9992b57d45a9"
          ]
        }
    response:
      code: 201
      headers: {Content-Length: ["453"], Content-Type: [application/json; charset=utf-8], Etag: [W/"1c5-KPNFfxuHpoV8QXUI5JI+2tjZSEE"]}
      json_spacing: compact
      body: |-
        {
          "id": "afbd1b7f-b9c8-416c-90eb-ddd9ecb98f83",
          "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
          "type": "request_board_approval",
          "requestedByAgentId": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
          "requestedByUserId": null,
          "status": "pending",
          "payload": {
            "risks": [
              "None"
            ],
            "title": "Buy a font",
            "summary": "It costs 20 dollars."
          },
          "decisionNote": null,
          "decidedByUserId": null,
          "decidedAt": null,
          "createdAt": "2027-01-02T19:09:25.285Z",
          "updatedAt": "2027-01-02T19:09:25.285Z"
        }
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["455"], Content-Type: [application/json; charset=utf-8], Etag: ['"asGui3eFQVC5gC-ngOExBxaCA_5ZUa8O-TXuUPsfsNA"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "afbd1b7f-b9c8-416c-90eb-ddd9ecb98f83",
            "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
            "type": "request_board_approval",
            "requestedByAgentId": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
            "requestedByUserId": null,
            "status": "pending",
            "payload": {
              "risks": [
                "None"
              ],
              "title": "Buy a font",
              "summary": "It costs 20 dollars."
            },
            "decisionNote": null,
            "decidedByUserId": null,
            "decidedAt": null,
            "createdAt": "2027-01-02T19:09:25.285Z",
            "updatedAt": "2027-01-02T19:09:25.285Z"
          }
        ]
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"LlT8c36z14vQYYlP4nIK3N_LZ2ToiY6et2q8fMnHjTM"']}
      json_spacing: compact
      body: |-
        {
          "id": "d13bbb18-2d64-4afc-8d9d-9992b57d45a9",
          "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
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
          "assigneeAgentId": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
          "assigneeUserId": null,
          "checkoutRunId": "793a2565-0522-4e3e-871b-6d42b0dc9bc2",
          "executionRunId": "793a2565-0522-4e3e-871b-6d42b0dc9bc2",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:09:18.545Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "APP-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "f2043789-30f8-405d-a9c0-71dc49be162f",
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
          "startedAt": "2027-01-02T19:09:18.592Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:09:17.785Z",
          "updatedAt": "2027-01-02T19:09:18.592Z",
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
      method: GET
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["455"], Content-Type: [application/json; charset=utf-8], Etag: ['"asGui3eFQVC5gC-ngOExBxaCA_5ZUa8O-TXuUPsfsNA"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "afbd1b7f-b9c8-416c-90eb-ddd9ecb98f83",
            "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
            "type": "request_board_approval",
            "requestedByAgentId": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
            "requestedByUserId": null,
            "status": "pending",
            "payload": {
              "risks": [
                "None"
              ],
              "title": "Buy a font",
              "summary": "It costs 20 dollars."
            },
            "decisionNote": null,
            "decidedByUserId": null,
            "decidedAt": null,
            "createdAt": "2027-01-02T19:09:25.285Z",
            "updatedAt": "2027-01-02T19:09:25.285Z"
          }
        ]
  - id: 12
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 13
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "in_review"
        }
    response:
      code: 200
      headers: {Content-Length: ["2086"], Content-Type: [application/json; charset=utf-8], Etag: [W/"826-F6aXLnlxJjhmcv5LLiKsFHOYSBs"]}
      json_spacing: compact
      body: |-
        {
          "id": "d13bbb18-2d64-4afc-8d9d-9992b57d45a9",
          "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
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
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "APP-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "f2043789-30f8-405d-a9c0-71dc49be162f",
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
          "startedAt": "2027-01-02T19:09:18.592Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:09:17.785Z",
          "updatedAt": "2027-01-02T19:09:25.553Z",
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
              "from": "793a2565-0522-4e3e-871b-6d42b0dc9bc2",
              "to": null
            },
            "executionRunId": {
              "from": "793a2565-0522-4e3e-871b-6d42b0dc9bc2",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:09:18.545Z",
              "to": null
            }
          },
          "comment": null
        }
  - id: 14
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/d13bbb18-2d64-4afc-8d9d-9992b57d45a9/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "I am waiting for the board."
        }
    response:
      code: 201
      headers: {Content-Length: ["902"], Content-Type: [application/json; charset=utf-8], Etag: [W/"386-xeUfpIPa9hj1I2CyTyWD1lkT4IE"]}
      json_spacing: compact
      body: |-
        {
          "id": "b54969b0-0a8a-47ab-b011-9a19627ce3e0",
          "companyId": "0046181a-8f01-46bd-bd18-43535538e4d9",
          "issueId": "d13bbb18-2d64-4afc-8d9d-9992b57d45a9",
          "authorAgentId": "fa9bf224-6364-4317-a960-2b3b6d629bd3",
          "authorUserId": null,
          "onBehalfOfUserId": "local-board",
          "authorType": "agent",
          "createdByRunId": "793a2565-0522-4e3e-871b-6d42b0dc9bc2",
          "derivedAuthorAgentId": null,
          "derivedCreatedByRunId": null,
          "derivedAuthorSource": null,
          "clientRequestId": null,
          "conversationSessionGeneration": null,
          "body": "I am waiting for the board.",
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
          "createdAt": "2027-01-02T19:09:25.650Z",
          "updatedAt": "2027-01-02T19:09:25.650Z"
        }
