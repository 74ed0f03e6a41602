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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-kUiaA0b7tP5rvbiDB8HGSih3reg"]}
      json_spacing: compact
      body: |-
        {
          "id": "70401a82-cd81-44f4-a94d-cf047382060c",
          "companyId": "f71b8e68-91fb-4b30-aec4-bc4eac800c67",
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
          "createdAt": "2027-01-02T19:12:18.567Z",
          "updatedAt": "2027-01-02T19:12:20.974Z",
          "urlKey": "mini",
          "orgChainHealth": {
            "status": "healthy",
            "reason": "healthy",
            "fullChain": [
              {
                "id": "70401a82-cd81-44f4-a94d-cf047382060c",
                "companyId": "f71b8e68-91fb-4b30-aec4-bc4eac800c67",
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
              "id": "e441c1d1-ebbe-45a6-a066-d9422044febc",
              "companyId": "f71b8e68-91fb-4b30-aec4-bc4eac800c67",
              "principalType": "agent",
              "principalId": "70401a82-cd81-44f4-a94d-cf047382060c",
              "status": "active",
              "membershipRole": "member",
              "createdAt": "2027-01-02T19:12:18.579Z",
              "updatedAt": "2027-01-02T19:12:18.579Z"
            },
            "grants": [
              {
                "id": "adf1e95d-dfca-4e0f-8aa2-5b0999658fcc",
                "companyId": "f71b8e68-91fb-4b30-aec4-bc4eac800c67",
                "principalType": "agent",
                "principalId": "70401a82-cd81-44f4-a94d-cf047382060c",
                "permissionKey": "tasks:assign",
                "scope": null,
                "grantedByUserId": "local-board",
                "createdAt": "2027-01-02T19:12:18.580Z",
                "updatedAt": "2027-01-02T19:12:18.580Z"
              }
            ]
          }
        }
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me/inbox-lite
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["343"], Content-Type: [application/json; charset=utf-8], Etag: [W/"157-ugIbbX2EDf7DknBZZohNUaV/zgg"]}
      json_spacing: compact
      body: |-
        [
          {
            "id": "8977254a-9fd7-496a-8235-bf116593c6f8",
            "identifier": "TIM-1",
            "title": "Write a greeting",
            "status": "todo",
            "priority": "medium",
            "projectId": null,
            "goalId": null,
            "parentId": null,
            "updatedAt": "2027-01-02T19:12:18.791Z",
            "activeRun": null,
            "activeRecoveryAction": null,
            "dependencyReady": true,
            "unresolvedBlockerCount": 0,
            "unresolvedBlockerIssueIds": []
          }
        ]
  - id: 2
    request:
      method: POST
      url: http://127.0.0.1:3100/api/agents/70401a82-cd81-44f4-a94d-cf047382060c/wakeup
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      json_spacing: compact
      body: |-
        {
          "source": "on_demand",
          "payload": {
            "issueId": "8977254a-9fd7-496a-8235-bf116593c6f8"
          }
        }
    response:
      code: 202
      headers: {Content-Length: ["2165"], Content-Type: [application/json; charset=utf-8], Etag: [W/"875-/EFA79/qWdteS7EMt5p4iQN7xCI"]}
      json_spacing: compact
      body: |-
        {
          "id": "c469c524-d939-4996-8672-5c8fd36e5d9b",
          "companyId": "f71b8e68-91fb-4b30-aec4-bc4eac800c67",
          "agentId": "70401a82-cd81-44f4-a94d-cf047382060c",
          "invocationSource": "on_demand",
          "triggerDetail": "manual",
          "status": "queued",
          "responsibleUserId": "local-board",
          "activeIdentityContextId": null,
          "startedAt": null,
          "finishedAt": null,
          "executionControlDeadlineAt": null,
          "executionStatusDeliveryId": null,
          "error": null,
          "wakeupRequestId": "c4fe0324-f0f2-48d7-a92b-bee483863e59",
          "exitCode": null,
          "signal": null,
          "usageJson": null,
          "resultJson": null,
          "runtimeMode": "legacy",
          "runtimeModeResolverVersion": null,
          "runtimeModeReason": null,
          "runtimeModeResolvedAt": null,
          "runnerProfileJson": null,
          "runnerInstanceId": null,
          "nativeSessionId": null,
          "nativeIssueId": null,
          "driverKind": null,
          "driverVersion": null,
          "completionContractId": null,
          "completionContractSha256": null,
          "nextEventSeq": 1,
          "nativePhase": null,
          "nativePhaseUpdatedAt": null,
          "sessionIdBefore": null,
          "sessionIdAfter": null,
          "logStore": null,
          "logRef": null,
          "logBytes": null,
          "logSha256": null,
          "logCompressed": false,
          "stdoutExcerpt": null,
          "stderrExcerpt": null,
          "errorCode": null,
          "externalRunId": null,
          "controllerBootId": null,
          "controllerLeaseExpiresAt": null,
          "executionStage": null,
          "processPid": null,
          "processGroupId": null,
          "processStartedAt": null,
          "lastOutputAt": null,
          "lastOutputSeq": 0,
          "lastOutputStream": null,
          "lastOutputBytes": null,
          "retryOfRunId": null,
          "processLossRetryCount": 0,
          "scheduledRetryAt": null,
          "scheduledRetryAttempt": 0,
          "scheduledRetryReason": null,
          "issueCommentStatus": "not_applicable",
          "issueCommentSatisfiedByCommentId": null,
          "issueCommentRetryQueuedAt": null,
          "livenessState": null,
          "livenessReason": null,
          "continuationAttempt": 0,
          "lastUsefulActionAt": null,
          "nextAction": null,
          "contextSnapshot": {
            "taskId": "8977254a-9fd7-496a-8235-bf116593c6f8",
            "actorId": "70401a82-cd81-44f4-a94d-cf047382060c",
            "issueId": "8977254a-9fd7-496a-8235-bf116593c6f8",
            "taskKey": "8977254a-9fd7-496a-8235-bf116593c6f8",
            "wakeSource": "on_demand",
            "triggeredBy": "agent",
            "forceFreshSession": false,
            "responsibleUserId": "local-board",
            "wakeTriggerDetail": "manual",
            "originIdentityContextId": "983c15a9-a911-49d9-87ce-c46dde1930a4"
          },
          "createdAt": "2027-01-02T19:12:23.344Z",
          "updatedAt": "2027-01-02T19:12:23.344Z"
        }
