version: 2
provenance:
  kind: live
  host: 127.0.0.1:3100
  date: "2027-01-02"
interactions:
  - id: 0
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-VpcFtuVd0vGilqYKqm+u3+fjRPw"]}
      body: '{"id":"adb62956-8f27-4d0d-abe2-5a0ed6a2e4dc","companyId":"4830182b-fef6-47d4-a7ff-29fbaadced5b","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:14:22.081Z","updatedAt":"2027-01-02T09:14:22.391Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"adb62956-8f27-4d0d-abe2-5a0ed6a2e4dc","companyId":"4830182b-fef6-47d4-a7ff-29fbaadced5b","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"052769b9-eeb4-445b-9765-47eaf1019d16","companyId":"4830182b-fef6-47d4-a7ff-29fbaadced5b","principalType":"agent","principalId":"adb62956-8f27-4d0d-abe2-5a0ed6a2e4dc","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:14:22.093Z","updatedAt":"2027-01-02T09:14:22.093Z"},"grants":[{"id":"03ab258a-2786-4303-9489-eeb5b47c4058","companyId":"4830182b-fef6-47d4-a7ff-29fbaadced5b","principalType":"agent","principalId":"adb62956-8f27-4d0d-abe2-5a0ed6a2e4dc","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:14:22.094Z","updatedAt":"2027-01-02T09:14:22.094Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/CAN-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"Ag7oIVVPkkKdoBUZ5FWa9OwVUDLj_fXzr-NjAr1iblM"]}
      body: '{"id":"9e8c8af4-be1c-4d71-8a05-9174536eed82","companyId":"4830182b-fef6-47d4-a7ff-29fbaadced5b","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"adb62956-8f27-4d0d-abe2-5a0ed6a2e4dc","assigneeUserId":null,"checkoutRunId":"17f96518-dc22-4802-88ae-06d07eaf3003","executionRunId":"17f96518-dc22-4802-88ae-06d07eaf3003","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:22.238Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"CAN-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"9f60203c-042e-4517-8f7a-1c4dd851b399","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:22.259Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:22.131Z","updatedAt":"2027-01-02T09:14:22.259Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/9e8c8af4-be1c-4d71-8a05-9174536eed82/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/9e8c8af4-be1c-4d71-8a05-9174536eed82/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/4830182b-fef6-47d4-a7ff-29fbaadced5b/issues?limit=101&offset=0&parentId=9e8c8af4-be1c-4d71-8a05-9174536eed82&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/9e8c8af4-be1c-4d71-8a05-9174536eed82/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"This run was cancelled. Reply on this issue to let me go on."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"3a7-kPxXB6S4V7vqr0Ffu2yBKCQ4l9o"]}
      body: '{"id":"305bff8f-b05a-4b00-8d39-b0a218da872e","companyId":"4830182b-fef6-47d4-a7ff-29fbaadced5b","issueId":"9e8c8af4-be1c-4d71-8a05-9174536eed82","authorAgentId":"adb62956-8f27-4d0d-abe2-5a0ed6a2e4dc","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"17f96518-dc22-4802-88ae-06d07eaf3003","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"This run was cancelled. Reply on this issue to let me go on.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:24.576Z","updatedAt":"2027-01-02T09:14:24.576Z"}'
