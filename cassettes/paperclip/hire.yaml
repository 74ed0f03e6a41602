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
      headers: {Content-Length: ["1831"], Content-Type: [application/json; charset=utf-8], Etag: [W/"727-vkK/mpxVzSUukajEPFp753RNkZ8"]}
      body: '{"id":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","name":"Mini","role":"engineer","title":null,"icon":null,"status":"running","reportsTo":null,"capabilities":null,"adapterType":"process","adapterConfig":{"args":["-c","printenv PAPERCLIP_API_KEY > \"$HOME/$PAPERCLIP_AGENT_ID\"; exec sleep 300"],"command":"sh"},"runtimeConfig":{"heartbeat":{"wakeOnDemand":true}},"defaultEnvironmentId":null,"budgetMonthlyCents":0,"spentMonthlyCents":0,"pauseReason":null,"pausedAt":null,"errorReason":null,"permissions":{"canCreateAgents":true,"canCreateSkills":true},"lastHeartbeatAt":null,"metadata":null,"createdAt":"2027-01-02T13:06:45.879Z","updatedAt":"2027-01-02T13:06:46.262Z","urlKey":"mini","orgChainHealth":{"status":"healthy","reason":"healthy","fullChain":[{"id":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","name":"Mini","status":"running","reportsTo":null,"depth":0,"relation":"self"}],"firstInvalidAncestor":null,"invalidAncestors":[],"repairGuidance":null,"pausedAncestors":[],"escalationWarning":null},"chainOfCommand":[],"access":{"canAssignTasks":true,"taskAssignSource":"agent_creator","membership":{"id":"6b59554e-b1f1-4bc2-8614-9d331c4d0847","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","principalType":"agent","principalId":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","status":"active","membershipRole":"member","createdAt":"2027-01-02T13:06:45.887Z","updatedAt":"2027-01-02T13:06:45.887Z"},"grants":[{"id":"104c6357-d78b-4956-81d1-0a62bbe4f969","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","principalType":"agent","principalId":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","permissionKey":"tasks:assign","scope":null,"grantedByUserId":"local-board","createdAt":"2027-01-02T13:06:45.888Z","updatedAt":"2027-01-02T13:06:45.888Z"}]}}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/HIR-1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"HRf2WD0nd7rCX0F900roTLC7vWtEnBwANYg_S0j2SOY"']}
      body: '{"id":"6fce38e3-be7e-473e-9b64-1b6e02e7e1ad","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","assigneeUserId":null,"checkoutRunId":"a3c24c33-2605-424f-802d-24c09e450d04","executionRunId":"a3c24c33-2605-424f-802d-24c09e450d04","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:46.060Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"HIR-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"741ef858-9793-427d-96a6-e99ede44c143","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:46.081Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:45.904Z","updatedAt":"2027-01-02T13:06:46.081Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 2
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6fce38e3-be7e-473e-9b64-1b6e02e7e1ad/comments?limit=21
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 3
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6fce38e3-be7e-473e-9b64-1b6e02e7e1ad/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 4
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/d56269fc-3622-42e4-b2ab-becb161170e1/issues?limit=101&offset=0&parentId=6fce38e3-be7e-473e-9b64-1b6e02e7e1ad&sortDir=asc&sortField=id
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: [W/"2-l9Fw4VUO7kr8CvBlt4zaMCqXZ0w"]}
      body: '[]'
  - id: 5
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/d56269fc-3622-42e4-b2ab-becb161170e1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["562"], Content-Type: [application/json; charset=utf-8], Etag: [W/"232-TkfoIRTUZnK8AyF3XOKj1QFePFc"]}
      body: '{"id":"d56269fc-3622-42e4-b2ab-becb161170e1","name":"HIR Ltd","description":null,"status":"active","issuePrefix":"HIR","issueCounter":3,"budgetMonthlyCents":0,"spentMonthlyCents":0,"defaultResponsibleUserId":"local-board","requireBoardApprovalForNewAgents":false,"interactionResolverGovernance":{},"feedbackDataSharingEnabled":false,"feedbackDataSharingConsentAt":null,"feedbackDataSharingConsentByUserId":null,"feedbackDataSharingTermsVersion":null,"logoAssetId":null,"createdAt":"2027-01-02T13:06:45.848Z","updatedAt":"2027-01-02T13:06:45.848Z","logoUrl":null}'
  - id: 6
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6fce38e3-be7e-473e-9b64-1b6e02e7e1ad/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2"], Content-Type: [application/json; charset=utf-8], Etag: ['"T1PNoYwrqgwDVLtfmj7L5e0Sq02OEbqHPC8RFhICuUU"']}
      body: '[]'
  - id: 7
    request:
      method: POST
      url: http://127.0.0.1:3100/api/companies/d56269fc-3622-42e4-b2ab-becb161170e1/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"type":"hire_agent","payload":{"name":"Tess","role":"qa","reportsTo":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","adapterType":"minimax","adapterConfig":{"model":"MiniMax-M3"}},"issueIds":["6fce38e3-be7e-473e-9b64-1b6e02e7e1ad"]}'
    response:
      code: 201
      headers: {Content-Length: ["510"], Content-Type: [application/json; charset=utf-8], Etag: [W/"1fe-9srSnAxPF1wYMdqLnb+0EcxfKG0"]}
      body: '{"id":"5cd0f903-90bd-4701-8529-92ce9cdeef41","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","type":"hire_agent","requestedByAgentId":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","requestedByUserId":null,"status":"pending","payload":{"name":"Tess","role":"qa","reportsTo":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","adapterType":"minimax","adapterConfig":{"model":"MiniMax-M3"}},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T13:06:48.154Z","updatedAt":"2027-01-02T13:06:48.154Z"}'
  - id: 8
    request:
      method: GET
      url: http://127.0.0.1:3100/api/companies/d56269fc-3622-42e4-b2ab-becb161170e1
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Content-Length: ["562"], Content-Type: [application/json; charset=utf-8], Etag: [W/"232-TkfoIRTUZnK8AyF3XOKj1QFePFc"]}
      body: '{"id":"d56269fc-3622-42e4-b2ab-becb161170e1","name":"HIR Ltd","description":null,"status":"active","issuePrefix":"HIR","issueCounter":3,"budgetMonthlyCents":0,"spentMonthlyCents":0,"defaultResponsibleUserId":"local-board","requireBoardApprovalForNewAgents":false,"interactionResolverGovernance":{},"feedbackDataSharingEnabled":false,"feedbackDataSharingConsentAt":null,"feedbackDataSharingConsentByUserId":null,"feedbackDataSharingTermsVersion":null,"logoAssetId":null,"createdAt":"2027-01-02T13:06:45.848Z","updatedAt":"2027-01-02T13:06:45.848Z","logoUrl":null}'
  - id: 9
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6fce38e3-be7e-473e-9b64-1b6e02e7e1ad/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["512"], Content-Type: [application/json; charset=utf-8], Etag: ['"LrBiZgwhW2z1rX5VmS2Z-E_fr8hIrAtVzI4vHkncclo"']}
      body: '[{"id":"5cd0f903-90bd-4701-8529-92ce9cdeef41","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","type":"hire_agent","requestedByAgentId":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","requestedByUserId":null,"status":"pending","payload":{"name":"Tess","role":"qa","reportsTo":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","adapterType":"minimax","adapterConfig":{"model":"MiniMax-M3"}},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T13:06:48.154Z","updatedAt":"2027-01-02T13:06:48.154Z"}]'
  - id: 10
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6fce38e3-be7e-473e-9b64-1b6e02e7e1ad/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["512"], Content-Type: [application/json; charset=utf-8], Etag: ['"LrBiZgwhW2z1rX5VmS2Z-E_fr8hIrAtVzI4vHkncclo"']}
      body: '[{"id":"5cd0f903-90bd-4701-8529-92ce9cdeef41","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","type":"hire_agent","requestedByAgentId":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","requestedByUserId":null,"status":"pending","payload":{"name":"Tess","role":"qa","reportsTo":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","adapterType":"minimax","adapterConfig":{"model":"MiniMax-M3"}},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T13:06:48.154Z","updatedAt":"2027-01-02T13:06:48.154Z"}]'
  - id: 11
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6fce38e3-be7e-473e-9b64-1b6e02e7e1ad
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["2663"], Content-Type: [application/json; charset=utf-8], Etag: ['"HRf2WD0nd7rCX0F900roTLC7vWtEnBwANYg_S0j2SOY"']}
      body: '{"id":"6fce38e3-be7e-473e-9b64-1b6e02e7e1ad","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_progress","statusVersion":2,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","assigneeUserId":null,"checkoutRunId":"a3c24c33-2605-424f-802d-24c09e450d04","executionRunId":"a3c24c33-2605-424f-802d-24c09e450d04","executionAgentNameKey":"mini","executionLockedAt":"2027-01-02T13:06:46.060Z","createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"HIR-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"741ef858-9793-427d-96a6-e99ede44c143","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:46.081Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:45.904Z","updatedAt":"2027-01-02T13:06:46.081Z","labels":[],"labelIds":[],"watchdog":null,"ancestors":[],"blockerAttention":{"state":"none","reason":null,"unresolvedBlockerCount":0,"coveredBlockerCount":0,"stalledBlockerCount":0,"attentionBlockerCount":0,"pendingFinalizeBlockerIssueIds":[],"sampleBlockerIdentifier":null,"sampleStalledBlockerIdentifier":null,"blockingTreeLive":false,"directBlockerIssueId":null,"terminalBlockerIssueId":null,"terminalBlocker":null},"reviewAttention":{"state":"none","paths":[],"reason":null},"successfulRunHandoff":null,"executionBlocker":null,"scheduledRetry":null,"activeRecoveryAction":null,"blockedBy":[],"blocks":[],"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"planDocument":null,"documentSummaries":[],"legacyPlanDocument":null,"project":null,"goal":null,"mentionedProjects":[],"currentExecutionWorkspace":null,"workProducts":[],"linkedCases":[],"externalChannelBinding":null}'
  - id: 12
    request:
      method: GET
      url: http://127.0.0.1:3100/api/issues/6fce38e3-be7e-473e-9b64-1b6e02e7e1ad/approvals
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Retake-Upstream: [paperclip]}
    response:
      code: 200
      headers: {Cache-Control: ['private, must-revalidate'], Content-Length: ["512"], Content-Type: [application/json; charset=utf-8], Etag: ['"LrBiZgwhW2z1rX5VmS2Z-E_fr8hIrAtVzI4vHkncclo"']}
      body: '[{"id":"5cd0f903-90bd-4701-8529-92ce9cdeef41","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","type":"hire_agent","requestedByAgentId":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","requestedByUserId":null,"status":"pending","payload":{"name":"Tess","role":"qa","reportsTo":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","adapterType":"minimax","adapterConfig":{"model":"MiniMax-M3"}},"decisionNote":null,"decidedByUserId":null,"decidedAt":null,"createdAt":"2027-01-02T13:06:48.154Z","updatedAt":"2027-01-02T13:06:48.154Z"}]'
  - id: 13
    request:
      method: PATCH
      url: http://127.0.0.1:3100/api/issues/6fce38e3-be7e-473e-9b64-1b6e02e7e1ad
      headers: {Authorization: ['Bearer ${retake.secret.PAPERCLIP_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [paperclip]}
      body: '{"status":"in_review","comment":"I have asked for a tester."}'
    response:
      code: 200
      headers: {Content-Length: ["3058"], Content-Type: [application/json; charset=utf-8], Etag: [W/"bf2-qTsrPIR5KaRJujSoiLVvb7bnAcM"]}
      body: '{"id":"6fce38e3-be7e-473e-9b64-1b6e02e7e1ad","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","conversationAgentId":null,"conversationUserId":null,"conversationState":null,"conversationSessionGeneration":0,"conversationBoundaryCommentId":null,"projectId":null,"projectWorkspaceId":null,"goalId":null,"parentId":null,"title":"Write a greeting","description":"Two lines for new customers.","status":"in_review","statusVersion":3,"lastStatusDecisionId":null,"workMode":"standard","harnessKind":null,"priority":"medium","reviewPolicy":null,"assigneeAgentId":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","assigneeUserId":null,"checkoutRunId":null,"executionRunId":null,"executionAgentNameKey":null,"executionLockedAt":null,"createdByAgentId":null,"createdByUserId":"local-board","responsibleUserId":"local-board","issueNumber":1,"identifier":"HIR-1","originKind":"manual","originId":null,"originRunId":null,"originIdentityContextId":null,"continuationIdentityContextId":"741ef858-9793-427d-96a6-e99ede44c143","originFingerprint":"default","requestDepth":0,"billingCode":null,"assigneeAdapterOverrides":null,"executionPolicy":null,"executionState":null,"monitorNextCheckAt":null,"monitorWakeRequestedAt":null,"monitorLastTriggeredAt":null,"monitorAttemptCount":0,"monitorNotes":null,"monitorScheduledBy":null,"executionWorkspaceId":null,"executionWorkspacePreference":null,"executionWorkspaceSettings":null,"sourceTrust":null,"unblockDescriptor":null,"blockedTransitionAt":null,"blockedOwnerNotifiedAt":null,"startedAt":"2027-01-02T13:06:46.081Z","completedAt":null,"cancelledAt":null,"hiddenAt":null,"createdAt":"2027-01-02T13:06:45.904Z","updatedAt":"2027-01-02T13:06:48.242Z","labels":[],"labelIds":[],"watchdog":null,"changes":{"status":{"from":"in_progress","to":"in_review"},"statusVersion":{"from":2,"to":3},"checkoutRunId":{"from":"a3c24c33-2605-424f-802d-24c09e450d04","to":null},"executionRunId":{"from":"a3c24c33-2605-424f-802d-24c09e450d04","to":null},"executionAgentNameKey":{"from":"mini","to":null},"executionLockedAt":{"from":"2027-01-02T13:06:46.060Z","to":null}},"relatedWork":{"outbound":[],"inbound":[]},"referencedIssueIdentifiers":[],"comment":{"id":"c19fb672-f86b-4bc3-b85d-1e98d4ca5b87","companyId":"d56269fc-3622-42e4-b2ab-becb161170e1","issueId":"6fce38e3-be7e-473e-9b64-1b6e02e7e1ad","authorAgentId":"b40d3e26-c3b7-4bb0-8463-2e08fce59b56","authorUserId":null,"onBehalfOfUserId":"local-board","authorType":"agent","createdByRunId":"a3c24c33-2605-424f-802d-24c09e450d04","derivedAuthorAgentId":null,"derivedCreatedByRunId":null,"derivedAuthorSource":null,"clientRequestId":null,"conversationSessionGeneration":null,"body":"I have asked for a tester.","presentation":null,"metadata":{"version":1,"authorizationReason":"allow_self","sections":[{"title":"Authorization","rows":[{"type":"key_value","label":"Reason","value":"allow_self"}]}]},"deletedAt":null,"deletedByType":null,"deletedByAgentId":null,"deletedByUserId":null,"deletedByRunId":null,"sourceTrust":null,"createdAt":"2027-01-02T13:06:48.264Z","updatedAt":"2027-01-02T13:06:48.264Z"}}'
