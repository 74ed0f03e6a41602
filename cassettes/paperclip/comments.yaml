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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-PklDTOMNkkS0fWhBBjtqOOvNee4"]}
      json_spacing: compact
      body: |-
        {
          "id": "0887e5c6-517b-4e31-913d-47fef972bdcf",
          "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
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
          "createdAt": "2027-01-02T19:10:08.203Z",
          "updatedAt": "2027-01-02T19:10:09.131Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "0887e5c6-517b-4e31-913d-47fef972bdcf",
                "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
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
              "id": "72637d07-05cb-4ba1-b45c-37c3fe28aaf2",
              "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
              "principalType": "agent",
              "principalId": "0887e5c6-517b-4e31-913d-47fef972bdcf",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:10:08.221Z",
              "updatedAt": "2027-01-02T19:10:08.221Z"
            },
            "grants": [
              {
                "id": "d26f2f2c-21cd-4834-bcad-ee226c13ee28",
                "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
                "principalType": "agent",
                "principalId": "0887e5c6-517b-4e31-913d-47fef972bdcf",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:10:08.227Z",
                "updatedAt": "2027-01-02T19:10:08.227Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/COM-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"5Jl54Sa5bY7MpL_rG1O9KzTk_et7rlEuchd4uTqs4qQ"']}
      json_spacing: compact
      body: |-
        {
          "id": "f4b3d234-1271-4f1c-bbdf-6bb01ba221c9",
          "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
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
          "assigneeAgentId": "0887e5c6-517b-4e31-913d-47fef972bdcf",
          "assigneeUserId": null,
          "checkoutRunId": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
          "executionRunId": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:10:08.684Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "COM-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "fe8f0791-1b11-4b63-8499-3e1e43f4d229",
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
          "startedAt": "2027-01-02T19:10:08.762Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:08.307Z",
          "updatedAt": "2027-01-02T19:10:08.762Z",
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
      url: http://127.0.0.1:3100/api/issues/f4b3d234-1271-4f1c-bbdf-6bb01ba221c9/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/f4b3d234-1271-4f1c-bbdf-6bb01ba221c9/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/a0b9b61d-dd8e-463a-a052-c4d2942d0a5b/issues?limit=101&offset=0&parentId=f4b3d234-1271-4f1c-bbdf-6bb01ba221c9&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/f4b3d234-1271-4f1c-bbdf-6bb01ba221c9/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/f4b3d234-1271-4f1c-bbdf-6bb01ba221c9/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/COM-2/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "Round, then."
        }
    response:
      code: 201
      headers: {Content-Length: ["905"], Content-Type: [application/json; charset=utf-8], Etag: [W/"389-DOP/eboXvfCIo/kc1VsP7gtLW+c"]}
      json_spacing: compact
      body: |-
        {
          "id": "9765de61-cddf-4b29-b78b-cb3c675742fe",
          "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
          "issueId": "786b490f-b866-4752-9d6f-e5f2d308d523",
          "authorAgentId": "0887e5c6-517b-4e31-913d-47fef972bdcf",
          "authorUserId": null,
          "onBehalfOfUserId": "local-board",
          "authorType": "agent",
          "createdByRunId": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
          "derivedAuthorAgentId": null,
          "derivedCreatedByRunId": null,
          "derivedAuthorSource": null,
          "clientRequestId": null,
          "conversationSessionGeneration": null,
          "body": "Round, then.",
          "presentation": null,
          "metadata": {
            "version": 1,
            "authorizationReason": "allow_company_agent",
            "sections": [
              {
                "title": "Authorization",
                "rows": [
                  {
                    "type": "key_value",
                    "label": "Reason",
                    "value": "allow_company_agent"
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
          "createdAt": "2027-01-02T19:10:13.955Z",
          "updatedAt": "2027-01-02T19:10:13.955Z"
        }
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/COM-2/comments?limit=13&order=asc
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2933"], Content-Type: [application/json; charset=utf-8], Etag: ['"4S7bM-XTPaVNMQBjh4oMEBRgIOlw8dNoNlRajt9sx9k"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "7a46e9f7-3d74-4f51-8457-69784fce08eb",
            "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
            "issueId": "786b490f-b866-4752-9d6f-e5f2d308d523",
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
            "body": "Round is friendlier.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:10:08.436Z",
            "updatedAt": "2027-01-02T19:10:08.436Z"
          },
          {
            "id": "5b61ed4e-c9ec-40a5-869c-4abaf105843f",
            "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
            "issueId": "786b490f-b866-4752-9d6f-e5f2d308d523",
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
            "body": "Square prints better.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:10:08.480Z",
            "updatedAt": "2027-01-02T19:10:08.480Z"
          },
          {
            "id": "32e6fa07-3868-444a-ab64-4ccd8b4bd83c",
            "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
            "issueId": "786b490f-b866-4752-9d6f-e5f2d308d523",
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
            "body": "Decide by Friday.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:10:08.514Z",
            "updatedAt": "2027-01-02T19:10:08.514Z"
          },
          {
            "id": "9765de61-cddf-4b29-b78b-cb3c675742fe",
            "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
            "issueId": "786b490f-b866-4752-9d6f-e5f2d308d523",
            "authorAgentId": "0887e5c6-517b-4e31-913d-47fef972bdcf",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Round, then.",
            "presentation": null,
            "metadata": {
              "version": 1,
              "authorizationReason": "allow_company_agent",
              "sections": [
                {
                  "title": "Authorization",
                  "rows": [
                    {
                      "type": "key_value",
                      "label": "Reason",
                      "value": "allow_company_agent"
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
            "createdAt": "2027-01-02T19:10:13.955Z",
            "updatedAt": "2027-01-02T19:10:13.955Z"
          }
        ]
  - id: 9
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/COM-2/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "body": "Round, then."
        }
    response:
      code: 201
      headers: {Content-Length: ["905"], Content-Type: [application/json; charset=utf-8], Etag: [W/"389-DOP/eboXvfCIo/kc1VsP7gtLW+c"]}
      json_spacing: compact
      body: |-
        {
          "id": "9765de61-cddf-4b29-b78b-cb3c675742fe",
          "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
          "issueId": "786b490f-b866-4752-9d6f-e5f2d308d523",
          "authorAgentId": "0887e5c6-517b-4e31-913d-47fef972bdcf",
          "authorUserId": null,
          "onBehalfOfUserId": "local-board",
          "authorType": "agent",
          "createdByRunId": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
          "derivedAuthorAgentId": null,
          "derivedCreatedByRunId": null,
          "derivedAuthorSource": null,
          "clientRequestId": null,
          "conversationSessionGeneration": null,
          "body": "Round, then.",
          "presentation": null,
          "metadata": {
            "version": 1,
            "authorizationReason": "allow_company_agent",
            "sections": [
              {
                "title": "Authorization",
                "rows": [
                  {
                    "type": "key_value",
                    "label": "Reason",
                    "value": "allow_company_agent"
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
          "createdAt": "2027-01-02T19:10:13.955Z",
          "updatedAt": "2027-01-02T19:10:13.955Z"
        }
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/COM-2/comments?limit=31&order=asc
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2933"], Content-Type: [application/json; charset=utf-8], Etag: ['"4S7bM-XTPaVNMQBjh4oMEBRgIOlw8dNoNlRajt9sx9k"']}
      json_spacing: compact
      body: |-
        [
          {
            "id": "7a46e9f7-3d74-4f51-8457-69784fce08eb",
            "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
            "issueId": "786b490f-b866-4752-9d6f-e5f2d308d523",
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
            "body": "Round is friendlier.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:10:08.436Z",
            "updatedAt": "2027-01-02T19:10:08.436Z"
          },
          {
            "id": "5b61ed4e-c9ec-40a5-869c-4abaf105843f",
            "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
            "issueId": "786b490f-b866-4752-9d6f-e5f2d308d523",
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
            "body": "Square prints better.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:10:08.480Z",
            "updatedAt": "2027-01-02T19:10:08.480Z"
          },
          {
            "id": "32e6fa07-3868-444a-ab64-4ccd8b4bd83c",
            "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
            "issueId": "786b490f-b866-4752-9d6f-e5f2d308d523",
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
            "body": "Decide by Friday.",
            "presentation": null,
            "metadata": null,
            "deletedAt": null,
            "deletedByType": null,
            "deletedByAgentId": null,
            "deletedByUserId": null,
            "deletedByRunId": null,
            "sourceTrust": null,
            "createdAt": "2027-01-02T19:10:08.514Z",
            "updatedAt": "2027-01-02T19:10:08.514Z"
          },
          {
            "id": "9765de61-cddf-4b29-b78b-cb3c675742fe",
            "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
            "issueId": "786b490f-b866-4752-9d6f-e5f2d308d523",
            "authorAgentId": "0887e5c6-517b-4e31-913d-47fef972bdcf",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Round, then.",
            "presentation": null,
            "metadata": {
              "version": 1,
              "authorizationReason": "allow_company_agent",
              "sections": [
                {
                  "title": "Authorization",
                  "rows": [
                    {
                      "type": "key_value",
                      "label": "Reason",
                      "value": "allow_company_agent"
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
            "createdAt": "2027-01-02T19:10:13.955Z",
            "updatedAt": "2027-01-02T19:10:13.955Z"
          }
        ]
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/f4b3d234-1271-4f1c-bbdf-6bb01ba221c9
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"5Jl54Sa5bY7MpL_rG1O9KzTk_et7rlEuchd4uTqs4qQ"']}
      json_spacing: compact
      body: |-
        {
          "id": "f4b3d234-1271-4f1c-bbdf-6bb01ba221c9",
          "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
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
          "assigneeAgentId": "0887e5c6-517b-4e31-913d-47fef972bdcf",
          "assigneeUserId": null,
          "checkoutRunId": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
          "executionRunId": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:10:08.684Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "COM-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "fe8f0791-1b11-4b63-8499-3e1e43f4d229",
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
          "startedAt": "2027-01-02T19:10:08.762Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:08.307Z",
          "updatedAt": "2027-01-02T19:10:08.762Z",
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
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/f4b3d234-1271-4f1c-bbdf-6bb01ba221c9
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "done",
          "comment": "Welcome aboard."
        }
    response:
      code: 200
      headers: {Content-Length: ["3119"], Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-kTj0aDosOcfIuJUmo8OpY0tnGac"]}
      json_spacing: compact
      body: |-
        {
          "id": "f4b3d234-1271-4f1c-bbdf-6bb01ba221c9",
          "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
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
          "assigneeAgentId": "0887e5c6-517b-4e31-913d-47fef972bdcf",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "COM-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "fe8f0791-1b11-4b63-8499-3e1e43f4d229",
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
          "startedAt": "2027-01-02T19:10:08.762Z",
          "completedAt": "2027-01-02T19:10:14.507Z",
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:10:08.307Z",
          "updatedAt": "2027-01-02T19:10:14.507Z",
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
              "from": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
              "to": null
            },
            "executionRunId": {
              "from": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
              "to": null
            },
            "executionAgentNameKey": {
              "from": "mini",
              "to": null
            },
            "executionLockedAt": {
              "from": "2027-01-02T19:10:08.684Z",
              "to": null
            },
            "completedAt": {
              "from": null,
              "to": "2027-01-02T19:10:14.507Z"
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "175f5274-80b4-4ed1-a374-c3aaaf13e3c8",
            "companyId": "a0b9b61d-dd8e-463a-a052-c4d2942d0a5b",
            "issueId": "f4b3d234-1271-4f1c-bbdf-6bb01ba221c9",
            "authorAgentId": "0887e5c6-517b-4e31-913d-47fef972bdcf",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "c40c9ae8-634b-4f0c-88c9-958fa6187731",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "Welcome aboard.",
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
            "createdAt": "2027-01-02T19:10:14.541Z",
            "updatedAt": "2027-01-02T19:10:14.541Z"
          }
        }
