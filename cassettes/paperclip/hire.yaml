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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-FId2zYvYokzyUzop/zeM9Ja9cBo"]}
      json_spacing: compact
      body: |-
        {
          "id": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
          "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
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
          "createdAt": "2027-01-02T19:10:54.412Z",
          "updatedAt": "2027-01-02T19:10:55.900Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
                "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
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
              "id": "d7874c14-9679-44d3-ad89-1960eb6fb9f4",
              "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
              "principalType": "agent",
              "principalId": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:10:54.433Z",
              "updatedAt": "2027-01-02T19:10:54.433Z"
            },
            "grants": [
              {
                "id": "677acdfb-7e50-4b70-b8c2-ad745adbecc4",
                "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
                "principalType": "agent",
                "principalId": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:10:54.437Z",
                "updatedAt": "2027-01-02T19:10:54.437Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/HIR-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"tEusO4J_cWOw8ICttl_HnIDsD01KLeQ-j8oOV2ZElZA"']}
      json_spacing: compact
      body: |-
        {
          "id": "08bed183-496e-425d-9f37-0fa738b8cbbc",
          "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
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
          "assigneeAgentId": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
          "assigneeUserId": null,
          "checkoutRunId": "48562de0-f406-470d-aac6-204e59ab9b81",
          "executionRunId": "48562de0-f406-470d-aac6-204e59ab9b81",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:10:55.012Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "HIR-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "5e270709-666c-4006-a203-dbd2801dd395",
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
          "startedAt": "2027-01-02T19:10:55.058Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:54.527Z",
          "updatedAt": "2027-01-02T19:10:55.058Z",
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
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/7af8767a-e9ba-4ddd-b041-494e1c059d01/issues?limit=101&offset=0&parentId=08bed183-496e-425d-9f37-0fa738b8cbbc&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/7af8767a-e9ba-4ddd-b041-494e1c059d01
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["562"], Content-Type: [application/json; charset=utf-8], Etag: [W/"232-oQxglz3+LH5GXc1d+jgBH468Nqw"]}
      json_spacing: compact
      body: |-
        {
          "id": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
          "name": "HIR Ltd",
          "description": null,
          "status": "active",
          "issuePrefix": "HIR",
          "issueCounter": 3,
          "budgetMonthlyCents": 0,
          "spentMonthlyCents": 0,
          "defaultResponsibleUserId": "local-board",
          "requireBoardApprovalForNewAgents": false,
          "interactionResolverGovernance": {},
          "feedbackDataSharingEnabled": false,
          "feedbackDataSharingConsentAt": null,
          "feedbackDataSharingConsentByUserId": null,
          "feedbackDataSharingTermsVersion": null,
          "logoAssetId": null,
          "createdAt": "2027-01-02T19:10:54.347Z",
          "updatedAt": "2027-01-02T19:10:54.347Z",
          "logoUrl": null
        }
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 9
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/7af8767a-e9ba-4ddd-b041-494e1c059d01/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "type": "hire_agent",
          "payload": {
            "name": "Tess",
            "role": "qa",
            "reportsTo": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
            "adapterType": "minimax",
            "adapterConfig": {
              "model": "MiniMax-M3",
              "instructionsFilePath": "${retake.home}/.local/state/minimax-bridge/paperclip/hires/505dd2687b66d8d4734c2bf63bb4a44b/AGENTS.md"
            },
            "instructionsBundle": {
              "files": {
                "AGENTS.md": "# Tess\n\n- Do the work of an issue in the run that it wakes you for.\n- Deliver on the issue: a short result as a comment, a long one as a document, a file as an attachment.\n- Give what another agent does better to that agent, as a sub-issue.\n- Ask the board when a decision is theirs, and have a plan confirmed before you act on it.\n- Leave every issue with a status, and a comment that says where it stands.\n"
              }
            }
          },
          "issueIds": [
            "08bed183-496e-425d-9f37-0fa738b8cbbc"
          ]
        }
    response:
      code: 201
      headers: {Content-Length: ["1133"], Content-Type: [application/json; charset=utf-8], Etag: [W/"46d-2br7RhnDkW4Mv+2jyZordbZ6yVs"]}
      json_spacing: compact
      body: |-
        {
          "id": "867eefc0-620d-47e7-8731-94f0b0c00fa1",
          "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
          "type": "hire_agent",
          "requestedByAgentId": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
          "requestedByUserId": null,
          "status": "pending",
          "payload": {
            "name": "Tess",
            "role": "qa",
            "reportsTo": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
            "adapterType": "minimax",
            "adapterConfig": {
              "model": "MiniMax-M3",
              "instructionsFilePath": "${retake.home}/.local/state/minimax-bridge/paperclip/hires/505dd2687b66d8d4734c2bf63bb4a44b/AGENTS.md"
            },
            "instructionsBundle": {
              "files": {
                "AGENTS.md": "# Tess\n\n- Do the work of an issue in the run that it wakes you for.\n- Deliver on the issue: a short result as a comment, a long one as a document, a file as an attachment.\n- Give what another agent does better to that agent, as a sub-issue.\n- Ask the board when a decision is theirs, and have a plan confirmed before you act on it.\n- Leave every issue with a status, and a comment that says where it stands.\n"
              }
            }
          },
          "decisionNote": null,
          "decidedByUserId": null,
          "decidedAt": null,
          "createdAt": "2027-01-02T19:10:58.043Z",
          "updatedAt": "2027-01-02T19:10:58.043Z"
        }
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/7af8767a-e9ba-4ddd-b041-494e1c059d01
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["562"], Content-Type: [application/json; charset=utf-8], Etag: [W/"232-oQxglz3+LH5GXc1d+jgBH468Nqw"]}
      json_spacing: compact
      body: |-
        {
          "id": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
          "name": "HIR Ltd",
          "description": null,
          "status": "active",
          "issuePrefix": "HIR",
          "issueCounter": 3,
          "budgetMonthlyCents": 0,
          "spentMonthlyCents": 0,
          "defaultResponsibleUserId": "local-board",
          "requireBoardApprovalForNewAgents": false,
          "interactionResolverGovernance": {},
          "feedbackDataSharingEnabled": false,
          "feedbackDataSharingConsentAt": null,
          "feedbackDataSharingConsentByUserId": null,
          "feedbackDataSharingTermsVersion": null,
          "logoAssetId": null,
          "createdAt": "2027-01-02T19:10:54.347Z",
          "updatedAt": "2027-01-02T19:10:54.347Z",
          "logoUrl": null
        }
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["1135"], Content-Type: [application/json; charset=utf-8], Etag: ['"gMqdlys7EcWuCZzA6aRevE39siM2Nm4RXMQfcj-jcK0"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "867eefc0-620d-47e7-8731-94f0b0c00fa1",
            "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
            "type": "hire_agent",
            "requestedByAgentId": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
            "requestedByUserId": null,
            "status": "pending",
            "payload": {
              "name": "Tess",
              "role": "qa",
              "reportsTo": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
              "adapterType": "minimax",
              "adapterConfig": {
                "model": "MiniMax-M3",
                "instructionsFilePath": "${retake.home}/.local/state/minimax-bridge/paperclip/hires/505dd2687b66d8d4734c2bf63bb4a44b/AGENTS.md"
              },
              "instructionsBundle": {
                "files": {
                  "AGENTS.md": "# Tess\n\n- Do the work of an issue in the run that it wakes you for.\n- Deliver on the issue: a short result as a comment, a long one as a document, a file as an attachment.\n- Give what another agent does better to that agent, as a sub-issue.\n- Ask the board when a decision is theirs, and have a plan confirmed before you act on it.\n- Leave every issue with a status, and a comment that says where it stands.\n"
                }
              }
            },
            "decisionNote": null,
            "decidedByUserId": null,
            "decidedAt": null,
            "createdAt": "2027-01-02T19:10:58.043Z",
            "updatedAt": "2027-01-02T19:10:58.043Z"
          }
        ]
  - id: 12
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["1135"], Content-Type: [application/json; charset=utf-8], Etag: ['"gMqdlys7EcWuCZzA6aRevE39siM2Nm4RXMQfcj-jcK0"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "867eefc0-620d-47e7-8731-94f0b0c00fa1",
            "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
            "type": "hire_agent",
            "requestedByAgentId": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
            "requestedByUserId": null,
            "status": "pending",
            "payload": {
              "name": "Tess",
              "role": "qa",
              "reportsTo": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
              "adapterType": "minimax",
              "adapterConfig": {
                "model": "MiniMax-M3",
                "instructionsFilePath": "${retake.home}/.local/state/minimax-bridge/paperclip/hires/505dd2687b66d8d4734c2bf63bb4a44b/AGENTS.md"
              },
              "instructionsBundle": {
                "files": {
                  "AGENTS.md": "# Tess\n\n- Do the work of an issue in the run that it wakes you for.\n- Deliver on the issue: a short result as a comment, a long one as a document, a file as an attachment.\n- Give what another agent does better to that agent, as a sub-issue.\n- Ask the board when a decision is theirs, and have a plan confirmed before you act on it.\n- Leave every issue with a status, and a comment that says where it stands.\n"
                }
              }
            },
            "decisionNote": null,
            "decidedByUserId": null,
            "decidedAt": null,
            "createdAt": "2027-01-02T19:10:58.043Z",
            "updatedAt": "2027-01-02T19:10:58.043Z"
          }
        ]
  - id: 13
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 14
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"tEusO4J_cWOw8ICttl_HnIDsD01KLeQ-j8oOV2ZElZA"']}
      json_spacing: compact
      body: |-
        {
          "id": "08bed183-496e-425d-9f37-0fa738b8cbbc",
          "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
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
          "assigneeAgentId": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
          "assigneeUserId": null,
          "checkoutRunId": "48562de0-f406-470d-aac6-204e59ab9b81",
          "executionRunId": "48562de0-f406-470d-aac6-204e59ab9b81",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:10:55.012Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "HIR-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "5e270709-666c-4006-a203-dbd2801dd395",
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
          "startedAt": "2027-01-02T19:10:55.058Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:54.527Z",
          "updatedAt": "2027-01-02T19:10:55.058Z",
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
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["1135"], Content-Type: [application/json; charset=utf-8], Etag: ['"gMqdlys7EcWuCZzA6aRevE39siM2Nm4RXMQfcj-jcK0"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "867eefc0-620d-47e7-8731-94f0b0c00fa1",
            "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
            "type": "hire_agent",
            "requestedByAgentId": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
            "requestedByUserId": null,
            "status": "pending",
            "payload": {
              "name": "Tess",
              "role": "qa",
              "reportsTo": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
              "adapterType": "minimax",
              "adapterConfig": {
                "model": "MiniMax-M3",
                "instructionsFilePath": "${retake.home}/.local/state/minimax-bridge/paperclip/hires/505dd2687b66d8d4734c2bf63bb4a44b/AGENTS.md"
              },
              "instructionsBundle": {
                "files": {
                  "AGENTS.md": "# Tess\n\n- Do the work of an issue in the run that it wakes you for.\n- Deliver on the issue: a short result as a comment, a long one as a document, a file as an attachment.\n- Give what another agent does better to that agent, as a sub-issue.\n- Ask the board when a decision is theirs, and have a plan confirmed before you act on it.\n- Leave every issue with a status, and a comment that says where it stands.\n"
                }
              }
            },
            "decisionNote": null,
            "decidedByUserId": null,
            "decidedAt": null,
            "createdAt": "2027-01-02T19:10:58.043Z",
            "updatedAt": "2027-01-02T19:10:58.043Z"
          }
        ]
  - id: 16
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 17
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/08bed183-496e-425d-9f37-0fa738b8cbbc
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "in_review",
          "comment": "I have asked for a tester."
        }
    response:
      code: 200
      headers: {Content-Length: ["3058"], Content-Type: [application/json; charset=utf-8], Etag: [W/"bf2-1lxJFcLNYjIHOKjftasKrLMFEAs"]}
      json_spacing: compact
      body: |-
        {
          "id": "08bed183-496e-425d-9f37-0fa738b8cbbc",
          "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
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
          "assigneeAgentId": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "HIR-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "5e270709-666c-4006-a203-dbd2801dd395",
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
          "startedAt": "2027-01-02T19:10:55.058Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:54.527Z",
          "updatedAt": "2027-01-02T19:10:58.240Z",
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
              "from": "48562de0-f406-470d-aac6-204e59ab9b81",
              "to": null
            },
            "executionRunId": {
              "from": "48562de0-f406-470d-aac6-204e59ab9b81",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:10:55.012Z",
              "to": null
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "a82db99d-e79d-4b7b-bc08-7ad725f2b24e",
            "companyId": "7af8767a-e9ba-4ddd-b041-494e1c059d01",
            "issueId": "08bed183-496e-425d-9f37-0fa738b8cbbc",
            "authorAgentId": "01749d7a-93ed-4cd4-89ff-d1ada99324c0",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "48562de0-f406-470d-aac6-204e59ab9b81",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "I have asked for a tester.",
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
            "createdAt": "2027-01-02T19:10:58.252Z",
            "updatedAt": "2027-01-02T19:10:58.252Z"
          }
        }
