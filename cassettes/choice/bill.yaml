version: 2
retake: 3
provenance:
  kind: synthetic
  host: []
  edited: "2027-01-02"
interactions:
  - id: 0
    request:
      method: POST
      url: https://api.minimax.io/v1/chat/completions
      headers: {Accept: [application/json], Authorization: ['Bearer ${retake.secret.MINIMAX_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [minimax]}
      json_spacing: compact
      body: |-
        {
          "model": "MiniMax-M3",
          "messages": [
            {
              "role": "system",
              "content": "MiniMax does coding work for a few cents a task, on a quota apart from yours. Keep design and review for yourself, and delegate the carrying out.\n\nUse minimax_agent_task for a change that can be stated in a paragraph and checked by a command: fixing failing tests, a rename across files, writing tests, clearing lint or type errors. Do it yourself if the brief would be longer than the edit, if it needs the network or secrets, or if the design is still open.\n- The agent sees none of this conversation, only the project and its AGENTS.md or CLAUDE.md. Give the goal, the files and what done means.\n- Give a verifyCommand, so that success is checked. Look at testsChanged and the diff in the result.\n- A task has 25 requests and 5 minutes. For more, set maxIterations and timeoutSeconds, pass background: true, and collect the result with minimax_tasks (action wait). Several tasks can run at once.\n- After a limit, go on with resumeTaskId. minimax_task_changes undoes a task.\nminimax_generate_code writes one new file, untested. minimax_plan drafts a plan.\nminimax_chat gives an explanation or a second opinion.\nminimax_web_search searches the web, and minimax_understand_image describes an image.\nminimax_tts, minimax_generate_music and minimax_generate_video make media files, for a fee.\nminimax_cost_report says what MiniMax has cost, and saved.\nThe trajectory tools show what a MiniMax Code session did, and where it failed."
            },
            {
              "role": "user",
              "content": "How much has MiniMax cost me in this session?"
            }
          ],
          "stream": false,
          "tools": [
            {
              "function": {
                "name": "get_minimax_trajectory",
                "description": "Summarise a local MiniMax Code session and return its newest events. summary.lifetime has the turns, tool calls, failures, tokens and cost of the whole session, across compactions. Never returns thinking, tool arguments, tool results or absolute paths.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "detailLevel": {
                      "default": "summary",
                      "description": "summary has counts, ids and states. full adds tool names and short, redacted previews of messages; use it only if the user asks.",
                      "enum": [
                        "summary",
                        "full"
                      ],
                      "type": "string"
                    },
                    "maxRecords": {
                      "default": 200,
                      "description": "How many of the newest events, from 50 to 1000. Other numbers are brought into that range.",
                      "type": "number"
                    },
                    "sessionId": {
                      "description": "An id from list_minimax_sessions. Default: the most recently active session.",
                      "type": "string"
                    }
                  },
                  "required": [],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "list_minimax_sessions",
                "description": "List local MiniMax Code sessions, most recently active first: ids and times, no content. Empty sessions are left out.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "limit": {
                      "default": 20,
                      "description": "How many sessions, from 1 to 100. Other numbers are brought into that range.",
                      "type": "number"
                    }
                  },
                  "required": [],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_agent_task",
                "description": "Hand a coding task to a MiniMax agent, which reads, edits and runs tests by itself, confined to one directory and without a network. It sees none of this conversation, so state the goal, the files and what done means. Give a verifyCommand so that success is checked, not claimed. The result has the files that really changed, their diff if it is small, and the commands run; minimax_task_changes shows the whole diff, or undoes it.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "background": {
                      "description": "Return the taskId as soon as the task has started. minimax_tasks waits for its result, or cancels it.",
                      "type": "boolean"
                    },
                    "maxCostUsd": {
                      "description": "Make no further request once this much is spent.",
                      "minimum": 0,
                      "type": "number"
                    },
                    "maxInputTokens": {
                      "description": "The most input tokens, not counting cache reads. Default 500000.",
                      "maximum": 1000000000000,
                      "minimum": 1,
                      "type": "integer"
                    },
                    "maxIterations": {
                      "description": "The most model requests. Default 25.",
                      "maximum": 10000,
                      "minimum": 1,
                      "type": "integer"
                    },
                    "model": {
                      "description": "Any MiniMax model id, such as MiniMax-M3. Default: the server's.",
                      "type": "string"
                    },
                    "reasoningEffort": {
                      "description": "How hard M4 and M3.1-Flash think. Default: medium.",
                      "enum": [
                        "low",
                        "medium",
                        "high",
                        "xhigh",
                        "max"
                      ],
                      "type": "string"
                    },
                    "resumeTaskId": {
                      "description": "The taskId of an earlier task, to go on with all that it has learned and with fresh limits.",
                      "type": "string"
                    },
                    "systemPrompt": {
                      "description": "Replaces the agent's built-in instructions.",
                      "type": "string"
                    },
                    "task": {
                      "description": "What to do. When resuming: a hint, or just \"continue\".",
                      "minLength": 1,
                      "type": "string"
                    },
                    "timeoutSeconds": {
                      "description": "The most time. Default 300. Beyond your own limit for a call, use background.",
                      "maximum": 86400,
                      "minimum": 1,
                      "type": "number"
                    },
                    "verifyCommand": {
                      "description": "One command, such as \"go test ./...\", that must pass for the task to succeed. It is tried first; the agent sees a failure and goes on.",
                      "type": "string"
                    },
                    "workingDirectory": {
                      "description": "The project's folder: the server's base directory, or one below it.",
                      "minLength": 1,
                      "type": "string"
                    }
                  },
                  "required": [
                    "task",
                    "workingDirectory"
                  ],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_chat",
                "description": "Ask MiniMax a question, or continue a conversation with it. Use it for explanations, reviews and second opinions that need no file access. Conversations outlast a restart; the oldest turns of a long one are dropped.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "conversationId": {
                      "description": "The id from an earlier result, to continue that conversation. Leave it out to start one.",
                      "type": "string"
                    },
                    "message": {
                      "description": "What to say.",
                      "minLength": 1,
                      "type": "string"
                    },
                    "model": {
                      "description": "Any MiniMax model id, such as MiniMax-M3. Default: the server's.",
                      "type": "string"
                    },
                    "systemPrompt": {
                      "description": "Instructions for a new conversation.",
                      "type": "string"
                    }
                  },
                  "required": [
                    "message"
                  ],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_cost_report",
                "description": "Report what this session has spent on MiniMax and the tokens it offloaded, with its latest requests, and a short history of all sessions by tool, model, month and day. It is free.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "from": {
                      "description": "The history's first day, as YYYY-MM-DD in UTC. Default: the start of the log.",
                      "type": "string"
                    },
                    "to": {
                      "description": "The history's last day.",
                      "type": "string"
                    }
                  },
                  "required": [],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_generate_code",
                "description": "Have MiniMax write one piece of code from a description, and optionally save it as a file. It sees only what you pass; for changes to existing code, or work that needs testing, use minimax_agent_task. An incomplete reply never replaces a file.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "context": {
                      "description": "Types, signatures and conventions that the code must fit.",
                      "type": "string"
                    },
                    "filePath": {
                      "description": "Where to save it, inside workingDirectory. An existing file is replaced whole.",
                      "type": "string"
                    },
                    "language": {
                      "description": "The programming language.",
                      "minLength": 1,
                      "type": "string"
                    },
                    "model": {
                      "description": "Any MiniMax model id, such as MiniMax-M3. Default: the server's.",
                      "type": "string"
                    },
                    "task": {
                      "description": "What the code must do.",
                      "minLength": 1,
                      "type": "string"
                    },
                    "workingDirectory": {
                      "description": "The server's base directory, which is the default, or a folder below it.",
                      "type": "string"
                    }
                  },
                  "required": [
                    "task",
                    "language"
                  ],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_generate_music",
                "description": "Have MiniMax compose a song or an instrumental piece, and save the audio. Newer accounts may have no access to it.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "instrumental": {
                      "description": "Leave out the vocals, even if lyrics are given.",
                      "type": "boolean"
                    },
                    "lyrics": {
                      "description": "The words, one line each, with tags such as [Verse] and [Chorus]. Without them the piece is instrumental.",
                      "type": "string"
                    },
                    "model": {
                      "description": "Default: music-3.0.",
                      "type": "string"
                    },
                    "outputFile": {
                      "description": "Where to save it, inside workingDirectory, as .mp3, .wav or .pcm. An existing file is replaced. Default: a new file in minimax-media/.",
                      "type": "string"
                    },
                    "prompt": {
                      "description": "The style, mood and instruments. An instrumental piece needs it.",
                      "type": "string"
                    },
                    "workingDirectory": {
                      "description": "The server's base directory, which is the default, or a folder below it.",
                      "type": "string"
                    }
                  },
                  "required": [],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_generate_video",
                "description": "Have MiniMax generate a short video, and save it. This takes minutes. If it is not ready in time, call again with the result's taskId, which costs nothing more.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "duration": {
                      "description": "Seconds: 6, the default, or 10.",
                      "maximum": 600,
                      "minimum": 1,
                      "multipleOf": 1,
                      "type": "number"
                    },
                    "model": {
                      "description": "Default: MiniMax-Hailuo-2.3.",
                      "type": "string"
                    },
                    "outputFile": {
                      "description": "Where to save it, inside workingDirectory, as .mp4. An existing file is replaced. Default: a new file in minimax-media/.",
                      "type": "string"
                    },
                    "prompt": {
                      "description": "What the video shows. Required unless taskId is given.",
                      "type": "string"
                    },
                    "resolution": {
                      "description": "768P or 1080P. Default: 1080P, or 768P for 10 seconds.",
                      "type": "string"
                    },
                    "taskId": {
                      "description": "Pick up an earlier video in place of starting one.",
                      "type": "string"
                    },
                    "waitSeconds": {
                      "description": "How long to wait for it. Default: 300.",
                      "maximum": 3600,
                      "minimum": 0,
                      "type": "number"
                    },
                    "workingDirectory": {
                      "description": "The server's base directory, which is the default, or a folder below it.",
                      "type": "string"
                    }
                  },
                  "required": [],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_plan",
                "description": "Have MiniMax draft an implementation plan: ordered steps, the files to touch, dependencies, complexity and risks, as checked JSON. It reads no files, so describe the code base.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "codebaseContext": {
                      "description": "The layout, conventions and code that the plan must fit.",
                      "type": "string"
                    },
                    "model": {
                      "description": "Any MiniMax model id, such as MiniMax-M3. Default: the server's.",
                      "type": "string"
                    },
                    "task": {
                      "description": "What is to be built or changed.",
                      "minLength": 1,
                      "type": "string"
                    }
                  },
                  "required": [
                    "task"
                  ],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_session_tracker",
                "description": "Track how much each session delegates to MiniMax, against a target number of calls. Sessions are recorded when the server stops, so no command is required. It is free.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "command": {
                      "description": "start: the mode and the recent sessions. status: progress, trend and streak. end: record the session now.",
                      "enum": [
                        "start",
                        "status",
                        "end"
                      ],
                      "type": "string"
                    },
                    "notes": {
                      "description": "For end: why the target was missed, or anything else worth keeping.",
                      "maxLength": 2000,
                      "type": "string"
                    }
                  },
                  "required": [
                    "command"
                  ],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_task_changes",
                "description": "Show the diff of what an agent task changed, or undo it. Undo keeps the edits that others have made since, and names any file where those conflict. Redo takes an undo back. It is free.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "action": {
                      "description": "Default: diff. copies lists the saved contents of the files.",
                      "enum": [
                        "diff",
                        "undo",
                        "redo",
                        "copies"
                      ],
                      "type": "string"
                    },
                    "path": {
                      "description": "Only this file or folder, relative to the task's working directory.",
                      "type": "string"
                    },
                    "taskId": {
                      "description": "From minimax_agent_task or minimax_tasks.",
                      "minLength": 1,
                      "type": "string"
                    }
                  },
                  "required": [
                    "taskId"
                  ],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_tasks",
                "description": "List the agent's tasks, the latest first, with their folder, state, cost and changes. Or wait for one, such as a background task or one whose call timed out, and get its result. Or cancel one, which keeps its changes. It is free.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "action": {
                      "description": "Default: wait if a taskId is given, and otherwise list.",
                      "enum": [
                        "list",
                        "wait",
                        "cancel"
                      ],
                      "type": "string"
                    },
                    "limit": {
                      "description": "How many to list. Default 20.",
                      "maximum": 200,
                      "minimum": 1,
                      "type": "integer"
                    },
                    "taskId": {
                      "description": "The task to wait for or to cancel.",
                      "type": "string"
                    },
                    "timeoutSeconds": {
                      "description": "How long to wait before answering that it is still running. Default 50.",
                      "maximum": 86400,
                      "minimum": 0,
                      "type": "number"
                    },
                    "workingDirectory": {
                      "description": "List only the tasks in this folder, or below it. Default: the server's base directory.",
                      "type": "string"
                    }
                  },
                  "required": [],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_tts",
                "description": "Have MiniMax read text aloud, and save the audio.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "model": {
                      "description": "Default: speech-2.8-hd.",
                      "type": "string"
                    },
                    "outputFile": {
                      "description": "Where to save it, inside workingDirectory, as .mp3, .wav, .flac or .pcm. An existing file is replaced. Default: a new file in minimax-media/.",
                      "type": "string"
                    },
                    "speed": {
                      "description": "Default: 1.",
                      "maximum": 2,
                      "minimum": 0.5,
                      "type": "number"
                    },
                    "text": {
                      "description": "What to say.",
                      "maxLength": 10000,
                      "minLength": 1,
                      "type": "string"
                    },
                    "voiceId": {
                      "description": "A MiniMax voice id. Default: English_expressive_narrator, or male-qn-qingse for Chinese.",
                      "type": "string"
                    },
                    "workingDirectory": {
                      "description": "The server's base directory, which is the default, or a folder below it.",
                      "type": "string"
                    }
                  },
                  "required": [
                    "text"
                  ],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_understand_image",
                "description": "Ask MiniMax about one JPEG, PNG or WebP image of up to 20 MB. It needs a subscription key.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "imageSource": {
                      "description": "A public http(s) URL, a file path (a leading @ is allowed) or a base64 data URL.",
                      "minLength": 1,
                      "type": "string"
                    },
                    "model": {
                      "description": "A vision model id. Default: MiniMax's choice.",
                      "type": "string"
                    },
                    "prompt": {
                      "description": "What to find out or describe.",
                      "minLength": 1,
                      "type": "string"
                    }
                  },
                  "required": [
                    "prompt",
                    "imageSource"
                  ],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "minimax_web_search",
                "description": "Search the web through MiniMax. Returns organic results (title, link, snippet, date) and related searches. It needs a subscription key.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "query": {
                      "description": "A few keywords.",
                      "minLength": 1,
                      "type": "string"
                    }
                  },
                  "required": [
                    "query"
                  ],
                  "type": "object"
                }
              },
              "type": "function"
            },
            {
              "function": {
                "name": "show_minimax_trajectory",
                "description": "Write a local MiniMax Code session's timeline as an offline HTML page, and return its file:// URL to open in a browser. The page holds no more than get_minimax_trajectory's privacy rules allow.",
                "parameters": {
                  "additionalProperties": false,
                  "properties": {
                    "detailLevel": {
                      "default": "summary",
                      "description": "summary has counts, ids and states. full adds tool names and short, redacted previews of messages; use it only if the user asks.",
                      "enum": [
                        "summary",
                        "full"
                      ],
                      "type": "string"
                    },
                    "maxRecords": {
                      "description": "Not used: the page has the whole session.",
                      "type": "number"
                    },
                    "sessionId": {
                      "description": "An id from list_minimax_sessions. Default: the most recently active session.",
                      "type": "string"
                    }
                  },
                  "required": [],
                  "type": "object"
                }
              },
              "type": "function"
            }
          ]
        }
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      json_spacing: compact
      body: |-
        {
          "id": "reply-1",
          "object": "chat.completion",
          "model": "MiniMax-M3",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "tool_calls": [
                  {
                    "index": 0,
                    "id": "call_1_1",
                    "type": "function",
                    "function": {
                      "name": "minimax_cost_report",
                      "arguments": "{}"
                    }
                  }
                ]
              },
              "finish_reason": "tool_calls"
            }
          ],
          "usage": {
            "prompt_tokens": 4000,
            "completion_tokens": 20,
            "total_tokens": 4020,
            "prompt_tokens_details": {
              "cached_tokens": 0
            }
          }
        }
