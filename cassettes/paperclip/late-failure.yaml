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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-xnC9yYGqul8NF7T++URgNK2yuhA"]}
      body: '{"id":"695160ec-2325-4238-afbc-85d1e3f70cd1","companyId":"6f51fa4f-8e5d-49c7-86b8-a11545525208","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T13:06:48.340Z","updatedAt":"2027-01-02T13:06:48.646Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"695160ec-2325-4238-afbc-85d1e3f70cd1","companyId":"6f51fa4f-8e5d-49c7-86b8-a11545525208","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"7dd200b0-1970-4869-b9aa-7ec29bddb956","companyId":"6f51fa4f-8e5d-49c7-86b8-a11545525208","principalType":"agent","principalId":"695160ec-2325-4238-afbc-85d1e3f70cd1","status":"active","membershipRole":"member","createdAt":"2027-01-02T13:06:48.346Z","updatedAt":"2027-01-02T13:06:48.346Z"},"grants":[{"id":"acbbd09a-7b1b-471e-9d00-bd5ca8163655","companyId":"6f51fa4f-8e5d-49c7-86b8-a11545525208","principalType":"agent","principalId":"695160ec-2325-4238-afbc-85d1e3f70cd1","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T13:06:48.347Z","updatedAt":"2027-01-02T13:06:48.347Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/LAT-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"xo_LdqoMBCD66tXmQUKd3vCRQZkhfqUPGoM_bk4KuBE"']}
      body: '{"id":"1a6c57ed-27bf-4c92-b0bb-e56762748f21","companyId":"6f51fa4f-8e5d-49c7-86b8-a11545525208","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"695160ec-2325-4238-afbc-85d1e3f70cd1","assigneeUserId":null,"checkoutRunId":"484cf264-53f5-4225-afec-dfaabc62a6ab","executionRunId":"484cf264-53f5-4225-afec-dfaabc62a6ab","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:48.488Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"LAT-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"b8e88de8-db17-450c-b002-957f11e5f654","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:48.498Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:48.362Z","updatedAt":"2027-01-02T13:06:48.498Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1a6c57ed-27bf-4c92-b0bb-e56762748f21/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1a6c57ed-27bf-4c92-b0bb-e56762748f21/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/6f51fa4f-8e5d-49c7-86b8-a11545525208/issues?limit=101&offset=0&parentId=1a6c57ed-27bf-4c92-b0bb-e56762748f21&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: POST
      url: http://127.0.0.1:3100/api/issues/1a6c57ed-27bf-4c92-b0bb-e56762748f21/comments
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"body":"Half way."}'
    response:
      code: 201
      headers: {Content-Length: ["884"], Content-Type: [application/json; charset=utf-8], Etag: [W/"374-U6HPUUKq6bc9KKFU7q4PU6pZruE"]}
      body: '{"id":"54a654c8-e79e-4262-8f8f-916da5a42afc","companyId":"6f51fa4f-8e5d-49c7-86b8-a11545525208","issueId":"1a6c57ed-27bf-4c92-b0bb-e56762748f21","authorAgentId":"695160ec-2325-4238-afbc-85d1e3f70cd1","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"484cf264-53f5-4225-afec-dfaabc62a6ab","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Half way.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:50.543Z","updatedAt":"2027-01-02T13:06:50.543Z"}'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1a6c57ed-27bf-4c92-b0bb-e56762748f21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"JxKHgJ5yTodWLR2V87VDoIiGVa2rDTwg0gZGm3QvdIo"']}
      body: '{"id":"1a6c57ed-27bf-4c92-b0bb-e56762748f21","companyId":"6f51fa4f-8e5d-49c7-86b8-a11545525208","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"695160ec-2325-4238-afbc-85d1e3f70cd1","assigneeUserId":null,"checkoutRunId":"484cf264-53f5-4225-afec-dfaabc62a6ab","executionRunId":"484cf264-53f5-4225-afec-dfaabc62a6ab","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:48.488Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"LAT-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"b8e88de8-db17-450c-b002-957f11e5f654","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:48.498Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:48.362Z","updatedAt":"2027-01-02T13:06:50.546Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 7
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1a6c57ed-27bf-4c92-b0bb-e56762748f21/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/6f51fa4f-8e5d-49c7-86b8-a11545525208/issues?limit=101&offset=0&parentId=1a6c57ed-27bf-4c92-b0bb-e56762748f21&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 9
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/1a6c57ed-27bf-4c92-b0bb-e56762748f21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"blocked","comment":"MiniMax quota or balance (HTTP 402, code 1008): insufficient balance (1008). Retrying now will not help: wait for the reset, top up, or choose a model that the plan covers.\n\nReply on this issue to let me go on.","unblockDescriptor":{"owner":{"agentId":"695160ec-2325-4238-afbc-85d1e3f70cd1"},"action":"Go on when the board replies."}}'
    response:
      code: 200
      headers: {Content-Length: ["3590"], Content-Type: [application/json; charset=utf-8], Etag: [W/"e06-dacTFWyy7sdMe0JXKjwSxbojAlk"]}
      body: '{"id":"1a6c57ed-27bf-4c92-b0bb-e56762748f21","companyId":"6f51fa4f-8e5d-49c7-86b8-a11545525208","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"blocked","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"695160ec-2325-4238-afbc-85d1e3f70cd1","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"LAT-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"b8e88de8-db17-450c-b002-957f11e5f654","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":{"owner":{"agentId":"695160ec-2325-4238-afbc-85d1e3f70cd1"},"action":"Go on when the board replies."},"blockedTransitionAt":"2027-01-02T13:06:50.649Z","blockedOwnerNotifiedAt":"2027-01-02T13:06:50.675Z","startedAt":"2027-01-02T13:06:48.498Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:48.362Z","updatedAt":"2027-01-02T13:06:50.649Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"blocked"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"484cf264-53f5-4225-afec-dfaabc62a6ab","to":null},"executionRunId":{"from":"484cf264-53f5-4225-afec-dfaabc62a6ab","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T13:06:48.488Z","to":null},"unblockDescriptor":{"from":null,"to":{"owner":{"agentId":"695160ec-2325-4238-afbc-85d1e3f70cd1"},"action":"Go on when the board replies."}},"blockedTransitionAt":{"from":null,"to":"2027-01-02T13:06:50.649Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"81f6d3de-2884-46c8-b0a9-98df28deffbe","companyId":"6f51fa4f-8e5d-49c7-86b8-a11545525208","issueId":"1a6c57ed-27bf-4c92-b0bb-e56762748f21","authorAgentId":"695160ec-2325-4238-afbc-85d1e3f70cd1","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"484cf264-53f5-4225-afec-dfaabc62a6ab","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"MiniMax quota or balance (HTTP 402, code 1008): insufficient balance (1008). Retrying now will not help: wait for the reset, top up, or choose a model that the plan covers.\n\nReply on this issue to let me go on.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:50.683Z","updatedAt":"2027-01-02T13:06:50.683Z"}}'
