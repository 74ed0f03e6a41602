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
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"729-9ljiEk59q9PP/EBz9qofynxR+tI"]}
      body: '{"id":"4b779701-7a78-43cd-a24a-42bfa3cebaa2","companyId":"08349edc-eda2-43cf-9e90-6e5bc8f12b79","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":false,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T09:14:38.184Z","updatedAt":"2027-01-02T09:14:38.868Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"4b779701-7a78-43cd-a24a-42bfa3cebaa2","companyId":"08349edc-eda2-43cf-9e90-6e5bc8f12b79","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"explicit_grant","membership":{"id":"35fc6f8c-5535-4238-949f-752e7eae74d7","companyId":"08349edc-eda2-43cf-9e90-6e5bc8f12b79","principalType":"agent","principalId":"4b779701-7a78-43cd-a24a-42bfa3cebaa2","status":"active","membershipRole":"member","createdAt":"2027-01-02T09:14:38.191Z","updatedAt":"2027-01-02T09:14:38.191Z"},"grants":[{"id":"0b6ca6fd-5d5e-4ca1-a21f-6e476187b283","companyId":"08349edc-eda2-43cf-9e90-6e5bc8f12b79","principalType":"agent","principalId":"4b779701-7a78-43cd-a24a-42bfa3cebaa2","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T09:14:38.194Z","updatedAt":"2027-01-02T09:14:38.194Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/NOH-1
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"ZJw20twgHpiOhynRYQj9ZRRD0TyV46As1c1KZJZ21mE"]}
      body: '{"id":"1c6420d7-947a-46bc-b88b-6f6da3f278e1","companyId":"08349edc-eda2-43cf-9e90-6e5bc8f12b79","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"4b779701-7a78-43cd-a24a-42bfa3cebaa2","assigneeUserId":null,"checkoutRunId":"f5204752-464a-4b61-af81-559df5a3ca81","executionRunId":"f5204752-464a-4b61-af81-559df5a3ca81","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T09:14:38.571Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"NOH-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"951b8035-77da-45a3-b9e4-c7e5714a6700","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:38.595Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:38.211Z","updatedAt":"2027-01-02T09:14:38.595Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1c6420d7-947a-46bc-b88b-6f6da3f278e1/comments?limit=21
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/1c6420d7-947a-46bc-b88b-6f6da3f278e1/approvals
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/08349edc-eda2-43cf-9e90-6e5bc8f12b79/issues?limit=101&offset=0&parentId=1c6420d7-947a-46bc-b88b-6f6da3f278e1&sortDir=asc&sortField=id
      headers: {Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/1c6420d7-947a-46bc-b88b-6f6da3f278e1
      headers: {Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"done","comment":"Welcome aboard."}'
    response:
      code: 200
      headers: {Content-Type: [application/json; charset=utf-8], Etag: [W/"c2f-2ky6esNu1lZG/u5V2ZTGD0YTAMQ"]}
      body: '{"id":"1c6420d7-947a-46bc-b88b-6f6da3f278e1","companyId":"08349edc-eda2-43cf-9e90-6e5bc8f12b79","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"done","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"4b779701-7a78-43cd-a24a-42bfa3cebaa2","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"NOH-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"951b8035-77da-45a3-b9e4-c7e5714a6700","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T09:14:38.595Z","completedAt":"2027-01-02T09:14:46.197Z","cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T09:14:38.211Z","updatedAt":"2027-01-02T09:14:46.197Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"done"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"f5204752-464a-4b61-af81-559df5a3ca81","to":null},"executionRunId":{"from":"f5204752-464a-4b61-af81-559df5a3ca81","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T09:14:38.571Z","to":null},"completedAt":{"from":null,"to":"2027-01-02T09:14:46.197Z"}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"e3b6cf37-b762-4d50-bd37-0db1a970311f","companyId":"08349edc-eda2-43cf-9e90-6e5bc8f12b79","issueId":"1c6420d7-947a-46bc-b88b-6f6da3f278e1","authorAgentId":"4b779701-7a78-43cd-a24a-42bfa3cebaa2","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"f5204752-464a-4b61-af81-559df5a3ca81","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"Welcome aboard.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T09:14:46.224Z","updatedAt":"2027-01-02T09:14:46.224Z"}}'
