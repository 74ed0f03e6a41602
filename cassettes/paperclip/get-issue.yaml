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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"727-femtPsLGZ423nOXxoajR44EoUFs"]}
      body: '{"id":"afa0c802-a466-4fc9-9449-c0457868a151","companyId":"edd4fa28-67de-4e7f-a06e-5d19791797a7","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:46:24.552Z","updatedAt":"2027-01-02T09:46:24.854Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"afa0c802-a466-4fc9-9449-c0457868a151","companyId":"edd4fa28-67de-4e7f-a06e-5d19791797a7","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"0f3d754e-dcfd-4277-afbf-36b3c1c71be0","companyId":"edd4fa28-67de-4e7f-a06e-5d19791797a7","principalType":"agent","principalId":"afa0c802-a466-4fc9-9449-c0457868a151","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:46:24.561Z","updatedAt":"2027-01-02T09:46:24.561Z"},"grants":[{"id":"7b565439-5584-4eb1-bf20-323b792f1561","companyId":"edd4fa28-67de-4e7f-a06e-5d19791797a7","principalType":"agent","principalId":"afa0c802-a466-4fc9-9449-c0457868a151","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:46:24.568Z","updatedAt":"2027-01-02T09:46:24.568Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/GET-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"iNRO1IWHwyb6gQlAD_iKQjxG8XXsikm1YJNLdx4HsXs"]}
      body: '{"id":"74f4d851-f564-46c7-9fd8-32f5b185b718","companyId":"edd4fa28-67de-4e7f-a06e-5d19791797a7","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"afa0c802-a466-4fc9-9449-c0457868a151","assigneeUserId":null,"checkoutRunId":"bf19e6d3-ea11-4af8-b18f-b4e2ecb6fb07","executionRunId":"bf19e6d3-ea11-4af8-b18f-b4e2ecb6fb07","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:24.696Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"GET-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"cb15725b-72c4-40f2-8084-3261bbe771f4","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:24.705Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:24.585Z","updatedAt":"2027-01-02T09:46:24.705Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/74f4d851-f564-46c7-9fd8-32f5b185b718/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/74f4d851-f564-46c7-9fd8-32f5b185b718/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/edd4fa28-67de-4e7f-a06e-5d19791797a7/issues?limit=101&offset=0&parentId=74f4d851-f564-46c7-9fd8-32f5b185b718&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/GET-2
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"GIpJLZnUohx_s2DzG0a6oPCBtBx01YU9lyXq9RotLk8"]}
      body: '{"id":"97687073-efc5-4f41-b535-e28ed07e3d5e","companyId":"edd4fa28-67de-4e7f-a06e-5d19791797a7","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Choose a logo","description":"Round or square?","status":"todo","statusVersion":0,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":null,"assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":2,"identifier":"GET-2","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":null,"originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":null,"completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:24.597Z","updatedAt":"2027-01-02T09:46:24.648Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/GET-99
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 404
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"1b-Dc1YAmxtykOPy6JCQNL+lsQHwe8"]}
      body: '{"error":"Issue not found"}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/74f4d851-f564-46c7-9fd8-32f5b185b718
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Type: [application/json; charset=utf-8], Etag: [W/"iNRO1IWHwyb6gQlAD_iKQjxG8XXsikm1YJNLdx4HsXs"]}
      body: '{"id":"74f4d851-f564-46c7-9fd8-32f5b185b718","companyId":"edd4fa28-67de-4e7f-a06e-5d19791797a7","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"afa0c802-a466-4fc9-9449-c0457868a151","assigneeUserId":null,"checkoutRunId":"bf19e6d3-ea11-4af8-b18f-b4e2ecb6fb07","executionRunId":"bf19e6d3-ea11-4af8-b18f-b4e2ecb6fb07","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:46:24.696Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"GET-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"cb15725b-72c4-40f2-8084-3261bbe771f4","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:24.705Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:24.585Z","updatedAt":"2027-01-02T09:46:24.705Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 8
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/74f4d851-f564-46c7-9fd8-32f5b185b718
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done","comment":"Welcome aboard."}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-ReUH5jQiPTV4+I0vDFvYctbinI8"]}
      body: '{"id":"74f4d851-f564-46c7-9fd8-32f5b185b718","companyId":"edd4fa28-67de-4e7f-a06e-5d19791797a7","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"afa0c802-a466-4fc9-9449-c0457868a151","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"GET-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"cb15725b-72c4-40f2-8084-3261bbe771f4","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:46:24.705Z","completedAt":"2027-01-02T09:46:26.967Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:46:24.585Z","updatedAt":"2027-01-02T09:46:26.967Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"bf19e6d3-ea11-4af8-b18f-b4e2ecb6fb07","to":null},"executionRunId":{"from":"bf19e6d3-ea11-4af8-b18f-b4e2ecb6fb07","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:46:24.696Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:46:26.967Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"476a6489-7cca-4a44-8831-a664f189f002","companyId":"edd4fa28-67de-4e7f-a06e-5d19791797a7","issueId":"74f4d851-f564-46c7-9fd8-32f5b185b718","authorAgentId":"afa0c802-a466-4fc9-9449-c0457868a151","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"bf19e6d3-ea11-4af8-b18f-b4e2ecb6fb07","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:46:26.978Z","updatedAt":"2027-01-02T09:46:26.978Z"}}'
