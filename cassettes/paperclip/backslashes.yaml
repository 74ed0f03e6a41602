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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-BFTP3VuFrZZA4GEX6zkSZGb/yTM"]}
      json_spacing: compact
      body: |-
        {
          "id": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
          "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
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
          "createdAt": "2027-01-02T19:14:03.562Z",
          "updatedAt": "2027-01-02T19:14:05.050Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
                "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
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
              "id": "e7d7d6cc-75e0-4a11-a047-73f93fcb4630",
              "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
              "principalType": "agent",
              "principalId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:14:03.597Z",
              "updatedAt": "2027-01-02T19:14:03.597Z"
            },
            "grants": [
              {
                "id": "bfd3f079-19a2-46c1-806c-a8cb3681837b",
                "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
                "principalType": "agent",
                "principalId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:14:03.602Z",
                "updatedAt": "2027-01-02T19:14:03.602Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/BAC-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"9w1AHITP-t74VXba73I07dHoJXgDE7-mzAggqj9UQDk"']}
      json_spacing: compact
      body: |-
        {
          "id": "4bb8752d-8945-45bd-91f0-503f4e68404e",
          "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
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
          "assigneeAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
          "assigneeUserId": null,
          "checkoutRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
          "executionRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:04.320Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "BAC-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "66828484-c74e-4e3c-9f2f-4bbeaac1f0e7",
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
          "startedAt": "2027-01-02T19:14:04.356Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:03.707Z",
          "updatedAt": "2027-01-02T19:14:04.356Z",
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
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/a9860f8c-92cf-4629-ab34-50cd03928a57/issues?limit=101&offset=0&parentId=4bb8752d-8945-45bd-91f0-503f4e68404e&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "$&#92;rho &#92;neq 1$ in C:&#92;repo"
        }
    response:
      code: 201
      headers: {Content-Length: ["911"], Content-Type: [application/json; charset=utf-8], Etag: [W/"38f-Wvx9/SnP+e/df9vsfihP7fe8Y5k"]}
      json_spacing: compact
      body: |-
        {
          "id": "38f867fd-33e3-49af-8f8d-ecc257005719",
          "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
          "issueId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
          "authorAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
          "authorUserId": null,
          "onBehalfOfUserId": "local-board",
          "authorType": "agent",
          "createdByRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
          "derivedAuthorAgentId": null,
          "derivedCreatedByRunId": null,
          "derivedAuthorSource": null,
          "clientRequestId": null,
          "conversationSessionGeneration": null,
          "body": "$&#92;rho &#92;neq 1$ in C:&#92;repo",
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
          "createdAt": "2027-01-02T19:14:11.044Z",
          "updatedAt": "2027-01-02T19:14:11.044Z"
        }
  - id: 8
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "Use puts(\"a&#92;n\")."
        }
    response:
      code: 201
      headers: {Content-Length: ["897"], Content-Type: [application/json; charset=utf-8], Etag: [W/"381-vnbZIQx6dZ4/xRdmaBfuwJELI4U"]}
      json_spacing: compact
      body: |-
        {
          "id": "94e0fbe8-729e-4cac-8a80-64b6447f973e",
          "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
          "issueId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
          "authorAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
          "authorUserId": null,
          "onBehalfOfUserId": "local-board",
          "authorType": "agent",
          "createdByRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
          "derivedAuthorAgentId": null,
          "derivedCreatedByRunId": null,
          "derivedAuthorSource": null,
          "clientRequestId": null,
          "conversationSessionGeneration": null,
          "body": "Use puts(\"a&#92;n\").",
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
          "createdAt": "2027-01-02T19:14:11.159Z",
          "updatedAt": "2027-01-02T19:14:11.159Z"
        }
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 10
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/a9860f8c-92cf-4629-ab34-50cd03928a57/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [multipart/form-data; boundary=06eba4296e80c4ed502bba06dc69c555b7df7c62359a360f007ff8b8cc126450], Retake-Upstream: [paperclip]}
      body: "--06eba4296e80c4ed502bba06dc69c555b7df7c62359a360f007ff8b8cc126450\r\n\
        Content-Disposition: form-data; name=\"file\"; filename=\"code-06eba4.c\"\r\n\
        Content-Type: text/plain\r\n\
        \r\n\
        puts(\"a\\n\");\n\
        \r\n\
        --06eba4296e80c4ed502bba06dc69c555b7df7c62359a360f007ff8b8cc126450--\r\n"
    response:
      code: 201
      headers: {Content-Length: ["1009"], Content-Type: [application/json; charset=utf-8], Etag: [W/"3f1-tTyJ6aoyDyjSCWCHyKFTvNj0wcI"]}
      json_spacing: compact
      body: |-
        {
          "id": "9425a8ae-d071-437b-b9ab-5d42592366ae",
          "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
          "issueId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
          "issueCommentId": null,
          "originatingRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
          "assetId": "2452dce1-9dc9-49a3-bc5e-e6aadb110b4f",
          "provider": "local_disk",
          "objectKey": "a9860f8c-92cf-4629-ab34-50cd03928a57/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/2027/01/02/a71810a9-b330-41dd-887f-643c4fbafe5c-code-06eba4.c",
          "contentType": "text/plain",
          "byteSize": 13,
          "sha256": "06eba4296e80c4ed502bba06dc69c555b7df7c62359a360f007ff8b8cc126450",
          "originalFilename": "code-06eba4.c",
          "createdByAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
          "createdByUserId": null,
          "createdAt": "2027-01-02T19:14:11.321Z",
          "updatedAt": "2027-01-02T19:14:11.321Z",
          "contentPath": "/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content",
          "openPath": "/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content",
          "downloadPath": "/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content?download=1"
        }
  - id: 11
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "So:\n\nCode: [code-06eba4.c](/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content)\n\n"
        }
    response:
      code: 201
      headers: {Content-Length: ["970"], Content-Type: [application/json; charset=utf-8], Etag: [W/"3ca-5YCIq5bKSBb6vKzak/gTxMzR52Q"]}
      json_spacing: compact
      body: |-
        {
          "id": "74eccf94-ebbc-4b05-b6f0-54b54381a3a0",
          "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
          "issueId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
          "authorAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
          "authorUserId": null,
          "onBehalfOfUserId": "local-board",
          "authorType": "agent",
          "createdByRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
          "derivedAuthorAgentId": null,
          "derivedCreatedByRunId": null,
          "derivedAuthorSource": null,
          "clientRequestId": null,
          "conversationSessionGeneration": null,
          "body": "So:\n\nCode: [code-06eba4.c](/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content)\n\n",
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
          "createdAt": "2027-01-02T19:14:11.387Z",
          "updatedAt": "2027-01-02T19:14:11.387Z"
        }
  - id: 12
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/comments?limit=31&order=asc
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2782"], Content-Type: [application/json; charset=utf-8], Etag: ['"VYyF0KHWYxxn5KohoIrQD9EwU1nt3Vf-d0JgvaMiiQA"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "38f867fd-33e3-49af-8f8d-ecc257005719",
            "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
            "issueId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
            "authorAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "$&#92;rho &#92;neq 1$ in C:&#92;repo",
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
            "createdAt": "2027-01-02T19:14:11.044Z",
            "updatedAt": "2027-01-02T19:14:11.044Z"
          },
          {
            "id": "94e0fbe8-729e-4cac-8a80-64b6447f973e",
            "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
            "issueId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
            "authorAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Use puts(\"a&#92;n\").",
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
            "createdAt": "2027-01-02T19:14:11.159Z",
            "updatedAt": "2027-01-02T19:14:11.159Z"
          },
          {
            "id": "74eccf94-ebbc-4b05-b6f0-54b54381a3a0",
            "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
            "issueId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
            "authorAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "So:\n\nCode: [code-06eba4.c](/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content)\n\n",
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
            "createdAt": "2027-01-02T19:14:11.387Z",
            "updatedAt": "2027-01-02T19:14:11.387Z"
          }
        ]
  - id: 13
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["1011"], Content-Type: [application/json; charset=utf-8], Etag: ['"DUKijo8TpL0kteUPodL3mgyYKr4FNXSy4zVcDpQIUhc"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "9425a8ae-d071-437b-b9ab-5d42592366ae",
            "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
            "issueId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
            "issueCommentId": null,
            "originatingRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
            "assetId": "2452dce1-9dc9-49a3-bc5e-e6aadb110b4f",
            "provider": "local_disk",
            "objectKey": "a9860f8c-92cf-4629-ab34-50cd03928a57/issues/4bb8752d-8945-45bd-91f0-503f4e68404e/2027/01/02/a71810a9-b330-41dd-887f-643c4fbafe5c-code-06eba4.c",
            "contentType": "text/plain",
            "byteSize": 13,
            "sha256": "06eba4296e80c4ed502bba06dc69c555b7df7c62359a360f007ff8b8cc126450",
            "originalFilename": "code-06eba4.c",
            "createdByAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
            "createdByUserId": null,
            "createdAt": "2027-01-02T19:14:11.321Z",
            "updatedAt": "2027-01-02T19:14:11.321Z",
            "contentPath": "/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content",
            "openPath": "/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content",
            "downloadPath": "/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content?download=1"
          }
        ]
  - id: 14
    request:
      method: GET
      url: http://127.0.0.1:3100/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Accept-Ranges: [bytes], Cache-Control: ['private, max-age=60'], Content-Disposition: [inline; filename="code-06eba4.c"], Content-Length: ["13"], Content-Type: [text/plain]}
      body: |
        puts("a\n");
  - id: 15
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/a9860f8c-92cf-4629-ab34-50cd03928a57/issues
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "title": "Move",
          "description": "To C:&#92;new",
          "parentId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
          "idempotencyKey": "18fc7e4381718dbbba494f282aaac9ee"
        }
    response:
      code: 201
      headers: {Content-Length: ["1821"], Content-Type: [application/json; charset=utf-8], Etag: [W/"71d-rRR8r6mOkuAqigQZuAHzkYce3mI"]}
      json_spacing: compact
      body: |-
        {
          "id": "c8d2868f-2a5a-44fc-9195-6a795d94d894",
          "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
          "title": "Move",
          "description": "To C:&#92;new",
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
          "createdByAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
          "createdByUserId": null,
          "responsibleUserId": "local-board",
          "issueNumber": 4,
          "identifier": "BAC-4",
          "originKind": "manual",
          "originId": null,
          "originRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
          "originIdentityContextId": "66828484-c74e-4e3c-9f2f-4bbeaac1f0e7",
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
          "createdAt": "2027-01-02T19:14:11.742Z",
          "updatedAt": "2027-01-02T19:14:11.742Z",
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
  - id: 16
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/BAC-4
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2873"], Content-Type: [application/json; charset=utf-8], Etag: ['"2yOBc0X8VBKZ71TXRKZ46aFMis7csVsuKZE0bHiTQPE"']}
      json_spacing: compact
      body: |-
        {
          "id": "c8d2868f-2a5a-44fc-9195-6a795d94d894",
          "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": null,
          "projectWorkspaceId": null,
          "goalId": null,
          "parentId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
          "title": "Move",
          "description": "To C:&#92;new",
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
          "createdByAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
          "createdByUserId": null,
          "responsibleUserId": "local-board",
          "issueNumber": 4,
          "identifier": "BAC-4",
          "originKind": "manual",
          "originId": null,
          "originRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
          "originIdentityContextId": "66828484-c74e-4e3c-9f2f-4bbeaac1f0e7",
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
          "createdAt": "2027-01-02T19:14:11.742Z",
          "updatedAt": "2027-01-02T19:14:11.742Z",
          "labels": [],
          "labelIds": [],
          "watchdog": null,
          "ancestors": [
            {
              "id": "4bb8752d-8945-45bd-91f0-503f4e68404e",
              "identifier": "BAC-1",
              "title": "Write a greeting",
              "description": "Two lines for new customers.",
              "status": "in_progress",
              "priority": "medium",
              "assigneeAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
              "projectId": null,
              "goalId": null,
              "project": null,
              "goal": null
            }
          ],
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
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["3641"], Content-Type: [application/json; charset=utf-8], Etag: ['"VqlUA13XM8he7ZWTG7BN77xPC-4s0IoTpv919kIJh1Q"']}
      json_spacing: compact
      body: |-
        {
          "id": "4bb8752d-8945-45bd-91f0-503f4e68404e",
          "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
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
          "assigneeAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
          "assigneeUserId": null,
          "checkoutRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
          "executionRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:04.320Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "BAC-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "66828484-c74e-4e3c-9f2f-4bbeaac1f0e7",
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
          "startedAt": "2027-01-02T19:14:04.356Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:03.707Z",
          "updatedAt": "2027-01-02T19:14:11.397Z",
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
          "workProducts": [
            {
              "id": "6e2d8aec-6194-4b3b-8c06-0282a7cf4a27",
              "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
              "projectId": null,
              "issueId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
              "executionWorkspaceId": null,
              "runtimeServiceId": null,
              "type": "artifact",
              "provider": "paperclip",
              "externalId": "9425a8ae-d071-437b-b9ab-5d42592366ae",
              "title": "code-06eba4.c",
              "url": null,
              "status": "active",
              "reviewState": "none",
              "isPrimary": false,
              "healthStatus": "unknown",
              "summary": null,
              "metadata": {
                "byteSize": 13,
                "openPath": "/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content",
                "contentPath": "/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content",
                "contentType": "text/plain",
                "attachmentId": "9425a8ae-d071-437b-b9ab-5d42592366ae",
                "downloadPath": "/api/attachments/9425a8ae-d071-437b-b9ab-5d42592366ae/content?download=1",
                "originalFilename": "code-06eba4.c"
              },
              "sourceTrust": null,
              "createdByRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
              "createdAt": "2027-01-02T19:14:11.321Z",
              "updatedAt": "2027-01-02T19:14:11.321Z"
            }
          ],
          "linkedCases": [],
          "externalChannelBinding": null
        }
  - id: 18
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/4bb8752d-8945-45bd-91f0-503f4e68404e
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "done",
          "comment": "See C:&#92;repo."
        }
    response:
      code: 200
      headers: {Content-Length: ["3120"], Content-Type: [application/json; charset=utf-8], Etag: [W/"c30-6degxUbmuY2puCf6rhrOCC5faXg"]}
      json_spacing: compact
      body: |-
        {
          "id": "4bb8752d-8945-45bd-91f0-503f4e68404e",
          "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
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
          "assigneeAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "BAC-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "66828484-c74e-4e3c-9f2f-4bbeaac1f0e7",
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
          "startedAt": "2027-01-02T19:14:04.356Z",
          "completedAt": "2027-01-02T19:14:11.944Z",
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:03.707Z",
          "updatedAt": "2027-01-02T19:14:11.944Z",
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
              "from": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
              "to": null
            },
            "executionRunId": {
              "from": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:14:04.320Z",
              "to": null
            },
            "completedAt": {
              "from": null,
              "to": "2027-01-02T19:14:11.944Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "4975a381-51e2-406a-b0f0-ac057b990baf",
            "companyId": "a9860f8c-92cf-4629-ab34-50cd03928a57",
            "issueId": "4bb8752d-8945-45bd-91f0-503f4e68404e",
            "authorAgentId": "fef4a1d7-3f7b-4ea7-8465-2595a2bc2d3c",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "444c70ee-3626-49e7-b1bc-82a0f971fac3",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "See C:&#92;repo.",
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
            "createdAt": "2027-01-02T19:14:11.977Z",
            "updatedAt": "2027-01-02T19:14:11.977Z"
          }
        }
