// Store looks through mcode's sessions. It changes nothing.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/retake-harness/retake/core/mcode/store"
)

func main() {
	if err := browse(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func browse(ctx context.Context) error {
	db, err := store.Open(ctx, store.Options{})
	if err != nil {
		return err
	}
	defer db.Close()
	recent, err := db.List(ctx, store.Filter{Limit: 3})
	if err != nil {
		return err
	}
	for _, session := range recent {
		usage, err := db.Usage(ctx, session.ID)
		if err != nil {
			return err
		}
		fmt.Printf("%s: %d tokens in %d calls\n", session.Title, usage.Total, usage.Calls)
		messages, err := db.Messages(ctx, session.ID, store.MessageOptions{Limit: 2, Newest: true})
		if err != nil {
			return err
		}
		for _, message := range messages {
			fmt.Printf("  [%s] %.70s\n", message.Role, message.Text)
		}
	}
	hits, err := db.Search(ctx, "hello", store.SearchOptions{Limit: 5})
	for _, hit := range hits {
		fmt.Println("found:", hit.SessionID, hit.Snippet)
	}
	return err
}
