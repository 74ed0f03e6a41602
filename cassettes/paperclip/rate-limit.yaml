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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-+sPivm9hf7crmbRVNDp4m0XLAnQ"]}
      body: '{"id":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:15:13.157Z","updatedAt":"2027-01-02T09:15:13.576Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"7c5ea3f0-8338-4044-946b-8bbe49955fc7","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","principalType":"agent","principalId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:15:13.163Z","updatedAt":"2027-01-02T09:15:13.163Z"},"grants":[{"id":"853ca559-cf53-4d04-86a4-c2ff3eed69eb","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","principalType":"agent","principalId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:15:13.164Z","updatedAt":"2027-01-02T09:15:13.164Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/RAT-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"tqe5VpDYudzw881beWkLyFnWsllCOnHlb-2wS42DzHA"]}
      body: '{"id":"4359e9ca-6d1c-4ec5-9449-20faa62ba65e","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","assigneeUserId":null,"checkoutRunId":"d6e20f53-b855-4f69-9438-7bbda30acd2e","executionRunId":"d6e20f53-b855-4f69-9438-7bbda30acd2e","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:15:13.341Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"RAT-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"559e4711-6626-4874-873b-d31ef47a05e3","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:15:13.352Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:13.192Z","updatedAt":"2027-01-02T09:15:13.352Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4359e9ca-6d1c-4ec5-9449-20faa62ba65e/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4359e9ca-6d1c-4ec5-9449-20faa62ba65e/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/4bccb507-0c34-4367-af9c-e5d27c43e8d3/issues?limit=101&offset=0&parentId=4359e9ca-6d1c-4ec5-9449-20faa62ba65e&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-+sPivm9hf7crmbRVNDp4m0XLAnQ"]}
      body: '{"id":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:15:13.157Z","updatedAt":"2027-01-02T09:15:13.576Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"7c5ea3f0-8338-4044-946b-8bbe49955fc7","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","principalType":"agent","principalId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:15:13.163Z","updatedAt":"2027-01-02T09:15:13.163Z"},"grants":[{"id":"853ca559-cf53-4d04-86a4-c2ff3eed69eb","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","principalType":"agent","principalId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:15:13.164Z","updatedAt":"2027-01-02T09:15:13.164Z"}]}}'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/RAT-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"tqe5VpDYudzw881beWkLyFnWsllCOnHlb-2wS42DzHA"]}
      body: '{"id":"4359e9ca-6d1c-4ec5-9449-20faa62ba65e","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","assigneeUserId":null,"checkoutRunId":"d6e20f53-b855-4f69-9438-7bbda30acd2e","executionRunId":"d6e20f53-b855-4f69-9438-7bbda30acd2e","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:15:13.341Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"RAT-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"559e4711-6626-4874-873b-d31ef47a05e3","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:15:13.352Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:13.192Z","updatedAt":"2027-01-02T09:15:13.352Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4359e9ca-6d1c-4ec5-9449-20faa62ba65e/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4359e9ca-6d1c-4ec5-9449-20faa62ba65e/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/4bccb507-0c34-4367-af9c-e5d27c43e8d3/issues?limit=101&offset=0&parentId=4359e9ca-6d1c-4ec5-9449-20faa62ba65e&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4359e9ca-6d1c-4ec5-9449-20faa62ba65e
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"tqe5VpDYudzw881beWkLyFnWsllCOnHlb-2wS42DzHA"]}
      body: '{"id":"4359e9ca-6d1c-4ec5-9449-20faa62ba65e","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","assigneeUserId":null,"checkoutRunId":"d6e20f53-b855-4f69-9438-7bbda30acd2e","executionRunId":"d6e20f53-b855-4f69-9438-7bbda30acd2e","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:15:13.341Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"RAT-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"559e4711-6626-4874-873b-d31ef47a05e3","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:15:13.352Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:13.192Z","updatedAt":"2027-01-02T09:15:13.352Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/4359e9ca-6d1c-4ec5-9449-20faa62ba65e/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 12
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/4bccb507-0c34-4367-af9c-e5d27c43e8d3/issues?limit=101&offset=0&parentId=4359e9ca-6d1c-4ec5-9449-20faa62ba65e&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 13
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/4359e9ca-6d1c-4ec5-9449-20faa62ba65e
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"MiniMax rate limit (HTTP 429, code 1002): slow down (1002). Try again in 10m0s.\n\nReply on this issue to let me go on.","unblockDescriptor":{"owner":{"agentId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"da9-08Q7sllxdUXI4a2Vs7+8BEo/0/M"]}
      body: '{"id":"4359e9ca-6d1c-4ec5-9449-20faa62ba65e","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"RAT-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"559e4711-6626-4874-873b-d31ef47a05e3","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T09:15:16.300Z","blockedOwnerNotifiedAt":"2027-01-02T09:15:16.315Z","startedAt":"2027-01-02T09:15:13.352Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:15:13.192Z","updatedAt":"2027-01-02T09:15:16.300Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"d6e20f53-b855-4f69-9438-7bbda30acd2e","to":null},"executionRunId":{"from":"d6e20f53-b855-4f69-9438-7bbda30acd2e","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:15:13.341Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T09:15:16.300Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"cb65a730-635c-47ea-968d-a6ae3193b5dd","companyId":"4bccb507-0c34-4367-af9c-e5d27c43e8d3","issueId":"4359e9ca-6d1c-4ec5-9449-20faa62ba65e","authorAgentId":"0acefe6a-bd99-42ae-8d97-9e12b746ef14","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"d6e20f53-b855-4f69-9438-7bbda30acd2e","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"MiniMax rate limit (HTTP 429, code 1002): slow down (1002). Try again in 10m0s.\n\nReply on this issue to let me go on.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:15:16.320Z","updatedAt":"2027-01-02T09:15:16.320Z"}}'
