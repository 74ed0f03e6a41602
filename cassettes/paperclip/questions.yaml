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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-SiYzLntwM7WWQ9d+xEKjzy+BB2Q"]}
      json_spacing: compact
      body: |-
        {
          "id": "c7022869-f53d-4e24-806a-ab71ca382d18",
          "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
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
          "createdAt": "2027-01-02T19:11:25.105Z",
          "updatedAt": "2027-01-02T19:11:25.520Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "c7022869-f53d-4e24-806a-ab71ca382d18",
                "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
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
              "id": "0681867b-1e78-43af-be20-02a74fd06b0a",
              "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
              "principalType": "agent",
              "principalId": "c7022869-f53d-4e24-806a-ab71ca382d18",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:11:25.112Z",
              "updatedAt": "2027-01-02T19:11:25.112Z"
            },
            "grants": [
              {
                "id": "0bccb15e-32c5-4452-b821-b0ea0766e5a8",
                "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
                "principalType": "agent",
                "principalId": "c7022869-f53d-4e24-806a-ab71ca382d18",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:11:25.114Z",
                "updatedAt": "2027-01-02T19:11:25.114Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/QUE-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"3QYZUzcw8BhVJxhw4cQz9QhtTnDzCLyfHWxg5k-jkuE"']}
      json_spacing: compact
      body: |-
        {
          "id": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
          "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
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
          "assigneeAgentId": "c7022869-f53d-4e24-806a-ab71ca382d18",
          "assigneeUserId": null,
          "checkoutRunId": "ece8880d-b734-4472-9865-187e1b59a6c9",
          "executionRunId": "ece8880d-b734-4472-9865-187e1b59a6c9",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:25.345Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "QUE-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "e312158a-2986-4440-95ef-dd9e272bf912",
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
          "startedAt": "2027-01-02T19:11:25.358Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:25.132Z",
          "updatedAt": "2027-01-02T19:11:25.358Z",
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
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/5338f625-4934-43ee-9e58-5c8c679a97bf/issues?limit=101&offset=0&parentId=5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["1261"], Content-Type: [application/json; charset=utf-8], Etag: ['"txY8QqeJxocbAHGS4tl9hnKvu6M1Crj64HCEuWfScqg"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "93ceb4a8-8701-4c4d-a4ab-35307c7eeebc",
            "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
            "issueId": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
            "kind": "ask_user_questions",
            "status": "answered",
            "continuationPolicy": "wake_assignee",
            "requestedResolverPolicy": "anyone",
            "effectiveResolverPolicy": "anyone",
            "resolverPolicyProvenance": "inherited",
            "effectiveResolverPolicySource": "requested",
            "idempotencyKey": null,
            "originCommentIds": [],
            "sourceCommentId": null,
            "sourceIdentityContextId": null,
            "sourceRunId": null,
            "title": null,
            "summary": null,
            "createdByAgentId": null,
            "addresseeAgentId": null,
            "addresseeUserId": null,
            "createdByUserId": "local-board",
            "resolvedByAgentId": null,
            "resolvedByRunId": null,
            "resolvedByUserId": "local-board",
            "payload": {
              "version": 1,
              "supersedeOnUserComment": true,
              "questions": [
                {
                  "id": "q",
                  "prompt": "Which tone?",
                  "selectionMode": "single",
                  "options": [
                    {
                      "id": "c",
                      "label": "Cool"
                    },
                    {
                      "id": "w",
                      "label": "Warm"
                    }
                  ]
                }
              ]
            },
            "result": {
              "version": 1,
              "answers": [
                {
                  "questionId": "q",
                  "optionIds": [
                    "w"
                  ],
                  "otherText": "But brief."
                }
              ],
              "summaryMarkdown": null
            },
            "resolvedAt": "2027-01-02T19:11:25.266Z",
            "createdAt": "2027-01-02T19:11:25.248Z",
            "updatedAt": "2027-01-02T19:11:25.266Z",
            "resolverPolicy": "anyone",
            "legacyResolverPolicyAliases": {
              "requested": "board_or_agents",
              "effective": "board_or_agents"
            }
          }
        ]
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "kind": "ask_user_questions",
          "idempotencyKey": "339a027f9058860218e778e0bc20ce62",
          "continuationPolicy": "wake_assignee",
          "payload": {
            "version": 1,
            "questions": [
              {
                "id": "1",
                "prompt": "How long?",
                "selectionMode": "single",
                "options": [
                  {
                    "id": "1",
                    "label": "Short"
                  },
                  {
                    "id": "2",
                    "label": "Long"
                  },
                  {
                    "id": "free",
                    "label": "Write an answer",
                    "freeText": true
                  }
                ]
              }
            ]
          }
        }
    response:
      code: 201
      headers: {Content-Length: ["1299"], Content-Type: [application/json; charset=utf-8], Etag: [W/"513-18+TZ3SACUHDSU5eLKq/6nT939c"]}
      json_spacing: compact
      body: |-
        {
          "id": "537dc5f4-8ec1-4191-b2f4-3590f4c32d57",
          "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
          "issueId": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
          "kind": "ask_user_questions",
          "status": "pending",
          "continuationPolicy": "wake_assignee",
          "requestedResolverPolicy": "anyone",
          "effectiveResolverPolicy": "anyone",
          "resolverPolicyProvenance": "inherited",
          "effectiveResolverPolicySource": "requested",
          "idempotencyKey": "339a027f9058860218e778e0bc20ce62",
          "originCommentIds": [],
          "sourceCommentId": null,
          "sourceIdentityContextId": "e312158a-2986-4440-95ef-dd9e272bf912",
          "sourceRunId": "ece8880d-b734-4472-9865-187e1b59a6c9",
          "title": null,
          "summary": null,
          "createdByAgentId": "c7022869-f53d-4e24-806a-ab71ca382d18",
          "addresseeAgentId": null,
          "addresseeUserId": null,
          "createdByUserId": null,
          "resolvedByAgentId": null,
          "resolvedByRunId": null,
          "resolvedByUserId": null,
          "payload": {
            "version": 1,
            "supersedeOnUserComment": true,
            "questions": [
              {
                "id": "1",
                "prompt": "How long?",
                "selectionMode": "single",
                "options": [
                  {
                    "id": "1",
                    "label": "Short"
                  },
                  {
                    "id": "2",
                    "label": "Long"
                  },
                  {
                    "id": "free",
                    "label": "Write an answer",
                    "freeText": true
                  }
                ]
              }
            ]
          },
          "result": null,
          "resolvedAt": null,
          "createdAt": "2027-01-02T19:11:28.132Z",
          "updatedAt": "2027-01-02T19:11:28.132Z",
          "resolverPolicy": "anyone",
          "legacyResolverPolicyAliases": {
            "requested": "board_or_agents",
            "effective": "board_or_agents"
          }
        }
  - id: 8
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      continues: {id: 7, lines: 30}
      json_spacing: compact
      body: '<< lines 1-30'
    response:
      code: 201
      headers: {Content-Length: ["1299"], Content-Type: [application/json; charset=utf-8], Etag: [W/"513-18+TZ3SACUHDSU5eLKq/6nT939c"]}
      json_spacing: compact
      body: |-
        {
          "id": "537dc5f4-8ec1-4191-b2f4-3590f4c32d57",
          "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
          "issueId": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
          "kind": "ask_user_questions",
          "status": "pending",
          "continuationPolicy": "wake_assignee",
          "requestedResolverPolicy": "anyone",
          "effectiveResolverPolicy": "anyone",
          "resolverPolicyProvenance": "inherited",
          "effectiveResolverPolicySource": "requested",
          "idempotencyKey": "339a027f9058860218e778e0bc20ce62",
          "originCommentIds": [],
          "sourceCommentId": null,
          "sourceIdentityContextId": "e312158a-2986-4440-95ef-dd9e272bf912",
          "sourceRunId": "ece8880d-b734-4472-9865-187e1b59a6c9",
          "title": null,
          "summary": null,
          "createdByAgentId": "c7022869-f53d-4e24-806a-ab71ca382d18",
          "addresseeAgentId": null,
          "addresseeUserId": null,
          "createdByUserId": null,
          "resolvedByAgentId": null,
          "resolvedByRunId": null,
          "resolvedByUserId": null,
          "payload": {
            "version": 1,
            "supersedeOnUserComment": true,
            "questions": [
              {
                "id": "1",
                "prompt": "How long?",
                "selectionMode": "single",
                "options": [
                  {
                    "id": "1",
                    "label": "Short"
                  },
                  {
                    "id": "2",
                    "label": "Long"
                  },
                  {
                    "id": "free",
                    "label": "Write an answer",
                    "freeText": true
                  }
                ]
              }
            ]
          },
          "result": null,
          "resolvedAt": null,
          "createdAt": "2027-01-02T19:11:28.132Z",
          "updatedAt": "2027-01-02T19:11:28.132Z",
          "resolverPolicy": "anyone",
          "legacyResolverPolicyAliases": {
            "requested": "board_or_agents",
            "effective": "board_or_agents"
          }
        }
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2561"], Content-Type: [application/json; charset=utf-8], Etag: ['"jeR9jo8TNcbhyexEdiSl9MNIyY5vdYmdbMHCYRK7LqA"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "93ceb4a8-8701-4c4d-a4ab-35307c7eeebc",
            "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
            "issueId": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
            "kind": "ask_user_questions",
            "status": "answered",
            "continuationPolicy": "wake_assignee",
            "requestedResolverPolicy": "anyone",
            "effectiveResolverPolicy": "anyone",
            "resolverPolicyProvenance": "inherited",
            "effectiveResolverPolicySource": "requested",
            "idempotencyKey": null,
            "originCommentIds": [],
            "sourceCommentId": null,
            "sourceIdentityContextId": null,
            "sourceRunId": null,
            "title": null,
            "summary": null,
            "createdByAgentId": null,
            "addresseeAgentId": null,
            "addresseeUserId": null,
            "createdByUserId": "local-board",
            "resolvedByAgentId": null,
            "resolvedByRunId": null,
            "resolvedByUserId": "local-board",
            "payload": {
              "version": 1,
              "supersedeOnUserComment": true,
              "questions": [
                {
                  "id": "q",
                  "prompt": "Which tone?",
                  "selectionMode": "single",
                  "options": [
                    {
                      "id": "c",
                      "label": "Cool"
                    },
                    {
                      "id": "w",
                      "label": "Warm"
                    }
                  ]
                }
              ]
            },
            "result": {
              "version": 1,
              "answers": [
                {
                  "questionId": "q",
                  "optionIds": [
                    "w"
                  ],
                  "otherText": "But brief."
                }
              ],
              "summaryMarkdown": null
            },
            "resolvedAt": "2027-01-02T19:11:25.266Z",
            "createdAt": "2027-01-02T19:11:25.248Z",
            "updatedAt": "2027-01-02T19:11:25.266Z",
            "resolverPolicy": "anyone",
            "legacyResolverPolicyAliases": {
              "requested": "board_or_agents",
              "effective": "board_or_agents"
            }
          },
          {
            "id": "537dc5f4-8ec1-4191-b2f4-3590f4c32d57",
            "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
            "issueId": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
            "kind": "ask_user_questions",
            "status": "pending",
            "continuationPolicy": "wake_assignee",
            "requestedResolverPolicy": "anyone",
            "effectiveResolverPolicy": "anyone",
            "resolverPolicyProvenance": "inherited",
            "effectiveResolverPolicySource": "requested",
            "idempotencyKey": "339a027f9058860218e778e0bc20ce62",
            "originCommentIds": [],
            "sourceCommentId": null,
            "sourceIdentityContextId": "e312158a-2986-4440-95ef-dd9e272bf912",
            "sourceRunId": "ece8880d-b734-4472-9865-187e1b59a6c9",
            "title": null,
            "summary": null,
            "createdByAgentId": "c7022869-f53d-4e24-806a-ab71ca382d18",
            "addresseeAgentId": null,
            "addresseeUserId": null,
            "createdByUserId": null,
            "resolvedByAgentId": null,
            "resolvedByRunId": null,
            "resolvedByUserId": null,
            "payload": {
              "version": 1,
              "supersedeOnUserComment": true,
              "questions": [
                {
                  "id": "1",
                  "prompt": "How long?",
                  "selectionMode": "single",
                  "options": [
                    {
                      "id": "1",
                      "label": "Short"
                    },
                    {
                      "id": "2",
                      "label": "Long"
                    },
                    {
                      "id": "free",
                      "label": "Write an answer",
                      "freeText": true
                    }
                  ]
                }
              ]
            },
            "result": null,
            "resolvedAt": null,
            "createdAt": "2027-01-02T19:11:28.132Z",
            "updatedAt": "2027-01-02T19:11:28.132Z",
            "resolverPolicy": "anyone",
            "legacyResolverPolicyAliases": {
              "requested": "board_or_agents",
              "effective": "board_or_agents"
            }
          }
        ]
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"5N5CShBhg7K-TI41OiW_Y8a5WZWNnp50B6Xy5hWMkhE"']}
      json_spacing: compact
      body: |-
        {
          "id": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
          "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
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
          "assigneeAgentId": "c7022869-f53d-4e24-806a-ab71ca382d18",
          "assigneeUserId": null,
          "checkoutRunId": "ece8880d-b734-4472-9865-187e1b59a6c9",
          "executionRunId": "ece8880d-b734-4472-9865-187e1b59a6c9",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:11:25.345Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "QUE-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "e312158a-2986-4440-95ef-dd9e272bf912",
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
          "startedAt": "2027-01-02T19:11:25.358Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:25.132Z",
          "updatedAt": "2027-01-02T19:11:28.137Z",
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
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 13
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2561"], Content-Type: [application/json; charset=utf-8], Etag: ['"jeR9jo8TNcbhyexEdiSl9MNIyY5vdYmdbMHCYRK7LqA"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "93ceb4a8-8701-4c4d-a4ab-35307c7eeebc",
            "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
            "issueId": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
            "kind": "ask_user_questions",
            "status": "answered",
            "continuationPolicy": "wake_assignee",
            "requestedResolverPolicy": "anyone",
            "effectiveResolverPolicy": "anyone",
            "resolverPolicyProvenance": "inherited",
            "effectiveResolverPolicySource": "requested",
            "idempotencyKey": null,
            "originCommentIds": [],
            "sourceCommentId": null,
            "sourceIdentityContextId": null,
            "sourceRunId": null,
            "title": null,
            "summary": null,
            "createdByAgentId": null,
            "addresseeAgentId": null,
            "addresseeUserId": null,
            "createdByUserId": "local-board",
            "resolvedByAgentId": null,
            "resolvedByRunId": null,
            "resolvedByUserId": "local-board",
            "payload": {
              "version": 1,
              "supersedeOnUserComment": true,
              "questions": [
                {
                  "id": "q",
                  "prompt": "Which tone?",
                  "selectionMode": "single",
                  "options": [
                    {
                      "id": "c",
                      "label": "Cool"
                    },
                    {
                      "id": "w",
                      "label": "Warm"
                    }
                  ]
                }
              ]
            },
            "result": {
              "version": 1,
              "answers": [
                {
                  "questionId": "q",
                  "optionIds": [
                    "w"
                  ],
                  "otherText": "But brief."
                }
              ],
              "summaryMarkdown": null
            },
            "resolvedAt": "2027-01-02T19:11:25.266Z",
            "createdAt": "2027-01-02T19:11:25.248Z",
            "updatedAt": "2027-01-02T19:11:25.266Z",
            "resolverPolicy": "anyone",
            "legacyResolverPolicyAliases": {
              "requested": "board_or_agents",
              "effective": "board_or_agents"
            }
          },
          {
            "id": "537dc5f4-8ec1-4191-b2f4-3590f4c32d57",
            "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
            "issueId": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
            "kind": "ask_user_questions",
            "status": "pending",
            "continuationPolicy": "wake_assignee",
            "requestedResolverPolicy": "anyone",
            "effectiveResolverPolicy": "anyone",
            "resolverPolicyProvenance": "inherited",
            "effectiveResolverPolicySource": "requested",
            "idempotencyKey": "339a027f9058860218e778e0bc20ce62",
            "originCommentIds": [],
            "sourceCommentId": null,
            "sourceIdentityContextId": "e312158a-2986-4440-95ef-dd9e272bf912",
            "sourceRunId": "ece8880d-b734-4472-9865-187e1b59a6c9",
            "title": null,
            "summary": null,
            "createdByAgentId": "c7022869-f53d-4e24-806a-ab71ca382d18",
            "addresseeAgentId": null,
            "addresseeUserId": null,
            "createdByUserId": null,
            "resolvedByAgentId": null,
            "resolvedByRunId": null,
            "resolvedByUserId": null,
            "payload": {
              "version": 1,
              "supersedeOnUserComment": true,
              "questions": [
                {
                  "id": "1",
                  "prompt": "How long?",
                  "selectionMode": "single",
                  "options": [
                    {
                      "id": "1",
                      "label": "Short"
                    },
                    {
                      "id": "2",
                      "label": "Long"
                    },
                    {
                      "id": "free",
                      "label": "Write an answer",
                      "freeText": true
                    }
                  ]
                }
              ]
            },
            "result": null,
            "resolvedAt": null,
            "createdAt": "2027-01-02T19:11:28.132Z",
            "updatedAt": "2027-01-02T19:11:28.132Z",
            "resolverPolicy": "anyone",
            "legacyResolverPolicyAliases": {
              "requested": "board_or_agents",
              "effective": "board_or_agents"
            }
          }
        ]
  - id: 14
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "in_review",
          "comment": "I have asked."
        }
    response:
      code: 200
      headers: {Content-Length: ["3045"], Content-Type: [application/json; charset=utf-8], Etag: [W/"be5-q5YwRtFrE30PS4mTrsV5QtenRZk"]}
      json_spacing: compact
      body: |-
        {
          "id": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
          "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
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
          "assigneeAgentId": "c7022869-f53d-4e24-806a-ab71ca382d18",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "QUE-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "e312158a-2986-4440-95ef-dd9e272bf912",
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
          "startedAt": "2027-01-02T19:11:25.358Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:11:25.132Z",
          "updatedAt": "2027-01-02T19:11:28.374Z",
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
              "from": "ece8880d-b734-4472-9865-187e1b59a6c9",
              "to": null
            },
            "executionRunId": {
              "from": "ece8880d-b734-4472-9865-187e1b59a6c9",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:11:25.345Z",
              "to": null
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "b3a08749-c5ed-4f60-9bd7-442bd652ba5e",
            "companyId": "5338f625-4934-43ee-9e58-5c8c679a97bf",
            "issueId": "5cecc3b5-f2ed-43e6-a7b4-9d4f63b61008",
            "authorAgentId": "c7022869-f53d-4e24-806a-ab71ca382d18",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "ece8880d-b734-4472-9865-187e1b59a6c9",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "I have asked.",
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
            "createdAt": "2027-01-02T19:11:28.386Z",
            "updatedAt": "2027-01-02T19:11:28.386Z"
          }
        }
