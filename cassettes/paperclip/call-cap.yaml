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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-jTdGwwi1yGg6dDezXwEUwCdF0WY"]}
      json_spacing: compact
      body: |-
        {
          "id": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731",
          "companyId": "83324663-1c8d-47db-929a-43256be4e64b",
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
          "createdAt": "2027-01-02T19:09:53.348Z",
          "updatedAt": "2027-01-02T19:09:54.185Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731",
                "companyId": "83324663-1c8d-47db-929a-43256be4e64b",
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
              "id": "f39b6dcf-7d3a-4d2a-9e79-adbf681d100a",
              "companyId": "83324663-1c8d-47db-929a-43256be4e64b",
              "principalType": "agent",
              "principalId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:09:53.361Z",
              "updatedAt": "2027-01-02T19:09:53.361Z"
            },
            "grants": [
              {
                "id": "b6e81a32-4187-45ec-96ee-5306d503fc1c",
                "companyId": "83324663-1c8d-47db-929a-43256be4e64b",
                "principalType": "agent",
                "principalId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:09:53.369Z",
                "updatedAt": "2027-01-02T19:09:53.369Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/CAL-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"UFLWVv7J4Sph3CFN85oB32WGZ-OiIp0VQsNJE_2ivAs"']}
      json_spacing: compact
      body: |-
        {
          "id": "a736fbfc-189b-4428-bf17-257283cc8e45",
          "companyId": "83324663-1c8d-47db-929a-43256be4e64b",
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
          "assigneeAgentId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731",
          "assigneeUserId": null,
          "checkoutRunId": "adf7c8fc-6840-4cd6-9309-e670a8ea54cc",
          "executionRunId": "adf7c8fc-6840-4cd6-9309-e670a8ea54cc",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:09:53.852Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "CAL-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "bd568ca5-1501-4fec-bdf5-fcc571029c56",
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
          "startedAt": "2027-01-02T19:09:53.891Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:09:53.434Z",
          "updatedAt": "2027-01-02T19:09:53.891Z",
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
      url: http://127.0.0.1:3100/api/issues/a736fbfc-189b-4428-bf17-257283cc8e45/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/a736fbfc-189b-4428-bf17-257283cc8e45/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/83324663-1c8d-47db-929a-43256be4e64b/issues?limit=101&offset=0&parentId=a736fbfc-189b-4428-bf17-257283cc8e45&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/a736fbfc-189b-4428-bf17-257283cc8e45/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/a736fbfc-189b-4428-bf17-257283cc8e45/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/a736fbfc-189b-4428-bf17-257283cc8e45/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "One"
        }
    response:
      code: 201
      headers: {Content-Length: ["878"], Content-Type: [application/json; charset=utf-8], Etag: [W/"36e-HsoGIwto8v+cMPXcIibrpxocIWI"]}
      json_spacing: compact
      body: |-
        {
          "id": "db3810c8-344e-42d9-b3ca-dd660cb170d0",
          "companyId": "83324663-1c8d-47db-929a-43256be4e64b",
          "issueId": "a736fbfc-189b-4428-bf17-257283cc8e45",
          "authorAgentId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731",
          "authorUserId": null,
          "onBehalfOfUserId": "local-board",
          "authorType": "agent",
          "createdByRunId": "adf7c8fc-6840-4cd6-9309-e670a8ea54cc",
          "derivedAuthorAgentId": null,
          "derivedCreatedByRunId": null,
          "derivedAuthorSource": null,
          "clientRequestId": null,
          "conversationSessionGeneration": null,
          "body": "One",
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
          "createdAt": "2027-01-02T19:09:58.296Z",
          "updatedAt": "2027-01-02T19:09:58.296Z"
        }
  - id: 8
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/a736fbfc-189b-4428-bf17-257283cc8e45/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "Two"
        }
    response:
      code: 201
      headers: {Content-Length: ["878"], Content-Type: [application/json; charset=utf-8], Etag: [W/"36e-TuNKfLY9ICLwBYRnke/GmHOxKZg"]}
      json_spacing: compact
      body: |-
        {
          "id": "bbe03744-fa9b-4c9a-b264-c7e1882f733f",
          "companyId": "83324663-1c8d-47db-929a-43256be4e64b",
          "issueId": "a736fbfc-189b-4428-bf17-257283cc8e45",
          "authorAgentId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731",
          "authorUserId": null,
          "onBehalfOfUserId": "local-board",
          "authorType": "agent",
          "createdByRunId": "adf7c8fc-6840-4cd6-9309-e670a8ea54cc",
          "derivedAuthorAgentId": null,
          "derivedCreatedByRunId": null,
          "derivedAuthorSource": null,
          "clientRequestId": null,
          "conversationSessionGeneration": null,
          "body": "Two",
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
          "createdAt": "2027-01-02T19:09:58.381Z",
          "updatedAt": "2027-01-02T19:09:58.381Z"
        }
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/a736fbfc-189b-4428-bf17-257283cc8e45
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"mTLwMpYtBThp-L05orbK0BVidiarN924VZWPdK9Dc-E"']}
      json_spacing: compact
      body: |-
        {
          "id": "a736fbfc-189b-4428-bf17-257283cc8e45",
          "companyId": "83324663-1c8d-47db-929a-43256be4e64b",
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
          "assigneeAgentId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731",
          "assigneeUserId": null,
          "checkoutRunId": "adf7c8fc-6840-4cd6-9309-e670a8ea54cc",
          "executionRunId": "adf7c8fc-6840-4cd6-9309-e670a8ea54cc",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:09:53.852Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "CAL-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "bd568ca5-1501-4fec-bdf5-fcc571029c56",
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
          "startedAt": "2027-01-02T19:09:53.891Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:09:53.434Z",
          "updatedAt": "2027-01-02T19:09:58.389Z",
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
      method: GET
      url: http://127.0.0.1:3100/api/issues/a736fbfc-189b-4428-bf17-257283cc8e45/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/a736fbfc-189b-4428-bf17-257283cc8e45/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 12
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/83324663-1c8d-47db-929a-43256be4e64b/issues?limit=101&offset=0&parentId=a736fbfc-189b-4428-bf17-257283cc8e45&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 13
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/a736fbfc-189b-4428-bf17-257283cc8e45
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "blocked",
          "comment": "Reached the limit of 2 tool calls in one turn; the model made 3.\n\nReply on this issue to let me go on.",
          "unblockDescriptor": {
            "owner": {
              "agentId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731"
            },
            "action": "Go on when the board replies."
          }
        }
    response:
      code: 200
      headers: {Content-Length: ["3482"], Content-Type: [application/json; charset=utf-8], Etag: [W/"d9a-iZdSLn+ye7hzRsRTYnUja0Nm2Tg"]}
      json_spacing: compact
      body: |-
        {
          "id": "a736fbfc-189b-4428-bf17-257283cc8e45",
          "companyId": "83324663-1c8d-47db-929a-43256be4e64b",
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
          "assigneeAgentId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "CAL-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "bd568ca5-1501-4fec-bdf5-fcc571029c56",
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
          "unblockDescriptor": {
            "owner": {
              "agentId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731"
            },
            "action": "Go on when the board replies."
          },
          "blockedTransitionAt": "2027-01-02T19:09:58.708Z",
          "blockedOwnerNotifiedAt": "2027-01-02T19:09:58.789Z",
          "startedAt": "2027-01-02T19:09:53.891Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:09:53.434Z",
          "updatedAt": "2027-01-02T19:09:58.708Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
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
              "from": "adf7c8fc-6840-4cd6-9309-e670a8ea54cc",
              "to": null
            },
            "executionRunId": {
              "from": "adf7c8fc-6840-4cd6-9309-e670a8ea54cc",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:09:53.852Z",
              "to": null
            },
            "unblockDescriptor": {
              "from": null,
              "to": {
                "owner": {
                  "agentId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731"
                },
                "action": "Go on when the board replies."
              }
            },
            "blockedTransitionAt": {
              "from": null,
              "to": "2027-01-02T19:09:58.708Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "703b638c-163c-43e9-98c1-47760e3bb5c1",
            "companyId": "83324663-1c8d-47db-929a-43256be4e64b",
            "issueId": "a736fbfc-189b-4428-bf17-257283cc8e45",
            "authorAgentId": "0a7b0dcd-c339-47bf-b9bc-cf9edcdc9731",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "adf7c8fc-6840-4cd6-9309-e670a8ea54cc",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Reached the limit of 2 tool calls in one turn; the model made 3.\n\nReply on this issue to let me go on.",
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
            "createdAt": "2027-01-02T19:09:58.833Z",
            "updatedAt": "2027-01-02T19:09:58.833Z"
          }
        }
