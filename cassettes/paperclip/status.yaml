version: 2
retake: 2
provenance:
  kind: live
  host: 127.0.0.1:3100
  date: "2027-01-02"
interactions:
  - id: 0
    request:
      method: GET
      url: http://127.0.0.1:3100/api/agents/me
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-SGOcjhLYKoMZwvz5QrxlqfB8PnY"]}
      body: '{"id":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7","companyId":"1fec3783-f21a-4d16-b55e-75ff1696531f","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T13:07:24.025Z","updatedAt":"2027-01-02T13:07:25.119Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7","companyId":"1fec3783-f21a-4d16-b55e-75ff1696531f","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"cc15e315-178f-4a35-9eb4-4ec825d18f02","companyId":"1fec3783-f21a-4d16-b55e-75ff1696531f","principalType":"agent","principalId":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7","status":"active","membershipRole":"member","createdAt":"2027-01-02T13:07:24.042Z","updatedAt":"2027-01-02T13:07:24.042Z"},"grants":[{"id":"cda778e7-40dd-44e7-98f6-f041cf024ebd","companyId":"1fec3783-f21a-4d16-b55e-75ff1696531f","principalType":"agent","principalId":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T13:07:24.047Z","updatedAt":"2027-01-02T13:07:24.047Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/STA-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"OEiOiddaXiCTwRhnALwS4RltPQm2LJ98istpFCoEhBQ"']}
      body: '{"id":"04009491-9771-4050-9e02-0944a894f45e","companyId":"1fec3783-f21a-4d16-b55e-75ff1696531f","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7","assigneeUserId":null,"checkoutRunId":"562fba61-80d9-4db1-913c-b6bde98a264b","executionRunId":"562fba61-80d9-4db1-913c-b6bde98a264b","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:07:24.972Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"68a9719a-ca8a-4a9c-88c7-f7074925e023","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:07:24.982Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:07:24.190Z","updatedAt":"2027-01-02T13:07:24.982Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/04009491-9771-4050-9e02-0944a894f45e/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/04009491-9771-4050-9e02-0944a894f45e/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/1fec3783-f21a-4d16-b55e-75ff1696531f/issues?limit=101&offset=0&parentId=04009491-9771-4050-9e02-0944a894f45e&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/04009491-9771-4050-9e02-0944a894f45e
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"OEiOiddaXiCTwRhnALwS4RltPQm2LJ98istpFCoEhBQ"']}
      body: '{"id":"04009491-9771-4050-9e02-0944a894f45e","companyId":"1fec3783-f21a-4d16-b55e-75ff1696531f","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7","assigneeUserId":null,"checkoutRunId":"562fba61-80d9-4db1-913c-b6bde98a264b","executionRunId":"562fba61-80d9-4db1-913c-b6bde98a264b","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:07:24.972Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"68a9719a-ca8a-4a9c-88c7-f7074925e023","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:07:24.982Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:07:24.190Z","updatedAt":"2027-01-02T13:07:24.982Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 6
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/STA-3
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"cancelled"}'
    response:
      code: 200
      headers: {Content-Length: ["1776"], Content-Type: [application/json; charset=utf-8], Etag: [W/"6f0-F9HgA3foduLNHdLV3hjwkejiGB8"]}
      body: '{"id":"6acb44b4-a201-479f-9aed-1b9d2c6ae6d9","companyId":"1fec3783-f21a-4d16-b55e-75ff1696531f","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Order paper","description":"","status":"cancelled","statusVersion":1,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":null,"assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":3,"identifier":"STA-3","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":null,"originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":null,"completedAt":null,"cancelledAt":"2027-01-02T13:07:28.314Z","hiddenAt":null,"createdAt":"2027-01-02T13:07:24.551Z","updatedAt":"2027-01-02T13:07:28.314Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"backlog","to":"cancelled"},"statusVersion":{"from":0,"to":1},"cancelledAt":{"from":null,"to":"2027-01-02T13:07:28.314Z"}},"comment":null}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/04009491-9771-4050-9e02-0944a894f45e
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"OEiOiddaXiCTwRhnALwS4RltPQm2LJ98istpFCoEhBQ"']}
      body: '{"id":"04009491-9771-4050-9e02-0944a894f45e","companyId":"1fec3783-f21a-4d16-b55e-75ff1696531f","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7","assigneeUserId":null,"checkoutRunId":"562fba61-80d9-4db1-913c-b6bde98a264b","executionRunId":"562fba61-80d9-4db1-913c-b6bde98a264b","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:07:24.972Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"68a9719a-ca8a-4a9c-88c7-f7074925e023","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:07:24.982Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:07:24.190Z","updatedAt":"2027-01-02T13:07:24.982Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/04009491-9771-4050-9e02-0944a894f45e/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/1fec3783-f21a-4d16-b55e-75ff1696531f/issues?limit=101&offset=0&parentId=04009491-9771-4050-9e02-0944a894f45e&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 10
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/04009491-9771-4050-9e02-0944a894f45e
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"Formal or casual?","unblockDescriptor":{"owner":{"agentId":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Length: ["3395"], Content-Type: [application/json; charset=utf-8], Etag: [W/"d43-KV3Rjr+SZGyXoEg/2t5nYdu5ibs"]}
      body: '{"id":"04009491-9771-4050-9e02-0944a894f45e","companyId":"1fec3783-f21a-4d16-b55e-75ff1696531f","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"STA-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"68a9719a-ca8a-4a9c-88c7-f7074925e023","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T13:07:28.395Z","blockedOwnerNotifiedAt":"2027-01-02T13:07:28.412Z","startedAt":"2027-01-02T13:07:24.982Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:07:24.190Z","updatedAt":"2027-01-02T13:07:28.395Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"562fba61-80d9-4db1-913c-b6bde98a264b","to":null},"executionRunId":{"from":"562fba61-80d9-4db1-913c-b6bde98a264b","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T13:07:24.972Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T13:07:28.395Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"4969f6bd-162d-4141-92bc-859744533613","companyId":"1fec3783-f21a-4d16-b55e-75ff1696531f","issueId":"04009491-9771-4050-9e02-0944a894f45e","authorAgentId":"05613df2-2ee7-48b3-9d58-32da5ad5aeb7","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"562fba61-80d9-4db1-913c-b6bde98a264b","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Formal or casual?","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:07:28.418Z","updatedAt":"2027-01-02T13:07:28.418Z"}}'
