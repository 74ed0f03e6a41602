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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-tLaNIYwStK6Fso1s8VwkL4Dz2YI"]}
      json_spacing: compact
      body: |-
        {
          "id": "97225842-033f-4de2-9aec-f384f5bf2a50",
          "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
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
          "createdAt": "2027-01-02T19:11:46.316Z",
          "updatedAt": "2027-01-02T19:11:47.115Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "97225842-033f-4de2-9aec-f384f5bf2a50",
                "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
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
              "id": "ef0ebc0a-c830-4719-8624-8c01bbf02663",
              "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
              "principalType": "agent",
              "principalId": "97225842-033f-4de2-9aec-f384f5bf2a50",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:11:46.329Z",
              "updatedAt": "2027-01-02T19:11:46.329Z"
            },
            "grants": [
              {
                "id": "5c29a5b9-7f8f-4705-bd09-6912cf28c2ab",
                "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
                "principalType": "agent",
                "principalId": "97225842-033f-4de2-9aec-f384f5bf2a50",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:11:46.337Z",
                "updatedAt": "2027-01-02T19:11:46.337Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/REV-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["3857"], Content-Type: [application/json; charset=utf-8], Etag: ['"y7iODP4jYzEVKXiVk4RH8dBN8KSoC60AdYh7XBXAR8o"']}
      json_spacing: compact
      body: |-
        {
          "id": "b19817ca-4ced-44f3-8264-50928e5249b5",
          "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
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
          "statusVersion": 2,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "97225842-033f-4de2-9aec-f384f5bf2a50",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": "e229e62a-fe01-431e-b73d-7df3eec5eaa2",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:46.812Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "REV-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "bea2f672-ae8b-4bd9-8e49-d488e15bdeff",
          "originFingerprint": "default",
          "requestDepth": 0,
          "billingCode": null,
          "assigneeAdapterOverrides": null,
          "executionPolicy": {
            "mode": "normal",
            "stages": [
              {
                "id": "90223883-f5d1-4c23-97f3-ba679a7c965d",
                "type": "review",
                "participants": [
                  {
                    "id": "5f884a6e-aad3-4d90-a3ce-80aa2578ae8e",
                    "type": "agent",
                    "userId": null,
                    "agentId": "97225842-033f-4de2-9aec-f384f5bf2a50"
                  }
                ],
                "approvalsNeeded": 1
              }
            ],
            "commentRequired": true
          },
          "executionState": {
            "status": "pending",
            "monitor": null,
            "reviewRequest": null,
            "currentStageId": "90223883-f5d1-4c23-97f3-ba679a7c965d",
            "lastDecisionId": null,
            "returnAssignee": {
              "type": "agent",
              "userId": null,
              "agentId": "d6481beb-febe-465e-8ee7-59e89737b55c"
            },
            "currentStageType": "review",
            "completedStageIds": [],
            "currentStageIndex": 0,
            "currentParticipant": {
              "type": "agent",
              "userId": null,
              "agentId": "97225842-033f-4de2-9aec-f384f5bf2a50"
            },
            "lastDecisionOutcome": null,
            "changesRequestedCount": 0
          },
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
          "createdAt": "2027-01-02T19:11:46.378Z",
          "updatedAt": "2027-01-02T19:11:46.812Z",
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
            "state": "covered",
            "paths": [
              {
                "kind": "execution_participant",
                "label": "Execution review participant",
                "responder": "Mini",
                "since": "2027-01-02T19:11:46.812Z",
                "ref": "97225842-033f-4de2-9aec-f384f5bf2a50"
              },
              {
                "kind": "active_run",
                "label": "Active review run",
                "responder": "Mini",
                "since": "2027-01-02T19:11:46.757Z",
                "ref": "e229e62a-fe01-431e-b73d-7df3eec5eaa2"
              },
              {
                "kind": "queued_wake",
                "label": "Queued execution review requested wake",
                "responder": "Mini",
                "since": "2027-01-02T19:11:46.757Z",
                "ref": "ed1d3c7d-8f39-41eb-a61b-e8b1068b76b1"
              }
            ],
            "reason": "Review has 3 maintained action paths."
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
      url: http://127.0.0.1:3100/api/issues/b19817ca-4ced-44f3-8264-50928e5249b5/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["672"], Content-Type: [application/json; charset=utf-8], Etag: ['"8liWnmPhFsQR5_w6Gy8I0T1nKeUA2AevKMQ1gVV8J6I"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "f3c036d5-415b-45e6-b4ea-0fb8c7483ce5",
            "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
            "issueId": "b19817ca-4ced-44f3-8264-50928e5249b5",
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
            "body": "Welcome aboard.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:11:46.707Z",
            "updatedAt": "2027-01-02T19:11:46.707Z"
          }
        ]
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/b19817ca-4ced-44f3-8264-50928e5249b5/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/849dfcea-25e7-4ba5-9684-7549253d8ad9/issues?limit=101&offset=0&parentId=b19817ca-4ced-44f3-8264-50928e5249b5&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/b19817ca-4ced-44f3-8264-50928e5249b5/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/b19817ca-4ced-44f3-8264-50928e5249b5/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/849dfcea-25e7-4ba5-9684-7549253d8ad9/agents
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1911"], Content-Type: [application/json; charset=utf-8], Etag: [W/"777-PynUaEGvNp4hReS7m2W5uuOhOSg"]}
      json_spacing: compact
      body: |-
        [
          {
            "id": "97225842-033f-4de2-9aec-f384f5bf2a50",
            "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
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
            "createdAt": "2027-01-02T19:11:46.316Z",
            "updatedAt": "2027-01-02T19:11:47.115Z",
            "urlKey": "mini",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "97225842-033f-4de2-9aec-f384f5bf2a50",
                  "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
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
            "id": "d6481beb-febe-465e-8ee7-59e89737b55c",
            "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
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
            "createdAt": "2027-01-02T19:11:46.346Z",
            "updatedAt": "2027-01-02T19:11:46.346Z",
            "urlKey": "dana",
            "orgChainHealth": {
              "status": "healthy",
              "reason": "healthy",
              "fullChain": [
                {
                  "id": "d6481beb-febe-465e-8ee7-59e89737b55c",
                  "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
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
      method: POST
      url: http://127.0.0.1:3100/api/issues/b19817ca-4ced-44f3-8264-50928e5249b5/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "It looks right."
        }
    response:
      code: 201
      headers: {Content-Length: ["890"], Content-Type: [application/json; charset=utf-8], Etag: [W/"37a-DBKG6adI6Zj8K0TjG7OJs3E/oYY"]}
      json_spacing: compact
      body: |-
        {
          "id": "2e2a5709-2a6d-4558-bd05-0f00783a05fb",
          "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
          "issueId": "b19817ca-4ced-44f3-8264-50928e5249b5",
          "authorAgentId": "97225842-033f-4de2-9aec-f384f5bf2a50",
          "authorUserId": null,
          "onBehalfOfUserId": "local-board",
          "authorType": "agent",
          "createdByRunId": "e229e62a-fe01-431e-b73d-7df3eec5eaa2",
          "derivedAuthorAgentId": null,
          "derivedCreatedByRunId": null,
          "derivedAuthorSource": null,
          "clientRequestId": null,
          "conversationSessionGeneration": null,
          "body": "It looks right.",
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
          "createdAt": "2027-01-02T19:11:51.595Z",
          "updatedAt": "2027-01-02T19:11:51.595Z"
        }
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/b19817ca-4ced-44f3-8264-50928e5249b5
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["3857"], Content-Type: [application/json; charset=utf-8], Etag: ['"tHy8ddbMmVO5w6RXTWYb6218Drr9gSONoV5Ra_do8Fk"']}
      json_spacing: compact
      body: |-
        {
          "id": "b19817ca-4ced-44f3-8264-50928e5249b5",
          "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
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
          "statusVersion": 2,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "97225842-033f-4de2-9aec-f384f5bf2a50",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": "e229e62a-fe01-431e-b73d-7df3eec5eaa2",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:46.812Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "REV-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "bea2f672-ae8b-4bd9-8e49-d488e15bdeff",
          "originFingerprint": "default",
          "requestDepth": 0,
          "billingCode": null,
          "assigneeAdapterOverrides": null,
          "executionPolicy": {
            "mode": "normal",
            "stages": [
              {
                "id": "90223883-f5d1-4c23-97f3-ba679a7c965d",
                "type": "review",
                "participants": [
                  {
                    "id": "5f884a6e-aad3-4d90-a3ce-80aa2578ae8e",
                    "type": "agent",
                    "userId": null,
                    "agentId": "97225842-033f-4de2-9aec-f384f5bf2a50"
                  }
                ],
                "approvalsNeeded": 1
              }
            ],
            "commentRequired": true
          },
          "executionState": {
            "status": "pending",
            "monitor": null,
            "reviewRequest": null,
            "currentStageId": "90223883-f5d1-4c23-97f3-ba679a7c965d",
            "lastDecisionId": null,
            "returnAssignee": {
              "type": "agent",
              "userId": null,
              "agentId": "d6481beb-febe-465e-8ee7-59e89737b55c"
            },
            "currentStageType": "review",
            "completedStageIds": [],
            "currentStageIndex": 0,
            "currentParticipant": {
              "type": "agent",
              "userId": null,
              "agentId": "97225842-033f-4de2-9aec-f384f5bf2a50"
            },
            "lastDecisionOutcome": null,
            "changesRequestedCount": 0
          },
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
          "createdAt": "2027-01-02T19:11:46.378Z",
          "updatedAt": "2027-01-02T19:11:51.600Z",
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
            "state": "covered",
            "paths": [
              {
                "kind": "execution_participant",
                "label": "Execution review participant",
                "responder": "Mini",
                "since": "2027-01-02T19:11:51.600Z",
                "ref": "97225842-033f-4de2-9aec-f384f5bf2a50"
              },
              {
                "kind": "active_run",
                "label": "Active review run",
                "responder": "Mini",
                "since": "2027-01-02T19:11:46.757Z",
                "ref": "e229e62a-fe01-431e-b73d-7df3eec5eaa2"
              },
              {
                "kind": "queued_wake",
                "label": "Queued execution review requested wake",
                "responder": "Mini",
                "since": "2027-01-02T19:11:46.757Z",
                "ref": "ed1d3c7d-8f39-41eb-a61b-e8b1068b76b1"
              }
            ],
            "reason": "Review has 3 maintained action paths."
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
      method: GET
      url: http://127.0.0.1:3100/api/issues/b19817ca-4ced-44f3-8264-50928e5249b5
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["3857"], Content-Type: [application/json; charset=utf-8], Etag: ['"tHy8ddbMmVO5w6RXTWYb6218Drr9gSONoV5Ra_do8Fk"']}
      json_spacing: compact
      body: |-
        {
          "id": "b19817ca-4ced-44f3-8264-50928e5249b5",
          "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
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
          "statusVersion": 2,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "97225842-033f-4de2-9aec-f384f5bf2a50",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": "e229e62a-fe01-431e-b73d-7df3eec5eaa2",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:46.812Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "REV-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "bea2f672-ae8b-4bd9-8e49-d488e15bdeff",
          "originFingerprint": "default",
          "requestDepth": 0,
          "billingCode": null,
          "assigneeAdapterOverrides": null,
          "executionPolicy": {
            "mode": "normal",
            "stages": [
              {
                "id": "90223883-f5d1-4c23-97f3-ba679a7c965d",
                "type": "review",
                "participants": [
                  {
                    "id": "5f884a6e-aad3-4d90-a3ce-80aa2578ae8e",
                    "type": "agent",
                    "userId": null,
                    "agentId": "97225842-033f-4de2-9aec-f384f5bf2a50"
                  }
                ],
                "approvalsNeeded": 1
              }
            ],
            "commentRequired": true
          },
          "executionState": {
            "status": "pending",
            "monitor": null,
            "reviewRequest": null,
            "currentStageId": "90223883-f5d1-4c23-97f3-ba679a7c965d",
            "lastDecisionId": null,
            "returnAssignee": {
              "type": "agent",
              "userId": null,
              "agentId": "d6481beb-febe-465e-8ee7-59e89737b55c"
            },
            "currentStageType": "review",
            "completedStageIds": [],
            "currentStageIndex": 0,
            "currentParticipant": {
              "type": "agent",
              "userId": null,
              "agentId": "97225842-033f-4de2-9aec-f384f5bf2a50"
            },
            "lastDecisionOutcome": null,
            "changesRequestedCount": 0
          },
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
          "createdAt": "2027-01-02T19:11:46.378Z",
          "updatedAt": "2027-01-02T19:11:51.600Z",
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
            "state": "covered",
            "paths": [
              {
                "kind": "execution_participant",
                "label": "Execution review participant",
                "responder": "Mini",
                "since": "2027-01-02T19:11:51.600Z",
                "ref": "97225842-033f-4de2-9aec-f384f5bf2a50"
              },
              {
                "kind": "active_run",
                "label": "Active review run",
                "responder": "Mini",
                "since": "2027-01-02T19:11:46.757Z",
                "ref": "e229e62a-fe01-431e-b73d-7df3eec5eaa2"
              },
              {
                "kind": "queued_wake",
                "label": "Queued execution review requested wake",
                "responder": "Mini",
                "since": "2027-01-02T19:11:46.757Z",
                "ref": "ed1d3c7d-8f39-41eb-a61b-e8b1068b76b1"
              }
            ],
            "reason": "Review has 3 maintained action paths."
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
      url: http://127.0.0.1:3100/api/issues/b19817ca-4ced-44f3-8264-50928e5249b5
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "done",
          "comment": "Approved."
        }
    response:
      code: 200
      headers: {Content-Length: ["4628"], Content-Type: [application/json; charset=utf-8], Etag: [W/"1214-iCG2xFwubqzVfX69wzdm1q6AEho"]}
      json_spacing: compact
      body: |-
        {
          "id": "b19817ca-4ced-44f3-8264-50928e5249b5",
          "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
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
          "assigneeAgentId": "97225842-033f-4de2-9aec-f384f5bf2a50",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "REV-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "bea2f672-ae8b-4bd9-8e49-d488e15bdeff",
          "originFingerprint": "default",
          "requestDepth": 0,
          "billingCode": null,
          "assigneeAdapterOverrides": null,
          "executionPolicy": {
            "mode": "normal",
            "stages": [
              {
                "id": "90223883-f5d1-4c23-97f3-ba679a7c965d",
                "type": "review",
                "participants": [
                  {
                    "id": "5f884a6e-aad3-4d90-a3ce-80aa2578ae8e",
                    "type": "agent",
                    "userId": null,
                    "agentId": "97225842-033f-4de2-9aec-f384f5bf2a50"
                  }
                ],
                "approvalsNeeded": 1
              }
            ],
            "commentRequired": true
          },
          "executionState": {
            "status": "completed",
            "monitor": null,
            "reviewRequest": null,
            "currentStageId": null,
            "lastDecisionId": "0acaee3a-2af4-4259-83e5-4b20676d632b",
            "returnAssignee": {
              "type": "agent",
              "userId": null,
              "agentId": "d6481beb-febe-465e-8ee7-59e89737b55c"
            },
            "currentStageType": null,
            "completedStageIds": [
              "90223883-f5d1-4c23-97f3-ba679a7c965d"
            ],
            "currentStageIndex": null,
            "currentParticipant": null,
            "lastDecisionOutcome": "approved",
            "changesRequestedCount": 0
          },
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
          "completedAt": "2027-01-02T19:11:51.822Z",
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:46.378Z",
          "updatedAt": "2027-01-02T19:11:51.822Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "changes": {
            "status": {
              "from": "in_review",
              "to": "done"
            },
            "statusVersion": {
              "from": 2,
              "to": 3
            },
            "executionRunId": {
              "from": "e229e62a-fe01-431e-b73d-7df3eec5eaa2",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:11:46.812Z",
              "to": null
            },
            "executionState": {
              "from": {
                "status": "pending",
                "monitor": null,
                "reviewRequest": null,
                "currentStageId": "90223883-f5d1-4c23-97f3-ba679a7c965d",
                "lastDecisionId": null,
                "returnAssignee": {
                  "type": "agent",
                  "userId": null,
                  "agentId": "d6481beb-febe-465e-8ee7-59e89737b55c"
                },
                "currentStageType": "review",
                "completedStageIds": [],
                "currentStageIndex": 0,
                "currentParticipant": {
                  "type": "agent",
                  "userId": null,
                  "agentId": "97225842-033f-4de2-9aec-f384f5bf2a50"
                },
                "lastDecisionOutcome": null,
                "changesRequestedCount": 0
              },
              "to": {
                "status": "completed",
                "monitor": null,
                "reviewRequest": null,
                "currentStageId": null,
                "lastDecisionId": "0acaee3a-2af4-4259-83e5-4b20676d632b",
                "returnAssignee": {
                  "type": "agent",
                  "userId": null,
                  "agentId": "d6481beb-febe-465e-8ee7-59e89737b55c"
                },
                "currentStageType": null,
                "completedStageIds": [
                  "90223883-f5d1-4c23-97f3-ba679a7c965d"
                ],
                "currentStageIndex": null,
                "currentParticipant": null,
                "lastDecisionOutcome": "approved",
                "changesRequestedCount": 0
              }
            },
            "completedAt": {
              "from": null,
              "to": "2027-01-02T19:11:51.822Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "5652ad13-0675-4350-944c-352b1bd1e341",
            "companyId": "849dfcea-25e7-4ba5-9684-7549253d8ad9",
            "issueId": "b19817ca-4ced-44f3-8264-50928e5249b5",
            "authorAgentId": "97225842-033f-4de2-9aec-f384f5bf2a50",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "e229e62a-fe01-431e-b73d-7df3eec5eaa2",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Approved.",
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
            "createdAt": "2027-01-02T19:11:51.860Z",
            "updatedAt": "2027-01-02T19:11:51.860Z"
          }
        }
