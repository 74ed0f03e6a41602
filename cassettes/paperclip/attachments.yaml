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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-VldLwg5a5dtdDe1xVLJSIqndls4"]}
      json_spacing: compact
      body: |-
        {
          "id": "3c829ff0-a176-41a0-9156-767a9e94c71c",
          "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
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
          "createdAt": "2027-01-02T19:13:54.445Z",
          "updatedAt": "2027-01-02T19:13:55.853Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "3c829ff0-a176-41a0-9156-767a9e94c71c",
                "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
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
              "id": "f86457db-6915-44c9-82cf-691575d7cffc",
              "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
              "principalType": "agent",
              "principalId": "3c829ff0-a176-41a0-9156-767a9e94c71c",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:13:54.468Z",
              "updatedAt": "2027-01-02T19:13:54.468Z"
            },
            "grants": [
              {
                "id": "92104af3-ad0f-4de1-9336-6e608dd583d7",
                "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
                "principalType": "agent",
                "principalId": "3c829ff0-a176-41a0-9156-767a9e94c71c",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:13:54.471Z",
                "updatedAt": "2027-01-02T19:13:54.471Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ATT-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["3208"], Content-Type: [application/json; charset=utf-8], Etag: ['"VpjPOy8DtEowYM10l3Hmq5fZVfEJgtYInU5mUKCpct8"']}
      json_spacing: compact
      body: |-
        {
          "id": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
          "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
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
          "assigneeAgentId": "3c829ff0-a176-41a0-9156-767a9e94c71c",
          "assigneeUserId": null,
          "checkoutRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
          "executionRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:13:55.197Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "ATT-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "056d8d2d-f7ff-4bac-bc5c-731ea6be22ab",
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
          "startedAt": "2027-01-02T19:13:55.256Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:13:54.543Z",
          "updatedAt": "2027-01-02T19:13:55.256Z",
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
          "documentSummaries": [
            {
              "id": "42a0d81f-0851-4857-b963-adbf5b78952e",
              "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
              "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
              "key": "brief",
              "title": null,
              "format": "markdown",
              "latestRevisionId": "96664ded-eeb6-4240-b9e7-19d5b953bca4",
              "latestRevisionNumber": 1,
              "createdByAgentId": null,
              "createdByUserId": "local-board",
              "updatedByAgentId": null,
              "updatedByUserId": "local-board",
              "lockedAt": null,
              "lockedByAgentId": null,
              "lockedByUserId": null,
              "sourceTrust": null,
              "createdAt": "2027-01-02T19:13:54.891Z",
              "updatedAt": "2027-01-02T19:13:54.891Z"
            }
          ],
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
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/276f1cea-0858-4cf7-b6a6-23630b5e6b1b/issues?limit=101&offset=0&parentId=d83ff728-a4e6-41c0-89b8-2517fb9b9653&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["958"], Content-Type: [application/json; charset=utf-8], Etag: ['"6mQ8xwqCfNvU1TQ7CY0uuAr9GmM6y5ycvWUndUf6tIM"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0",
            "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
            "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
            "issueCommentId": null,
            "originatingRunId": null,
            "assetId": "ed978549-b65b-47e0-a031-2ea94095b6e9",
            "provider": "local_disk",
            "objectKey": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/2027/01/02/e705021a-5fe1-41e0-badc-239e0a2c7551-sales.csv",
            "contentType": "application/octet-stream",
            "byteSize": 17,
            "sha256": "9bf29dbe5adcf0eb1ce50b456582433a791e49f18be155aefedd2059fff38fcf",
            "originalFilename": "sales.csv",
            "createdByAgentId": null,
            "createdByUserId": "local-board",
            "createdAt": "2027-01-02T19:13:54.853Z",
            "updatedAt": "2027-01-02T19:13:54.853Z",
            "contentPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content",
            "openPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content",
            "downloadPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content?download=1"
          }
        ]
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["958"], Content-Type: [application/json; charset=utf-8], Etag: ['"6mQ8xwqCfNvU1TQ7CY0uuAr9GmM6y5ycvWUndUf6tIM"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0",
            "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
            "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
            "issueCommentId": null,
            "originatingRunId": null,
            "assetId": "ed978549-b65b-47e0-a031-2ea94095b6e9",
            "provider": "local_disk",
            "objectKey": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/2027/01/02/e705021a-5fe1-41e0-badc-239e0a2c7551-sales.csv",
            "contentType": "application/octet-stream",
            "byteSize": 17,
            "sha256": "9bf29dbe5adcf0eb1ce50b456582433a791e49f18be155aefedd2059fff38fcf",
            "originalFilename": "sales.csv",
            "createdByAgentId": null,
            "createdByUserId": "local-board",
            "createdAt": "2027-01-02T19:13:54.853Z",
            "updatedAt": "2027-01-02T19:13:54.853Z",
            "contentPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content",
            "openPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content",
            "downloadPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content?download=1"
          }
        ]
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Accept-Ranges: [bytes], Cache-Control: ['private, max-age=60'], Content-Disposition: [attachment; filename="sales.csv"], Content-Length: ["17"], Content-Type: [application/octet-stream]}
      body: |
        month,sold
        May,7
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["958"], Content-Type: [application/json; charset=utf-8], Etag: ['"6mQ8xwqCfNvU1TQ7CY0uuAr9GmM6y5ycvWUndUf6tIM"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0",
            "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
            "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
            "issueCommentId": null,
            "originatingRunId": null,
            "assetId": "ed978549-b65b-47e0-a031-2ea94095b6e9",
            "provider": "local_disk",
            "objectKey": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/2027/01/02/e705021a-5fe1-41e0-badc-239e0a2c7551-sales.csv",
            "contentType": "application/octet-stream",
            "byteSize": 17,
            "sha256": "9bf29dbe5adcf0eb1ce50b456582433a791e49f18be155aefedd2059fff38fcf",
            "originalFilename": "sales.csv",
            "createdByAgentId": null,
            "createdByUserId": "local-board",
            "createdAt": "2027-01-02T19:13:54.853Z",
            "updatedAt": "2027-01-02T19:13:54.853Z",
            "contentPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content",
            "openPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content",
            "downloadPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content?download=1"
          }
        ]
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/documents/brief
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["588"], Content-Type: [application/json; charset=utf-8], Etag: ['"Xa_pyBU278YVVIGC0iil9uL1CaxjsTos14uXmxzQch8"']}
      json_spacing: compact
      body: |-
        {
          "id": "42a0d81f-0851-4857-b963-adbf5b78952e",
          "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
          "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
          "key": "brief",
          "title": null,
          "format": "markdown",
          "body": "Count the sales.",
          "latestRevisionId": "96664ded-eeb6-4240-b9e7-19d5b953bca4",
          "latestRevisionNumber": 1,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "updatedByAgentId": null,
          "updatedByUserId": "local-board",
          "lockedAt": null,
          "lockedByAgentId": null,
          "lockedByUserId": null,
          "sourceTrust": null,
          "createdAt": "2027-01-02T19:13:54.891Z",
          "updatedAt": "2027-01-02T19:13:54.891Z",
          "annotations": []
        }
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/documents/brief
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["588"], Content-Type: [application/json; charset=utf-8], Etag: ['"Xa_pyBU278YVVIGC0iil9uL1CaxjsTos14uXmxzQch8"']}
      json_spacing: compact
      body: |-
        {
          "id": "42a0d81f-0851-4857-b963-adbf5b78952e",
          "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
          "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
          "key": "brief",
          "title": null,
          "format": "markdown",
          "body": "Count the sales.",
          "latestRevisionId": "96664ded-eeb6-4240-b9e7-19d5b953bca4",
          "latestRevisionNumber": 1,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "updatedByAgentId": null,
          "updatedByUserId": "local-board",
          "lockedAt": null,
          "lockedByAgentId": null,
          "lockedByUserId": null,
          "sourceTrust": null,
          "createdAt": "2027-01-02T19:13:54.891Z",
          "updatedAt": "2027-01-02T19:13:54.891Z",
          "annotations": []
        }
  - id: 12
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/documents/brief
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["588"], Content-Type: [application/json; charset=utf-8], Etag: ['"Xa_pyBU278YVVIGC0iil9uL1CaxjsTos14uXmxzQch8"']}
      json_spacing: compact
      body: |-
        {
          "id": "42a0d81f-0851-4857-b963-adbf5b78952e",
          "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
          "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
          "key": "brief",
          "title": null,
          "format": "markdown",
          "body": "Count the sales.",
          "latestRevisionId": "96664ded-eeb6-4240-b9e7-19d5b953bca4",
          "latestRevisionNumber": 1,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "updatedByAgentId": null,
          "updatedByUserId": "local-board",
          "lockedAt": null,
          "lockedByAgentId": null,
          "lockedByUserId": null,
          "sourceTrust": null,
          "createdAt": "2027-01-02T19:13:54.891Z",
          "updatedAt": "2027-01-02T19:13:54.891Z",
          "annotations": []
        }
  - id: 13
    request:
      method: PUT
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/documents/brief
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "Count the sales. Done: 7.",
          "format": "markdown",
          "baseRevisionId": "96664ded-eeb6-4240-b9e7-19d5b953bca4"
        }
    response:
      code: 200
      headers: {Content-Length: ["637"], Content-Type: [application/json; charset=utf-8], Etag: [W/"27d-XueVzknFWuSr+JMLCT2e8txMtbI"]}
      json_spacing: compact
      body: |-
        {
          "id": "42a0d81f-0851-4857-b963-adbf5b78952e",
          "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
          "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
          "key": "brief",
          "title": null,
          "format": "markdown",
          "latestBody": "Count the sales.",
          "latestRevisionId": "73674fb0-72ee-4686-8d84-22d666e4cef3",
          "latestRevisionNumber": 2,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "updatedByAgentId": "3c829ff0-a176-41a0-9156-767a9e94c71c",
          "updatedByUserId": null,
          "lockedAt": null,
          "lockedByAgentId": null,
          "lockedByUserId": null,
          "sourceTrust": null,
          "createdAt": "2027-01-02T19:13:54.891Z",
          "updatedAt": "2027-01-02T19:14:01.883Z",
          "body": "Count the sales. Done: 7."
        }
  - id: 14
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["958"], Content-Type: [application/json; charset=utf-8], Etag: ['"6mQ8xwqCfNvU1TQ7CY0uuAr9GmM6y5ycvWUndUf6tIM"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0",
            "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
            "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
            "issueCommentId": null,
            "originatingRunId": null,
            "assetId": "ed978549-b65b-47e0-a031-2ea94095b6e9",
            "provider": "local_disk",
            "objectKey": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/2027/01/02/e705021a-5fe1-41e0-badc-239e0a2c7551-sales.csv",
            "contentType": "application/octet-stream",
            "byteSize": 17,
            "sha256": "9bf29dbe5adcf0eb1ce50b456582433a791e49f18be155aefedd2059fff38fcf",
            "originalFilename": "sales.csv",
            "createdByAgentId": null,
            "createdByUserId": "local-board",
            "createdAt": "2027-01-02T19:13:54.853Z",
            "updatedAt": "2027-01-02T19:13:54.853Z",
            "contentPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content",
            "openPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content",
            "downloadPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content?download=1"
          }
        ]
  - id: 15
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/276f1cea-0858-4cf7-b6a6-23630b5e6b1b/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [multipart/form-data; boundary=29563d6a52db32bbd5f60d675139814c5d6acc09f9bf445b6e8d126873311fac], Retake-Upstream: [paperclip]}
      body: "--29563d6a52db32bbd5f60d675139814c5d6acc09f9bf445b6e8d126873311fac\r\n\
        Content-Disposition: form-data; name=\"file\"; filename=\"sum.py\"\r\n\
        Content-Type: text/plain\r\n\
        \r\n\
        print(\"7\\n\")\r\n\
        --29563d6a52db32bbd5f60d675139814c5d6acc09f9bf445b6e8d126873311fac--\r\n"
    response:
      code: 201
      headers: {Content-Length: ["995"], Content-Type: [application/json; charset=utf-8], Etag: [W/"3e3-jnt/PEqxIaUkjnL1oCWUDv8aPFY"]}
      json_spacing: compact
      body: |-
        {
          "id": "2be1580f-b1dd-46b4-935f-bc8c3759694a",
          "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
          "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
          "issueCommentId": null,
          "originatingRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
          "assetId": "1d045b05-8305-4386-9d4c-3feff0a361c1",
          "provider": "local_disk",
          "objectKey": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/2027/01/02/e98de2b8-5d54-4755-84b7-654c63f31ff0-sum.py",
          "contentType": "text/plain",
          "byteSize": 12,
          "sha256": "29563d6a52db32bbd5f60d675139814c5d6acc09f9bf445b6e8d126873311fac",
          "originalFilename": "sum.py",
          "createdByAgentId": "3c829ff0-a176-41a0-9156-767a9e94c71c",
          "createdByUserId": null,
          "createdAt": "2027-01-02T19:14:02.085Z",
          "updatedAt": "2027-01-02T19:14:02.085Z",
          "contentPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content",
          "openPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content",
          "downloadPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content?download=1"
        }
  - id: 16
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["1954"], Content-Type: [application/json; charset=utf-8], Etag: ['"v3rWUGcytskiF8ojZ6qTYGLd8E_I1RnDpvRdEve8vIE"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "2be1580f-b1dd-46b4-935f-bc8c3759694a",
            "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
            "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
            "issueCommentId": null,
            "originatingRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
            "assetId": "1d045b05-8305-4386-9d4c-3feff0a361c1",
            "provider": "local_disk",
            "objectKey": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/2027/01/02/e98de2b8-5d54-4755-84b7-654c63f31ff0-sum.py",
            "contentType": "text/plain",
            "byteSize": 12,
            "sha256": "29563d6a52db32bbd5f60d675139814c5d6acc09f9bf445b6e8d126873311fac",
            "originalFilename": "sum.py",
            "createdByAgentId": "3c829ff0-a176-41a0-9156-767a9e94c71c",
            "createdByUserId": null,
            "createdAt": "2027-01-02T19:14:02.085Z",
            "updatedAt": "2027-01-02T19:14:02.085Z",
            "contentPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content",
            "openPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content",
            "downloadPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content?download=1"
          },
          {
            "id": "e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0",
            "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
            "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
            "issueCommentId": null,
            "originatingRunId": null,
            "assetId": "ed978549-b65b-47e0-a031-2ea94095b6e9",
            "provider": "local_disk",
            "objectKey": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/2027/01/02/e705021a-5fe1-41e0-badc-239e0a2c7551-sales.csv",
            "contentType": "application/octet-stream",
            "byteSize": 17,
            "sha256": "9bf29dbe5adcf0eb1ce50b456582433a791e49f18be155aefedd2059fff38fcf",
            "originalFilename": "sales.csv",
            "createdByAgentId": null,
            "createdByUserId": "local-board",
            "createdAt": "2027-01-02T19:13:54.853Z",
            "updatedAt": "2027-01-02T19:13:54.853Z",
            "contentPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content",
            "openPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content",
            "downloadPath": "/api/attachments/e20dcf0c-2696-4165-86c6-2e5a8ed6b5e0/content?download=1"
          }
        ]
  - id: 17
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/work-products
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["966"], Content-Type: [application/json; charset=utf-8], Etag: ['"L_B-skkPeGps3ssK_kLUfFsyyonwG6JXHf0ok-moLAE"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "b0169889-7eb6-4856-a1fd-97449828b7b8",
            "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
            "projectId": null,
            "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
            "executionWorkspaceId": null,
            "runtimeServiceId": null,
            "type": "artifact",
            "provider": "paperclip",
            "externalId": "2be1580f-b1dd-46b4-935f-bc8c3759694a",
            "title": "sum.py",
            "url": null,
            "status": "active",
            "reviewState": "none",
            "isPrimary": false,
            "healthStatus": "unknown",
            "summary": null,
            "metadata": {
              "byteSize": 12,
              "openPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content",
              "contentPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content",
              "contentType": "text/plain",
              "attachmentId": "2be1580f-b1dd-46b4-935f-bc8c3759694a",
              "downloadPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content?download=1",
              "originalFilename": "sum.py"
            },
            "sourceTrust": null,
            "createdByRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
            "createdAt": "2027-01-02T19:14:02.085Z",
            "updatedAt": "2027-01-02T19:14:02.085Z"
          }
        ]
  - id: 18
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653/work-products
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "type": "preview_url",
          "provider": "custom",
          "title": "Chart",
          "url": "https://example.com/chart"
        }
    response:
      code: 201
      headers: {Content-Length: ["589"], Content-Type: [application/json; charset=utf-8], Etag: [W/"24d-sCD53ZLgi7tR2BORSRt3KOYFFbg"]}
      json_spacing: compact
      body: |-
        {
          "id": "e9bad685-b805-4cff-9351-1e1b272b9ee3",
          "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
          "projectId": null,
          "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
          "executionWorkspaceId": null,
          "runtimeServiceId": null,
          "type": "preview_url",
          "provider": "custom",
          "externalId": null,
          "title": "Chart",
          "url": "https://example.com/chart",
          "status": "active",
          "reviewState": "none",
          "isPrimary": false,
          "healthStatus": "unknown",
          "summary": null,
          "metadata": null,
          "sourceTrust": null,
          "createdByRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
          "createdAt": "2027-01-02T19:14:02.516Z",
          "updatedAt": "2027-01-02T19:14:02.516Z"
        }
  - id: 19
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["4787"], Content-Type: [application/json; charset=utf-8], Etag: ['"B_lLz0xRKTlKKCINBGfEp5qqa3mOsg6FvKFeUOaxQd8"']}
      json_spacing: compact
      body: |-
        {
          "id": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
          "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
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
          "assigneeAgentId": "3c829ff0-a176-41a0-9156-767a9e94c71c",
          "assigneeUserId": null,
          "checkoutRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
          "executionRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:13:55.197Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "ATT-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "056d8d2d-f7ff-4bac-bc5c-731ea6be22ab",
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
          "startedAt": "2027-01-02T19:13:55.256Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:13:54.543Z",
          "updatedAt": "2027-01-02T19:13:55.256Z",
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
          "documentSummaries": [
            {
              "id": "42a0d81f-0851-4857-b963-adbf5b78952e",
              "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
              "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
              "key": "brief",
              "title": null,
              "format": "markdown",
              "latestRevisionId": "73674fb0-72ee-4686-8d84-22d666e4cef3",
              "latestRevisionNumber": 2,
              "createdByAgentId": null,
              "createdByUserId": "local-board",
              "updatedByAgentId": "3c829ff0-a176-41a0-9156-767a9e94c71c",
              "updatedByUserId": null,
              "lockedAt": null,
              "lockedByAgentId": null,
              "lockedByUserId": null,
              "sourceTrust": null,
              "createdAt": "2027-01-02T19:13:54.891Z",
              "updatedAt": "2027-01-02T19:14:01.883Z"
            }
          ],
          "legacyPlanDocument": null,
          "project": null,
          "goal": null,
          "mentionedProjects": [],
          "currentExecutionWorkspace": null,
          "workProducts": [
            {
              "id": "e9bad685-b805-4cff-9351-1e1b272b9ee3",
              "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
              "projectId": null,
              "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
              "executionWorkspaceId": null,
              "runtimeServiceId": null,
              "type": "preview_url",
              "provider": "custom",
              "externalId": null,
              "title": "Chart",
              "url": "https://example.com/chart",
              "status": "active",
              "reviewState": "none",
              "isPrimary": false,
              "healthStatus": "unknown",
              "summary": null,
              "metadata": null,
              "sourceTrust": null,
              "createdByRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
              "createdAt": "2027-01-02T19:14:02.516Z",
              "updatedAt": "2027-01-02T19:14:02.516Z"
            },
            {
              "id": "b0169889-7eb6-4856-a1fd-97449828b7b8",
              "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
              "projectId": null,
              "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
              "executionWorkspaceId": null,
              "runtimeServiceId": null,
              "type": "artifact",
              "provider": "paperclip",
              "externalId": "2be1580f-b1dd-46b4-935f-bc8c3759694a",
              "title": "sum.py",
              "url": null,
              "status": "active",
              "reviewState": "none",
              "isPrimary": false,
              "healthStatus": "unknown",
              "summary": null,
              "metadata": {
                "byteSize": 12,
                "openPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content",
                "contentPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content",
                "contentType": "text/plain",
                "attachmentId": "2be1580f-b1dd-46b4-935f-bc8c3759694a",
                "downloadPath": "/api/attachments/2be1580f-b1dd-46b4-935f-bc8c3759694a/content?download=1",
                "originalFilename": "sum.py"
              },
              "sourceTrust": null,
              "createdByRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
              "createdAt": "2027-01-02T19:14:02.085Z",
              "updatedAt": "2027-01-02T19:14:02.085Z"
            }
          ],
          "linkedCases": [],
          "externalChannelBinding": null
        }
  - id: 20
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/d83ff728-a4e6-41c0-89b8-2517fb9b9653
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "done",
          "comment": "Seven."
        }
    response:
      code: 200
      headers: {Content-Length: ["3110"], Content-Type: [application/json; charset=utf-8], Etag: [W/"c26-15tfSWwkCxJSr1EMXTHJqfVT7Hs"]}
      json_spacing: compact
      body: |-
        {
          "id": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
          "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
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
          "assigneeAgentId": "3c829ff0-a176-41a0-9156-767a9e94c71c",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "ATT-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "056d8d2d-f7ff-4bac-bc5c-731ea6be22ab",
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
          "startedAt": "2027-01-02T19:13:55.256Z",
          "completedAt": "2027-01-02T19:14:02.827Z",
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:13:54.543Z",
          "updatedAt": "2027-01-02T19:14:02.827Z",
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
              "from": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
              "to": null
            },
            "executionRunId": {
              "from": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:13:55.197Z",
              "to": null
            },
            "completedAt": {
              "from": null,
              "to": "2027-01-02T19:14:02.827Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "37c3b44b-f746-4327-996a-fbf3cd513049",
            "companyId": "276f1cea-0858-4cf7-b6a6-23630b5e6b1b",
            "issueId": "d83ff728-a4e6-41c0-89b8-2517fb9b9653",
            "authorAgentId": "3c829ff0-a176-41a0-9156-767a9e94c71c",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "3a850e4c-7989-46cb-9b27-b6d7d731632c",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Seven.",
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
            "createdAt": "2027-01-02T19:14:02.883Z",
            "updatedAt": "2027-01-02T19:14:02.883Z"
          }
        }
