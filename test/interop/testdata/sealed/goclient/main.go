// Goclient does what client.sh does, with net/http.
package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
)

func main() {
	answer, err := send(http.MethodGet, os.Args[1])
	if err == nil {
		answer, err = send(http.MethodDelete, answer)
	}
	if err != nil {
		answer = "swallowed " + err.Error()
	}
	fmt.Println(answer)
}

func send(method, url string) (string, error) {
	request, err := http.NewRequest(method, url, nil)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}
