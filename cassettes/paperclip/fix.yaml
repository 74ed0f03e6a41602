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
    values: [uxcjqsqgq33u]
interactions:
  - id: 0
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-n/SX6S+n4xM0D1tkLMosYfNC5cA"]}
      json_spacing: compact
      body: |-
        {
          "id": "80949299-ff19-4a6c-82c6-abd1c15387de",
          "companyId": "ea35d886-c581-452f-b528-e580824105c5",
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
          "createdAt": "2027-01-02T19:14:13.466Z",
          "updatedAt": "2027-01-02T19:14:14.596Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "80949299-ff19-4a6c-82c6-abd1c15387de",
                "companyId": "ea35d886-c581-452f-b528-e580824105c5",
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
              "id": "ffff8047-f03e-4a45-b435-c45decbb6518",
              "companyId": "ea35d886-c581-452f-b528-e580824105c5",
              "principalType": "agent",
              "principalId": "80949299-ff19-4a6c-82c6-abd1c15387de",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:14:13.496Z",
              "updatedAt": "2027-01-02T19:14:13.496Z"
            },
            "grants": [
              {
                "id": "c57fc8c1-862d-40db-9ccb-352025d36e6e",
                "companyId": "ea35d886-c581-452f-b528-e580824105c5",
                "principalType": "agent",
                "principalId": "80949299-ff19-4a6c-82c6-abd1c15387de",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:14:13.503Z",
                "updatedAt": "2027-01-02T19:14:13.503Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/FIX-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["4292"], Content-Type: [application/json; charset=utf-8], Etag: ['"iFY-K8066cDv3JxZpFWSqC2eI3TNbX51dmVGg_i2gpA"']}
      json_spacing: compact
      body: |-
        {
          "id": "da1ae010-f6d8-4d03-be83-65d702167b6c",
          "companyId": "ea35d886-c581-452f-b528-e580824105c5",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": "d4bc3318-6143-48b9-a00b-1b62a72db999",
          "projectWorkspaceId": null,
          "goalId": "58f84368-71e0-4e3e-9a21-da51e472e861",
          "parentId": null,
          "title": "Fix calc.sh",
          "description": "test.sh fails.",
          "status": "in_progress",
          "statusVersion": 2,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "80949299-ff19-4a6c-82c6-abd1c15387de",
          "assigneeUserId": null,
          "checkoutRunId": "8045a65d-ff18-415f-b1cc-6e9c71b80ccb",
          "executionRunId": "8045a65d-ff18-415f-b1cc-6e9c71b80ccb",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:14.261Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "FIX-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "ddfb1cd0-9379-48f5-876f-6ca39e4c0882",
          "originFingerprint": "default",
          "requestDepth": 0,
          "billingCode": null,
          "assigneeAdapterOverrides": null,
          "executionPolicy": {
            "mode": "normal",
            "stages": [
              {
                "id": "e321e873-e06b-4d05-bad6-a34961785757",
                "type": "review",
                "participants": [
                  {
                    "id": "bd8e59da-670f-4dc2-826f-49f0bab9cb1e",
                    "type": "agent",
                    "userId": null,
                    "agentId": "dd39b611-1491-48b4-bc60-299f1a08bc79"
                  }
                ],
                "approvalsNeeded": 1
              }
            ],
            "commentRequired": true
          },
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
          "startedAt": "2027-01-02T19:14:14.323Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:13.600Z",
          "updatedAt": "2027-01-02T19:14:14.442Z",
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
          "project": {
            "id": "d4bc3318-6143-48b9-a00b-1b62a72db999",
            "companyId": "ea35d886-c581-452f-b528-e580824105c5",
            "urlKey": "calculator",
            "goalId": null,
            "goalIds": [],
            "goals": [],
            "name": "Calculator",
            "description": "Small sums.",
            "status": "backlog",
            "leadAgentId": null,
            "targetDate": null,
            "color": null,
            "icon": null,
            "env": null,
            "pauseReason": null,
            "pausedAt": null,
            "executionWorkspacePolicy": null,
            "codebase": {
              "workspaceId": null,
              "repoUrl": null,
              "repoRef": null,
              "defaultRef": null,
              "repoName": null,
              "localFolder": null,
              "managedFolder": "/tmp/TestRecordPaperclip2326121344/001/.paperclip/instances/default/projects/ea35d886-c581-452f-b528-e580824105c5/d4bc3318-6143-48b9-a00b-1b62a72db999/_default",
              "effectiveLocalFolder": "/tmp/TestRecordPaperclip2326121344/001/.paperclip/instances/default/projects/ea35d886-c581-452f-b528-e580824105c5/d4bc3318-6143-48b9-a00b-1b62a72db999/_default",
              "origin": "managed_checkout"
            },
            "workspaces": [],
            "primaryWorkspace": null,
            "managedByPlugin": null,
            "archivedAt": null,
            "createdAt": "2027-01-02T19:14:14.010Z",
            "updatedAt": "2027-01-02T19:14:14.010Z"
          },
          "goal": {
            "id": "58f84368-71e0-4e3e-9a21-da51e472e861",
            "companyId": "ea35d886-c581-452f-b528-e580824105c5",
            "title": "Sums that add up",
            "description": null,
            "level": "task",
            "status": "planned",
            "parentId": null,
            "ownerAgentId": null,
            "createdAt": "2027-01-02T19:14:14.033Z",
            "updatedAt": "2027-01-02T19:14:14.033Z"
          },
          "mentionedProjects": [],
          "currentExecutionWorkspace": null,
          "workProducts": [],
          "linkedCases": [],
          "externalChannelBinding": null
        }
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/da1ae010-f6d8-4d03-be83-65d702167b6c/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/da1ae010-f6d8-4d03-be83-65d702167b6c/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/ea35d886-c581-452f-b528-e580824105c5/issues?limit=101&offset=0&parentId=da1ae010-f6d8-4d03-be83-65d702167b6c&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/da1ae010-f6d8-4d03-be83-65d702167b6c/interactions
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/da1ae010-f6d8-4d03-be83-65d702167b6c/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/da1ae010-f6d8-4d03-be83-65d702167b6c
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["4292"], Content-Type: [application/json; charset=utf-8], Etag: ['"iFY-K8066cDv3JxZpFWSqC2eI3TNbX51dmVGg_i2gpA"']}
      json_spacing: compact
      body: |-
        {
          "id": "da1ae010-f6d8-4d03-be83-65d702167b6c",
          "companyId": "ea35d886-c581-452f-b528-e580824105c5",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": "d4bc3318-6143-48b9-a00b-1b62a72db999",
          "projectWorkspaceId": null,
          "goalId": "58f84368-71e0-4e3e-9a21-da51e472e861",
          "parentId": null,
          "title": "Fix calc.sh",
          "description": "test.sh fails.",
          "status": "in_progress",
          "statusVersion": 2,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "80949299-ff19-4a6c-82c6-abd1c15387de",
          "assigneeUserId": null,
          "checkoutRunId": "8045a65d-ff18-415f-b1cc-6e9c71b80ccb",
          "executionRunId": "8045a65d-ff18-415f-b1cc-6e9c71b80ccb",
          "executionAgentNameKey": "mini",
          "executionLockedAt": "2027-01-02T19:14:14.261Z",
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "FIX-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "ddfb1cd0-9379-48f5-876f-6ca39e4c0882",
          "originFingerprint": "default",
          "requestDepth": 0,
          "billingCode": null,
          "assigneeAdapterOverrides": null,
          "executionPolicy": {
            "mode": "normal",
            "stages": [
              {
                "id": "e321e873-e06b-4d05-bad6-a34961785757",
                "type": "review",
                "participants": [
                  {
                    "id": "bd8e59da-670f-4dc2-826f-49f0bab9cb1e",
                    "type": "agent",
                    "userId": null,
                    "agentId": "dd39b611-1491-48b4-bc60-299f1a08bc79"
                  }
                ],
                "approvalsNeeded": 1
              }
            ],
            "commentRequired": true
          },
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
          "startedAt": "2027-01-02T19:14:14.323Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:13.600Z",
          "updatedAt": "2027-01-02T19:14:14.442Z",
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
          "project": {
            "id": "d4bc3318-6143-48b9-a00b-1b62a72db999",
            "companyId": "ea35d886-c581-452f-b528-e580824105c5",
            "urlKey": "calculator",
            "goalId": null,
            "goalIds": [],
            "goals": [],
            "name": "Calculator",
            "description": "Small sums.",
            "status": "backlog",
            "leadAgentId": null,
            "targetDate": null,
            "color": null,
            "icon": null,
            "env": null,
            "pauseReason": null,
            "pausedAt": null,
            "executionWorkspacePolicy": null,
            "codebase": {
              "workspaceId": null,
              "repoUrl": null,
              "repoRef": null,
              "defaultRef": null,
              "repoName": null,
              "localFolder": null,
              "managedFolder": "/tmp/TestRecordPaperclip2326121344/001/.paperclip/instances/default/projects/ea35d886-c581-452f-b528-e580824105c5/d4bc3318-6143-48b9-a00b-1b62a72db999/_default",
              "effectiveLocalFolder": "/tmp/TestRecordPaperclip2326121344/001/.paperclip/instances/default/projects/ea35d886-c581-452f-b528-e580824105c5/d4bc3318-6143-48b9-a00b-1b62a72db999/_default",
              "origin": "managed_checkout"
            },
            "workspaces": [],
            "primaryWorkspace": null,
            "managedByPlugin": null,
            "archivedAt": null,
            "createdAt": "2027-01-02T19:14:14.010Z",
            "updatedAt": "2027-01-02T19:14:14.010Z"
          },
          "goal": {
            "id": "58f84368-71e0-4e3e-9a21-da51e472e861",
            "companyId": "ea35d886-c581-452f-b528-e580824105c5",
            "title": "Sums that add up",
            "description": null,
            "level": "task",
            "status": "planned",
            "parentId": null,
            "ownerAgentId": null,
            "createdAt": "2027-01-02T19:14:14.033Z",
            "updatedAt": "2027-01-02T19:14:14.033Z"
          },
          "mentionedProjects": [],
          "currentExecutionWorkspace": null,
          "workProducts": [],
          "linkedCases": [],
          "externalChannelBinding": null
        }
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/da1ae010-f6d8-4d03-be83-65d702167b6c/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 9
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/ea35d886-c581-452f-b528-e580824105c5/issues/da1ae010-f6d8-4d03-be83-65d702167b6c/attachments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [multipart/form-data; boundary=e28b488cdabf05098cd3297283ba331e07813afb2e918ee85446cc5808bc036c], Retake-Upstream: [paperclip]}
      body: "--e28b488cdabf05098cd3297283ba331e07813afb2e918ee85446cc5808bc036c\r\n\
        Content-Disposition: form-data; name=\"file\"; filename=\"FIX-1.diff\"\r\n\
        Content-Type: text/plain\r\n\
        \r\n\
        diff --git a/calc.sh b/calc.sh\n\
        --- a/calc.sh\n\
        +++ b/calc.sh\n\
        @@ -1 +1 @@\n\
        -add() { expr \"$1\" - \"$2\"; }\n\
        +add() { expr \"$1\" + \"$2\"; }\n\
        \r\n\
        --e28b488cdabf05098cd3297283ba331e07813afb2e918ee85446cc5808bc036c--\r\n"
    response:
      code: 201
      headers: {Content-Length: ["1004"], Content-Type: [application/json; charset=utf-8], Etag: [W/"3ec-Ma4qFKEnxjqlJYiQdGMb7hhjf+U"]}
      json_spacing: compact
      body: |-
        {
          "id": "f0650072-0675-4228-a5bb-b756b125299a",
          "companyId": "ea35d886-c581-452f-b528-e580824105c5",
          "issueId": "da1ae010-f6d8-4d03-be83-65d702167b6c",
          "issueCommentId": null,
          "originatingRunId": "8045a65d-ff18-415f-b1cc-6e9c71b80ccb",
          "assetId": "2204bd8b-6e2e-4c62-875c-3a9aa564badf",
          "provider": "local_disk",
          "objectKey": "ea35d886-c581-452f-b528-e580824105c5/issues/da1ae010-f6d8-4d03-be83-65d702167b6c/2027/01/02/9efcefc7-f711-4e17-ac20-9883aa54d12a-FIX-1.diff",
          "contentType": "text/plain",
          "byteSize": 129,
          "sha256": "e28b488cdabf05098cd3297283ba331e07813afb2e918ee85446cc5808bc036c",
          "originalFilename": "FIX-1.diff",
          "createdByAgentId": "80949299-ff19-4a6c-82c6-abd1c15387de",
          "createdByUserId": null,
          "createdAt": "2027-01-02T19:14:19.337Z",
          "updatedAt": "2027-01-02T19:14:19.337Z",
          "contentPath": "/api/attachments/f0650072-0675-4228-a5bb-b756b125299a/content",
          "openPath": "/api/attachments/f0650072-0675-4228-a5bb-b756b125299a/content",
          "downloadPath": "/api/attachments/f0650072-0675-4228-a5bb-b756b125299a/content?download=1"
        }
  - id: 10
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/da1ae010-f6d8-4d03-be83-65d702167b6c
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "status": "done",
          "comment": "It adds now.\n\n---\n\n**Changed for this issue:** 1 file, +1 −1\n\n- modified `calc.sh` +1 −1\n\nThe diff: [FIX-1.diff](/api/attachments/f0650072-0675-4228-a5bb-b756b125299a/content). Nothing is committed. To undo, run `minimax-bridge changes uxcjqsqgq33u --undo` in `${retake.work}/repo`, as the user who runs Paperclip."
        }
    response:
      code: 200
      headers: {Content-Length: ["4509"], Content-Type: [application/json; charset=utf-8], Etag: [W/"119d-Nv5DjzG6R8nDuGSJSr4QSFDGc88"]}
      json_spacing: compact
      body: |-
        {
          "id": "da1ae010-f6d8-4d03-be83-65d702167b6c",
          "companyId": "ea35d886-c581-452f-b528-e580824105c5",
          "conversationAgentId": null,
          "conversationUserId": null,
          "conversationState": null,
          "conversationSessionGeneration": 0,
          "conversationBoundaryCommentId": null,
          "projectId": "d4bc3318-6143-48b9-a00b-1b62a72db999",
          "projectWorkspaceId": null,
          "goalId": "58f84368-71e0-4e3e-9a21-da51e472e861",
          "parentId": null,
          "title": "Fix calc.sh",
          "description": "test.sh fails.",
          "status": "in_review",
          "statusVersion": 3,
          "lastStatusDecisionId": null,
          "workMode": "standard",
          "harnessKind": null,
          "priority": "medium",
          "reviewPolicy": null,
          "assigneeAgentId": "dd39b611-1491-48b4-bc60-299f1a08bc79",
          "assigneeUserId": null,
          "checkoutRunId": null,
          "executionRunId": null,
          "executionAgentNameKey": null,
          "executionLockedAt": null,
          "createdByAgentId": null,
          "createdByUserId": "local-board",
          "responsibleUserId": "local-board",
          "issueNumber": 1,
          "identifier": "FIX-1",
          "originKind": "manual",
          "originId": null,
          "originRunId": null,
          "originIdentityContextId": null,
          "continuationIdentityContextId": "ddfb1cd0-9379-48f5-876f-6ca39e4c0882",
          "originFingerprint": "default",
          "requestDepth": 0,
          "billingCode": null,
          "assigneeAdapterOverrides": null,
          "executionPolicy": {
            "mode": "normal",
            "stages": [
              {
                "id": "e321e873-e06b-4d05-bad6-a34961785757",
                "type": "review",
                "participants": [
                  {
                    "id": "bd8e59da-670f-4dc2-826f-49f0bab9cb1e",
                    "type": "agent",
                    "userId": null,
                    "agentId": "dd39b611-1491-48b4-bc60-299f1a08bc79"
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
            "currentStageId": "e321e873-e06b-4d05-bad6-a34961785757",
            "lastDecisionId": null,
            "returnAssignee": {
              "type": "agent",
              "userId": null,
              "agentId": "80949299-ff19-4a6c-82c6-abd1c15387de"
            },
            "currentStageType": "review",
            "completedStageIds": [],
            "currentStageIndex": 0,
            "currentParticipant": {
              "type": "agent",
              "userId": null,
              "agentId": "dd39b611-1491-48b4-bc60-299f1a08bc79"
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
          "startedAt": "2027-01-02T19:14:14.323Z",
          "completedAt": null,
          "cancelledAt": null,
          "hiddenAt": null,
          "createdAt": "2027-01-02T19:14:13.600Z",
          "updatedAt": "2027-01-02T19:14:19.665Z",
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
            "assigneeAgentId": {
              "from": "80949299-ff19-4a6c-82c6-abd1c15387de",
              "to": "dd39b611-1491-48b4-bc60-299f1a08bc79"
            },
            "executionState": {
              "from": null,
              "to": {
                "status": "pending",
                "monitor": null,
                "reviewRequest": null,
                "currentStageId": "e321e873-e06b-4d05-bad6-a34961785757",
                "lastDecisionId": null,
                "returnAssignee": {
                  "type": "agent",
                  "userId": null,
                  "agentId": "80949299-ff19-4a6c-82c6-abd1c15387de"
                },
                "currentStageType": "review",
                "completedStageIds": [],
                "currentStageIndex": 0,
                "currentParticipant": {
                  "type": "agent",
                  "userId": null,
                  "agentId": "dd39b611-1491-48b4-bc60-299f1a08bc79"
                },
                "lastDecisionOutcome": null,
                "changesRequestedCount": 0
              }
            }
          },
          "relatedWork": {
            "outbound": [],
            "inbound": []
          },
          "referencedIssueIdentifiers": [],
          "comment": {
            "id": "afd06771-7a7f-406d-9f06-30f87e6add78",
            "companyId": "ea35d886-c581-452f-b528-e580824105c5",
            "issueId": "da1ae010-f6d8-4d03-be83-65d702167b6c",
            "authorAgentId": "80949299-ff19-4a6c-82c6-abd1c15387de",
            "authorUserId": null,
            "onBehalfOfUserId": "local-board",
            "authorType": "agent",
            "createdByRunId": "8045a65d-ff18-415f-b1cc-6e9c71b80ccb",
            "derivedAuthorAgentId": null,
            "derivedCreatedByRunId": null,
            "derivedAuthorSource": null,
            "clientRequestId": null,
            "conversationSessionGeneration": null,
            "body": "It adds now.\n\n---\n\n**Changed for this issue:** 1 file, +1 −1\n\n- modified `calc.sh` +1 −1\n\nThe diff: [FIX-1.diff](/api/attachments/f0650072-0675-4228-a5bb-b756b125299a/content). Nothing is committed. To undo, run `minimax-bridge changes uxcjqsqgq33u --undo` in `${retake.work}/repo`, as the user who runs Paperclip.",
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
            "createdAt": "2027-01-02T19:14:19.761Z",
            "updatedAt": "2027-01-02T19:14:19.761Z"
          }
        }
