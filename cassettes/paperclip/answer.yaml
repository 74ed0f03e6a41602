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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-MMdjmrUjmXWp88cItdIihLBidII"]}
      body: '{"id":"29e801bd-4cb9-4011-979c-748f3159a657","companyId":"a71e1cae-bb8c-4426-918c-8583801b1b11","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:46:01.393Z","updatedAt":"2027-01-02T09:46:01.947Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"29e801bd-4cb9-4011-979c-748f3159a657","companyId":"a71e1cae-bb8c-4426-918c-8583801b1b11","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"b84bcfa6-72c2-4712-914b-4512694b7ee5","companyId":"a71e1cae-bb8c-4426-918c-8583801b1b11","principalType":"agent","principalId":"29e801bd-4cb9-4011-979c-748f3159a657","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:46:01.402Z","updatedAt":"2027-01-02T09:46:01.402Z"},"grants":[{"id":"31df0f49-1f9e-4cb7-9664-2161592e18d1","companyId":"a71e1cae-bb8c-4426-918c-8583801b1b11","principalType":"agent","principalId":"29e801bd-4cb9-4011-979c-748f3159a657","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:46:01.404Z","updatedAt":"2027-01-02T09:46:01.404Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ANS-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"esyAU5YcVNvh9tVuDSwffns_vIL1OIDbcp2BGQvEhgA"]}
      body: '{"id":"ced96103-7493-469a-9c48-46ff57fd6805","companyId":"a71e1cae-bb8c-4426-918c-8583801b1b11","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"29e801bd-4cb9-4011-979c-748f3159a657","assigneeUserId":null,"checkoutRunId":"6205ac22-07e3-47fa-96b2-5e708a5bf168","executionRunId":"6205ac22-07e3-47fa-96b2-5e708a5bf168","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:01.631Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"ANS-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"275fda0c-41fc-4d7f-9470-3b25806409d6","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:01.666Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:01.430Z","updatedAt":"2027-01-02T09:46:01.666Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ced96103-7493-469a-9c48-46ff57fd6805/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ced96103-7493-469a-9c48-46ff57fd6805/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/a71e1cae-bb8c-4426-918c-8583801b1b11/issues?limit=101&offset=0&parentId=ced96103-7493-469a-9c48-46ff57fd6805&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ced96103-7493-469a-9c48-46ff57fd6805/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/a71e1cae-bb8c-4426-918c-8583801b1b11/issues?limit=101&offset=0&parentId=ced96103-7493-469a-9c48-46ff57fd6805&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/ced96103-7493-469a-9c48-46ff57fd6805/comments
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"Welcome aboard."}'
    response:
      code: 201
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"37a-lgmaQ7CVBS3iRBjHqKIrBtW9tzI"]}
      body: '{"id":"f073641e-de74-4dda-9b24-bee3e954fd3c","companyId":"a71e1cae-bb8c-4426-918c-8583801b1b11","issueId":"ced96103-7493-469a-9c48-46ff57fd6805","authorAgentId":"29e801bd-4cb9-4011-979c-748f3159a657","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"6205ac22-07e3-47fa-96b2-5e708a5bf168","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:46:04.403Z","updatedAt":"2027-01-02T09:46:04.403Z"}'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/ced96103-7493-469a-9c48-46ff57fd6805
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"hGVRPaHNg67MjJBC2Mqr5zjRg0n3tpqiKzy1HfY6mWY"]}
      body: '{"id":"ced96103-7493-469a-9c48-46ff57fd6805","companyId":"a71e1cae-bb8c-4426-918c-8583801b1b11","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"29e801bd-4cb9-4011-979c-748f3159a657","assigneeUserId":null,"checkoutRunId":"6205ac22-07e3-47fa-96b2-5e708a5bf168","executionRunId":"6205ac22-07e3-47fa-96b2-5e708a5bf168","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:01.631Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"ANS-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"275fda0c-41fc-4d7f-9470-3b25806409d6","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:01.666Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:01.430Z","updatedAt":"2027-01-02T09:46:04.407Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 9
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/ced96103-7493-469a-9c48-46ff57fd6805
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done"}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"86e-vIKvsIJ8Ir083LeEAcOqgf4GOkE"]}
      body: '{"id":"ced96103-7493-469a-9c48-46ff57fd6805","companyId":"a71e1cae-bb8c-4426-918c-8583801b1b11","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"29e801bd-4cb9-4011-979c-748f3159a657","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"ANS-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"275fda0c-41fc-4d7f-9470-3b25806409d6","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:01.666Z","completedAt":"2027-01-02T09:46:04.462Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:01.430Z","updatedAt":"2027-01-02T09:46:04.462Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"6205ac22-07e3-47fa-96b2-5e708a5bf168","to":null},"executionRunId":{"from":"6205ac22-07e3-47fa-96b2-5e708a5bf168","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:46:01.631Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:46:04.462Z"}},"comment":null}'
