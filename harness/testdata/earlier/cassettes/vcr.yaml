---
version: 2
interactions:
    - id: 0
      request:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        content_length: 29
        transfer_encoding: []
        trailer: {}
        host: 127.0.0.1:18731
        remote_addr: ""
        request_uri: ""
        body: grant_type=client_credentials
        form:
            grant_type:
                - client_credentials
        headers:
            Content-Type:
                - application/x-www-form-urlencoded
        url: http://127.0.0.1:18731/token
        method: POST
      response:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        transfer_encoding: []
        trailer: {}
        content_length: 41
        uncompressed: false
        body: '{"access_token": "vcr-access-9c41e7b20d"}'
        headers:
            Content-Length:
                - "41"
            Content-Type:
                - application/json
            Date:
                - Sat, 02 Jan 2027 12:49:53 GMT
            Server:
                - test
        status: 200 OK
        code: 200
        duration: 3.809567ms
    - id: 1
      request:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        content_length: 0
        transfer_encoding: []
        trailer: {}
        host: 127.0.0.1:18731
        remote_addr: ""
        request_uri: ""
        body: ""
        form: {}
        headers:
            Authorization:
                - Bearer vcr-access-9c41e7b20d
        url: http://127.0.0.1:18731/forecast?api_key=vcr-key-31d8&city=Oslo
        method: GET
      response:
        proto: HTTP/1.1
        proto_major: 1
        proto_minor: 1
        transfer_encoding: []
        trailer: {}
        content_length: 27
        uncompressed: false
        body: '{"city": "Oslo", "high": 4}'
        headers:
            Content-Length:
                - "27"
            Content-Type:
                - application/json
            Date:
                - Sat, 02 Jan 2027 12:49:53 GMT
            Server:
                - test
        status: 200 OK
        code: 200
        duration: 479.58µs
